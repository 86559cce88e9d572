// The rock that a ray meets, in whichever lattice the cave has.

import katabasis::cave::bindings::cave;
import katabasis::cave::face;
import katabasis::cave::stone;
@if(CELLS) import katabasis::cells::facet;
@if(CELLS) import katabasis::cells::foam;
@if(CELLS) import katabasis::cells::gem;
@if(CELLS) import katabasis::cells::walls::{cell_room_rings, mark_cells, mark_wall_ends};
@if(!CELLS) import katabasis::cave::aids::{flip_room_rings, mark_walls, tint_wall};

// Sets the values of `face`. `code` is that of the voxel or the cell that `origin` is in. Among cells
// only the eye sends rays.
fn find_face(origin: vec4f, code: u32, ray: vec4f, travelled: f32) {
    @if(CELLS) facet::find(origin, cave.cells.eye_cell, code, ray, travelled);
    @else face::find(origin, code, ray, travelled);
}

// Sets the values of `stone`, for the face last found.
fn find_stone(ray: vec4f) {
    @if(!CELLS) stone::find(ray);
    @elif(KELVIN) foam::find(ray);
    @else gem::find(ray);
}

// Glyphs, and the wall that a previewed flip would make the floor. Among cubes the first floor has
// golden seams too, which `always_gold` shows even underfoot if it is 1.
fn with_wall_marks(light: vec3f, ray: vec4f, always_gold: f32) -> vec3f {
    @if(CELLS) return mark_cells(light, ray, stone::seam);
    @else return mark_walls(light, stone::seam, always_gold);
}

// Those, and all else that helps a player who is in the cave.
fn with_aids(light: vec3f, ray: vec4f) -> vec3f {
    @if(CELLS) return mark_wall_ends(with_wall_marks(light, ray, 0.0), ray) + cell_room_rings();
    @else return tint_wall(with_wall_marks(light, ray, 0.0)) + flip_room_rings();
}
