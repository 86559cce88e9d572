// Marches the baked heightfield.
//
// Both paths sample a ray only at multiples of `STEP`, and skip only samples that are in the air,
// so they find the same first sample under the ground wherever they start.

import katabasis::constants::{LAND_SAMPLES, LAND_TILES, SEMI_AXES};
import katabasis::per_pixel::non_uniform;
import katabasis::lake::bindings::{NO_HIT, bilinear, heights, lake, point_at};

// The valley is under water inside the first remoteness, and is not drawn past the second.
const SHORE_REMOTENESS = 0.9;
const RIM_REMOTENESS = 1.06;
// Metres.
const STEP = 0.5;

fn height_at(p: vec3f) -> f32 {
    let cell = clamp(p + (LAND_SAMPLES - 1.0) / 2.0, vec3f(0.0), LAND_SAMPLES - 1.0);
    let layer = floor(cell.z);
    let row = floor((layer + 0.5) / LAND_TILES);
    let texel = vec2f(layer - LAND_TILES * row, row) * LAND_SAMPLES.xy + cell.xy + 0.5;
    let layers =
        textureSampleLevel(heights, bilinear, texel / (LAND_SAMPLES.xy * LAND_TILES), 0.0);
    return mix(layers.x, layers.y, cell.z - layer);
}

// The ellipsoidal radius: 0 in the middle of the lake.
fn remoteness(p: vec4f) -> f32 {
    return length(p.xzw / SEMI_AXES);
}

fn height_over_land(p: vec4f) -> f32 {
    return p.y - height_at(p.xzw);
}

// Where the line from `origin` along `direction` crosses the unit sphere, if it does.
fn unit_sphere_interval(origin: vec3f, direction: vec3f) -> vec2f {
    let rate = max(dot(direction, direction), 1e-12);
    let nearest = -dot(origin, direction) / rate;
    let miss = origin + direction * nearest;
    let inside = 1.0 - dot(miss, miss);
    return select(
        vec2f(NO_HIT, -NO_HIT),
        nearest + vec2f(-1.0, 1.0) * sqrt(abs(inside) / rate),
        inside > 0.0,
    );
}

fn valley_interval(origin: vec4f, direction: vec4f, radius: f32) -> vec2f {
    return unit_sphere_interval(origin.xzw / (SEMI_AXES * radius),
        direction.xzw / (SEMI_AXES * radius));
}

// How far the ray goes before it has risen past `height` for good.
fn distance_to_height(origin: vec4f, direction: vec4f, height: f32) -> f32 {
    return select(NO_HIT, (height - origin.y) / direction.y, direction.y > 1e-6);
}

// The stretch of the ray, before `limit`, from the first island that it could hit to the last.
fn islands_interval(origin: vec4f, direction: vec4f, limit: f32) -> vec2f {
    var interval = vec2f(NO_HIT, -NO_HIT);
    let end = min(limit, distance_to_height(origin, direction, lake.highest_island));
    var index = 0;
    loop {
        let island = lake.islands[index];
        let radius = island.w;
        let crossing =
            unit_sphere_interval((origin.xzw - island.xyz) / radius, direction.xzw / radius);
        if index < non_uniform(lake.counts.islands) && crossing.y > 0.0 && crossing.x < end {
            interval = vec2f(min(interval.x, crossing.x), max(interval.y, min(crossing.y, end)));
        }
        index++;
        if index >= non_uniform(lake.counts.islands) { break; }
    }
    return interval;
}

// The distance to the land, or `NO_HIT` if no land lies before `limit`.
fn cast_land(origin: vec4f, direction: vec4f, limit: f32) -> f32 {
    // Only the editor looks down from above all the land, and from there the rim would be seen to end.
    let is_aerial = origin.y > lake.highest_land;
    let rim = select(valley_interval(origin, direction, RIM_REMOTENESS).y, NO_HIT, is_aerial);
    let end = min(min(limit, rim), distance_to_height(origin, direction, lake.highest_land));
    // The fastest that the ray can close on the ground.
    let closing_rate = max(lake.steepest_slope * length(direction.xzw) - direction.y, 0.05);
    var distance = STEP;
    // Above the water, the only land is the islands and the shore.
    @if(!PLAIN) let open_water = valley_interval(origin, direction, SHORE_REMOTENESS);
    @if(!PLAIN) let shore = floor(select(0.0, open_water.y, open_water.x < 0.0) / STEP) * STEP;
    @if(!PLAIN) let islands = islands_interval(origin, direction, end);
    @if(!PLAIN) let may_leap = origin.y + direction.y * end > -0.05;
    @if(!PLAIN) if may_leap { distance = max(STEP, min(floor(islands.x / STEP) * STEP, shore)); }
    var gap = 1.0;
    if distance < end + STEP {
        var steps = 0;
        loop {
            gap = height_over_land(point_at(origin, direction, distance));
            if gap >= 0.0 {
                distance += max(floor(gap / (closing_rate * STEP)), 1.0) * STEP;
                @if(!PLAIN)
                if may_leap && distance > islands.y + STEP { distance = max(distance, shore); }
            }
            steps++;
            if gap < 0.0 || distance >= end + STEP || steps >= 400 { break; }
        }
    }
    if gap >= 0.0 { return NO_HIT; }
    let before = max(height_over_land(point_at(origin, direction, distance - STEP)), 0.0);
    distance -= STEP * gap / (gap - before);
    return select(NO_HIT, distance, distance < limit);
}

// The land's normal within the slice, at a point on it.
fn land_normal(p: vec4f) -> vec4f {
    // Steps along three directions that span the slice; the first two are level.
    let right = lake.camera.right;
    let ahead = lake.ahead;
    let here = height_over_land(p);
    let across = height_over_land(p + right * 0.9) - here;
    let onward = height_over_land(p + ahead * 0.9) - here;
    let upward = height_over_land(p + lake.water_normal * 0.9) - here;
    return normalize(right * across + ahead * onward + lake.water_normal * (upward + 1e-4));
}
