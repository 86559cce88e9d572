// The Cheshire cat's face, which outlasts its head, and the way that its fur goes.
#define_import_path katabasis::lake::cat

#import katabasis::lake::scene::{lake, along, through_ball}

// Whether `ray` can see the fur, which unravels in thinning ribbons.
fn sees_fur(ray: vec4f) -> bool {
    let eye = lake.camera.eye;
    let near = along(eye, ray, dot(lake.cat.head - eye, ray)) - lake.cat.head;
    let across = dot(near, lake.camera.right);
    let ribbon = dot(near, lake.camera.up) * 4.0 + 0.7 * across + 0.15 * sin(across * 7.0);
    return fract(ribbon) < lake.cat.fur;
}

// How much of a pixel `blur` wide is inside an outline `depth` away.
fn cover(depth: f32, blur: f32) -> f32 {
    return saturate(depth / blur + 0.5);
}

// Paints the face over `behind`, which is `limit` away.
fn with_face(behind: vec3f, ray: vec4f, limit: f32) -> vec3f {
    let entry = through_ball(lake.camera.eye, ray, lake.cat.head, lake.cat.radius).x;
    if entry > limit + 0.12 || entry < 0.0 || entry > 200.0 { return behind; }
    let outward = (along(lake.camera.eye, ray, entry) - lake.cat.head) / lake.cat.radius;
    let front = saturate(dot(outward, lake.cat.facing) * 8.0);
    // The face is the same on both sides; it spans −1 to 1.
    let at = vec2f(abs(dot(outward, lake.cat.right)), dot(outward, lake.cat.up));
    let blur = entry * lake.camera.pixel_width / lake.cat.radius;
    let ink = vec3f(0.03, 0.003, 0.04);

    let curl = at.x * at.x;
    let upper = -0.16 + 0.36 * curl;
    let lower = -0.7 + 0.98 * curl;
    let mouth = min(upper - at.y, (at.y - lower) * 0.7);
    let gaps = abs(fract(at.x / (0.2 - 0.06 * at.y)) - 0.5) * -0.2 + 0.1;
    let bite = abs(at.y - (upper + lower) / 2.0);
    // Lines thinner than a pixel fade, and the grin stays white.
    let line = max(blur, 0.03);
    let teeth = 1.0 - saturate(1.0 - min(gaps, bite) / line) * 0.026 / line;
    let grin = mix(ink, vec3f(0.97, 0.95, 0.88) * teeth, cover(mouth, blur));
    var colour = mix(behind, grin, cover(mouth + 0.04, blur) * front * lake.cat.grin);

    let socket = at - vec2f(0.35, 0.3 + 0.25 * (at.x - 0.35));
    let eye = (1.0 - length(socket / vec2f(0.25, 0.2))) * 0.21;
    let pupil = (1.0 - length((socket + vec2f(0.02, 0.0)) / vec2f(0.06, 0.17))) * 0.06;
    let iris = mix(ink, vec3f(1.0, 0.78, 0.02), cover(eye, blur) * (1.0 - cover(pupil, blur)));
    colour = mix(colour, iris, cover(eye + 0.035, blur) * front * lake.cat.eyes);

    let nose = min(0.07 - at.y, (at.y + 0.09 - at.x) * 0.7);
    return mix(colour, vec3f(0.25, 0.005, 0.07), cover(nose, blur) * front * lake.cat.fur);
}
