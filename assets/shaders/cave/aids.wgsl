// What the game draws into the cave to help the player.
#define_import_path katabasis::cave::aids

#import katabasis::cave::bindings::cave
#import katabasis::cave::face
#import katabasis::cave::voxels::{bits_at, wall_ends_at}
#import katabasis::colour::{luminance, side_colour}
#import katabasis::constants::{ANA_TEAL, EYE_ABOVE_FEET, KATA_ROSE, ROOM_SHIFT, WALL_END_BITS}

const CHALK = vec3f(1.0, 0.95, 0.8);

// 1 for a wall near enough, and at the right height, to stop a walk.
fn in_the_way() -> f32 {
    let height = dot(face::point - cave.camera.eye, cave.up) + EYE_ABOVE_FEET;
    let upright = saturate(1.0 - 2.0 * abs(face::upward));
    let near = saturate(3.0 - face::distance * 0.14);
    return upright * near * saturate(height - 1.0) * saturate(2.0 - height * 0.22);
}

// A wall that ends a little ana is teal, with chevrons that point up; kata, rose and down.
fn tint_wall(light: vec3f) -> vec3f {
    let ends = wall_ends_at(face::voxel) >> (WALL_END_BITS / 2u * (face::index & 6u));
    let places = vec4u(0u, 2u, 4u, 6u) + vec4u(cave.camera.ana < vec4f(0.0));
    let ana = dot(bits_at(ends, places), cave.aids.leaning);
    let kata = dot(bits_at(ends, places ^ vec4u(1u)), cave.aids.leaning);
    let sides = saturate(vec2f(ana, kata)) * in_the_way();

    let cell = vec2f(dot(face::point, cave.aids.along_walls), dot(face::point, cave.up)) * 0.5;
    let within = (fract(cell) - 0.5) * 2.0;
    let rise = within.y * vec2f(1.0, -1.0) + abs(within.x) * 0.75 - 0.15;
    let stroke = saturate(min(0.045 - abs(rise), vec2f(0.38 - abs(within.x))) / face::blur + 0.5);
    // Where the wall ends both ways the tints cancel, and the two chevrons cross.
    let wash = (sides - sides.yx * sides) * 0.62;
    let ink = wash * (luminance(light) * 1.7 + 0.012) + sides * stroke * 0.2;
    return light * (1.0 - wash.x - wash.y) + ANA_TEAL * ink.x + KATA_ROSE * ink.y;
}

// In the level view nothing is a floor, so faces take the colour of the side that they bound.
fn level_fill(normal: vec4f) -> vec3f {
    let toward_ana = -dot(normal, cave.camera.up);
    let sided = mix(vec3f(1.1), side_colour(toward_ana) * 0.8 + 0.02, toward_ana * toward_ana);
    return sided * 0.6 * cave.camera.swing;
}

// Floor with room to flip has a small ring on each block near the eye.
fn mark_room() -> vec3f {
    let roomy =
        f32((face::word >> (ROOM_SHIFT + face::index)) & 1u) * saturate(face::upward * 8.0 - 7.0);
    let across = 1.0 - abs(face::normal);
    let off = (fract(face::point) - 0.5) * across;
    let unseen = cave.camera.ana * across;
    let radius = length(off - unseen * dot(off, unseen));
    let spread = 0.02 + face::blur;
    let ring = saturate(1.0 - abs(radius - 0.09) / spread) * 0.02 / spread;
    return CHALK * 0.13 * ring * roomy * cave.aids.room * saturate(2.0 - face::distance * 0.15);
}

// 1 where a point on the landing box, measured from the eye, lies on two of its sides.
fn box_edge(point: vec4f, sharpness: f32) -> f32 {
    let sides = saturate(1.0 + (abs(point - cave.aids.landing) - cave.aids.landing_half) * sharpness);
    return saturate(dot(sides, vec4f(1.0)) - 1.0);
}

// The outline of the box where a flip would land the body.
fn landing_box(ray: vec4f, distance: f32) -> vec3f {
    let pace = 1.0 / (ray + 1e-9);
    let middle = cave.aids.landing * pace;
    let half = cave.aids.landing_half * abs(pace);
    let nears = middle - half;
    let fars = middle + half;
    let near = max(max(nears.x, nears.y), max(nears.z, nears.w));
    let far = min(min(fars.x, fars.y), min(fars.z, fars.w));
    let sharpness = 1.0 / (0.025 + 1.5 * cave.camera.pixel * far);
    let edges = vec2f(box_edge(ray * near, sharpness), box_edge(ray * far, sharpness) * 0.5) + 0.015;
    let ends = vec2f(near, far);
    // It shows faintly through rock.
    let clear = (0.2 + 0.8 * step(ends, vec2f(distance + 0.05))) * step(vec2f(0.0), ends);
    return cave.aids.landing_colour * select(0.0, dot(clear, edges), near < far);
}
