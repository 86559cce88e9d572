// What the lake's picture is made from: `Uniforms` in the scenery crate, and the baked textures.
// Points are (right, up, ahead, ana) in metres; the water lies at y = 0.
#define_import_path katabasis::lake::scene

#import katabasis::constants::{
    GHOSTS, GHOST_BUNCHES, GRAIN_SIDE, GRAIN_TILES, GRAIN_TILE_SIDE, GROVES, MAX_BUOYS, MAX_ISLANDS,
    PARTS, PART_BUNCHES, RINGS, STRIPS, SWELL_WAVES, TREES, WAKE_SPHERES,
}
#import katabasis::slice::Camera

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
    paint: vec4f,
}

// A ball round a run of parts or ghosts.
struct Bunch {
    centre: vec4f,
    radius: f32,
    first: i32,
    end: i32,
    spare: i32,
}

// A see-through rod, placed as (right, up, forward) from the eye.
struct Ghost {
    // Each with its radius.
    start: vec4f,
    end: vec4f,
    // And opacity.
    colour: vec4f,
    // x is 1 if it is filled, and 0 if outlined.
    style: vec4f,
}

// A slab with a pointed bow.
struct Deck {
    centre: vec4f,
    across: vec4f,
    up: vec4f,
    ahead: vec4f,
    ana: vec4f,
    // Half its extent along those four.
    size: vec4f,
    // The bow's edge, as across·x + ahead·y = z.
    bow: vec4f,
}

struct Cat {
    head: vec4f,
    right: vec4f,
    up: vec4f,
    facing: vec4f,
    radius: f32,
    // How much is left of each, from 1 to 0.
    fur: f32,
    eyes: f32,
    grin: f32,
}

// One of Kelvin's spheres, in the water's surface (x, z, w).
struct Crest {
    // And radius.
    centre: vec4f,
    // How the boat moved between one sphere and the next, and strength.
    run: vec4f,
}

struct Buoy {
    centre: vec4f,
    // And how much it shines.
    colour: vec4f,
}

// A sphere of foam in the water's surface.
struct Ring {
    // (x, z, w) and radius.
    centre: vec4f,
    // Strength and width.
    shape: vec4f,
}

struct Counts {
    bunches: i32,
    buoys: i32,
    islands: i32,
    crests: i32,
    rings: i32,
    // The first of the cat's parts, which come last.
    first_fur: i32,
    parts: i32,
    spare: i32,
}

struct Lake {
    camera: Camera,
    daylight: Daylight,
    counts: Counts,
    // The slice's level direction away from the eye.
    ahead: vec4f,
    // The boat's place on the water, and the normal of the sheet of water that the slice holds.
    boat: vec4f,
    sheet: vec4f,
    // Wave vector and phase.
    swell: array<vec4f, SWELL_WAVES>,
    // Round all the parts and the deck.
    bounds: Bunch,
    deck: Deck,
    cat: Cat,
    bunches: array<Bunch, PART_BUNCHES>,
    parts: array<Part, PARTS>,
    ghost_bunches: array<Bunch, GHOST_BUNCHES>,
    ghosts: array<Ghost, GHOSTS>,
    buoys: array<Buoy, MAX_BUOYS>,
    // Balls round the islands' dry land, as (x, z, w, radius).
    islands: array<vec4f, MAX_ISLANDS>,
    // The highest island, the highest hill and the steepest slope.
    relief: vec4f,
    crests: array<Crest, WAKE_SPHERES>,
    // Where the strips start along `ahead`, and strips to a metre.
    strip_layout: vec4f,
    // For each strip of water across the view: its first crest, one past its last, and their left
    // and right.
    strips: array<vec4f, STRIPS>,
    rings: array<Ring, RINGS>,
    // (across, ahead) from the eye, the root's height, and `TREE_KIND_STEP` × kind + height.
    trees: array<vec4f, TREES>,
    // For each bearing, twelve bytes that name its trees from 1, nearest first; then the distance
    // of the nearest and the height of the tallest, in 16 bits each.
    groves: array<vec4u, GROVES>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> lake: Lake;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var heights: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var grains: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var smoothly: sampler;

// Farther than anything that can be hit.
const FAR: f32 = 1000.0;

// Rays are passed as an origin and a unit direction. A lone `ray` is a direction from the eye.

fn along(origin: vec4f, direction: vec4f, distance: f32) -> vec4f {
    return origin + direction * distance;
}

// Where a ray enters and leaves a ball. It enters after it leaves if it misses.
fn through_ball(origin: vec4f, direction: vec4f, centre: vec4f, radius: f32) -> vec2f {
    let to = centre - origin;
    let nearest = dot(to, direction);
    let miss = to - direction * nearest;
    let inside = radius * radius - dot(miss, miss);
    return select(vec2f(FAR, -FAR), nearest + vec2f(-1.0, 1.0) * sqrt(abs(inside)), inside > 0.0);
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

// 1 within `width` of zero, falling smoothly to 0.
fn bump(offset: f32, width: f32) -> f32 {
    let rest = max(1.0 - offset * offset / (width * width), 0.0);
    return rest * rest;
}

// Two unrelated fields of cloudy 3D noise about 0.5, which repeat every unit.
fn grain(p: vec3f) -> vec2f {
    let cell = fract(p) * GRAIN_SIDE;
    let layer = min(floor(cell.z), GRAIN_SIDE - 1.0);
    let row = floor(layer / GRAIN_TILES);
    let texel = vec2f(layer - GRAIN_TILES * row, row) * GRAIN_TILE_SIDE + cell.xy + 0.5;
    let layers = textureSampleLevel(grains, smoothly, texel / (GRAIN_TILE_SIDE * GRAIN_TILES), 0.0);
    return mix(layers.xy, layers.zw, cell.z - layer);
}
