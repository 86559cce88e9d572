// The goal's rays, by which it is known from afar, and the moment of winning.
#define_import_path katabasis::cave::goal

#import katabasis::cave::bindings::cave

// Four long rays and four short ones. `direction` is from the eye, in the slice.
fn goal_rays(direction: vec3f, distance: f32) -> vec3f {
    let along = dot(cave.star.located, direction);
    let miss = (direction * along - cave.star.located).xy;
    let turn = cave.star.turn;
    let turned = vec2f(dot(miss, turn), miss.y * turn.x - miss.x * turn.y);
    let squared = dot(miss, miss) + 1e-4;
    let radius = sqrt(squared);
    // The squares of how far off the nearest ray of each kind this is.
    let off_long = 4.0 * turned.x * turned.x * turned.y * turned.y / squared;
    let off = vec2f(off_long, squared - off_long);
    let lengths = saturate(1.0 - radius * vec2f(0.125, 0.19));
    let rays = dot(lengths * lengths / (1.0 + off * 9.0), vec2f(1.0, 0.7)) * saturate(radius * 0.6);
    let clear = saturate((distance - along) * 0.7 + 0.8) * saturate(along);
    return cave.star.colour * cave.star.rays * rays * clear;
}

// A wave of gold runs out along the seams, and leaves the cave warmer behind it.
fn winning_light(point: vec4f, seam: f32) -> vec3f {
    let behind = cave.star.wave - distance(point, cave.star.at);
    let crest = cave.star.crest / (1.0 + behind * behind * 0.6);
    let gold = crest + cave.star.warmth * saturate(behind * 0.3);
    return cave.star.colour * gold * (1.0 + 55.0 * seam);
}
