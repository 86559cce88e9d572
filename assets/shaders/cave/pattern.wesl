// Patterns that are fixed in the 4D cave, for the rock's surface.

import katabasis::cave::voxels::bits_at;
import katabasis::noise::{HASH_STRIDES, randoms_from, scramble, seed_of};

// A face has three dimensions. These are a point's coordinates in it, turned off the seams' lines.
fn to_face_space(point: vec4f, normal: vec4f) -> vec3f {
    let flat = point.xyz + abs(normal.xyz) * point.w;
    return (2.0 * (flat + flat.yzx) - flat.zxy) / 3.0;
}

// Converts a gradient from those coordinates to the cave's.
fn from_face_space(slope: vec3f, normal: vec4f) -> vec4f {
    let flat = (2.0 * (slope + slope.zxy) - slope.yzx) / 3.0;
    return vec4f(flat, dot(flat, abs(normal.xyz)));
}

// Four low-precision random numbers in [0, 1) for a lattice cell, from the bytes of one hash.
fn cell_randoms(cell: vec4i) -> vec4f {
    let hash = scramble(vec4u(seed_of(cell))).x;
    return vec4f(vec4i((vec4u(hash) >> vec4u(24u, 17u, 10u, 3u)) & vec4u(255u))) / 256.0;
}

// Value noise between -0.5 and 0.5, with its gradient in `slope`.
fn value_noise(at: vec3f, slope: ptr<function, vec3f>) -> f32 {
    let within = fract(at);
    let ease = within * within * (3.0 - 2.0 * within);
    let corners = vec4u(0u, HASH_STRIDES.x, HASH_STRIDES.y, HASH_STRIDES.x + HASH_STRIDES.y);
    let seeds = seed_of(vec4i(vec3i(floor(at)), 0)) + corners;
    let near = randoms_from(seeds);
    let deeper = randoms_from(seeds + HASH_STRIDES.z) - near;
    let square = near + deeper * ease.z;
    let across = square.yw - square.xz;
    let rows = square.xz + across * ease.x;
    let deeper_rows = mix(deeper.xz, deeper.yw, ease.x);
    let rates = vec3f(
        mix(across.x, across.y, ease.y),
        rows.y - rows.x,
        mix(deeper_rows.x, deeper_rows.y, ease.y),
    );
    *slope = rates * 6.0 * within * (1.0 - within);
    return mix(rows.x, rows.y, ease.y) - 0.5;
}

// A smooth wave between -1 and 1, of period 1.
fn smooth_wave(phase: vec4f) -> vec4f {
    let ramp = abs(fract(phase) - 0.5) * 4.0 - 1.0;
    return ramp * (1.5 - 0.5 * ramp * ramp);
}

// Blends the bits that say which of a rock voxel's 16 corners are overgrown.
fn overgrowth(code: u32, within: vec4f) -> f32 {
    let shifts = vec4u(0u, 1u, 2u, 3u);
    let kata = mix(bits_at(code, shifts), bits_at(code, shifts + 4u), within.z);
    let ana = mix(bits_at(code, shifts + 8u), bits_at(code, shifts + 12u), within.z);
    let square = mix(kata, ana, within.w);
    let edge = mix(square.xy, square.zw, within.y);
    return mix(edge.x, edge.y, within.x);
}
