// The level view, in which the water's surface is a volume all round the boat.
#define_import_path katabasis::lake::level

#import katabasis::colour::{ANA_TEAL, KATA_ROSE}
#import katabasis::lake::scene::{lake, Ray, along, bump, grain}
#import katabasis::lake::wake::cone_light

// What distance fades to: deep blue, tinged teal toward ana and rose toward kata.
fn depths(direction: vec4f) -> vec3f {
    let ana = dot(direction, lake.sheet) + 0.2;
    return vec3f(0.005, 0.02, 0.07)
        + ANA_TEAL * 0.15 * smoothstep(-0.15, 0.75, ana)
        + KATA_ROSE * 0.06 * smoothstep(-0.1, -0.8, ana);
}

// The sheet of water that the ordinary view shows, ruled with the heading and range rings.
fn sheet_light(ray: Ray, limit: f32) -> vec3f {
    let sinking = -dot(ray.direction, lake.sheet);
    let distance = dot(ray.origin - lake.boat, lake.sheet) / sinking;
    if !(distance > 0.0 && distance < min(limit, 200.0)) { return vec3f(0.0); }
    let p = along(ray, distance);
    let range = length(p - lake.boat);
    let blur = distance * lake.camera.pixel / sqrt(abs(sinking));
    var light = bump((fract(range / 10.0 + 0.5) - 0.5) * 10.0, 0.05 + 1.2 * blur) * 0.13;
#ifdef DRESSED
    let shimmer = grain(p.xzw * 0.035 + lake.camera.time * 0.006);
    light += bump(shimmer.x - shimmer.y, 0.035 + 0.1 * blur) * 0.022;
#endif
    return vec3f(0.35, 0.75, 1.0) * (light + 0.012) * bump(range, 48.0);
}

// Adds what shines in the volume, as far as `limit`.
fn with_volume(behind: vec3f, ray: Ray, limit: f32) -> vec3f {
    if lake.camera.swing <= 0.0 { return behind; }
    let cone = cone_light(ray, limit) * smoothstep(0.35, 1.0, lake.camera.swing);
    let sheet = sheet_light(ray, limit) * smoothstep(0.1, 0.6, lake.camera.swing);
    return behind + sheet + vec3f(0.6, 0.9, 1.0) * cone.x * 0.6 + vec3f(0.05, 0.3, 0.62) * cone.y * 0.36;
}
