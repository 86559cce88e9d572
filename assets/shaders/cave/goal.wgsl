// The goal's star, by which it is known from afar, and the moment of winning.
#define_import_path katabasis::cave::goal

#import katabasis::cave::bindings::cave
#import katabasis::cave::sight::{Sightline, in_slice}

// Slow rays of light round the goal. They outlast its slice, so it can be found from a little way off.
fn goal_rays(line: Sightline, distance: f32) -> vec3f {
    let to = cave.goal - cave.camera.eye;
    let centre = in_slice(to) - line.origin;
    let along = dot(centre, line.direction);
    let miss = (line.direction * along - centre).xy;
    let radius = length(miss) + 1e-4;
    // Doubling the bearing twice and three times gives four long rays and eight short ones.
    let turn = vec2f(cos(cave.time * 0.1), sin(cave.time * 0.1));
    let once = vec2f(dot(miss, turn), dot(miss, vec2f(-turn.y, turn.x))) / radius;
    let twice = 2.0 * once.x * once.y;
    let thin = vec2f(twice * twice, 1.0 - twice * twice) * radius * radius;
    let lengths = saturate(1.0 - radius / vec2f(8.0, 5.5));
    let rays = dot(lengths * lengths / (1.0 + thin * 9.0), vec2f(1.0, 0.7));
    let off = dot(to, cave.camera.ana);
    let clear = saturate((distance - along) * 0.7 + 0.8) * saturate(along * 0.25 - 0.6);
    return cave.lights[0].look.rgb * rays * clear * 0.3 * saturate(radius * 0.6) / (1.0 + off * off * 0.12);
}

// A wave of gold runs out over the rock from the goal, and leaves the cave warmer behind it.
fn winning_light(point: vec4f, seam: f32) -> vec3f {
    let behind = cave.won * 11.0 - distance(point, cave.goal);
    let crest = cave.flash / (1.0 + behind * behind * 0.6);
    let after = mix(saturate(cave.won), saturate(behind * 0.3), cave.flash);
    return cave.lights[0].look.rgb * saturate(cave.won * 8.0) * (crest * 0.3 + after * 0.025) * (1.0 + 40.0 * seam);
}
