// The level view, in which the water's surface is a volume all round the boat.
#define_import_path katabasis::lake::level

#import katabasis::constants::{ANA_TEAL, KATA_ROSE}
#import katabasis::per_pixel::non_uniform
#import katabasis::lake::scene::{lake, along, bump, grain}
#import katabasis::lake::wake::cone_light

// Past this much swing the water's surface has faded away, and rays pass through it.
const WATER_GONE: f32 = 0.5;

// How much the depths hide what lies at `p`. As the view swings level, sky and water give way to
// them, and then what the water hid comes out of them, all but the lake's bed.
fn veiling(p: vec4f, distance: f32, is_solid: bool) -> f32 {
    let swing = lake.camera.swing;
    if !is_solid { return smoothstep(0.05, WATER_GONE, swing); }
    let far = smoothstep(0.0, 0.8, swing) * (1.0 - exp(-distance * distance * 1.6e-4) * 0.97);
    let sunk = max(1.0 - smoothstep(WATER_GONE, 0.95, swing), smoothstep(0.0, 2.5, -p.y));
    return select(far, max(far, sunk), p.y < -1e-3 && swing >= WATER_GONE);
}

// What distance fades to: deep blue, tinged teal toward ana and rose toward kata.
fn depths(direction: vec4f) -> vec3f {
    let ana = dot(direction, lake.sheet) + 0.2;
    return vec3f(0.004, 0.014, 0.055)
        + ANA_TEAL * 0.15 * smoothstep(-0.15, 0.75, ana)
        + KATA_ROSE * 0.06 * smoothstep(0.1, 0.8, -ana);
}

// The sheet of water that the ordinary view shows, ruled with the heading and range rings.
fn sheet_light(ray: vec4f, limit: f32) -> vec3f {
    let sinking = -dot(ray, lake.sheet);
    let distance = dot(lake.camera.eye - lake.boat, lake.sheet) / sinking;
    if !(distance > 0.0 && distance < min(limit, 200.0)) { return vec3f(0.0); }
    let p = along(lake.camera.eye, ray, distance);
    let range = length(p - lake.boat);
    let blur = distance * lake.camera.pixel_width / sqrt(abs(sinking));
    var light = bump((fract(range / 10.0 + 0.5) - 0.5) * 10.0, 0.05 + 1.2 * blur) * 0.13;
#ifdef DECORATED
    let shimmer = grain(p.xzw * 0.06 + lake.camera.time * 0.008);
    light +=
        bump(shimmer.x - shimmer.y, 0.03 + 0.15 * blur) * 0.03 * smoothstep(10.0, 22.0, distance);
#endif
    return vec3f(0.35, 0.75, 1.0) * (light + 0.012) * bump(range, 48.0);
}

#ifdef DECORATED
// Light that slants in from ana.
fn shafts(direction: vec4f) -> vec3f {
    let ana = dot(direction, lake.sheet);
    let bearing = (direction - lake.sheet * ana).xzw / sqrt(max(1.0 - ana * ana, 0.01));
    let shaft = smoothstep(0.42, 0.78, grain(bearing * 1.1 + lake.camera.time * 0.012).x);
    return ANA_TEAL * 0.11 * shaft * smoothstep(-0.35, 0.45, ana);
}
#endif

// Adds what shines in the volume, as far as `limit`.
fn with_volume(behind: vec3f, ray: vec4f, limit: f32) -> vec3f {
    if lake.camera.swing <= f32(non_uniform(0)) { return behind; }
    let cone = cone_light(ray, limit) * smoothstep(0.35, 1.0, lake.camera.swing);
    var light = sheet_light(ray, limit);
#ifdef DECORATED
    light += shafts(ray) * min(limit / 70.0, 1.0);
#endif
    return behind + light * smoothstep(0.1, 0.6, lake.camera.swing)
        + vec3f(0.6, 0.9, 1.0) * cone.x * 0.6 + vec3f(0.05, 0.3, 0.62) * cone.y * 0.36;
}
