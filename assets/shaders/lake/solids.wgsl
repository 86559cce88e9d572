// Finds where a ray meets the boat, the cat and the buoys. Each cast returns the distance to the
// nearest thing, and names it in `met`. With none before `limit`, it returns just that.
#define_import_path katabasis::lake::solids

#import katabasis::constants::BUOY_RADIUS
#import katabasis::per_pixel::non_uniform
#import katabasis::lake::scene::{lake, FAR, along, through_ball, meets_ball}

// What a ray has met: a part's index, or one of these. Buoys count up from `BUOY`.
const SKY: i32 = -1;
const LAND: i32 = -2;
const TREE: i32 = -3;
const DECK: i32 = -4;
const BUOY: i32 = 64;

// The lesser of `limit` and `distance`. If that is `distance`, `thing` is what has been `met`.
fn nearer(limit: f32, distance: f32, thing: i32, met: ptr<function, i32>) -> f32 {
    let wins = distance < limit;
    *met = select(*met, thing, wins);
    return select(limit, distance, wins);
}

// How far along a part's axis is the ball whose surface is nearest `offset` from its start.
fn nearest_ball(offset: vec4f, axis: vec4f, span: f32, taper: f32) -> f32 {
    let lengthwise = dot(offset, axis);
    let out = sqrt(max(dot(offset, offset) - lengthwise * lengthwise, 0.0) / (1.0 - taper * taper));
    return clamp(lengthwise - out * taper, 0.0, span);
}

// A vector in the deck's own frame.
fn on_deck(vector: vec4f) -> vec4f {
    return vec4f(
        dot(vector, lake.deck.across),
        dot(vector, lake.deck.up),
        dot(vector, lake.deck.ahead),
        dot(vector, lake.deck.ana),
    );
}

#ifdef PLAIN

fn nearest_surface(p: vec4f, parts: i32, thing: ptr<function, i32>) -> f32 {
    let local = on_deck(p - lake.deck.centre);
    let outside = abs(local) - lake.deck.size;
    let bow = dot(vec2f(abs(local.x), local.z), lake.deck.bow.xy) - lake.deck.bow.z;
    var nearest = max(max(max(outside.x, outside.y), max(outside.z, outside.w)), bow);
    *thing = DECK;
    var index = 0;
    loop {
        let offset = p - lake.parts[index].start;
        let axis = lake.parts[index].axis;
        let taper = lake.parts[index].taper;
        let ball = nearest_ball(offset, axis, lake.parts[index].span, taper);
        let gap = length(offset - axis * ball) - (lake.parts[index].radius - ball * taper);
        if index < parts { nearest = nearer(nearest, gap, index, thing); }
        index++;
        if index >= parts { break; }
    }
    return nearest;
}

// Sphere-traces the deck and the first `parts` parts.
fn cast_boat(
    origin: vec4f,
    direction: vec4f,
    limit: f32,
    parts: i32,
    met: ptr<function, i32>,
) -> f32 {
    // Nothing of the boat is farther away than this.
    let end = min(limit, length(lake.bounds.centre - origin) + lake.bounds.radius);
    var nearest = limit;
    var distance = 0.0;
    var steps = 0;
    loop {
        var thing: i32;
        let gap = nearest_surface(along(origin, direction, distance), parts, &thing);
        distance += gap;
        let touches = gap < 5e-4;
        if touches { nearest = nearer(nearest, distance, thing, met); }
        steps++;
        if touches || distance > end || steps >= 128 { break; }
    }
    return nearest;
}

#else

fn enter_deck(origin: vec4f, direction: vec4f) -> f32 {
    let start = on_deck(origin - lake.deck.centre);
    let heading = on_deck(direction);
    let rate = 1.0 / select(heading, vec4f(1e-9), abs(heading) < vec4f(1e-9));
    let enters = -start * rate - abs(rate) * lake.deck.size;
    let leaves = -start * rate + abs(rate) * lake.deck.size;
    let sides = vec2f(lake.deck.bow.x, -lake.deck.bow.x);
    let outward = sides * heading.x + lake.deck.bow.y * heading.z;
    let bows = (lake.deck.bow.z - sides * start.x - lake.deck.bow.y * start.z) / outward;
    let entries = max(max(enters.xy, enters.zw), select(vec2f(-FAR), bows, outward < vec2f(0.0)));
    let exits = min(min(leaves.xy, leaves.zw), select(vec2f(FAR), bows, outward > vec2f(0.0)));
    let exit = min(exits.x, exits.y);
    let entry = max(max(entries.x, entries.y), 0.0);
    return select(FAR, entry, entry < exit);
}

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
    let root = b * b - a * c;
    let side = (-b - sqrt(abs(root))) / a;
    let ball = lengthwise + side * rate - radius * taper;

    let ends = vec2f(0.0, span);
    let radii = radius - ends * taper;
    let inside = radii * radii - miss + ends * (2.0 * lengthwise - ends * (1.0 - rate * rate));
    let caps = select(vec2f(FAR), ends * rate - sqrt(abs(inside)), inside > vec2f(0.0));
    let on_side = root > 0.0 && ball > 0.0 && ball < span * flat;
    let entry = select(min(caps.x, caps.y), side, on_side);
    return select(FAR, base + entry, entry < FAR && base + entry > 0.0);
}

// Intersects the deck and the first `parts` parts exactly, in the bunches that the ray meets.
fn cast_boat(
    origin: vec4f,
    direction: vec4f,
    limit: f32,
    parts: i32,
    met: ptr<function, i32>,
) -> f32 {
    if !meets_ball(origin, direction, lake.bounds.centre, lake.bounds.radius, limit) {
        return limit;
    }
    var nearest = nearer(limit, enter_deck(origin, direction), DECK, met);
    var bunch = 0;
    loop {
        let centre = lake.bunches[bunch].centre;
        if meets_ball(origin, direction, centre, lake.bunches[bunch].radius, nearest) {
            var index = lake.bunches[bunch].first;
            let end = min(lake.bunches[bunch].end, parts);
            loop {
                if index < end {
                    nearest = nearer(nearest, enter_part(origin, direction, index), index, met);
                }
                index++;
                if index >= end { break; }
            }
        }
        bunch++;
        if bunch >= non_uniform(lake.counts.bunches) { break; }
    }
    return nearest;
}

#endif

fn cast_buoys(origin: vec4f, direction: vec4f, limit: f32, met: ptr<function, i32>) -> f32 {
    var nearest = limit;
    var index = 0;
    loop {
        let entry = through_ball(origin, direction, lake.buoys[index].centre, BUOY_RADIUS).x;
        if index < non_uniform(lake.counts.buoys) && entry > 0.0 {
            nearest = nearer(nearest, entry, BUOY + index, met);
        }
        index++;
        if index >= non_uniform(lake.counts.buoys) { break; }
    }
    return nearest;
}
