// The level view, in which the water's surface is a volume all round the boat.

import katabasis::constants::{ANA_TEAL, KATA_ROSE};
import katabasis::per_pixel::non_uniform_zero;
import katabasis::lake::bindings::{bump, lake, noise_at, point_at};
import katabasis::lake::wake::cone_light;

// Past this much swing the water's surface has faded away, and rays pass through it.
const WATER_GONE_SWING: f32 = 0.5;

// How much fog hides what lies at `p`. As the view swings level, the fog first replaces sky and
// water. It then clears from what lay under the water, except for the lake's bed.
fn depth_fog_share(p: vec4f, distance: f32, is_solid: bool) -> f32 {
    let swing = lake.camera.swing;
    if !is_solid { return smoothstep(0.05, WATER_GONE_SWING, swing); }
    let far = smoothstep(0.0, 0.8, swing) * (1.0 - exp(-distance * distance * 1.6e-4) * 0.97);
    let sunk = max(1.0 - smoothstep(WATER_GONE_SWING, 0.95, swing), smoothstep(0.0, 2.5, -p.y));
    return select(far, max(far, sunk), p.y < -1e-3 && swing >= WATER_GONE_SWING);
}

// What distance fades to: deep blue, tinged teal toward ana and rose toward kata.
fn depth_fog_colour(direction: vec4f) -> vec3f {
    let ana = dot(direction, lake.water_normal) + 0.2;
    return vec3f(0.004, 0.014, 0.055)
        + ANA_TEAL * 0.15 * smoothstep(-0.15, 0.75, ana)
        + KATA_ROSE * 0.06 * smoothstep(0.1, 0.8, -ana);
}

// The plane of water that the ordinary view shows, ruled with range rings.
fn water_plane_light(ray: vec4f, limit: f32) -> vec3f {
    let sinking = -dot(ray, lake.water_normal);
    let distance = dot(lake.camera.eye - lake.boat_position, lake.water_normal) / sinking;
    if !(distance > 0.0 && distance < min(limit, 200.0)) { return vec3f(0.0); }
    let p = point_at(lake.camera.eye, ray, distance);
    let range = length(p - lake.boat_position);
    let footprint = distance * lake.camera.pixel_width / sqrt(abs(sinking));
    var light = bump((fract(range / 10.0 + 0.5) - 0.5) * 10.0, 0.05 + 1.2 * footprint) * 0.13;
    @if(DECORATED) {
        let shimmer = noise_at(p.xzw * 0.06 + lake.camera.time * 0.008);
        light +=
            bump(shimmer.x - shimmer.y, 0.03 + 0.15 * footprint) * 0.03
                * smoothstep(10.0, 22.0, distance);
    }
    return vec3f(0.35, 0.75, 1.0) * (light + 0.012) * bump(range, 48.0);
}

// Light that slants in from ana.
@if(DECORATED)
fn shafts(direction: vec4f) -> vec3f {
    let ana = dot(direction, lake.water_normal);
    let bearing = (direction - lake.water_normal * ana).xzw / sqrt(max(1.0 - ana * ana, 0.01));
    let shaft = smoothstep(0.42, 0.78, noise_at(bearing * 1.1 + lake.camera.time * 0.012).x);
    return ANA_TEAL * 0.11 * shaft * smoothstep(-0.35, 0.45, ana);
}

// Adds what shines in the volume, as far as `limit`.
fn with_volume(behind: vec3f, ray: vec4f, limit: f32) -> vec3f {
    if lake.camera.swing <= non_uniform_zero() { return behind; }
    let cone = cone_light(ray, limit) * smoothstep(0.35, 1.0, lake.camera.swing);
    let hoops = cone.x;
    let veil = cone.y;
    var light = water_plane_light(ray, limit);
    @if(DECORATED) light += shafts(ray) * min(limit / 70.0, 1.0);
    return behind + light * smoothstep(0.1, 0.6, lake.camera.swing)
        + vec3f(0.6, 0.9, 1.0) * hoops * 0.6 + vec3f(0.05, 0.3, 0.62) * veil * 0.36;
}
