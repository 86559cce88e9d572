// The goal's rays, by which it is known from afar, and the moment of winning.

import katabasis::cave::bindings::cave;

// Four long rays and four short ones. `direction` is from the eye, in the slice.
fn goal_rays(direction: vec3f, distance: f32) -> vec3f {
    let along = dot(cave.goal.in_slice, direction);
    let miss = (direction * along - cave.goal.in_slice).xy;
    let first_ray = cave.goal.first_ray;
    let turned = vec2f(dot(miss, first_ray), miss.y * first_ray.x - miss.x * first_ray.y);
    let radius_squared = dot(miss, miss) + 1e-4;
    let radius = sqrt(radius_squared);
    // The squared distances to the nearest long ray and the nearest short one.
    let off_long_squared = 4.0 * turned.x * turned.x * turned.y * turned.y / radius_squared;
    let off_ray_squared = vec2f(off_long_squared, radius_squared - off_long_squared);
    let lengths = saturate(1.0 - radius * vec2f(0.125, 0.19));
    let rays = dot(lengths * lengths / (1.0 + off_ray_squared * 9.0), vec2f(1.0, 0.7))
        * saturate(radius * 0.6);
    let visibility = saturate((distance - along) * 0.7 + 0.8) * saturate(along);
    return cave.goal.colour * cave.goal.ray_brightness * rays * visibility;
}

// A wave of gold runs out along the seams, and leaves the cave warmer behind it.
fn winning_light(point: vec4f, seam: f32) -> vec3f {
    let behind = cave.goal.wave_radius - distance(point, cave.goal.at);
    let crest = cave.goal.crest_brightness / (1.0 + behind * behind * 0.6);
    let gold = crest + cave.goal.warmth * saturate(behind * 0.3);
    return cave.goal.colour * gold * (1.0 + 55.0 * seam);
}
