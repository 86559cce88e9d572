// The slice camera, shared by both worlds.

struct Camera {
    eye: vec4f,
    right: vec4f,
    up: vec4f,
    forward: vec4f,
    // The slice's normal.
    ana: vec4f,
    // Tangents of half the view, across and up.
    tan_half_view: vec2f,
    // Seconds.
    time: f32,
    // 0 in the ordinary view, 1 in the level view.
    swing: f32,
    // Pixels traced.
    size: vec2f,
    // A pixel's width at unit distance.
    pixel_width: f32,
    padding: f32,
}

// The unit ray through `uv`, which runs from (0, 0) at the top left to (1, 1).
fn ray_through(uv: vec2f, tan_half_view: vec2f, right: vec4f, up: vec4f, forward: vec4f) -> vec4f {
    let across = vec2f(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y) * tan_half_view;
    return normalize(forward + right * across.x + up * across.y);
}
