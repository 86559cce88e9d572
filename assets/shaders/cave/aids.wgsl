// What the game draws into the cave to help the player.
#define_import_path katabasis::cave::aids

#import katabasis::cave::bindings::{WISP, cave}
#import katabasis::cave::face::Face
#import katabasis::cave::sight::{Sightline, in_slice}
#import katabasis::cave::voxels::{bits_at, wall_ends_at}
#import katabasis::cave::walk::Hit
#import katabasis::colour::{ANA_TEAL, KATA_ROSE, luminance, side_colour}

const CHALK = vec3f(1.0, 0.95, 0.8);

// 1 for rock near enough, and at the right height, to stop a walk. The eye is 3.5 above the feet.
fn in_the_way(hit: Hit, face: Face) -> f32 {
    let height = dot(face.point - cave.camera.eye, cave.up) + 3.5;
    return saturate(height - 1.0) * saturate(2.0 - height * 0.22) * saturate(3.0 - hit.distance * 0.14);
}

// A wall that ends a little ana is teal, with chevrons that point up; kata, rose and down.
fn tint_wall(light: vec3f, hit: Hit, face: Face) -> vec3f {
    let ana = cave.camera.ana;
    let places = u32(dot(abs(face.normal), vec4f(0.0, 8.0, 16.0, 24.0))) + vec4u(0u, 2u, 4u, 6u);
    let ends = wall_ends_at(hit.voxel);
    let back = vec4u(ana < vec4f(0.0));
    let leaning = saturate(abs(ana) * 4.0 - 1.8);
    let sides = saturate(vec2f(
        dot(bits_at(ends, places + back), leaning),
        dot(bits_at(ends, places + 1u - back), leaning),
    )) * cave.tint * saturate(1.0 - 2.0 * abs(face.upward)) * in_the_way(hit, face);

    // The chevrons run along the wall's axis that lies most nearly in the slice.
    let level = (1.0 - abs(face.normal)) * saturate(1.0 - 2.0 * abs(cave.up)) * (vec4f(1.03, 1.02, 1.01, 1.0) - abs(ana));
    let along = dot(face.point, step(vec4f(max(max(level.x, level.y), max(level.z, level.w))), level));
    let cell = vec2f(along, dot(face.point, cave.up)) * 0.5;
    let within = (fract(cell) - 0.5) * 2.0;
    let rise = within.y * vec2f(1.0, -1.0) + abs(within.x) * 0.75 - 0.15;
    let stroke = saturate((0.045 - abs(rise)) / face.blur + 0.5) * saturate((0.38 - abs(within.x)) / face.blur + 0.5);
    // Where the wall ends both ways the tints cancel, and the two chevrons cross.
    let wash = (sides - sides.yx * sides) * 0.62;
    let ink = wash * (luminance(light) * 1.7 + 0.012) + sides * stroke * 0.2;
    return light * (1.0 - wash.x - wash.y) + ANA_TEAL * ink.x + KATA_ROSE * ink.y;
}

// In the level view nothing is a floor, so faces take the colour of the side that they bound.
fn level_fill(normal: vec4f) -> vec3f {
    let toward_ana = -dot(normal, cave.camera.up);
    let sided = mix(vec3f(0.55), side_colour(toward_ana) * 0.7 + 0.1, toward_ana * toward_ana);
    return sided * 0.3 * cave.camera.swing;
}

// Floor with room to flip has a small ring on each block near the eye.
fn mark_room(hit: Hit, face: Face) -> vec3f {
    let up = u32(dot(abs(face.normal), vec4f(0.0, 2.0, 4.0, 6.0)) + f32(dot(face.normal, vec4f(1.0)) < 0.0));
    let roomy = f32((hit.word >> (19u + up)) & 1u) * saturate(face.upward * 8.0 - 7.0);
    let across = 1.0 - abs(face.normal);
    let off = (fract(face.point) - 0.5) * across;
    let unseen = cave.camera.ana * across;
    let radius = length(off - unseen * dot(off, unseen));
    let ring = saturate(1.0 - abs(radius - 0.09) / (0.02 + face.blur)) * 0.02 / (0.02 + face.blur);
    return CHALK * 0.13 * ring * roomy * cave.room * saturate(2.0 - hit.distance * 0.15);
}

// The outline of the box where a flip would land the body, drawn as if it lay in the slice.
fn landing_box(ray: vec4f, distance: f32) -> vec3f {
    let half = (cave.landing_most - cave.landing_least) * 0.5;
    let to = cave.landing_least + half - cave.camera.eye;
    let off = dot(to, cave.camera.ana);
    let centre = to - cave.camera.ana * off;
    let pace = 1.0 / (ray + 1e-9);
    let nears = centre * pace - half * abs(pace);
    let fars = centre * pace + half * abs(pace);
    let near = max(max(nears.x, nears.y), max(nears.z, nears.w));
    let far = min(min(fars.x, fars.y), min(fars.z, fars.w));
    let width = 0.03 + 1.5 * cave.camera.pixel * far;
    let front = saturate(1.0 - (half - abs(ray * near - centre)) / width);
    let back = saturate(1.0 - (half - abs(ray * far - centre)) / width);
    let edges = saturate(vec2f(dot(front, vec4f(1.0)), dot(back, vec4f(1.0))) - 1.0);
    let clear = select(vec2f(0.2), vec2f(1.0), vec2f(near, far) < vec2f(distance + 0.05)) * step(vec2f(0.0), vec2f(near, far));
    let colour = mix(CHALK, side_colour(off), saturate(abs(off) - 1.0));
    return select(vec3f(0.0), colour * dot(clear, edges * vec2f(1.2, 0.6) + 0.02), (near < far) & (cave.landing > 0.0));
}

// The wisp. Off the slice its heart fades, and its ring widens and takes that side's colour.
fn wisp_light(line: Sightline, distance: f32) -> vec3f {
    let to = cave.lights[WISP].at - cave.camera.eye;
    let off = dot(to, cave.camera.ana);
    let centre = in_slice(to) - line.origin;
    let along = dot(centre, line.direction);
    let miss = length(centre - line.direction * along);
    let away = saturate(abs(off) - 0.4);
    let breath = 1.0 + 0.15 * sin(cave.time * 3.0);
    let heart = 0.012 * breath / (0.002 + miss * miss) * saturate(1.0 - miss * 0.6) * (1.0 - 0.85 * away);
    let ring = saturate(1.0 - abs(miss - 0.35 - 0.05 * min(abs(off), 6.0)) / (0.025 + along * cave.camera.pixel));
    let clear = mix(0.25, 1.0, saturate(distance - along + 0.5)) * saturate(along - 0.3);
    let colour = cave.lights[WISP].look.rgb * 3.0;
    let light = colour * heart + mix(colour * 0.5, side_colour(off) * 1.5, away) * ring;
    return light * clear * f32(cave.shining >> WISP);
}
