// Reads the voxel textures.

import katabasis::cave::bindings::{cave, codes, details, lighting};
import katabasis::constants::ROCK;

fn is_inside(voxel: vec4i) -> bool {
    return all(bitcast<vec4u>(voxel) < bitcast<vec4u>(cave.grid_size));
}

fn texel_of(voxel: vec4i) -> vec2i {
    return select(vec2i(0), voxel.xy + cave.grid_size.xy * voxel.zw, is_inside(voxel));
}

// A code from `ROCK` up is rock. Any other is air or a piece, and holds the reaches of a leap box.
fn code_at(voxel: vec4i) -> u32 {
    return select(ROCK, textureLoad(codes, texel_of(voxel), 0).x, is_inside(voxel));
}

// For air that touches rock: its three masks of lights, then the rock round it.
fn lighting_at(air: vec4i) -> vec4u {
    return textureLoad(lighting, texel_of(air), 0);
}

// For rock, the walls that end near it. For a piece, see `Membrane::write_row`.
fn wall_ends_at(voxel: vec4i) -> u32 {
    return textureLoad(details, texel_of(voxel), 0).x;
}

// Four bits of `bits`, each as 0 or 1.
fn bits_at(bits: u32, shifts: vec4u) -> vec4f {
    return vec4f(vec4i((vec4u(bits) >> shifts) & vec4u(1u)));
}

// Four fields of `bits`, each from 0 to 1.
fn shares_at(bits: u32, shifts: vec4u, most: u32) -> vec4f {
    return vec4f(vec4i((vec4u(bits) >> shifts) & vec4u(most))) * (1.0 / f32(most));
}

// The low 15 bits hold the square root of each channel.
fn unpack_colour_bits(bits: u32) -> vec3f {
    let roots = shares_at(bits, vec4u(0u, 5u, 10u, 0u), 31u).rgb;
    return roots * roots;
}

// The index of the lowest set bit, read from a float's exponent: WebGL2 has no built-in for it.
fn lowest_bit(bits: u32) -> u32 {
    return ((bitcast<u32>(f32(bitcast<i32>(bits & (0u - bits)))) >> 23u) - 127u) & 31u;
}
