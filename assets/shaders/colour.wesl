// Turns light into screen colours. All colours are linear.

import katabasis::constants::{ANA_TEAL, KATA_ROSE};

// The colour of whatever lies `offset` ana of the slice.
fn side_colour(offset: f32) -> vec3f {
    return select(KATA_ROSE, ANA_TEAL, offset > 0.0);
}

fn luminance(colour: vec3f) -> f32 {
    return dot(colour, vec3f(0.2126, 0.7152, 0.0722));
}

// Narkowicz's fit to the ACES film curve: any amount of light, into 0..1.
fn tone_map(light: vec3f) -> vec3f {
    let x = max(light, vec3f(0.0));
    return saturate(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14));
}

// Hides banding with about one step of 8-bit sRGB, whose curve is close to a square root.
fn dither(colour: vec3f, pixel: vec2f) -> vec3f {
    let grain = fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715)))) - 0.5;
    return saturate(colour + sqrt(colour) * (grain * 2.0 / 255.0));
}
