// Pearls and keys. A pearl is the slice of a 4D ball, and a key is flat and faces the eye.
#define_import_path katabasis::cave::tokens

#import katabasis::cave::bindings::{cave, unpack_colour, unpack_position}
#import katabasis::cave::glyphs::sign_glyph
#import katabasis::cave::pattern::smooth_wave
#import katabasis::cave::slice_ray
#import katabasis::constants::FIRST_SIGN_GLYPH
#import katabasis::per_pixel::non_uniform

// Nacre: it shines from within, and its colours run in rings toward the rim.
fn pearl_light(normal: vec3f, colour: vec3f) -> vec3f {
    let facing = saturate(-dot(normal, slice_ray::direction));
    let above = dot(normal, cave.bins.up * 0.8 + vec3f(-0.4, 0.0, -0.45));
    let rings = smooth_wave(facing * 0.9 + above * 0.35 + cave.time * 0.05 + vec4f(0.0, 0.33, 0.67, 0.0));
    let rim = (1.0 - facing) * (1.0 - facing);
    let miss = 1.0 + 60.0 * (1.0 - min(above, 1.0));
    let body = 0.5 + 0.9 * facing * facing + 0.5 * saturate(above) + 1.6 * rim * rim;
    return colour * body * (1.0 + rings.rgb * (0.15 + 0.75 * (1.0 - facing))) + 2.5 / (miss * miss);
}

// How far inside a key a point is: its sign for a bow, then a shaft and two teeth.
fn key_depth(at: vec2f, sign: u32) -> f32 {
    let bow = sign_glyph((at - vec2f(0.0, 0.46)) / 0.48, sign) * 0.48;
    let shaft = min(0.06 - abs(at.x), 0.53 - abs(at.y + 0.41));
    let teeth = min(0.15 - abs(at.x - 0.15), 0.055 - abs(abs(at.y + 0.72) - 0.12));
    return max(bow, max(shaft, teeth));
}

// Lays the nearest token before `length` over `behind`, and cuts `length` back to it.
fn over_tokens(behind: vec3f, travelled: f32, length: ptr<function, f32>) -> vec3f {
    var near = *length;
    var nearest = vec4f(0.0, 0.0, 0.0, 1.0);
    var nearest_colour = vec4f(0.0);
    var index = 0;
    loop {
        let token = cave.tokens.balls[index];
        let ball = unpack_position(token);
        let colour = unpack_colour(token);
        let to = ball.xyz - slice_ray::origin;
        let along = dot(to, slice_ray::direction);
        let half_chord_squared = ball.w * ball.w - dot(to, to) + along * along;
        let distance = along - select(0.0, sqrt(abs(half_chord_squared)), colour.w == 0.0);
        let is_nearest = (half_chord_squared > 0.0) & (distance > 0.0) & (distance < near);
        near = select(near, distance, is_nearest);
        nearest = select(nearest, vec4f(to, ball.w), is_nearest);
        nearest_colour = select(nearest_colour, colour, is_nearest);
        index++;
        if index >= non_uniform(cave.tokens.count) {
            break;
        }
    }
    let offset = (slice_ray::direction * near - nearest.xyz) / nearest.w;
    let footprint = (travelled + near) * cave.camera.pixel_width / nearest.w;
    let at = offset.xy * vec2f(cave.tokens.key_stretch, 1.0);
    let depth = key_depth(at, u32(nearest_colour.w) - FIRST_SIGN_GLYPH);
    let glint = smooth_wave(vec4f(at.y * 0.4 + at.x * 0.3 - cave.time * 0.4)).x;
    let key = (nearest_colour.rgb + 0.08) * (1.3 + 0.7 * glint) * saturate(0.3 + depth * 22.0)
        * saturate(depth / footprint + 0.5);

    let is_pearl = nearest_colour.w == 0.0;
    let light = select(key, pearl_light(offset, nearest_colour.rgb), is_pearl);
    // A key has a dark outline, so that it shows against anything.
    let key_cover = saturate((depth + 0.035) / footprint + 0.5);
    let cover = select(0.0, select(key_cover, 1.0, is_pearl), near < *length);
    *length = select(*length, near, cover > 0.5);
    return select(behind, mix(behind, light, cover), cover > 0.0);
}
