// Pearls and keys. A pearl is the slice of a 4D ball, and a key is flat and faces the eye.
// `ShardUniform::token` says how they are listed among the shards.

import katabasis::cave::bindings::cave;
import katabasis::cave::glyphs::sign_glyph;
import katabasis::cave::pattern::smooth_wave;
import katabasis::cave::slice_ray;

// Nacre: it shines from within, and its colours run in rings toward the rim.
fn pearl_light(normal: vec3f, colour: vec3f) -> vec3f {
    let facing = saturate(-dot(normal, slice_ray::direction));
    let above = dot(normal, cave.bins.up * 0.8 + vec3f(-0.4, 0.0, -0.45));
    let phase = facing * 0.9 + above * 0.35 + cave.time * 0.05;
    let rings = smooth_wave(phase + vec4f(0.0, 0.33, 0.67, 0.0));
    let rim = (1.0 - facing) * (1.0 - facing);
    let miss = 1.0 + 60.0 * (1.0 - min(above, 1.0));
    let body = 0.3 + 1.5 * facing * facing * facing + 0.45 * saturate(above) + 1.8 * rim * rim;
    return colour * body * (1.0 + rings.rgb * (0.12 + 0.4 * (1.0 - facing))) + 2.5 / (miss * miss);
}

// How far inside a key a point is: its sign for a bow, then a shaft and two teeth.
fn key_depth(at: vec2f, sign: u32) -> f32 {
    let bow = sign_glyph((at - vec2f(0.0, 0.46)) / 0.48, sign) * 0.48;
    let shaft = min(0.06 - abs(at.x), 0.53 - abs(at.y + 0.41));
    let teeth = min(0.15 - abs(at.x - 0.15), 0.055 - abs(abs(at.y + 0.72) - 0.12));
    return max(bow, max(shaft, teeth));
}

// Where a ray meets a token, and minus where it would leave. Both are in the token's coordinates.
// A key is met where the ray is nearest its middle.
fn token_interval(origin: vec3f, direction: vec3f, tip: f32) -> vec2f {
    let per_squared = 1.0 / dot(direction, direction);
    let along = -dot(origin, direction) * per_squared;
    let half_chord_squared = along * along - (dot(origin, origin) - 1.0) * per_squared;
    let distance = along - select(0.0, sqrt(abs(half_chord_squared)), tip == 0.0);
    return vec2f(select(-1.0, distance, half_chord_squared > 0.0), -distance - 1.0);
}

// A token's light at a point in its coordinates, and in w how much it hides of what is behind.
fn token_light(point: vec3f, colour: vec3f, tip: f32, footprint: f32) -> vec4f {
    let depth = key_depth(point.xy, u32(-1.0 - min(tip, -1.0)));
    let glint = abs(fract(point.y * 0.4 + point.x * 0.3 - cave.time * 0.4) - 0.5);
    // A key has a dark outline, so that it shows against anything.
    let covers = saturate(vec2f(depth, depth + 0.035) / footprint + 0.5);
    let key = (colour + 0.08) * (0.9 + 3.6 * glint) * saturate(0.3 + depth * 22.0) * covers.x;
    return select(vec4f(key, covers.y), vec4f(pearl_light(point, colour), 1.0), tip == 0.0);
}
