// What the scenery crate's `cave` hands to the shader. The Rust side says what each means.
#define_import_path katabasis::cave::bindings

#import katabasis::constants::{
    BEARINGS, HEIGHTS, HUES, LOOK_STEPS, MOST_LIGHTS, MOST_SEEN, PLACE_STEPS, TRACED,
}
#import katabasis::slice::Camera

struct Colours {
    rock: vec4f,
    vein: vec4f,
    above: vec4f,
    below: vec4f,
    haze: vec4f,
    moss: vec4f,
    hues: array<vec4f, HUES>,
}

struct Traced {
    at: vec4f,
    colour: vec3f,
    bit: u32,
}

struct Star {
    at: vec4f,
    located: vec3f,
    rays: f32,
    colour: vec3f,
    wave: f32,
    turn: vec2f,
    crest: f32,
    warmth: f32,
}

struct Aids {
    leaning: vec4f,
    along_walls: vec4f,
    landing: vec4f,
    landing_half: vec4f,
    landing_colour: vec3f,
    room: f32,
}

struct Sight {
    pole: vec3f,
    half_view: f32,
    ahead: vec4f,
    aside: vec4f,
    bearings: array<vec4u, BEARINGS>,
    heights: array<vec4u, HEIGHTS>,
}

struct Shard {
    eye: vec4f,
    right: vec4f,
    up: vec4f,
    forward: vec4f,
    look: vec4f,
}

struct Cave {
    camera: Camera,
    size: vec4i,
    up: vec4f,
    shining: u32,
    time: f32,
    eye_word: u32,
    spare: u32,
    star: Star,
    aids: Aids,
    colours: Colours,
    traced: array<Traced, TRACED>,
    lights: array<vec4i, MOST_LIGHTS + 1>,
    sight: Sight,
    glows: array<vec4i, MOST_SEEN>,
    shards: array<Shard, MOST_SEEN>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> cave: Cave;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var words: texture_2d<u32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var lighting: texture_2d<u32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var wall_ends: texture_2d<u32>;

fn halves(pair: vec2i) -> vec4f {
    return vec4f((pair.xxyy << vec4u(16u, 0u, 16u, 0u)) >> vec4u(16u));
}

// The two vectors packed in a light or a glow.
fn place_in(packed: vec4i) -> vec4f {
    return halves(packed.xy) / PLACE_STEPS;
}

fn look_in(packed: vec4i) -> vec4f {
    return halves(packed.zw) / LOOK_STEPS;
}
