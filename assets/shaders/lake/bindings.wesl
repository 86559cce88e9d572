// What the lake's picture is made from: `Uniforms` in the scenery crate, and the baked textures.
// Points are (right, up, ahead, ana) in metres; the water lies at y = 0.

import katabasis::constants::{
    MAX_BUOYS, MAX_ISLANDS, NOISE_SIDE, NOISE_TILES, NOISE_TILE_SIDE, PARTS, PART_GROUPS, RINGS,
    STRIPS, SWELL_WAVES, TRANSLUCENTS, TRANSLUCENT_GROUPS, TREES, TREE_BINS, WAKE_SPHERES,
};
import katabasis::slice::Camera;

struct Daylight {
    // Toward the sun, within the slice.
    sun: vec4f,
    sunlight: vec4f,
    zenith: vec4f,
    horizon: vec4f,
}

// A 4D ball swept along `axis` as its radius changes: a capsule, a cone or a ball.
struct Part {
    start: vec4f,
    axis: vec4f,
    radius: f32,
    span: f32,
    // Radius lost in a metre of axis.
    taper: f32,
    finish: u32,
    colour: vec3f,
    // Stripes a metre for fur, or a lamp's glow.
    finish_amount: f32,
}

// A bounding ball round consecutive parts or translucents, from `first` up to `end`.
struct Group {
    centre: vec4f,
    radius: f32,
    first: i32,
    end: i32,
    padding: i32,
}

// A see-through rod, as (right, up, forward) from the eye.
struct Translucent {
    // Each end has its radius in w.
    start: vec4f,
    end: vec4f,
    colour: vec3f,
    opacity: f32,
    // 1 if it is filled, and 0 if outlined. Padding follows.
    filled: f32,
}

// A slab with a pointed bow.
struct Deck {
    centre: vec4f,
    across: vec4f,
    up: vec4f,
    ahead: vec4f,
    ana: vec4f,
    half_size: vec4f,
    // The bow's right edge is where dot((across, ahead), bow_normal) = bow_offset.
    bow_normal: vec2f,
    bow_offset: f32,
    padding: f32,
}

struct Cat {
    head: vec4f,
    right: vec4f,
    up: vec4f,
    facing: vec4f,
    radius: f32,
    fur_opacity: f32,
    eyes_opacity: f32,
    grin_opacity: f32,
}

// One of Kelvin's spheres, in the water's surface (x, z, w).
struct Crest {
    centre: vec3f,
    radius: f32,
    // How the boat moved between this sphere and the next.
    travel: vec3f,
    strength: f32,
}

struct Buoy {
    centre: vec4f,
    colour: vec3f,
    glow: f32,
}

// A sphere of foam in the water's surface (x, z, w).
struct Ring {
    centre: vec3f,
    radius: f32,
    strength: f32,
    width: f32,
    padding: vec2f,
}

struct Counts {
    groups: i32,
    buoys: i32,
    islands: i32,
    crests: i32,
    rings: i32,
    // The boat's parts come first, and the cat's follow.
    boat_parts: i32,
    parts: i32,
    padding: i32,
}

struct Lake {
    camera: Camera,
    daylight: Daylight,
    counts: Counts,
    // The slice's level direction away from the eye.
    ahead: vec4f,
    boat_position: vec4f,
    // The water's normal within the slice: +y, swinging to the boat's ana in the level view.
    water_normal: vec4f,
    // Each has its wave vector in xyz, and its phase in w.
    swell_waves: array<vec4f, SWELL_WAVES>,
    // A bounding ball round all the parts and the deck.
    bounds: Group,
    deck: Deck,
    cat: Cat,
    groups: array<Group, PART_GROUPS>,
    parts: array<Part, PARTS>,
    translucent_groups: array<Group, TRANSLUCENT_GROUPS>,
    translucents: array<Translucent, TRANSLUCENTS>,
    buoys: array<Buoy, MAX_BUOYS>,
    // Balls round the islands' dry land, as (x, z, w, radius).
    islands: array<vec4f, MAX_ISLANDS>,
    highest_island: f32,
    highest_land: f32,
    steepest_slope: f32,
    land_padding: f32,
    crests: array<Crest, WAKE_SPHERES>,
    // The strips are measured along `ahead`.
    strips_start: f32,
    strips_per_metre: f32,
    strips_padding: vec2f,
    // For each strip of water across the view: its first crest, one past its last, and the left and
    // right limits of those crests.
    strips: array<vec4f, STRIPS>,
    rings: array<Ring, RINGS>,
    // Each tree's (across, ahead) from the eye, the height of its base, and `TREE_KIND_STEP` × kind
    // + its own height.
    trees: array<vec4f, TREES>,
    // For each bearing, twelve bytes that name its trees from 1, nearest first; then the distance
    // of the nearest and the height of the tallest, in 16 bits each.
    tree_bins: array<vec4u, TREE_BINS>,
}

@group(constants::MATERIAL_BIND_GROUP) @binding(0) var<uniform> lake: Lake;
@group(constants::MATERIAL_BIND_GROUP) @binding(1) var heights: texture_2d<f32>;
@group(constants::MATERIAL_BIND_GROUP) @binding(2) var noise_texture: texture_2d<f32>;
@group(constants::MATERIAL_BIND_GROUP) @binding(4) var bilinear: sampler;

// Farther than anything that can be hit.
const NO_HIT: f32 = 1000.0;

// Rays are passed as an origin and a unit direction. A lone `ray` is a direction from the eye.

fn point_at(origin: vec4f, direction: vec4f, distance: f32) -> vec4f {
    return origin + direction * distance;
}

// The distances at which a ray enters (x) and leaves (y) a ball. For a miss, x exceeds y.
fn ball_interval(origin: vec4f, direction: vec4f, centre: vec4f, radius: f32) -> vec2f {
    let to = centre - origin;
    let nearest = dot(to, direction);
    let miss = to - direction * nearest;
    let inside = radius * radius - dot(miss, miss);
    return select(vec2f(NO_HIT, -NO_HIT), nearest + vec2f(-1.0, 1.0) * sqrt(abs(inside)),
        inside > 0.0);
}

// Whether a ray meets a ball before `limit`.
fn meets_ball(origin: vec4f, direction: vec4f, centre: vec4f, radius: f32, limit: f32) -> bool {
    let to = centre - origin;
    let miss = to - direction * clamp(dot(to, direction), 0.0, limit);
    return dot(miss, miss) < radius * radius;
}

// `vector` less its part outside the slice, at unit length.
fn unit_in_slice(vector: vec4f) -> vec4f {
    return normalize(vector - lake.camera.ana * dot(vector, lake.camera.ana));
}

// A bell curve: 1 at an `offset` of zero, falling smoothly to 0 at ±`width`.
fn bump(offset: f32, width: f32) -> f32 {
    let rest = max(1.0 - offset * offset / (width * width), 0.0);
    return rest * rest;
}

// Two unrelated fields of cloudy 3D noise about 0.5, which repeat every unit.
fn noise_at(p: vec3f) -> vec2f {
    let cell = fract(p) * NOISE_SIDE;
    let layer = min(floor(cell.z), NOISE_SIDE - 1.0);
    let row = floor(layer / NOISE_TILES);
    let texel = vec2f(layer - NOISE_TILES * row, row) * NOISE_TILE_SIDE + cell.xy + 0.5;
    let layers =
        textureSampleLevel(noise_texture, bilinear, texel / (NOISE_TILE_SIDE * NOISE_TILES), 0.0);
    return mix(layers.xy, layers.zw, cell.z - layer);
}
