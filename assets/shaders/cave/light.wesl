// The light that falls on a face. A 4D light spreads over a 3-sphere, so it falls off as 1/r³, and
// rock outside the slice casts shadows into it.

import katabasis::cave::bindings::{cave, unpack_colour, unpack_i16s, unpack_position};
import katabasis::cave::face;
import katabasis::cave::voxels::lowest_bit;
import katabasis::constants::{POOL_SCALE, POSITION_STEPS, TRACED_LIGHTS, WISP_BIT};
@if(CELLS) import katabasis::cells::facet;
@if(CELLS) import katabasis::cells::lattice::centre_of;
@if(CELLS) import katabasis::cells::walk::walk_cells;
@if(CELLS) import katabasis::constants::SHADOW_NUDGE;
@if(!CELLS) import katabasis::cave::walk::walk;

// A light grows no brighter within its core. Undecorated, the core's radius is this many voxels.
const CORE_RADIUS = 5.0;
// Decorated, a pool's radius is this many cores, and its light this many times as bright.
const CORES_IN_POOL = 2.6;
const POOL_GAIN = 2.3;

// A facet is lit or dark as a whole, as the centre of the open cell in front of it is.
@if(CELLS)
fn is_clear(light: vec4f, wanted: bool) -> bool {
    let origin = centre_of(facet::air) + SHADOW_NUDGE;
    let reach = distance(light, origin) + 1e-6;
    var cell = facet::air;
    var before: vec4f;
    var code: u32;
    var crossings: vec4u;
    let direction = (light - origin) / reach;
    let limit = select(0.0, reach, wanted);
    return walk_cells(origin, direction, limit, 0u, true, &crossings, &cell, &before, &code) >= reach;
}

@else
fn is_clear(light: vec4f, wanted: bool) -> bool {
    let to = light - face::point;
    // A light that is not wanted, or is behind the face, ends the walk at once.
    let limit = select(0.0, 1.0, wanted & (dot(to, face::normal) > 0.0));
    var voxel: vec4i;
    var normal: vec4f;
    var code: u32;
    var crossings: vec4u;
    return walk(face::point, to, limit, face::air_code, true, &crossings, &voxel, &normal, &code)
        >= 1.0;
}

// The mask of `lights` that the face can see. Only those that the bake left undecided are traced.
fn unshadowed(lights: u32) -> u32 {
    var visible = lights & face::clear_lights;
    var undecided = lights & ~(face::clear_lights | face::blocked_lights);
    loop {
        let index = lowest_bit(undecided);
        let bit = undecided & (1u << index);
        visible |= select(0u, bit, is_clear(unpack_position(cave.lights[index]), bit != 0u));
        undecided ^= bit;
        if undecided == 0u {
            break;
        }
    }
    return visible;
}

// How much a light `to` away lights a surface (x), and how much of it the surface mirrors (y).
fn diffuse_and_gloss(
    to: vec4f,
    per_core: f32,
    normal: vec4f,
    mirrored: vec4f,
    polish: f32,
) -> vec2f {
    let squared = dot(to, to) + 1e-4;
    let inverse = inverseSqrt(squared);
    let cores = squared * inverse * per_core;
    let falloff = 1.0 / (1.0 + cores * cores * cores);
    let facing = saturate(dot(to, normal) * inverse);
    let miss = 1.0 + polish * (1.0 - dot(to, mirrored) * inverse);
    return falloff * vec2f(facing, saturate(facing * 8.0) / (miss * miss));
}

// Adds the lights' shine on the face to `diffuse` and `gloss`. `normal` has the surface's bumps in
// it. A higher `polish` makes tighter highlights.
fn add_direct_light(
    normal: vec4f,
    ray: vec4f,
    polish: f32,
    diffuse: ptr<function, vec3f>,
    gloss: ptr<function, vec3f>,
) {
    let mirrored = reflect(ray, normal);
    @if(DECORATED) {
        // Every light shines, however far from the eye, but only within its own pool.
        let wisp = cave.light_mask & WISP_BIT;
        var visible = wisp | unshadowed(cave.light_mask & ~(face::out_of_pool_lights | wisp));
        @if(PIECES) {
            let pools = unpack_i16s(cave.pearl_pools) / POSITION_STEPS - face::point;
            visible |= select(0u, cave.pearl_lights, dot(pools, pools) < cave.pearl_reach_squared);
        }
        loop {
            let light = cave.lights[lowest_bit(visible)];
            let to = unpack_position(light) - face::point;
            let colour_and_scale = unpack_colour(light);
            let per_pool = colour_and_scale.w * (1.0 / POOL_SCALE);
            let pool =
                select(saturate(1.0 - dot(to, to) * per_pool * per_pool), 0.0, visible == 0u);
            let strength = POOL_GAIN * pool * (2.0 - pool);
            let share =
                diffuse_and_gloss(to, per_pool * CORES_IN_POOL, normal, mirrored, polish) * strength;
            *diffuse += colour_and_scale.rgb * share.x;
            *gloss += colour_and_scale.rgb * share.y;
            visible &= visible - 1u;
            if visible == 0u {
                break;
            }
        }
    } @else {
        @if(!PLAIN) var in_front = 0u;
        @if(!PLAIN) for (var i = 0; i < TRACED_LIGHTS; i++) {
            @if(CELLS) let is_in_front = true;
            @else let is_in_front =
                dot(cave.traced_lights[i].at, face::normal) > dot(face::point, face::normal);
            in_front |= select(0u, cave.traced_lights[i].bit, is_in_front);
        }
        @if(!PLAIN) let visible = unshadowed(in_front);
        for (var i = 0; i < TRACED_LIGHTS; i++) {
            let at = cave.traced_lights[i].at;
            @if(PLAIN) let clear = is_clear(at, true);
            @else let clear = (visible & cave.traced_lights[i].bit) != 0u;
            let share = diffuse_and_gloss(at - face::point, 1.0 / CORE_RADIUS, normal, mirrored, polish)
                * f32(clear);
            *diffuse += cave.traced_lights[i].colour * share.x;
            *gloss += cave.traced_lights[i].colour * share.y;
        }
    }
}

// Ambient light is brightest on floors, and differs on each wall so that corners can be seen.
fn fill_light(normal: vec4f) -> vec3f {
    let upward = dot(normal, cave.up);
    let wall = dot(normal, normal * vec4f(0.62, 0.8, 1.0, 0.8) + vec4f(0.08, 0.0, 0.0, 0.12));
    let colour = mix(cave.colours.ceiling_fill.rgb, cave.colours.floor_fill.rgb,
        saturate(0.4 + 0.6 * upward));
    return colour * mix(wall, 1.0, upward * upward) * 0.68;
}

fn lantern_light(facing: f32, distance: f32) -> vec3f {
    let scaled_distance = distance / 7.0;
    return vec3f(0.2, 0.18, 0.17) * facing
        / (1.0 + scaled_distance * scaled_distance * scaled_distance);
}
