// What the scenery crate's `cave` hands to the shader. The Rust side says what each means.

import katabasis::constants::{
    BEARING_BINS, ELEVATION_BINS, COLOUR_STEPS, HUES, MOST_BINNED, MOST_KINDS, MOST_LIGHTS,
    POSITION_STEPS, TRACED_LIGHTS,
};
import katabasis::slice::Camera;

struct Colours {
    rock: vec4f,
    vein: vec4f,
    floor_fill: vec4f,
    ceiling_fill: vec4f,
    haze: vec4f,
    moss: vec4f,
    hues: array<vec4f, HUES>,
}

struct TracedLight {
    at: vec4f,
    colour: vec3f,
    bit: u32,
}

struct Goal {
    at: vec4f,
    in_slice: vec3f,
    ray_brightness: f32,
    colour: vec3f,
    wave_radius: f32,
    first_ray: vec2f,
    crest_brightness: f32,
    warmth: f32,
}

struct Aids {
    wall_tint_by_axis: vec4f,
    along_walls: vec4f,
    lit_normal: vec4f,
    landing_feet: vec4f,
    flip_room_opacity: f32,
    glyph_opacity: f32,
    glyph_directions: u32,
    wall_tint: f32,
}

struct Map {
    least: vec4i,
    most: vec4i,
    strides: vec4i,
    others: vec4f,
    axes: mat4x4f,
    origin: vec4f,
}

struct Cells {
    strides: vec4i,
    least: vec4f,
    most: vec4f,
    eye_cell: vec4f,
    raft_centre: vec4f,
    raft_strength: f32,
    shift: i32,
    lit_wall: u32,
    padding: u32,
}

struct ViewBins {
    up: vec3f,
    half_view_angle: f32,
    ahead: vec4f,
    aside: vec4f,
    bearings: array<vec4u, BEARING_BINS>,
    elevations: array<vec4u, ELEVATION_BINS>,
}

struct Shard {
    eye: vec4f,
    right: vec4f,
    up: vec4f,
    forward: vec4f,
    colour: vec3f,
    tip_ratio: f32,
}

struct Membranes {
    opaque_groups: u32,
    gone_groups: u32,
    rim_directions: u32,
    looks: array<vec4u, MOST_KINDS>,
}

struct Cave {
    camera: Camera,
    grid_size: vec4i,
    up: vec4f,
    light_mask: u32,
    time: f32,
    eye_code: u32,
    pearl_lights: u32,
    pearl_pools: vec2i,
    pearl_reach_squared: f32,
    goal: Goal,
    aids: Aids,
    map: Map,
    cells: Cells,
    colours: Colours,
    traced_lights: array<TracedLight, TRACED_LIGHTS>,
    lights: array<vec4i, MOST_LIGHTS + 1>,
    bins: ViewBins,
    glows: array<vec4i, MOST_BINNED>,
    shards: array<Shard, MOST_BINNED>,
    membranes: Membranes,
}

@group(constants::MATERIAL_BIND_GROUP) @binding(0) var<uniform> cave: Cave;
@group(constants::MATERIAL_BIND_GROUP) @binding(1) var codes: texture_2d<u32>;
@group(constants::MATERIAL_BIND_GROUP) @binding(2) var lighting: texture_2d<u32>;
@group(constants::MATERIAL_BIND_GROUP) @binding(3) var details: texture_2d<u32>;
@group(constants::MATERIAL_BIND_GROUP) @binding(5) var map_cells: texture_2d<u32>;

fn unpack_i16s(pair: vec2i) -> vec4f {
    return vec4f((pair.xxyy << vec4u(16u, 0u, 16u, 0u)) >> vec4u(16u));
}

// A light or a glow packs a position and a colour. Each use has its own meaning for their `w`.
fn unpack_position(packed: vec4i) -> vec4f {
    return unpack_i16s(packed.xy) / POSITION_STEPS;
}

fn unpack_colour(packed: vec4i) -> vec4f {
    return unpack_i16s(packed.zw) / COLOUR_STEPS;
}
