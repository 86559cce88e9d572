// What the rock is made of: wet stone with mica in it, overgrown with moss and gemstone. Every
// pattern fades to its mean before it is finer than a pixel, so that nothing shimmers. `find` sets
// the values here, for the face last found.

import katabasis::cave::bindings::cave;
import katabasis::cave::face;
import katabasis::cave::flakes;
import katabasis::cave::pattern::{
    cell_randoms, from_face_space, overgrowth, smooth_wave, to_face_space, value_noise,
};
import katabasis::constants::{FIRST_GEMSTONE, GROWTH_MASK, GROWTH_SHIFT, HUES, MOSS};

var<private> albedo: vec3f;
var<private> glow: vec3f;
var<private> normal: vec4f;
var<private> polish: f32;
var<private> gloss: f32;
// How much of the light on it a flake of mica throws at the eye.
var<private> glint: f32;
// `seam` is 1 on a seam, and `water` is 1 in a puddle.
var<private> seam: f32;
var<private> water: f32;

// Cracks follow a contour of the noise.
fn crack_in(coarse: f32, coarse_slope: vec3f, grain: f32, footprint: f32) -> f32 {
    let steepness = sqrt(dot(coarse_slope, coarse_slope) + 0.02);
    let gap = abs(coarse + 0.06 * grain) / steepness;
    return saturate(1.0 - gap / (0.012 + footprint)) * 0.012 / (0.012 + footprint * 0.6);
}

// Positive where water gathers, in patches some six voxels across.
fn dampness(coarse: f32) -> f32 {
    let phase = face::point * 0.083 + face::point.zwxy * vec4f(0.031, 0.05, -0.047, -0.02);
    return dot(smooth_wave(phase + coarse * 0.05), 1.0 - abs(face::normal)) - coarse * 0.6;
}

// From close by, moss is layers of leaves, each pale at its rim.
fn moss_colour(thickness: f32, grain: f32, footprint: f32) -> vec3f {
    let leaf = (0.5 - fract(grain * 5.0 + 0.5)) * saturate(1.2 - footprint * 70.0);
    return cave.colours.moss.rgb * (0.1 + 0.19 * thickness + 0.15 * grain) * (1.0 + leaf);
}

fn find(ray: vec4f) {
    let variation = cell_randoms(face::voxel) - 0.5;
    let floor_share = saturate(face::up_cosine);
    let kind = (face::code >> GROWTH_SHIFT) & GROWTH_MASK;
    flakes::find(ray, kind != MOSS);
    let detail = saturate(1.4 - face::footprint * 14.0);
    @if(DECORATED) let face_point = to_face_space(face::point, face::normal);
    @if(DECORATED) var coarse_slope: vec3f;
    @if(DECORATED) var fine_slope: vec3f;
    @if(DECORATED) let coarse = value_noise(face_point * 0.8, &coarse_slope);
    @if(DECORATED)
    let grain = value_noise(face_point * 9.0 + coarse_slope * 0.6, &fine_slope) * detail;
    @if(DECORATED) let edge_noise = 0.6 * (coarse + grain);
    @if(!DECORATED) let grain = 0.0;
    @if(!DECORATED) let edge_noise = 0.0;

    let growth = overgrowth(face::code, saturate(face::point - vec4f(face::voxel)));
    let thickness = growth + edge_noise * min(growth * 10.0, 1.2);
    let moss = saturate((thickness - 0.56) * (2.5 + 7.0 * detail)) * f32(kind == MOSS);
    let gem =
        saturate((growth - 0.5 - 0.8 * (flakes::randoms.x - 0.5) * detail) * 12.0)
            * f32(kind != MOSS);
    let bare_share = 1.0 - moss - gem;

    seam = saturate(dot(face::near_seams(0.018), vec4f(1.0)));
    gloss = mix(0.2, 0.55, floor_share) * bare_share + gem;
    polish = mix(40.0, 70.0, max(floor_share, gem));
    var crevice = seam;
    var tilt = (flakes::randoms - 0.5) * gem * detail * 1.3;
    var shade = 0.5 + 0.35 * variation.x;
    var paleness = 1.0 - 0.1 * floor_share;
    @if(DECORATED) {
        let damp = dampness(coarse) - grain * 0.12;
        water = saturate(damp * 4.0 + 0.3) * saturate(face::up_cosine * 50.0 - 49.0) * bare_share;
        polish += 100.0 * water;
        shade += 0.18 * damp * (1.0 - floor_share) + edge_noise * 0.5;

        let crack =
            crack_in(coarse, coarse_slope, grain, face::footprint) * saturate(0.2 + variation.y * 2.0)
                * 0.7;
        crevice = max(crevice * saturate(0.9 + 2.2 * coarse), crack);

        // Each block's edges are rounded. Where the rock drops away they are pale too, to show ledges.
        let bevel = face::near_seams(0.1 + 0.1 * edge_noise) * (1.0 - face::wall_past_seam);
        let lip =
            dot(bevel, face::drop_past_seam) * (1.5 + 3.0 * floor_share + 5.0 * cave.camera.swing);
        paleness *= 1.0 - 0.6 * water + lip;
        let bumps = coarse_slope * 0.22 + fine_slope * detail * (0.1 + 0.15 * moss);
        let rough =
            face::seam_side * bevel * 0.2 + variation * 0.14 - from_face_space(bumps, face::normal);
        tilt += face::seam_side * bevel * face::drop_past_seam * 1.3 + rough * (1.0 - water);
    }
    normal = normalize(face::normal + tilt * (1.0 - abs(face::normal)));

    let rock = mix(cave.colours.vein.rgb, cave.colours.rock.rgb, saturate(shade));
    let tufts = moss_colour(thickness, grain, face::footprint) * moss;
    let hue = cave.colours.hues[(kind - FIRST_GEMSTONE) & (HUES - 1u)].rgb * gem;
    albedo =
        rock * paleness * (1.0 - 0.75 * crevice) * bare_share + tufts + hue * 0.1 + gem * 0.015;

    let mica = saturate(0.1 - 5.0 * edge_noise) * bare_share * (1.0 - water);
    glint = flakes::twinkle(ray) * mica * 16.0;
    let spore = flakes::speck * saturate(flakes::randoms.z * 5.0 - 4.0);
    glow = tufts * (0.2 + 0.3 * grain + 12.0 * spore) + hue * flakes::gemstone_glow(detail);
}

// The ray onward from a puddle. Ripples only raise and lower it, so it keeps its bearing.
fn puddle_reflection(ray: vec4f, point: vec4f) -> vec4f {
    let ripple =
        smooth_wave(vec4f(dot(point, vec4f(0.7, 0.5, 0.9, 0.6)) + cave.time * 0.4)).x * 0.012;
    return normalize(ray - cave.up * dot(ray, cave.up) * (2.0 + ripple));
}
