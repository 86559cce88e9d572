// Stretches the traced picture over the screen, smoothing along its edges.

import katabasis::constants::INK;

// Brightness, and how much of the picture shows through a fade.
@group(constants::MATERIAL_BIND_GROUP) @binding(0) var<uniform> grade: vec4f;
@group(constants::MATERIAL_BIND_GROUP) @binding(1) var picture: texture_2d<f32>;
@group(constants::MATERIAL_BIND_GROUP) @binding(2) var bilinear: sampler;

// A step in lightness below this is texture, and is left sharp.
const LEAST_EDGE_CONTRAST = 0.035;
// Texels that smoothing may reach along an edge, each way.
const MOST_BLUR_TEXELS = 2.5;

fn colour_at(uv: vec2f) -> vec3f {
    return textureSampleLevel(picture, bilinear, uv, 0.0).rgb;
}

fn lightness(colour: vec3f) -> f32 {
    return sqrt(dot(colour, vec3f(0.3, 0.55, 0.15)));
}

fn smoothed(uv: vec2f) -> vec3f {
    let texel = 1.0 / vec2f(textureDimensions(picture));
    let here = colour_at(uv);
    let corners = vec4f(
        lightness(colour_at(uv + vec2f(-0.6, -0.6) * texel)),
        lightness(colour_at(uv + vec2f(0.6, -0.6) * texel)),
        lightness(colour_at(uv + vec2f(-0.6, 0.6) * texel)),
        lightness(colour_at(uv + vec2f(0.6, 0.6) * texel)),
    );
    // The gradient, turned a quarter: the way that the edge runs.
    let along = vec2f(
        dot(corners, vec4f(-1.0, -1.0, 1.0, 1.0)),
        dot(corners, vec4f(1.0, -1.0, 1.0, -1.0)),
    );
    let contrast = length(along);
    if contrast < LEAST_EDGE_CONTRAST {
        return here;
    }
    // The nearer an edge lies to a row or a column, the longer its stairs.
    let direction = along / contrast;
    let blur_step = direction
        * min(0.7 / (min(abs(direction.x), abs(direction.y)) + 0.05), MOST_BLUR_TEXELS) * texel;
    let near = (colour_at(uv - blur_step * 0.4) + colour_at(uv + blur_step * 0.4)) * 0.5;
    let far = (near * 2.0 + colour_at(uv - blur_step) + colour_at(uv + blur_step)) * 0.25;
    // At a corner the long reach leaves the edge.
    let off_edge = smoothstep(0.2, 0.5, abs(lightness(far) - lightness(near)) / contrast);
    return mix(here, mix(far, near, off_edge),
        smoothstep(LEAST_EDGE_CONTRAST, 3.0 * LEAST_EDGE_CONTRAST, contrast));
}

@fragment
fn fragment(@location(2) uv: vec2f) -> @location(0) vec4f {
    let brightness = grade.x;
    let opacity = grade.y;
    let colour = pow(max(smoothed(uv), vec3f(1e-6)), vec3f(1.0 / brightness));
    return vec4f(mix(INK, colour, opacity), 1.0);
}
