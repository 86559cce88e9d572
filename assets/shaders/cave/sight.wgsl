// A ray in the slice's own three dimensions, with the few shards and glows that it might meet.
// `aim` sets the values here.
#define_import_path katabasis::cave::sight

#import katabasis::cave::bindings::cave
#import katabasis::cave::voxels::lowest_bit
#import katabasis::constants::{BEARINGS, HEIGHTS}

// From the eye, as (right, up, forward).
var<private> origin: vec3f;
var<private> direction: vec3f;
// Lists, with a bit for each.
var<private> shards: vec2u;
var<private> glows: vec2u;

fn in_slice(vector: vec4f) -> vec3f {
    return vector * mat3x4f(cave.camera.right, cave.camera.up, cave.camera.forward);
}

// Turns from straight behind, to within a thousandth.
fn bearing() -> f32 {
    let level = vec2f(dot(direction, cave.sight.aside.xyz), dot(direction, cave.sight.ahead.xyz));
    let lean = (abs(level.x) - abs(level.y)) / (abs(level.x) + abs(level.y) + 1e-9);
    let quarter = 0.125 + lean * (0.15476 - 0.03055 * lean * lean);
    let half = select(quarter, 0.5 - quarter, level.y < 0.0);
    return 0.5 + select(half, -half, level.x < 0.0);
}

// A line from the eye, or onward from a floor: that keeps its bearing, but not its height.
fn aim(start: vec4f, ray: vec4f, mirrored: bool) {
    origin = in_slice(start - cave.camera.eye);
    direction = in_slice(ray);
    let height = dot(direction, cave.sight.pole) * f32(HEIGHTS / 2) + f32(HEIGHTS / 2);
    let listed = cave.sight.bearings[i32(bearing() * f32(BEARINGS)) & (BEARINGS - 1)]
        & select(cave.sight.heights[clamp(i32(height), 0, HEIGHTS - 1)], vec4u(~0u), mirrored);
    shards = listed.xy;
    glows = listed.zw;
}

fn first_listed(list: vec2u) -> u32 {
    return lowest_bit(select(list.x, list.y, list.x == 0u)) + select(0u, 32u, list.x == 0u);
}

fn without_first(list: vec2u) -> vec2u {
    return list & (list - vec2u(1u, u32(list.x == 0u)));
}
