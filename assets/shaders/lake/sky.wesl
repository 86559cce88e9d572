// The sky: its colour, the sun, cloud and the far mountains.

import katabasis::colour::luminance;
import katabasis::lake::bindings::{lake, noise_at};

// The colour of the air along `direction`, which is also what distance fades to.
fn haze_colour(direction: vec4f) -> vec3f {
    let low = 1.0 - saturate(direction.y);
    let haze = low * low * low;
    let sunward = dot(direction, lake.daylight.sun) * 0.5 + 0.5;
    let near = sunward * sunward * sunward * sunward;
    let halo = 0.09 * near * haze + 0.0016 / (1.005 - sunward);
    return mix(lake.daylight.zenith.rgb, lake.daylight.horizon.rgb, haze * haze * haze)
        + lake.daylight.sunlight.rgb * halo;
}

@if(DECORATED)
fn with_cloud(clear_sky: vec3f, direction: vec4f) -> vec3f {
    let drift = lake.camera.time * vec3f(0.0016, 0.0007, 0.0);
    let overhead = direction.xzw / (max(direction.y, 0.0) + 0.4) * 0.55 + drift;
    var thickness = noise_at(overhead).x;
    // Cloud that thins toward the sun, or toward the top of the view, is lit.
    let toward = lake.daylight.sun.xzw * 0.018 - direction.xzw * 0.022;
    let bright = saturate(0.5 + 6.5 * (thickness - noise_at(overhead + toward).x));
    @if(FINE) thickness += 0.16 * (noise_at(overhead * 3.1 - drift).y - 0.5);
    let cover = smoothstep(0.53, 0.61, thickness) * smoothstep(0.02, 0.16, direction.y);
    let shade = lake.daylight.zenith.rgb * 0.3 + luminance(lake.daylight.horizon.rgb) * 0.2
        + lake.daylight.horizon.rgb * 0.18;
    let core = 1.0 - 0.6 * smoothstep(0.6, 0.8, thickness);
    return mix(
        clear_sky,
        shade + (lake.daylight.sunlight.rgb * 0.5 + clear_sky * 0.25) * bright * core,
        cover * 0.95,
    );
}

@if(DECORATED)
fn with_mountains(above: vec3f, haze: vec3f, direction: vec4f) -> vec3f {
    let horizontal = max(length(direction.xzw), 1e-3);
    let bearing = direction.xzw / horizontal;
    let rise = direction.y / horizontal;
    let ranges = noise_at(bearing * 0.7 + 0.3) - 0.5;
    // Folding the noise makes sharp peaks and ridges. A second look, a little toward the sun, tells
    // which side of a ridge this is.
    let face = bearing * 1.7 + rise * vec3f(1.3, 0.8, 1.5);
    let crags = noise_at(face) - 0.5;
    let sunward =
        normalize(lake.daylight.sun.xzw - bearing * dot(lake.daylight.sun.xzw, bearing) + 1e-4);
    let beside = noise_at(face + sunward * 0.022 + vec3f(0.008, 0.005, 0.009)) - 0.5;
    let lit = smoothstep(-0.03, 0.03, abs(beside.x) - abs(crags.x) + 0.4 * (crags.y - beside.y));
    let under_peaks = 0.185 - 0.4 * abs(ranges.x) + 0.24 * ranges.y - 0.07 * abs(crags.x) - rise;
    let under_forest = 0.05 + 0.1 * ranges.x - 0.1 * ranges.y + 0.014 * crags.y - rise;
    let snow =
        smoothstep(0.128, 0.134, rise + 0.2 * abs(crags.x) + 0.1 * crags.y - 0.15 * under_peaks);
    let light = lake.daylight.zenith.rgb * 0.55 + 0.1 * haze
        + lake.daylight.sunlight.rgb * (0.08 + 0.45 * lit);
    let stone = mix(vec3f(0.12, 0.15, 0.2), vec3f(0.95), snow) * light;
    let peak = mix(haze * vec3f(0.55, 0.68, 0.85), stone, saturate(0.15 + 4.2 * rise));
    let wood = vec3f(0.04, 0.13, 0.11)
        * (lake.daylight.zenith.rgb + lake.daylight.sunlight.rgb * (0.35 + 0.2 * lit));
    let forest = mix(haze * 0.6, wood, saturate(0.75 - 3.0 * under_forest) * 0.3 + 0.55);
    let sharpness = 1.0 / lake.camera.pixel_width;
    return mix(mix(above, peak, saturate(under_peaks * sharpness + 0.5)), forest,
        saturate(under_forest * sharpness + 0.5));
}

// `haze` is the air's colour along `direction`.
fn sky(direction: vec4f, haze: vec3f) -> vec3f {
    let disc = smoothstep(0.9994, 0.9997, dot(direction, lake.daylight.sun));
    var colour = haze + lake.daylight.sunlight.rgb * 4.0 * disc;
    @if(DECORATED) {
        colour = with_cloud(colour, direction);
        if direction.y < 0.3 { colour = with_mountains(colour, haze, direction); }
    }
    return colour;
}
