// Marches the baked heightfield.
//
// Both paths sample a ray only at multiples of `STRIDE`, and skip only samples that are in the air,
// so they find the same first sample under the ground wherever they start.
#define_import_path katabasis::lake::land

#import katabasis::constants::{LAND_SAMPLES, LAND_TILES, SEMI_AXES}
#import katabasis::per_pixel::non_uniform
#import katabasis::lake::scene::{lake, heights, smoothly, FAR, along}

// Ellipsoidal radii: the valley is under water inside the first, and is not drawn past the second.
const SHORE = 0.9;
const RIM = 1.06;
const STRIDE = 0.5;

fn height_at(p: vec3f) -> f32 {
    let cell = clamp(p + (LAND_SAMPLES - 1.0) / 2.0, vec3f(0.0), LAND_SAMPLES - 1.0);
    let layer = floor(cell.z);
    let row = floor((layer + 0.5) / LAND_TILES);
    let texel = vec2f(layer - LAND_TILES * row, row) * LAND_SAMPLES.xy + cell.xy + 0.5;
    let layers =
        textureSampleLevel(heights, smoothly, texel / (LAND_SAMPLES.xy * LAND_TILES), 0.0);
    return mix(layers.x, layers.y, cell.z - layer);
}

// The ellipsoidal radius: 0 in the middle of the lake.
fn remoteness(p: vec4f) -> f32 {
    return length(p.xzw / SEMI_AXES);
}

fn clearance(p: vec4f) -> f32 {
    return p.y - height_at(p.xzw);
}

// Where the line from `origin` along `direction` crosses the unit sphere, if it does.
fn crossings(origin: vec3f, direction: vec3f) -> vec2f {
    let rate = max(dot(direction, direction), 1e-12);
    let nearest = -dot(origin, direction) / rate;
    let miss = origin + direction * nearest;
    let inside = 1.0 - dot(miss, miss);
    return select(
        vec2f(FAR, -FAR),
        nearest + vec2f(-1.0, 1.0) * sqrt(abs(inside) / rate),
        inside > 0.0,
    );
}

fn through_valley(origin: vec4f, direction: vec4f, radius: f32) -> vec2f {
    return crossings(origin.xzw / (SEMI_AXES * radius), direction.xzw / (SEMI_AXES * radius));
}

// How far the ray goes before it has risen past `height` for good.
fn risen_past(origin: vec4f, direction: vec4f, height: f32) -> f32 {
    return select(FAR, (height - origin.y) / direction.y, direction.y > 1e-6);
}

// The stretch of the ray, before `limit`, from the first island that it could hit to the last.
fn among_islands(origin: vec4f, direction: vec4f, limit: f32) -> vec2f {
    var stretch = vec2f(FAR, -FAR);
    let end = min(limit, risen_past(origin, direction, lake.relief.x));
    var index = 0;
    loop {
        let island = lake.islands[index];
        let over = crossings((origin.xzw - island.xyz) / island.w, direction.xzw / island.w);
        if index < non_uniform(lake.counts.islands) && over.y > 0.0 && over.x < end {
            stretch = vec2f(min(stretch.x, over.x), max(stretch.y, min(over.y, end)));
        }
        index++;
        if index >= non_uniform(lake.counts.islands) { break; }
    }
    return stretch;
}

// The distance to the land, or `FAR` if there is none before `limit`.
fn cast_land(origin: vec4f, direction: vec4f, limit: f32) -> f32 {
    let rim = through_valley(origin, direction, RIM).y;
    let end = min(min(limit, rim), risen_past(origin, direction, lake.relief.y));
    // The fastest that the ray can close on the ground.
    let closing = max(lake.relief.z * length(direction.xzw) - direction.y, 0.05);
    var distance = STRIDE;
#ifndef PLAIN
    // Above the water, the only land is the islands and the shore.
    let open = through_valley(origin, direction, SHORE);
    let shore = floor(select(0.0, open.y, open.x < 0.0) / STRIDE) * STRIDE;
    let islands = among_islands(origin, direction, end);
    let leaps = origin.y + direction.y * end > -0.05;
    if leaps { distance = max(STRIDE, min(floor(islands.x / STRIDE) * STRIDE, shore)); }
#endif
    var gap = 1.0;
    if distance < end + STRIDE {
        var steps = 0;
        loop {
            gap = clearance(along(origin, direction, distance));
            if gap >= 0.0 {
                distance += max(floor(gap / (closing * STRIDE)), 1.0) * STRIDE;
#ifndef PLAIN
                if leaps && distance > islands.y + STRIDE { distance = max(distance, shore); }
#endif
            }
            steps++;
            if gap < 0.0 || distance >= end + STRIDE || steps >= 400 { break; }
        }
    }
    if gap >= 0.0 { return FAR; }
    let before = max(clearance(along(origin, direction, distance - STRIDE)), 0.0);
    distance -= STRIDE * gap / (gap - before);
    return select(FAR, distance, distance < limit);
}

// The land's normal within the slice, at a point on it.
fn land_normal(p: vec4f) -> vec4f {
    // Steps along three directions that span the slice; the first two are level.
    let right = lake.camera.right;
    let ahead = lake.ahead;
    let here = clearance(p);
    let across = clearance(p + right * 0.9) - here;
    let onward = clearance(p + ahead * 0.9) - here;
    let upward = clearance(p + lake.sheet * 0.9) - here;
    return normalize(right * across + ahead * onward + lake.sheet * (upward + 1e-4));
}
