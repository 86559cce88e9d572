// Hashes for noise. They use integers, so every GPU agrees on them.

const HASH_STRIDES = vec4u(0x8da6b343u, 0xd8163841u, 0xcb1ab31fu, 0x9e3779b1u);

fn scramble(seed: vec4u) -> vec4u {
    var bits = (seed ^ (seed >> vec4u(15u))) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> vec4u(13u))) * 0x297a2d39u;
    return bits;
}

// Four numbers in [0, 1) from four seeds.
fn randoms_from(seeds: vec4u) -> vec4f {
    return vec4f(vec4i(scramble(seeds) >> vec4u(8u))) / 16777216.0;
}

fn seed_of(cell: vec4i) -> u32 {
    let parts = bitcast<vec4u>(cell) * HASH_STRIDES;
    return parts.x + parts.y + parts.z + parts.w;
}
