// What is known of the wall that a facet belongs to, and what the game draws on it to help the player.

import katabasis::cave::aids::{mark_wall, room_ring, with_chevrons};
import katabasis::cave::bindings::cave;
import katabasis::cave::face;
import katabasis::cave::glyphs::glyph_depth;
import katabasis::cave::pattern::cell_randoms;
import katabasis::cave::voxels::unpack_colour_bits;
import katabasis::cells::facet;
import katabasis::cells::lattice::{INRADIUS, is_open};
import katabasis::constants::{
    CELL_GLYPH_SHIFT, CELL_GROWTH_SHIFT, FIRST_GEMSTONE, GROWTH_MASK, HAS_ROOM, HUES, MOSS,
    WALL_SHIFT,
};

// The share of a wall's cells that hold its glyph.
const GLYPH_SHARE = 0.07;
// A wall has ended if, this many voxels along it, there is air that reaches as far back.
const END_REACH = 3.2;

fn wall_colour() -> vec3f {
    return unpack_colour_bits(facet::details);
}

// The light that a cell gives out: brightly round a lamp, faintly in other patches, and mostly none.
fn growth_colour() -> vec3f {
    let growth = (facet::details >> CELL_GROWTH_SHIFT) & GROWTH_MASK;
    let hue = cave.colours.hues[(growth - 1u - FIRST_GEMSTONE) & (HUES - 1u)].rgb;
    let colour = select(mix(hue, wall_colour(), 0.7), wall_colour() * 0.22, growth == 1u + MOSS);
    return select(colour, vec3f(0.0), growth == 0u);
}

// A point's place on a picture that hangs at its cell's centre and faces the eye. `offset` is the
// point, measured from that centre.
fn place_in_cell(offset: vec4f, ray: vec4f) -> vec2f {
    let miss = offset - ray * dot(offset, ray);
    return vec2f(dot(miss, cave.camera.right), dot(miss, cave.camera.up)) / INRADIUS;
}

// A cell's glyph shrinks away as its centre leaves the slice.
fn glyph_size(offset: vec4f) -> f32 {
    return clamp(2.0 - 2.6 * abs(dot(offset, cave.camera.ana)) / INRADIUS, 1e-3, 1.0);
}

// Glyphs, and the wall that a flip would make the floor. A preview dims the others.
fn mark_cells(light: vec3f, ray: vec4f, seam: f32) -> vec3f {
    let wall = (facet::details >> WALL_SHIFT) & 31u;
    let is_floor = saturate(face::up_cosine * 8.0 - 6.5);
    let size = glyph_size(facet::offset) * 0.9;
    // The glyph hangs toward the wall's face, so that the cells round it do not hide it.
    let at = place_in_cell(facet::offset - face::normal * INRADIUS * 0.55, ray) / size;
    let depth = glyph_depth(at, facet::details >> CELL_GLYPH_SHIFT) * size * INRADIUS;
    let glyph = saturate(depth / (face::footprint + 0.01) + 0.5) * (1.0 - is_floor)
        * f32(cell_randoms(face::voxel).w < GLYPH_SHARE) * saturate(size * 4.0 - 1.0);
    let strength = length(cave.aids.lit_normal);
    let lit = strength * f32(wall == cave.cells.lit_wall);
    let dimmed = light * (1.0 + 0.45 * lit - 0.55 * (strength - lit) * strength * strength);
    return mark_wall(dimmed, wall_colour() + glyph * 1.5 + seam * lit, glyph, 0.0, lit, seam);
}

fn is_ended(at: vec4f) -> f32 {
    return f32(is_open(at) & is_open(at - face::normal * END_REACH));
}

// The cells of a wall that ends a little ana or kata have chevrons, as in the cubic cave. They are
// only lightly tinted, since their own colour names their wall.
fn mark_wall_ends(light: vec3f, ray: vec4f) -> vec3f {
    let centre = face::point - facet::offset;
    let along_wall = cave.camera.ana - face::normal * dot(cave.camera.ana, face::normal);
    let share = length(along_wall) + 1e-6;
    let step = along_wall * (END_REACH / share);
    let ends = vec2f(is_ended(centre + step), is_ended(centre - step));
    // What ends both ways is a pillar.
    let one_way = saturate(ends - ends.yx) * saturate(share * 8.0 - 5.5) * cave.aids.wall_tint;
    return with_chevrons(light, one_way, place_in_cell(facet::offset, ray), 0.25);
}

// Floor with room to flip has a small ring on top of each cell near the eye.
fn cell_room_rings() -> vec3f {
    let has_room = f32((facet::details & HAS_ROOM) != 0u)
        * saturate(dot(facet::normal, cave.up) * 8.0 - 7.0);
    let across = facet::offset - cave.up * dot(facet::offset, cave.up);
    return room_ring(across - cave.camera.ana * dot(across, cave.camera.ana)) * has_room;
}
