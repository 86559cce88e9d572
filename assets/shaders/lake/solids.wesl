// Finds where a ray meets the boat, the cat and the buoys. Each cast returns the distance to the
// nearest object, and names it in `hit`. If nothing lies before `limit`, it returns `limit`.

import katabasis::constants::BUOY_RADIUS;
import katabasis::per_pixel::non_uniform;
import katabasis::lake::bindings::{NO_HIT, ball_interval, lake, meets_ball, point_at};

// What a ray has met: a part's index, or one of these. Buoys count up from `BUOY`.
const SKY: i32 = -1;
const LAND: i32 = -2;
const TREE: i32 = -3;
const DECK: i32 = -4;
const BUOY: i32 = 64;

// Returns the lesser of `limit` and `distance`. If that is `distance`, it sets `hit` to `object`.
fn keep_nearer(limit: f32, distance: f32, object: i32, hit: ptr<function, i32>) -> f32 {
    let is_nearer = distance < limit;
    *hit = select(*hit, object, is_nearer);
    return select(limit, distance, is_nearer);
}

// A part is a swept ball. This is how far along its axis that ball comes nearest to a point
// `offset` from the part's start.
fn nearest_on_axis(offset: vec4f, axis: vec4f, span: f32, taper: f32) -> f32 {
    let lengthwise = dot(offset, axis);
    let out = sqrt(max(dot(offset, offset) - lengthwise * lengthwise, 0.0) / (1.0 - taper * taper));
    return clamp(lengthwise - out * taper, 0.0, span);
}

// A vector in the deck's own frame.
fn to_deck_space(vector: vec4f) -> vec4f {
    return vec4f(
        dot(vector, lake.deck.across),
        dot(vector, lake.deck.up),
        dot(vector, lake.deck.ahead),
        dot(vector, lake.deck.ana),
    );
}

@if(PLAIN)
fn nearest_surface(p: vec4f, parts: i32, object: ptr<function, i32>) -> f32 {
    let local = to_deck_space(p - lake.deck.centre);
    let outside = abs(local) - lake.deck.half_size;
    let bow = dot(vec2f(abs(local.x), local.z), lake.deck.bow_normal) - lake.deck.bow_offset;
    var nearest = max(max(max(outside.x, outside.y), max(outside.z, outside.w)), bow);
    *object = DECK;
    var index = 0;
    loop {
        let offset = p - lake.parts[index].start;
        let axis = lake.parts[index].axis;
        let taper = lake.parts[index].taper;
        let ball = nearest_on_axis(offset, axis, lake.parts[index].span, taper);
        let gap = length(offset - axis * ball) - (lake.parts[index].radius - ball * taper);
        if index < parts { nearest = keep_nearer(nearest, gap, index, object); }
        index++;
        if index >= parts { break; }
    }
    return nearest;
}

// Sphere-traces the deck and the first `parts` parts.
@if(PLAIN)
fn cast_boat(
    origin: vec4f,
    direction: vec4f,
    limit: f32,
    parts: i32,
    hit: ptr<function, i32>,
) -> f32 {
    // Nothing of the boat is farther away than this.
    let end = min(limit, length(lake.bounds.centre - origin) + lake.bounds.radius);
    var nearest = limit;
    var distance = 0.0;
    var steps = 0;
    loop {
        var object: i32;
        let gap = nearest_surface(point_at(origin, direction, distance), parts, &object);
        distance += gap;
        let touches = gap < 5e-4;
        if touches { nearest = keep_nearer(nearest, distance, object, hit); }
        steps++;
        if touches || distance > end || steps >= 128 { break; }
    }
    return nearest;
}

