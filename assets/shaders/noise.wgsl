// Hashes and value noise. The hashes are integer ones, so every GPU agrees on them.
#define_import_path katabasis::noise

const STRIDES = vec4u(0x8da6b343u, 0xd8163841u, 0xcb1ab31fu, 0x9e3779b1u);

fn scramble(seed: vec4u) -> vec4u {
    var bits = (seed ^ (seed >> vec4u(15u))) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> vec4u(13u))) * 0x297a2d39u;
    return bits;
}

// Four numbers in [0, 1) from four seeds.
fn shares(seeds: vec4u) -> vec4f {
    return vec4f(vec4i(scramble(seeds) >> vec4u(8u))) / 16777216.0;
}

fn seed_of(cell: vec4i) -> u32 {
    let parts = bitcast<vec4u>(cell) * STRIDES;
    return parts.x + parts.y + parts.z + parts.w;
}

// Four unrelated numbers in [0, 1) for a lattice cell.
fn hash_four(cell: vec4i) -> vec4f {
    return shares(seed_of(cell) + vec4u(0x68e31da4u, 0xb5297a4du, 0x1b56c4e9u, 0x7f4a7c15u));
}

// One number in [0, 1) for a lattice cell.
fn hash(cell: vec4i) -> f32 {
    return hash_four(cell).x;
}

// Blends the four corners of the lattice square whose least corner has `seed`.
fn blend_square(seed: u32, ease: vec2f) -> f32 {
    let corners = shares(seed + vec4u(0u, STRIDES.x, STRIDES.y, STRIDES.x + STRIDES.y));
    let rows = mix(corners.xz, corners.yw, ease.x);
    return mix(rows.x, rows.y, ease.y);
}

fn blend_cube(seed: u32, ease: vec3f) -> f32 {
    return mix(blend_square(seed, ease.xy), blend_square(seed + STRIDES.z, ease.xy), ease.z);
}

// Value noise in [0, 1) on the unit lattice, in two, three and four dimensions.
fn noise_2d(p: vec2f) -> f32 {
    let f = fract(p);
    return blend_square(seed_of(vec4i(vec2i(floor(p)), 0, 0)), f * f * (3.0 - 2.0 * f));
}

fn noise_3d(p: vec3f) -> f32 {
    let f = fract(p);
    return blend_cube(seed_of(vec4i(vec3i(floor(p)), 0)), f * f * (3.0 - 2.0 * f));
}

fn noise_4d(p: vec4f) -> f32 {
    let f = fract(p);
    let ease = f * f * (3.0 - 2.0 * f);
    let seed = seed_of(vec4i(floor(p)));
    return mix(blend_cube(seed, ease.xyz), blend_cube(seed + STRIDES.w, ease.xyz), ease.w);
}
