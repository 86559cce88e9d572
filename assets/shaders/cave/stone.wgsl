// What the rock is made of: wet stone with mica in it, overgrown with moss and gemstone. Every
// pattern is fixed in the 4D cave, and fades to its mean before it is finer than a pixel.
#define_import_path katabasis::cave::stone

#import katabasis::cave::bindings::cave
#import katabasis::cave::face::{Face, Relief, near_seams}
#import katabasis::cave::voxels::bits_at
#import katabasis::cave::walk::Hit
#import katabasis::noise::{hash_four, noise_3d}

// Flakes of mica, and facets of gemstone, along a voxel.
const FLAKES = 3.0;

struct Stone {
    albedo: vec3f,
    glow: vec3f,
    normal: vec4f,
    polish: f32,
    gloss: f32,
    // How much of the light on it a flake of mica throws at the eye.
    glint: f32,
    // 1 in a puddle.
    water: f32,
}

// A smooth wave between -1 and 1, of period 1.
fn wave(phase: vec4f) -> vec4f {
    let ramp = abs(fract(phase) - 0.5) * 4.0 - 1.0;
    return ramp * (1.5 - 0.5 * ramp * ramp);
}

// Blends the bits that say which of the voxel's 16 corners are overgrown.
fn overgrowth(word: u32, within: vec4f) -> f32 {
    let places = vec4u(0u, 1u, 2u, 3u);
    let kata = mix(bits_at(word, places), bits_at(word, places + 4u), within.z);
    let ana = mix(bits_at(word, places + 8u), bits_at(word, places + 12u), within.z);
    let square = mix(kata, ana, within.w);
    let edge = mix(square.xy, square.zw, within.y);
    return mix(edge.x, edge.y, within.x);
}

fn stone_of(hit: Hit, face: Face, relief: Relief, ray: vec4f) -> Stone {
    let across = 1.0 - abs(face.normal);
    let block = hash_four(hit.voxel);
    let floor_share = saturate(face.upward);

    // The lattice of flakes is sheared, so that it lines up with no seam and no slice.
    let lattice = (face.point + 0.37 * face.point.yzwx - 0.23 * face.point.zwxy) * FLAKES;
    let flake = hash_four(vec4i(floor(lattice)));
    let sharp = saturate(1.5 - face.blur * FLAKES * 3.0);
#ifdef DRESSED
    let grain = mix(0.5, noise_3d(lattice.xyz + lattice.w * vec3f(0.6, -0.5, 0.4)), sharp);
#else
    let grain = 0.5;
#endif

    let kind = (hit.word >> 16u) & 7u;
    let growth = overgrowth(hit.word, saturate(face.point - vec4f(hit.voxel)));
    let moss = select(0.0, saturate((growth - 0.15 - 0.7 * grain) * 5.0), kind == 0u);
    let gem = select(saturate((growth - 0.5 - 0.8 * (flake.x - 0.5) * sharp) * 12.0), 0.0, kind == 0u);
    let hue = cave.colours.hues[(kind - 1u) & 3u].rgb;

    let seams = near_seams(face, 0.035);
    let seam = max(max(seams.x, seams.y), max(seams.z, seams.w));
    var stone: Stone;
    var tilt = (flake - 0.5) * gem * sharp * 1.3;
    var shade = 0.3 + 0.4 * block.x;
    var worn = 1.0 - 0.6 * seam * (1.0 - moss);
    stone.gloss = mix(0.12, 0.5, floor_share) * (1.0 - moss) + gem;
    stone.polish = mix(14.0, 50.0, max(floor_share, gem));
#ifdef DRESSED
    let broad = wave(face.point * 0.083 + 0.17 * wave(face.point.yzwx * 0.131 + face.point.zwxy * 0.07));
    let damp = dot(broad, across) + (grain - 0.5) * 0.25;
    stone.water = saturate(damp * 5.0 - 0.5) * saturate(face.upward * 8.0 - 7.0) * (1.0 - max(moss, gem));
    let dry = 1.0 - stone.water;
    // Each block's edges are rounded, and most of all where the rock drops away.
    let bevel = near_seams(face, 0.11) * (1.0 - face.walled);
    tilt += (face.side * bevel * (0.35 * dry + 1.2 * relief.brink) + (block - 0.5) * 0.12 * dry) * (1.0 - moss);
    shade += 0.22 * damp * (1.0 - floor_share) + (grain - 0.5) * 0.7;
    worn = (worn + 1.5 * dot(bevel, relief.brink)) * (1.0 - 0.55 * stone.water);
    stone.polish += 120.0 * stone.water;
#endif
    stone.normal = normalize(face.normal + tilt * across);
    let bare = mix(cave.colours.vein.rgb, cave.colours.rock.rgb, saturate(shade)) * worn;
    stone.albedo = mix(mix(bare, cave.colours.moss.rgb * (0.1 + 0.45 * grain), moss), hue * 0.25 + 0.02, gem);

    // A flake is a thread through the lattice cell along ana, so the slice shows it as a round point.
    let off = fract(lattice) - 0.3 - 0.4 * flake;
    let size = 0.05 + face.blur * FLAKES * 0.9;
    let unseen = cave.camera.ana + 0.37 * cave.camera.ana.yzwx - 0.23 * cave.camera.ana.zwxy;
    let out = face.normal + 0.37 * face.normal.yzwx - 0.23 * face.normal.zwxy;
    let flat = off - out * dot(off, out) * 0.84 - unseen * dot(off, unseen) * 0.84;
    let spot = saturate(1.0 - dot(flat, flat) / (size * size));
    let point = spot * spot * sharp * min(0.12 / size, 1.0);
    let twinkle = saturate(abs(fract(dot(ray, flake - 0.5) * 5.0 + flake.y * 9.0 + cave.time * 0.12) - 0.5) * 12.0 - 4.6);
    stone.glint = point * twinkle * 7.0 * (1.0 - moss) * (1.0 - stone.water);

    let facet = mix(0.33, flake.y * flake.y, sharp);
    stone.glow = cave.colours.moss.rgb * moss * (0.02 + 0.12 * grain * grain + 2.5 * point * flake.z)
        + hue * gem * (0.06 + 0.5 * facet);
    return stone;
}
