// What the rock is made of: wet stone with mica in it, overgrown with moss and gemstone. Every
// pattern fades to its mean before it is finer than a pixel, so that nothing shimmers.
#define_import_path katabasis::cave::stone

#import katabasis::cave::bindings::cave
#import katabasis::cave::face::{Face, Relief, near_seams}
#import katabasis::cave::pattern::{askew, dice, grain_at, off_face, on_face, overgrowth, wave}
#import katabasis::cave::walk::Hit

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
    // 1 on a seam, and in a puddle.
    seam: f32,
    water: f32,
}

// How much of a flake, `off` voxels away, is in this pixel. It is a round point from any side.
fn speck(off: vec4f, face: Face, ray: vec4f) -> f32 {
    let across = 1.0 - abs(face.normal);
    let unseen = cave.camera.ana * across;
    let in_slice = off * across - unseen * dot(off, unseen) / max(dot(unseen, unseen), 1e-4);
    let seen = in_slice - ray * dot(in_slice, ray);
    let size = 0.005 + face.blur * 1.2;
    let spot = saturate(1.0 - dot(seen, seen) / (size * size));
    return spot * spot * saturate(1.2 - size * 11.0);
}

fn stone_of(hit: Hit, face: Face, relief: Relief, ray: vec4f) -> Stone {
    let across = 1.0 - abs(face.normal);
    let block = dice(hit.voxel) - 0.5;
    let floor_share = saturate(face.upward);
    let kind = (hit.word >> 16u) & 7u;
    let lattice = select(askew(face.point), face.point + 0.13, kind == 0u) * FLAKES;
    let flake = dice(vec4i(floor(lattice)));
    let sharp = saturate(1.4 - face.blur * 14.0);
#ifdef DRESSED
    let place = on_face(face.point, face.normal);
    let coarse = grain_at(place * 0.8);
    let fine = grain_at(place * 9.0 + coarse.slope * 0.6);
    let grain = fine.height * sharp;
    let ragged = 0.5 * coarse.height + 0.6 * grain;
#else
    let grain = 0.0;
    let ragged = 0.0;
#endif

    let growth = overgrowth(hit.word, saturate(face.point - vec4f(hit.voxel)));
    let moss = select(0.0, saturate((growth - 0.5 + 1.2 * ragged) * (2.5 + 7.0 * sharp)), kind == 0u);
    let gem = select(saturate((growth - 0.5 - 0.8 * (flake.x - 0.5) * sharp) * 12.0), 0.0, kind == 0u);
    let bare = 1.0 - moss - gem;

    var stone: Stone;
    let seams = near_seams(face, 0.018);
    stone.seam = saturate(dot(seams, vec4f(1.0)));
    var seam = stone.seam;
    var tilt = (flake - 0.5) * gem * sharp * 1.3;
    var shade = 0.5 + 0.35 * block.x;
    var worn = 1.0 - 0.1 * floor_share;
    stone.gloss = mix(0.2, 0.55, floor_share) * bare + gem;
    stone.polish = mix(40.0, 70.0, max(floor_share, gem));
#ifdef DRESSED
    let broad = wave(face.point * 0.083 + face.point.zwxy * vec4f(0.031, 0.05, -0.047, -0.02) + coarse.height * 0.05);
    let damp = dot(broad, across) - coarse.height * 0.6 - grain * 0.12;
    stone.water = saturate(damp * 4.0 + 0.3) * saturate(face.upward * 50.0 - 49.0) * bare;
    let dry = 1.0 - stone.water;
    // Each block's edges are rounded, and most of all where the rock drops away.
    let bevel = near_seams(face, 0.1 + 0.1 * ragged) * (1.0 - face.walled);
    // Cracks follow a contour of the noise.
    let contour = abs(coarse.height + 0.06 * grain) * inverseSqrt(dot(coarse.slope, coarse.slope) + 0.02);
    let fissure = saturate(1.0 - contour / (0.012 + face.blur)) * 0.012 / (0.012 + face.blur * 0.6);
    seam = max(seam * saturate(0.9 + 2.2 * coarse.height), fissure * saturate(0.2 + block.y * 2.0) * 0.7);
    tilt += face.side * bevel * (0.2 * dry + 1.3 * relief.brink);
    tilt += (block * 0.14 - off_face(coarse.slope * 0.22 + fine.slope * sharp * (0.1 + 0.15 * moss), face.normal)) * dry;
    shade += 0.18 * damp * (1.0 - floor_share) + ragged * 0.55;
    worn *= 1.0 - 0.6 * stone.water + dot(bevel, relief.brink) * (1.5 + 3.0 * floor_share + 5.0 * cave.camera.swing);
    stone.polish += 100.0 * stone.water;
#endif
    stone.normal = normalize(face.normal + tilt * across);
    let hue = cave.colours.hues[(kind - 1u) & 3u].rgb;
    let rock = mix(cave.colours.vein.rgb, cave.colours.rock.rgb, saturate(shade)) * worn * (1.0 - 0.75 * seam);
    // Close to, moss is layers of leaves, each pale at its rim.
    let leaf = (0.5 - fract(grain * 5.0 + 0.5)) * saturate(1.2 - face.blur * 70.0);
    let tufts = cave.colours.moss.rgb * moss * (0.15 + 0.12 * growth + 0.3 * ragged + 0.08 * grain) * (1.0 + leaf);
    stone.albedo = rock * bare + tufts + (hue * 0.1 + 0.015) * gem;

    let point = speck((fract(lattice) - 0.15 - 0.7 * flake) / FLAKES, face, ray);
    let phase = dot(ray, flake - 0.5) * 3.0 + flake.y * 9.0 + cave.time * 0.1;
    let twinkle = saturate(abs(fract(phase) - 0.5) * 12.0 - 5.0);
    let vein = saturate(0.1 - 5.0 * ragged) * flake.w * flake.w;
    stone.glint = point * twinkle * twinkle * vein * 16.0 * bare * (1.0 - stone.water);
    let borders = saturate(1.0 - (0.5 - abs(fract(lattice) - 0.5)) / (0.04 + face.blur * 4.0)) * flake.wzyx;
    let crack = dot(borders, borders) * sharp;
    let facet = mix(0.25, flake.y * flake.y * flake.y, sharp);
    stone.glow = tufts * (0.2 + 0.3 * grain + 12.0 * point * saturate(flake.z * 5.0 - 4.0)) + hue * gem * (0.03 + 0.5 * facet + 0.5 * crack);
    return stone;
}

// The ray onward from a puddle. Ripples only raise and lower it, so it keeps its bearing.
fn off_puddle(ray: vec4f, point: vec4f) -> vec4f {
    let ripple = wave(vec4f(dot(point, vec4f(0.7, 0.5, 0.9, 0.6)) + cave.time * 0.4)).x * 0.012;
    return normalize(ray - cave.up * dot(ray, cave.up) * (2.0 + ripple));
}
