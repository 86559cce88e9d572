// The rock that a ray meets, in whichever lattice the cave has.
#define_import_path katabasis::cave::surface

#import katabasis::cave::bindings::cave
#import katabasis::cave::face
#import katabasis::cave::stone
#ifdef CELLS
#import katabasis::cells::facet
#import katabasis::cells::foam
#import katabasis::cells::gem
#import katabasis::cells::walls::{cell_room_rings, mark_cells, mark_wall_ends}
#else
#import katabasis::cave::aids::{flip_room_rings, mark_walls, tint_wall}
#endif

// Sets the values of `face`. `code` is that of the voxel or the cell that `origin` is in. Among cells
// only the eye sends rays.
fn find_face(origin: vec4f, code: u32, ray: vec4f, travelled: f32) {
#ifdef CELLS
    facet::find(origin, cave.cells.eye_cell, code, ray, travelled);
#else
    face::find(origin, code, ray, travelled);
#endif
}

// Sets the values of `stone`, for the face last found.
fn find_stone(ray: vec4f) {
#ifndef CELLS
    stone::find(ray);
#else ifdef KELVIN
    foam::find(ray);
#else
    gem::find(ray);
#endif
}

// Glyphs, and the wall that a previewed flip would make the floor. Among cubes the first floor has
// golden seams too, which `always_gold` shows even underfoot if it is 1.
fn with_wall_marks(light: vec3f, ray: vec4f, always_gold: f32) -> vec3f {
#ifdef CELLS
    return mark_cells(light, ray, stone::seam);
#else
    return mark_walls(light, stone::seam, always_gold);
#endif
}

// Those, and all else that helps a player who is in the cave.
fn with_aids(light: vec3f, ray: vec4f) -> vec3f {
#ifdef CELLS
    return mark_wall_ends(with_wall_marks(light, ray, 0.0), ray) + cell_room_rings();
#else
    return tint_wall(with_wall_marks(light, ray, 0.0)) + flip_room_rings();
#endif
}
