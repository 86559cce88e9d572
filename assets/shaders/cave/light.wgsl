// The light that falls on a face. A 4D light spreads over a 3-sphere, so it falls off as 1/r³, and
// rock outside the slice casts shadows into it.
#define_import_path katabasis::cave::light

#import katabasis::cave::bindings::{cave, look_in, place_in}
#import katabasis::cave::face
#import katabasis::cave::voxels::lowest_bit
#import katabasis::cave::walk::walk
#import katabasis::constants::{POOL_SCALE, TRACED, WISP_BIT}

// Within a light's core it grows no brighter. Undecorated, that is this many voxels.
const CORE = 5.0;
// Decorated, a pool's radius is this many cores, and its light this many times as bright.
const CORES_IN_POOL = 2.6;
const GAIN = 2.3;

fn is_clear(light: vec4f, wanted: bool) -> bool {
    let to = light - face::point;
    // A light that is not wanted, or is behind the face, ends the walk at once.
    let limit = select(0.0, 1.0, wanted & (dot(to, face::normal) > 0.0));
    var voxel: vec4i;
    var normal: vec4f;
    var word: u32;
    return walk(face::point, to, limit, face::air_word, &voxel, &normal, &word) >= 1.0;
}

// Those of `lights` that the face can see. Only the ones that its masks leave open are traced.
fn unshadowed(lights: u32) -> u32 {
    var seen = lights & face::lit;
    var open = lights & ~(face::lit | face::dark);
    loop {
        let index = lowest_bit(open);
        let bit = open & (1u << index);
        seen |= select(0u, bit, is_clear(place_in(cave.lights[index]), bit != 0u));
        open ^= bit;
        if open == 0u {
            break;
        }
    }
    return seen;
}

// How much a light `to` away lights a surface, and how much of it the surface mirrors.
fn response(to: vec4f, per_core: f32, normal: vec4f, mirrored: vec4f, polish: f32) -> vec2f {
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
fn add_shine(
    normal: vec4f,
    ray: vec4f,
    polish: f32,
    diffuse: ptr<function, vec3f>,
    gloss: ptr<function, vec3f>,
) {
    let mirrored = reflect(ray, normal);
#ifdef DECORATED
    // Every light shines, however far from the eye, but only within its own pool.
    let wisp = cave.shining & WISP_BIT;
    var seen = wisp | unshadowed(cave.shining & ~(face::far | wisp));
    loop {
        let light = cave.lights[lowest_bit(seen)];
        let to = place_in(light) - face::point;
        let look = look_in(light);
        let per_pool = look.w * (1.0 / POOL_SCALE);
        let pool = select(saturate(1.0 - dot(to, to) * per_pool * per_pool), 0.0, seen == 0u);
        let strength = GAIN * pool * (2.0 - pool);
        let share = response(to, per_pool * CORES_IN_POOL, normal, mirrored, polish) * strength;
        *diffuse += look.rgb * share.x;
        *gloss += look.rgb * share.y;
        seen &= seen - 1u;
        if seen == 0u {
            break;
        }
    }
#else
#ifndef PLAIN
    var in_front = 0u;
    for (var i = 0; i < TRACED; i++) {
        let is_in_front = dot(cave.traced[i].at, face::normal) > dot(face::point, face::normal);
        in_front |= select(0u, cave.traced[i].bit, is_in_front);
    }
    let seen = unshadowed(in_front);
#endif
    for (var i = 0; i < TRACED; i++) {
        let at = cave.traced[i].at;
#ifdef PLAIN
        let clear = is_clear(at, true);
#else
        let clear = (seen & cave.traced[i].bit) != 0u;
#endif
        let share = response(at - face::point, 1.0 / CORE, normal, mirrored, polish) * f32(clear);
        *diffuse += cave.traced[i].colour * share.x;
        *gloss += cave.traced[i].colour * share.y;
    }
#endif
}

// The light that no lamp gives: brightest on floors, and different on each wall so that corners read.
fn fill_on(normal: vec4f) -> vec3f {
    let upward = dot(normal, cave.up);
    let wall = dot(normal, normal * vec4f(0.62, 0.8, 1.0, 0.8) + vec4f(0.08, 0.0, 0.0, 0.12));
    let level = mix(cave.colours.below.rgb, cave.colours.above.rgb, saturate(0.4 + 0.6 * upward));
    return level * mix(wall, 1.0, upward * upward) * 0.68;
}

fn lantern_on(facing: f32, distance: f32) -> vec3f {
    let reach = distance / 7.0;
    return vec3f(0.2, 0.18, 0.17) * facing / (1.0 + reach * reach * reach);
}