@if(!PLAIN)
fn enter_deck(origin: vec4f, direction: vec4f) -> f32 {
    let start = to_deck_space(origin - lake.deck.centre);
    let heading = to_deck_space(direction);
    let rate = 1.0 / select(heading, vec4f(1e-9), abs(heading) < vec4f(1e-9));
    let enters = -start * rate - abs(rate) * lake.deck.half_size;
    let leaves = -start * rate + abs(rate) * lake.deck.half_size;
    let sides = vec2f(lake.deck.bow_normal.x, -lake.deck.bow_normal.x);
    let outward = sides * heading.x + lake.deck.bow_normal.y * heading.z;
    let bows =
        (lake.deck.bow_offset - sides * start.x - lake.deck.bow_normal.y * start.z) / outward;
    let entries =
        max(max(enters.xy, enters.zw), select(vec2f(-NO_HIT), bows, outward < vec2f(0.0)));
    let exits = min(min(leaves.xy, leaves.zw), select(vec2f(NO_HIT), bows, outward > vec2f(0.0)));
    let exit = min(exits.x, exits.y);
    let entry = max(max(entries.x, entries.y), 0.0);
    return select(NO_HIT, entry, entry < exit);
}

@if(!PLAIN)
fn enter_part(origin: vec4f, direction: vec4f, index: i32) -> f32 {
    let axis = lake.parts[index].axis;
    let radius = lake.parts[index].radius;
    let span = lake.parts[index].span;
    let taper = lake.parts[index].taper;
    // Measuring from the ray's nearest point to the part keeps the digits that thin parts need.
    let to = lake.parts[index].start - origin;
    let base = dot(to, direction);
    let offset = direction * base - to;
    let miss = dot(offset, offset);
    let lengthwise = dot(offset, axis);
    let rate = dot(direction, axis);

    let flat = 1.0 - taper * taper;
    let a = flat - rate * rate;
    let b = rate * (radius * taper - lengthwise);
    let c = miss * flat - lengthwise * (lengthwise - 2.0 * radius * taper) - radius * radius;
    let discriminant = b * b - a * c;
    let side = (-b - sqrt(abs(discriminant))) / a;
    let ball = lengthwise + side * rate - radius * taper;

    let ends = vec2f(0.0, span);
    let radii = radius - ends * taper;
    let inside = radii * radii - miss + ends * (2.0 * lengthwise - ends * (1.0 - rate * rate));
    let caps = select(vec2f(NO_HIT), ends * rate - sqrt(abs(inside)), inside > vec2f(0.0));
    let on_side = discriminant > 0.0 && ball > 0.0 && ball < span * flat;
    let entry = select(min(caps.x, caps.y), side, on_side);
    return select(NO_HIT, base + entry, entry < NO_HIT && base + entry > 0.0);
}

// Intersects the deck and the first `parts` parts exactly, in the groups that the ray meets.
@if(!PLAIN)
fn cast_boat(
    origin: vec4f,
    direction: vec4f,
    limit: f32,
    parts: i32,
    hit: ptr<function, i32>,
) -> f32 {
    if !meets_ball(origin, direction, lake.bounds.centre, lake.bounds.radius, limit) {
        return limit;
    }
    var nearest = keep_nearer(limit, enter_deck(origin, direction), DECK, hit);
    var group = 0;
    loop {
        let centre = lake.groups[group].centre;
        if meets_ball(origin, direction, centre, lake.groups[group].radius, nearest) {
            var index = lake.groups[group].first;
            let end = min(lake.groups[group].end, parts);
            loop {
                if index < end {
                    nearest =
                        keep_nearer(nearest, enter_part(origin, direction, index), index, hit);
                }
                index++;
                if index >= end { break; }
            }
        }
        group++;
        if group >= non_uniform(lake.counts.groups) { break; }
    }
    return nearest;
}

fn cast_buoys(origin: vec4f, direction: vec4f, limit: f32, hit: ptr<function, i32>) -> f32 {
    var nearest = limit;
    var index = 0;
    loop {
        let entry = ball_interval(origin, direction, lake.buoys[index].centre, BUOY_RADIUS).x;
        if index < non_uniform(lake.counts.buoys) && entry > 0.0 {
            nearest = keep_nearer(nearest, entry, BUOY + index, hit);
        }
        index++;
        if index >= non_uniform(lake.counts.buoys) { break; }
    }
    return nearest;
}
