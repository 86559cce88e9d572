// What the game draws into the cave to help the player.
#define_import_path katabasis::cave::aids

#import katabasis::cave::bindings::cave
#import katabasis::cave::face
#import katabasis::cave::voxels::{bits_at, wall_ends_at}
#import katabasis::colour::{luminance, side_colour}
#import katabasis::constants::{ANA_TEAL, EYE_ABOVE_FEET, FLIP_ROOM_SHIFT, KATA_ROSE, WALL_END_BITS}

const CHALK = vec3f(1.0, 0.95, 0.8);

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
    let sides = saturate(vec2f(ana, kata)) * obstacle_weight();

    let cell = vec2f(dot(face::point, cave.aids.along_walls), dot(face::point, cave.up)) * 0.5;
    let within = (fract(cell) - 0.5) * 2.0;
    let rise = within.y * vec2f(1.0, -1.0) + abs(within.x) * 0.75 - 0.15;
    let stroke =
        saturate(min(0.045 - abs(rise), vec2f(0.38 - abs(within.x))) / face::footprint + 0.5);
    // Where the wall ends both ways the tints cancel, and the two chevrons cross.
    let tint = (sides - sides.yx * sides) * 0.62;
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
    let radius = length(from_middle - ana_on_face * dot(from_middle, ana_on_face));
    let spread = 0.02 + face::footprint;
    let ring = saturate(1.0 - abs(radius - 0.09) / spread) * 0.02 / spread;
    return CHALK * 0.13 * ring * has_room * cave.aids.flip_room_opacity
        * saturate(2.0 - face::distance * 0.15);
}

// 1 where a point on the landing box, measured from the eye, lies on two of its sides.
fn box_edge(point: vec4f, sharpness: f32) -> f32 {
    let sides =
        saturate(1.0 + (abs(point - cave.aids.landing) - cave.aids.landing_half_size) * sharpness);
    return saturate(dot(sides, vec4f(1.0)) - 1.0);
}

// The outline of the box where a flip would land the body.
fn landing_box(ray: vec4f, distance: f32) -> vec3f {
    let inverse_direction = 1.0 / (ray + 1e-9);
    let middle = cave.aids.landing * inverse_direction;
    let half = cave.aids.landing_half_size * abs(inverse_direction);
    let nears = middle - half;
    let fars = middle + half;
    let near = max(max(nears.x, nears.y), max(nears.z, nears.w));
    let far = min(min(fars.x, fars.y), min(fars.z, fars.w));
    let sharpness = 1.0 / (0.025 + 1.5 * cave.camera.pixel_width * far);
    let edges =
        vec2f(box_edge(ray * near, sharpness), box_edge(ray * far, sharpness) * 0.5) + 0.015;
    let ends = vec2f(near, far);
    // It shows faintly through rock.
    let visibility = (0.2 + 0.8 * step(ends, vec2f(distance + 0.05))) * step(vec2f(0.0), ends);
    return cave.aids.landing_colour * select(0.0, dot(visibility, edges), near < far);
}
