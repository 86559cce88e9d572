// The glyphs of the directions and the signs. Each function says roughly how far inside its glyph
// a point is, for a glyph that reaches about 1 from its middle. The HUD paints the same shapes.

import katabasis::cave::bindings::cave;
import katabasis::constants::{BARS_SHIFT, FIRST_SIGN_GLYPH, NO_GLYPH, PENTAGON_GLYPH};

// In voxels.
const SIGN_RADIUS = 0.6;
const DIRECTION_RADIUS = 0.4;

// A square, a triangle, a circle or a diamond, as `axis` is 1 in x, y, z or w. It is hollow for the
// negative direction.
fn direction_glyph(at: vec2f, axis: vec4f, is_negative: bool) -> f32 {
    let folded = abs(at);
    let reaches = vec4f(
        max(folded.x, folded.y) * 1.1,
        max(folded.x * 1.3 + at.y * 0.75, -at.y * 1.5),
        length(at),
        (folded.x + folded.y) * 0.82,
    );
    let inside = 1.0 - dot(reaches, axis);
    return select(inside, min(inside, 0.22 / 0.72 - inside), is_negative);
}

// `sign` is 0 for the sun, 1 for the moon and 2 for the star.
fn sign_glyph(at: vec2f, sign: u32) -> f32 {
    let folded = abs(at);
    let squared = dot(at, at);
    let from_bite = at - vec2f(0.45, 0.2);
    let off_ray = min(min(folded.x, folded.y), abs(folded.x - folded.y) * 0.707);
    let sun = max(0.25 - squared, min(0.27 - 0.235 * squared - off_ray, squared * 0.8 - 0.31));
    let moon = min(0.475 - 0.53 * squared, dot(from_bite, from_bite) * 0.64 - 0.39);
    // Two mirrors fold the star's five points on to the top one.
    var point = vec2f(folded.x, at.y);
    point -= 2.0 * max(dot(vec2f(0.809, -0.588), point), 0.0) * vec2f(0.809, -0.588);
    point -= 2.0 * max(dot(vec2f(-0.809, -0.588), point), 0.0) * vec2f(-0.809, -0.588);
    let star = (1.08 - point.y) * 0.36 - abs(point.x) * 0.93;
    return select(select(sun, moon, sign == 1u), star, sign == 2u);
}

// Voxels inside the glyph that has this number, for a point that is measured from its middle.
fn glyph_depth(at: vec2f, number: u32) -> f32 {
    let glyph = number & ((1u << BARS_SHIFT) - 1u);
    let axis = vec4f(vec4u(glyph >> 1u) == vec4u(0u, 1u, 2u, 3u));
    var depth = select(
        direction_glyph(at * (1.0 / DIRECTION_RADIUS), axis, (glyph & 1u) != 0u) * DIRECTION_RADIUS,
        sign_glyph(at * (1.0 / SIGN_RADIUS), glyph - FIRST_SIGN_GLYPH) * SIGN_RADIUS,
        glyph >= FIRST_SIGN_GLYPH,
    );
    @if(KELVIN) {
        let sides = vec2f(0.588, 0.951) * abs(at.x) + vec2f(0.809, -0.309) * at.y;
        depth = select(depth, 0.36 - max(max(sides.x, sides.y), -at.y), glyph == PENTAGON_GLYPH);
    } @elif(CELLS) {
        let bars = number >> BARS_SHIFT;
        let bar = min(0.4 - abs(at.x), 0.05 - abs(select(-at.y, abs(at.y), bars > 1u) - 0.62));
        depth = select(depth, max(depth, bar), bars > 0u);
    }
    return select(depth, -9.0, glyph == NO_GLYPH);
}

// How far `point` lies along the direction whose index is in the low three bits.
fn place_along(point: vec4f, direction: u32) -> f32 {
    let pair = select(point.xy, point.zw, (direction & 4u) != 0u);
    let place = select(pair.x, pair.y, (direction & 2u) != 0u);
    return select(place, -place, (direction & 1u) != 0u);
}

// A point's place across and up the glyphs on a face that lies across this axis.
fn place_on_face(point: vec4f, axis: u32) -> vec2f {
    let directions = cave.aids.glyph_directions >> (8u * axis);
    return vec2f(place_along(point, directions), place_along(point, directions >> 4u));
}
