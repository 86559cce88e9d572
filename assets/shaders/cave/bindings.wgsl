// What the rules crate's `cave::picture` hands to the shader. The Rust side says what each means.
#define_import_path katabasis::cave::bindings

#import katabasis::slice::Camera

const WISP = 31u;

struct Colours {
    rock: vec4f,
    vein: vec4f,
    above: vec4f,
    below: vec4f,
    haze: vec4f,
    moss: vec4f,
    hues: array<vec4f, 4>,
}

struct Traced {
    at: vec4f,
    colour: vec3f,
    bit: u32,
}

struct Light {
    at: vec4f,
    look: vec4f,
}

struct Sight {
    pole: vec4f,
    ahead: vec4f,
    aside: vec4f,
    bearings: array<vec4u, 128>,
    heights: array<vec4u, 64>,
}

struct Glow {
    ball: vec4f,
    look: vec4f,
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
    goal: vec4f,
    shining: u32,
    tracing: u32,
    time: f32,
    won: f32,
    tint: f32,
    room: f32,
    landing: f32,
    flash: f32,
    landing_least: vec4f,
    landing_most: vec4f,
    colours: Colours,
    traced: array<Traced, 8>,
    lights: array<Light, 32>,
    sight: Sight,
    glows: array<Glow, 64>,
    shards: array<Shard, 64>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> cave: Cave;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var words: texture_2d<u32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var lighting: texture_2d<u32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var wall_ends: texture_2d<u32>;
