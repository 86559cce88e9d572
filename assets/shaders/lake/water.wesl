// The water's surface: its waves, its colour and its foam. `find` sets the values here.

import katabasis::constants::SWELL_WAVES;
import katabasis::per_pixel::non_uniform;
import katabasis::lake::bindings::{bump, lake, noise_at, point_at};
import katabasis::lake::land::height_at;
import katabasis::lake::surfaces::SAND;
import katabasis::lake::wake::wake_at;

// The reflected ray, and the share of the water's light that comes along it.
var<private> reflected_ray: vec4f;
var<private> reflectance: f32;
// The water's own light: what it has in shade, and what the sun adds.
var<private> ambient_light: vec3f;
var<private> sun_light: vec3f;

const DEEP = vec3f(0.004, 0.058, 0.115);
// Water with light or bubbles in it.
const AERATED = vec3f(0.03, 0.22, 0.24);
// Light lost in a metre of depth, down and back.
const ABSORPTION = vec3f(1.6, 0.5, 0.46);

// A wave 1% as high as it is long has this greatest slope.
const SWELL_SLOPE = 0.0628;

fn swell_slope(p: vec3f) -> vec3f {
    var slope = vec3f(0.0);
    for (var wave = 0; wave < SWELL_WAVES; wave++) {
        let vector = lake.swell_waves[wave].xyz;
        slope += normalize(vector) * cos(dot(vector, p) + lake.swell_waves[wave].w);
    }
    return slope * SWELL_SLOPE * 0.5;
}

// Adds bow waves, a capsize's splash and the buoys' ripples to a slope (xyz) and foam (w).
@if(DECORATED)
fn with_rings(before: vec4f, p: vec3f) -> vec4f {
    var slope_and_foam = before;
    var index = 0;
    loop {
        let offset = p - lake.rings[index].centre;
        let distance = max(length(offset), 1e-3);
        let past_ring = (distance - lake.rings[index].radius) / max(lake.rings[index].width, 1e-3);
        let crest = bump(past_ring, 1.0) * lake.rings[index].strength;
        slope_and_foam = vec4f(slope_and_foam.xyz - offset / distance * past_ring * crest * 0.5,
            slope_and_foam.w + crest);
        index++;
        if index >= non_uniform(lake.counts.rings) { break; }
    }
    return slope_and_foam;
}

fn find(ray: vec4f, distance: f32) {
    let p = point_at(lake.camera.eye, ray, distance);
    let time = lake.camera.time;
    let depth = max(-height_at(p.xzw), 0.0);
    // Metres of water under one pixel: waves finer than that would only shimmer.
    let footprint = distance * lake.camera.pixel_width / max(-ray.y, 0.02);
    var slope_and_foam = wake_at(p);
    var waves = swell_slope(p.xzw) / (1.0 + footprint * 1.2);
    var foam = saturate(slope_and_foam.w * 0.8);
    var bed = SAND;
    var sparkle = 0.0;
    @if(DECORATED) {
        slope_and_foam = with_rings(slope_and_foam, p.xzw);
        let broad =
            noise_at(p.xzw * vec3f(0.07, 0.09, 0.08) + time * vec3f(0.012, 0.017, 0.021)) - 0.5;
        let fine =
            noise_at(p.zwx * 0.29 + broad.xyx * 0.08 - time * vec3f(0.02, 0.035, 0.03)) - 0.5;
        let finest =
            noise_at(p.wxz * 0.93 + fine.xyx * 0.15 + time * vec3f(0.09, 0.05, 0.11)) - 0.5;
        let detail = 1.0 / (1.0 + footprint * 9.0);
        let ripple = broad * 0.2 / (1.0 + footprint * 0.5) + fine * 0.4 / (1.0 + footprint * 3.0)
            + finest * 0.3 * detail;
        waves += lake.camera.right.xzw * ripple.x + lake.ahead.xzw * ripple.y;
        let lapping =
            bump(fract(depth * 0.8 + time * 0.2 + broad.x) - 0.5, 0.3) * saturate(1.0 - depth * 0.45);
        slope_and_foam.w += (0.75 * lapping + bump(depth, 0.55)) * saturate(1.3 - 0.6 * footprint);
        // Thin foam is only the lace where the noise crosses zero; thicker foam fills in the holes.
        let holes = 0.12 + abs(fine.x + 0.3 * broad.y) * 1.7 + abs(finest.y) * 3.2 + 0.5 * fine.y;
        let lace =
            smoothstep(0.0, 0.6 - 0.3 * detail, slope_and_foam.w - mix(0.35, holes, sqrt(detail)));
        foam = 0.55 * lace + 0.42 * smoothstep(0.25, 1.0, slope_and_foam.w);
        bed *= 0.85 + 1.1 * bump(fine.y + broad.x, 0.07) / (1.0 + footprint * 3.0);
        sparkle = smoothstep(0.2, 0.27, mix(fine.y, finest.x, saturate(1.6 * detail)));
    }
    let slope = (waves + slope_and_foam.xyz) * (0.3 + 0.7 * saturate(depth));
    let tilt = vec2f(dot(slope, lake.camera.right.xzw), dot(slope, lake.ahead.xzw));
    let normal =
        normalize(vec4f(0.0, 1.0, 0.0, 0.0) - lake.camera.right * tilt.x - lake.ahead * tilt.y);
    let bounced = reflect(ray, normal);
    let grazing = 1.0 - saturate(-dot(ray, normal));
    reflectance =
        (0.05 + 0.85 * grazing * grazing * grazing * grazing) * (1.0 - foam)
            * saturate(depth * 6.0);

    // The mirrored ray keeps its bearing, so that it passes the same trees as the ray that made it.
    let rise = clamp(mix(-ray.y, bounced.y, 0.65), -0.55 * ray.y, 0.999);
    let horizontal = normalize(ray.xzw + vec3f(1e-9)) * sqrt(1.0 - rise * rise);
    reflected_ray = vec4f(horizontal.x, rise, horizontal.yz);

    let sun = lake.daylight.sun;
    let transmittance = exp(-ABSORPTION * depth * (0.8 + 0.4 * depth));
    // Wave faces that lean toward the eye show more of the water's own colour.
    let lean = dot(slope, ray.xzw - 0.6 * sun.xzw);
    let facet = smoothstep(0.045, 0.06, lean) + smoothstep(0.11, 0.125, lean);
    let deep =
        max(DEEP + AERATED * (0.8 * lean + 0.07 * facet + 0.6 * saturate(slope_and_foam.w)),
            DEEP * 0.45);
    let body = mix(deep, bed * vec3f(0.7, 1.1, 1.2), transmittance);
    let colour = mix(body * (1.0 - reflectance), vec3f(0.72, 0.8, 0.82), foam);
    let off_sun = 1.0 - dot(bounced, sun);
    let glitter = bump(off_sun, 0.012) * (0.8 + 18.0 * sparkle)
        + bump(off_sun, 0.12) * (0.15 + 5.0 * sparkle);
    let skylight = lake.daylight.zenith.rgb * 0.55 + lake.daylight.horizon.rgb * 0.4;
    ambient_light = colour * skylight;
    sun_light = (colour * (0.2 + 0.65 * saturate(dot(normal, sun))) + glitter * reflectance)
        * lake.daylight.sunlight.rgb;
}
