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
    return mix(lake.daylight.zenith.rgb, lake.daylight.horizon.rgb, haze * haze * haze)
        + lake.daylight.sunlight.rgb * halo;
}

#ifdef DRESSED
fn with_cloud(clear: vec3f, direction: vec4f) -> vec3f {
    let drift = lake.camera.time * vec3f(0.0016, 0.0007, 0.0);
    let overhead = direction.xzw / (max(direction.y, 0.0) + 0.25) * 0.3 + drift;
    var thickness = grain(overhead).x;
    // Cloud that thins toward the sun, or toward the top of the view, is lit.
    let toward = lake.daylight.sun.xzw * 0.014 - direction.xzw * 0.016;
    let bright = saturate(0.55 + 5.0 * (thickness - grain(overhead + toward).x));
#ifdef FINE
    thickness += 0.2 * (grain(overhead * 4.3 - drift).y - 0.5);
#endif
    let cover = smoothstep(0.53, 0.61, thickness) * smoothstep(0.02, 0.16, direction.y);
    let shade = lake.daylight.zenith.rgb * 0.4 + lake.daylight.horizon.rgb * 0.38;
    let core = 1.0 - 0.6 * smoothstep(0.6, 0.8, thickness);
    return mix(clear, shade + (lake.daylight.sunlight.rgb * 0.5 + clear * 0.25) * bright * core, cover * 0.95);
}

fn with_mountains(above: vec3f, haze: vec3f, direction: vec4f) -> vec3f {
    let level = max(length(direction.xzw), 1e-3);
    let bearing = direction.xzw / level;
    let rise = direction.y / level;
    let ranges = grain(bearing * 0.8 + 0.3) - 0.5;
    let crags = grain(bearing * 2.6 + rise * vec3f(2.9, 1.7, 3.3)) - 0.5;
    // Folding the noise makes sharp peaks, and its sign tells one side of a peak from the other.
    let summit = 0.18 - 0.55 * abs(ranges.x) + 0.2 * ranges.y;
    let far = summit + 0.02 * crags.x - rise;
    let near = 0.04 - 0.13 * ranges.y + 0.012 * crags.y - rise;
    let lit = smoothstep(-0.012, 0.012, ranges.x + crags.y * (0.12 + 2.5 * far));
    let snow = smoothstep(0.127, 0.132, rise + 0.12 * crags.x);
    let light = lake.daylight.zenith.rgb * 0.6 + 0.08 + lake.daylight.sunlight.rgb * (0.05 + 0.5 * lit);
    let stone = mix(vec3f(0.1, 0.13, 0.2), vec3f(0.95), snow) * light;
    let peak = mix(haze * vec3f(0.6, 0.7, 0.85), stone, saturate(0.2 + 5.0 * rise));
    let wood = vec3f(0.03, 0.1, 0.1) * (1.0 + 2.0 * crags.x) * (0.3 + light.g);
    let forest = mix(haze * 0.7, wood, saturate(0.75 - 3.0 * near) * 0.3 + 0.55);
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
