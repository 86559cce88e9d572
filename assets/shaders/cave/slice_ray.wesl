// A ray in the slice's own three dimensions, with the few shards and glows that it might meet.
// `aim` sets the values here.

import katabasis::cave::bindings::cave;
import katabasis::cave::voxels::lowest_bit;
import katabasis::constants::{BEARING_BINS, ELEVATION_BINS};

// From the eye, as (right, up, forward).
var<private> origin: vec3f;
var<private> direction: vec3f;
// Masks with a bit for each entry of `cave.shards` and `cave.glows` that the ray might meet.
var<private> shards: vec2u;
var<private> glows: vec2u;

fn in_slice(vector: vec4f) -> vec3f {
    return vector * mat3x4f(cave.camera.right, cave.camera.up, cave.camera.forward);
}

// The ray's bearing, in turns from straight behind, to within a thousandth.
fn bearing() -> f32 {
    let horizontal =
        vec2f(dot(direction, cave.bins.aside.xyz), dot(direction, cave.bins.ahead.xyz));
    let lean =
        (abs(horizontal.x) - abs(horizontal.y)) / (abs(horizontal.x) + abs(horizontal.y) + 1e-9);
    let quarter = 0.125 + lean * (0.15476 - 0.03055 * lean * lean);
    let half = select(quarter, 0.5 - quarter, horizontal.y < 0.0);
    return 0.5 + select(half, -half, horizontal.x < 0.0);
}

// Sets the ray. A `mirrored` one comes off a floor, so only its bearing can narrow the masks.
fn aim(start: vec4f, ray: vec4f, mirrored: bool) {
    origin = in_slice(start - cave.camera.eye);
    direction = in_slice(ray);
    let elevation =
        dot(direction, cave.bins.up) * f32(ELEVATION_BINS / 2) + f32(ELEVATION_BINS / 2);
    let masks = cave.bins.bearings[i32(bearing() * f32(BEARING_BINS)) & (BEARING_BINS - 1)]
        & select(cave.bins.elevations[clamp(i32(elevation), 0, ELEVATION_BINS - 1)], vec4u(~0u),
            mirrored);
    shards = masks.xy;
    glows = masks.zw;
}

fn first_index(mask: vec2u) -> u32 {
    return lowest_bit(select(mask.x, mask.y, mask.x == 0u)) + select(0u, 32u, mask.x == 0u);
}

fn without_first(mask: vec2u) -> vec2u {
    return mask & (mask - vec2u(1u, u32(mask.x == 0u)));
}
