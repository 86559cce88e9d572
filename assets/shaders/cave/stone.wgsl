// What the rock is made of: wet stone with mica in it, overgrown with moss and gemstone. Every
// pattern fades to its mean before it is finer than a pixel, so that nothing shimmers.
#define_import_path katabasis::cave::stone

#import katabasis::cave::bindings::cave
#import katabasis::cave::face::{Face, Relief, near_seams}
#import katabasis::cave::flakes::{flake_at, gemstone_fire, twinkle}
#import katabasis::cave::pattern::{Grain, dice, grain_at, off_face, on_face, overgrowth, wave}
#import katabasis::cave::walk::Hit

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

// Cracks follow a contour of the noise.
fn crack_in(coarse: Grain, grain: f32, blur: f32) -> f32 {
    let steepness = sqrt(dot(coarse.slope, coarse.slope) + 0.02);
    let gap = abs(coarse.height + 0.06 * grain) / steepness;
    return saturate(1.0 - gap / (0.012 + blur)) * 0.012 / (0.012 + blur * 0.6);
}

// Positive where water gathers, in patches some six voxels across.
fn dampness(face: Face, coarse: f32) -> f32 {
    let phase = face.point * 0.083 + face.point.zwxy * vec4f(0.031, 0.05, -0.047, -0.02);
    return dot(wave(phase + coarse * 0.05), 1.0 - abs(face.normal)) - coarse * 0.6;
}

// Close to, moss is layers of leaves, each pale at its rim.
fn moss_colour(thickness: f32, grain: f32, blur: f32) -> vec3f {
    let leaf = (0.5 - fract(grain * 5.0 + 0.5)) * saturate(1.2 - blur * 70.0);
    return cave.colours.moss.rgb * (0.1 + 0.19 * thickness + 0.15 * grain) * (1.0 + leaf);
}

fn stone_of(hit: Hit, face: Face, relief: Relief, ray: vec4f) -> Stone {
    let block = dice(hit.voxel) - 0.5;
    let floor_share = saturate(face.upward);
    // 0 for moss, and from 1 for the hues of gemstone.
    let kind = (hit.word >> 16u) & 7u;
    let flake = flake_at(face, ray, kind != 0u);
    let sharp = saturate(1.4 - face.blur * 14.0);
#ifdef DRESSED
    let place = on_face(face.point, face.normal);
    let coarse = grain_at(place * 0.8);
    let fine = grain_at(place * 9.0 + coarse.slope * 0.6);
    let grain = fine.height * sharp;
    let ragged = 0.6 * (coarse.height + grain);
#else
    let grain = 0.0;
    let ragged = 0.0;
#endif

    let growth = overgrowth(hit.word, saturate(face.point - vec4f(hit.voxel)));
    let thickness = growth + ragged * min(growth * 10.0, 1.2);
    let moss = saturate((thickness - 0.56) * (2.5 + 7.0 * sharp)) * f32(kind == 0u);
    let gem = saturate((growth - 0.5 - 0.8 * (flake.luck.x - 0.5) * sharp) * 12.0) * f32(kind != 0u);
    let bare = 1.0 - moss - gem;

    var stone: Stone;
    stone.seam = saturate(dot(near_seams(face, 0.018), vec4f(1.0)));
    stone.gloss = mix(0.2, 0.55, floor_share) * bare + gem;
    stone.polish = mix(40.0, 70.0, max(floor_share, gem));
    var crevice = stone.seam;
    var tilt = (flake.luck - 0.5) * gem * sharp * 1.3;
    var shade = 0.5 + 0.35 * block.x;
    var paleness = 1.0 - 0.1 * floor_share;
#ifdef DRESSED
    let damp = dampness(face, coarse.height) - grain * 0.12;
    stone.water = saturate(damp * 4.0 + 0.3) * saturate(face.upward * 50.0 - 49.0) * bare;
    stone.polish += 100.0 * stone.water;
    shade += 0.18 * damp * (1.0 - floor_share) + ragged * 0.5;

    let crack = crack_in(coarse, grain, face.blur) * saturate(0.2 + block.y * 2.0) * 0.7;
    crevice = max(crevice * saturate(0.9 + 2.2 * coarse.height), crack);

    // Each block's edges are rounded. Where the rock drops away they are pale too, so ledges read.
    let bevel = near_seams(face, 0.1 + 0.1 * ragged) * (1.0 - face.walled);
    let lip = dot(bevel, relief.brink) * (1.5 + 3.0 * floor_share + 5.0 * cave.camera.swing);
    paleness *= 1.0 - 0.6 * stone.water + lip;
    let bumps = coarse.slope * 0.22 + fine.slope * sharp * (0.1 + 0.15 * moss);
    let rough = face.side * bevel * 0.2 + block * 0.14 - off_face(bumps, face.normal);
    tilt += face.side * bevel * relief.brink * 1.3 + rough * (1.0 - stone.water);
#endif
    stone.normal = normalize(face.normal + tilt * (1.0 - abs(face.normal)));

    let rock = mix(cave.colours.vein.rgb, cave.colours.rock.rgb, saturate(shade));
    let tufts = moss_colour(thickness, grain, face.blur) * moss;
    let hue = cave.colours.hues[(kind - 1u) & 3u].rgb * gem;
    stone.albedo = rock * paleness * (1.0 - 0.75 * crevice) * bare + tufts + hue * 0.1 + gem * 0.015;

    let mica = saturate(0.1 - 5.0 * ragged) * bare * (1.0 - stone.water);
    stone.glint = twinkle(flake, ray) * mica * 16.0;
    let spore = flake.speck * saturate(flake.luck.z * 5.0 - 4.0);
    stone.glow = tufts * (0.2 + 0.3 * grain + 12.0 * spore) + hue * gemstone_fire(flake, face, sharp);
    return stone;
}

// The ray onward from a puddle. Ripples only raise and lower it, so it keeps its bearing.
fn off_puddle(ray: vec4f, point: vec4f) -> vec4f {
    let ripple = wave(vec4f(dot(point, vec4f(0.7, 0.5, 0.9, 0.6)) + cave.time * 0.4)).x * 0.012;
    return normalize(ray - cave.up * dot(ray, cave.up) * (2.0 + ripple));
}
