// The sky: its colour, the sun, cloud and the far mountains.
#define_import_path katabasis::lake::sky

#import katabasis::lake::scene::{lake, grain}

// The colour of the air along `direction`, which is also what distance fades to.
fn air(direction: vec4f) -> vec3f {
    let low = 1.0 - saturate(direction.y);
    let haze = low * low * low;
    let sunward = dot(direction, lake.daylight.sun) * 0.5 + 0.5;
    let near = sunward * sunward * sunward * sunward;
    let halo = 0.1 * near * haze + 0.0035 / (1.012 - sunward);
    return mix(lake.daylight.zenith.rgb, lake.daylight.horizon.rgb, haze * haze)
        + lake.daylight.sunlight.rgb * halo;
}

#ifdef DRESSED
fn with_cloud(clear: vec3f, direction: vec4f) -> vec3f {
    let drift = lake.camera.time * vec3f(0.0016, 0.0007, 0.0);
    let overhead = direction.xzw / (max(direction.y, 0.0) + 0.14) * 0.16 + drift;
    var thickness = grain(overhead).x;
    // Cloud that thins toward the sun, or toward the top of the view, is lit.
    let toward = lake.daylight.sun.xzw * 0.014 - direction.xzw * 0.016;
    let bright = saturate(0.55 + 5.0 * (thickness - grain(overhead + toward).x));
#ifdef FINE
    thickness += 0.2 * (grain(overhead * 4.3 - drift).y - 0.5);
#endif
    let cover = smoothstep(0.53, 0.63, thickness) * smoothstep(0.02, 0.16, direction.y);
    let shade = lake.daylight.zenith.rgb * 0.4 + lake.daylight.horizon.rgb * 0.38;
    let core = 1.0 - 0.6 * smoothstep(0.6, 0.8, thickness);
    return mix(clear, shade + (lake.daylight.sunlight.rgb * 0.5 + clear * 0.25) * bright * core, cover * 0.95);
}

fn with_mountains(above: vec3f, haze: vec3f, direction: vec4f) -> vec3f {
    let level = max(length(direction.xzw), 1e-3);
    let bearing = direction.xzw / level;
    let rise = direction.y / level;
    let ranges = grain(bearing * 0.42 + 0.3);
    let crags = grain(bearing * 1.9 + rise * vec3f(1.9, 1.3, 2.3)) - 0.5;
    let far = 0.3 - 0.8 * abs(ranges.x - 0.5) + 0.035 * crags.x - rise;
    let near = 0.1 + 0.3 * (ranges.y - 0.5) + 0.012 * crags.y - rise;
    // Slopes that fall away to one side of a peak catch the sun.
    let lit = smoothstep(-0.03, 0.03, ranges.x - 0.5 + 0.35 * crags.y);
    let snow = smoothstep(0.2, 0.215, rise + 0.14 * crags.x);
    let light = lake.daylight.zenith.rgb * 0.7 + lake.daylight.sunlight.rgb * (0.08 + 0.4 * lit);
    let peak = mix(haze, mix(vec3f(0.16, 0.17, 0.24), vec3f(0.95), snow) * light, saturate(0.3 + 1.9 * rise));
    let forest = mix(haze, vec3f(0.03, 0.09, 0.08) * (1.0 + crags.x), saturate(0.8 - 1.5 * near) * 0.35 + 0.45);
    let edge = 1.0 / lake.camera.pixel;
    return mix(mix(above, peak, saturate(far * edge + 0.5)), forest, saturate(near * edge + 0.5));
}
#endif

// `haze` is the air's colour along `direction`.
fn sky(direction: vec4f, haze: vec3f) -> vec3f {
    let disc = smoothstep(0.9991, 0.9995, dot(direction, lake.daylight.sun));
    var colour = haze + lake.daylight.sunlight.rgb * 4.0 * disc;
#ifdef DRESSED
    colour = with_mountains(with_cloud(colour, direction), haze, direction);
#endif
    return colour;
}
