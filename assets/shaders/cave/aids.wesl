// What the game draws into the cave to help the player.

import katabasis::cave::bindings::cave;
import katabasis::cave::face;
import katabasis::cave::glyphs::{direction_glyph, place_on_face};
import katabasis::cave::voxels::{bits_at, wall_ends_at};
import katabasis::colour::{luminance, side_colour};
import katabasis::constants::{
    ANA_TEAL, EYE_ABOVE_FEET, FLIP_ROOM_SHIFT, KATA_ROSE, NEGATIVE_COLOURS, POSITIVE_COLOURS,
    WALL_END_BITS,
};

const CHALK = vec3f(1.0, 0.95, 0.8);
const GOLD = vec3f(1.0, 0.62, 0.16);
// In voxels.
const GLYPH_SPACING = 7.0;
const GLYPH_RADIUS = 0.72;

// 1 for a wall near enough, and at the right height, to stop a walk.
fn obstacle_weight() -> f32 {
    let height = dot(face::point - cave.camera.eye, cave.up) + EYE_ABOVE_FEET;
    let upright = saturate(1.0 - 2.0 * abs(face::up_cosine));
    let near = saturate(3.0 - face::distance * 0.14);
    return upright * near * saturate(height - 1.0) * saturate(2.0 - height * 0.22);
}

// A wall that ends a little ana is teal, with chevrons that point up. One that ends a little kata
// is rose, with chevrons that point down.
fn tint_wall(light: vec3f) -> vec3f {
    let ends = wall_ends_at(face::voxel) >> (WALL_END_BITS / 2u * (face::normal_index & 6u));
    let shifts = vec4u(0u, 2u, 4u, 6u) + vec4u(cave.camera.ana < vec4f(0.0));
    let ana = dot(bits_at(ends, shifts), cave.aids.wall_tint_by_axis);
    let kata = dot(bits_at(ends, shifts ^ vec4u(1u)), cave.aids.wall_tint_by_axis);
    let cell = vec2f(dot(face::point, cave.aids.along_walls), dot(face::point, cave.up)) * 0.5;
    return with_chevrons(light, saturate(vec2f(ana, kata)), (fract(cell) - 0.5) * 2.0, 0.62);
}

// `ends` says whether the wall ends toward ana and toward kata. `within` is the point's place across
// and up one chevron, in voxels.
fn with_chevrons(light: vec3f, ends: vec2f, within: vec2f, tint_share: f32) -> vec3f {
    let sides = ends * obstacle_weight();
    let rise = within.y * vec2f(1.0, -1.0) + abs(within.x) * 0.75 - 0.15;
    let stroke =
        saturate(min(0.045 - abs(rise), vec2f(0.38 - abs(within.x))) / face::footprint + 0.5);
    // Where the wall ends both ways the tints cancel, and the two chevrons cross.
    let tint = (sides - sides.yx * sides) * tint_share;
    let added_light = tint * (luminance(light) * 1.7 + 0.012) + sides * stroke * 0.2;
    return light * (1.0 - tint.x - tint.y) + ANA_TEAL * added_light.x + KATA_ROSE * added_light.y;
}

// In the level view nothing is a floor, so faces take the colour of the side that they bound.
fn level_fill(normal: vec4f) -> vec3f {
    let toward_ana = -dot(normal, cave.camera.up);
    let sided = mix(vec3f(1.1), side_colour(toward_ana) * 0.8 + 0.02, toward_ana * toward_ana);
    return sided * 0.6 * cave.camera.swing;
}

// Floor with room to flip has a small ring on each block near the eye.
fn flip_room_rings() -> vec3f {
    let has_room =
        f32((face::code >> (FLIP_ROOM_SHIFT + face::normal_index)) & 1u)
            * saturate(face::up_cosine * 8.0 - 7.0);
    let across = 1.0 - abs(face::normal);
    let from_middle = (fract(face::point) - 0.5) * across;
    let ana_on_face = cave.camera.ana * across;
    return room_ring(from_middle - ana_on_face * dot(from_middle, ana_on_face)) * has_room;
}

// One such ring, for a point that is measured from its middle.
fn room_ring(from_middle: vec4f) -> vec3f {
    let spread = 0.02 + face::footprint;
    let ring = saturate(1.0 - abs(length(from_middle) - 0.09) / spread) * 0.02 / spread;
    return CHALK * 0.13 * ring * cave.aids.flip_room_opacity * saturate(2.0 - face::distance * 0.15);
}

// The colour of the direction toward which the face's wall lies.
fn wall_colour() -> vec3f {
    let toward = -face::normal;
    return POSITIVE_COLOURS * saturate(toward) + NEGATIVE_COLOURS * saturate(-toward);
}

// Each wall bears the compass's glyph for its direction, every few voxels. The floor underfoot has
// none.
fn wall_glyph() -> f32 {
    let place = place_on_face(face::point, face::normal_index >> 1u);
    let at = (fract((place + 0.5) / GLYPH_SPACING) - 0.5) * (GLYPH_SPACING / GLYPH_RADIUS);
    let is_hollow = (face::normal_index & 1u) == 0u;
    let depth = direction_glyph(at, abs(face::normal), is_hollow) * GLYPH_RADIUS;
    return saturate(depth / (face::footprint + 0.02) + 0.5) * saturate(1.0 - face::up_cosine);
}

// See `with_wall_marks` in `surface.wesl`.
fn mark_walls(light: vec3f, seam: f32, always_gold: f32) -> vec3f {
    let first_floor = saturate(face::normal.y) * max(saturate(1.0 - face::up_cosine), always_gold);
    let lit = saturate(dot(face::normal, cave.aids.lit_normal));
    return mark_wall(light, wall_colour(), wall_glyph(), first_floor, lit, seam);
}

// The same in any lattice, given how much of this pixel is glyph, first floor and lit wall.
fn mark_wall(
    light: vec3f,
    colour: vec3f,
    glyph_share: f32,
    first_floor: f32,
    lit: f32,
    seam: f32,
) -> vec3f {
    let glyph = glyph_share * cave.aids.glyph_opacity;
    let gold = first_floor * cave.aids.glyph_opacity * (0.012 + 0.55 * seam);
    let from_feet = face::point - cave.aids.landing_feet;
    let in_slice = length(from_feet - cave.camera.ana * dot(from_feet, cave.camera.ana));
    let ring = saturate(1.0 - abs(in_slice - 1.7) / (0.1 + face::footprint));
    let glow = lit * (0.05 + 0.9 * seam + 0.5 * saturate(1.0 - in_slice / 3.5) + 1.5 * ring);

    let brightness = luminance(light);
    let labelled = mix(light, colour * (0.16 + 1.6 * brightness), glyph * 0.8);
    return mix(labelled, colour * brightness * 1.5, lit * 0.45) + colour * glow + GOLD * gold;
}
