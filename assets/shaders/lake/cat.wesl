// The Cheshire cat's face, which outlasts its head, and how its fur unravels.

import katabasis::lake::bindings::{ball_interval, lake, point_at};

// Whether `ray` can see the fur, which unravels in thinning ribbons.
fn sees_fur(ray: vec4f) -> bool {
    let eye = lake.camera.eye;
    let near = point_at(eye, ray, dot(lake.cat.head - eye, ray)) - lake.cat.head;
    let across = dot(near, lake.camera.right);
    let ribbon = dot(near, lake.camera.up) * 4.0 + 0.7 * across + 0.15 * sin(across * 7.0);
    return fract(ribbon) < lake.cat.fur_opacity;
}

// The share of a pixel that is inside a shape, when its centre is `depth` inside the outline.
fn coverage(depth: f32, footprint: f32) -> f32 {
    return saturate(depth / footprint + 0.5);
}

// Paints the face over `behind`, which is `limit` away.
fn with_face(behind: vec3f, ray: vec4f, limit: f32) -> vec3f {
    let entry = ball_interval(lake.camera.eye, ray, lake.cat.head, lake.cat.radius).x;
    if entry > limit + 0.12 || entry < 0.0 || entry > 200.0 { return behind; }
    let outward = (point_at(lake.camera.eye, ray, entry) - lake.cat.head) / lake.cat.radius;
    let front = saturate(dot(outward, lake.cat.facing) * 8.0);
    // The face is the same on both sides; it spans −1 to 1.
    let at = vec2f(abs(dot(outward, lake.cat.right)), dot(outward, lake.cat.up));
    let footprint = entry * lake.camera.pixel_width / lake.cat.radius;
    let ink = vec3f(0.03, 0.003, 0.04);

    let curl = at.x * at.x;
    let upper = -0.16 + 0.36 * curl;
    let lower = -0.7 + 0.98 * curl;
    let mouth = min(upper - at.y, (at.y - lower) * 0.7);
    let gaps = abs(fract(at.x / (0.2 - 0.06 * at.y)) - 0.5) * -0.2 + 0.1;
    let bite = abs(at.y - (upper + lower) / 2.0);
    // Lines thinner than a pixel fade, and the grin stays white.
    let line = max(footprint, 0.03);
    let teeth = 1.0 - saturate(1.0 - min(gaps, bite) / line) * 0.026 / line;
    let grin = mix(ink, vec3f(0.97, 0.95, 0.88) * teeth, coverage(mouth, footprint));
    var colour =
        mix(behind, grin, coverage(mouth + 0.04, footprint) * front * lake.cat.grin_opacity);

    let socket = at - vec2f(0.35, 0.3 + 0.25 * (at.x - 0.35));
    let eye = (1.0 - length(socket / vec2f(0.25, 0.2))) * 0.21;
    let pupil = (1.0 - length((socket + vec2f(0.02, 0.0)) / vec2f(0.06, 0.17))) * 0.06;
    let iris = mix(ink, vec3f(1.0, 0.78, 0.02),
        coverage(eye, footprint) * (1.0 - coverage(pupil, footprint)));
    colour = mix(colour, iris, coverage(eye + 0.035, footprint) * front * lake.cat.eyes_opacity);

    let nose = min(0.07 - at.y, (at.y + 0.09 - at.x) * 0.7);
    return mix(colour, vec3f(0.25, 0.005, 0.07),
        coverage(nose, footprint) * front * lake.cat.fur_opacity);
}
