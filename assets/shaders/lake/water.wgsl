// The water's surface: its waves, its colour and its foam. `find` sets the values here.
#define_import_path katabasis::lake::water

#import katabasis::constants::SWELL_WAVES
#import katabasis::per_pixel::non_uniform
#import katabasis::lake::scene::{lake, along, bump, grain}
#import katabasis::lake::land::height_at
#import katabasis::lake::surfaces::SAND
#import katabasis::lake::wake::wake_at

// Where the ray goes on to, and the share of the light that comes from there.
var<private> mirrored: vec4f;
var<private> mirror: f32;
// The rest of its light: in the shade, and what sunshine adds.
var<private> shaded: vec3f;
var<private> sunlit: vec3f;

const DEEP = vec3f(0.004, 0.058, 0.115);
// Water with light or bubbles in it.
const AERATED = vec3f(0.03, 0.22, 0.24);
// Light lost in a metre of depth, down and back.
const MURK = vec3f(1.6, 0.5, 0.46);

// A wave 1% as high as it is long has this greatest slope.
const SWELL_SLOPE = 0.0628;

fn swell_slope(p: vec3f) -> vec3f {
    var slope = vec3f(0.0);
    for (var wave = 0; wave < SWELL_WAVES; wave++) {
        let vector = lake.swell[wave].xyz;
        slope += normalize(vector) * cos(dot(vector, p) + lake.swell[wave].w);
    }
    return slope * SWELL_SLOPE * 0.5;
}

#ifdef DECORATED
// Adds bow waves, a capsize's splash and the buoys' ripples to a stir.
fn with_rings(before: vec4f, p: vec3f) -> vec4f {
    var stir = before;
    var index = 0;
    loop {
        let ring = lake.rings[index].centre;
        let shape = lake.rings[index].shape;
        let offset = p - ring.xyz;
        let distance = max(length(offset), 1e-3);
        let past = (distance - ring.w) / max(shape.y, 1e-3);
        let crest = bump(past, 1.0) * shape.x;
        stir = vec4f(stir.xyz - offset / distance * past * crest * 0.5, stir.w + crest);
        index++;
        if index >= non_uniform(lake.counts.rings) { break; }
    }
    return stir;
}
#endif

fn find(ray: vec4f, distance: f32) {
    let p = along(lake.camera.eye, ray, distance);
    let time = lake.camera.time;
    let depth = max(-height_at(p.xzw), 0.0);
    // Metres of water under one pixel: waves finer than that would only shimmer.
    let footprint = distance * lake.camera.pixel_width / max(-ray.y, 0.02);
    // The slope in xyz, and the foam in w.
    var stir = wake_at(p);
    var waves = swell_slope(p.xzw) / (1.0 + footprint * 1.2);
    var foam = saturate(stir.w * 0.8);
    var bed = SAND;
    var sparkle = 0.0;
#ifdef DECORATED
    stir = with_rings(stir, p.xzw);
    let broad = grain(p.xzw * vec3f(0.07, 0.09, 0.08) + time * vec3f(0.012, 0.017, 0.021)) - 0.5;
    let fine = grain(p.zwx * 0.29 + broad.xyx * 0.08 - time * vec3f(0.02, 0.035, 0.03)) - 0.5;
    let finest = grain(p.wxz * 0.93 + fine.xyx * 0.15 + time * vec3f(0.09, 0.05, 0.11)) - 0.5;
    let sharp = 1.0 / (1.0 + footprint * 9.0);
    let ripple = broad * 0.2 / (1.0 + footprint * 0.5) + fine * 0.4 / (1.0 + footprint * 3.0)
        + finest * 0.3 * sharp;
    waves += lake.camera.right.xzw * ripple.x + lake.ahead.xzw * ripple.y;
    let lapping =
        bump(fract(depth * 0.8 + time * 0.2 + broad.x) - 0.5, 0.3) * saturate(1.0 - depth * 0.45);
    stir.w += (0.75 * lapping + bump(depth, 0.55)) * saturate(1.3 - 0.6 * footprint);
    // Thin foam is only the lace where the noise crosses zero; thicker foam fills in the holes.
    let holes = 0.12 + abs(fine.x + 0.3 * broad.y) * 1.7 + abs(finest.y) * 3.2 + 0.5 * fine.y;
    let lace = smoothstep(0.0, 0.6 - 0.3 * sharp, stir.w - mix(0.35, holes, sqrt(sharp)));
    foam = 0.55 * lace + 0.42 * smoothstep(0.25, 1.0, stir.w);
    bed *= 0.85 + 1.1 * bump(fine.y + broad.x, 0.07) / (1.0 + footprint * 3.0);
    sparkle = smoothstep(0.2, 0.27, mix(fine.y, finest.x, saturate(1.6 * sharp)));
#endif
    let slope = (waves + stir.xyz) * (0.3 + 0.7 * saturate(depth));
    let tilt = vec2f(dot(slope, lake.camera.right.xzw), dot(slope, lake.ahead.xzw));
    let normal =
        normalize(vec4f(0.0, 1.0, 0.0, 0.0) - lake.camera.right * tilt.x - lake.ahead * tilt.y);
    let bounced = reflect(ray, normal);
    let glance = 1.0 - saturate(-dot(ray, normal));
    mirror =
        (0.05 + 0.85 * glance * glance * glance * glance) * (1.0 - foam) * saturate(depth * 6.0);

    // The mirrored ray keeps its bearing, so that it passes the same trees as the ray that made it.
    let rise = clamp(mix(-ray.y, bounced.y, 0.65), -0.55 * ray.y, 0.999);
    let level = normalize(ray.xzw + vec3f(1e-9)) * sqrt(1.0 - rise * rise);
    mirrored = vec4f(level.x, rise, level.yz);

    let sun = lake.daylight.sun;
    let clear = exp(-MURK * depth * (0.8 + 0.4 * depth));
    // Wave faces that lean toward the eye show more of the water's own colour.
    let lean = dot(slope, ray.xzw - 0.6 * sun.xzw);
    let facet = smoothstep(0.045, 0.06, lean) + smoothstep(0.11, 0.125, lean);
    let deep =
        max(DEEP + AERATED * (0.8 * lean + 0.07 * facet + 0.6 * saturate(stir.w)), DEEP * 0.45);
    let body = mix(deep, bed * vec3f(0.7, 1.1, 1.2), clear);
    let colour = mix(body * (1.0 - mirror), vec3f(0.72, 0.8, 0.82), foam);
    let off_sun = 1.0 - dot(bounced, sun);
    let glitter = bump(off_sun, 0.012) * (0.8 + 18.0 * sparkle)
        + bump(off_sun, 0.12) * (0.15 + 5.0 * sparkle);
    let skylight = lake.daylight.zenith.rgb * 0.55 + lake.daylight.horizon.rgb * 0.4;
    shaded = colour * skylight;
    sunlit = (colour * (0.2 + 0.65 * saturate(dot(normal, sun))) + glitter * mirror)
        * lake.daylight.sunlight.rgb;
}
