// What hangs in the air between the eye and the rock: glows and haze.

import katabasis::cave::bindings::{cave, unpack_colour, unpack_position};
import katabasis::cave::slice_ray;

// The slices of the lights' and motes' balls of glow, as far as `distance` along the line of sight.
fn glows_along(distance: f32) -> vec3f {
    var light = vec3f(0.0);
    var remaining = slice_ray::glows;
    loop {
        let glow = cave.glows[slice_ray::first_index(remaining)];
        let ball = unpack_position(glow);
        let colour_and_core = unpack_colour(glow);
        let radius = ball.w;
        let core_radius = colour_and_core.w;
        let is_ring = core_radius < 0.0;
        let to = ball.xyz - slice_ray::origin;
        let along = dot(to, slice_ray::direction);
        let miss = to - slice_ray::direction * along;
        let miss_squared = dot(miss, miss);
        let edge = saturate(1.0 - miss_squared / (radius * radius + 1e-6));
        let core_squared = core_radius * core_radius + 1e-6;
        // `between` has the shares of the glow that lie before the rock (x) and past the eye (y).
        let nearness = inverseSqrt(core_squared + miss_squared);
        let ends = saturate(vec2f(distance - along, along) * nearness * 0.35 + 0.5);
        let between = ends * ends * (3.0 - 2.0 * ends);
        let soft = edge * nearness * edge * nearness * core_squared * between.x;
        let ring = saturate(1.0 - abs(edge * 6.0 - 1.0)) * (0.3 + 0.7 * ends.x);
        let share = select(soft, ring, is_ring) * between.y;
        light += colour_and_core.rgb * select(0.0, share, any(remaining != vec2u(0u)));
        remaining = slice_ray::without_first(remaining);
        if all(remaining == vec2u(0u)) {
            break;
        }
    }
    return light;
}

// The level view has a thicker and darker haze, which sets near rock apart from far rock.
fn apply_haze(light: vec3f, distance: f32) -> vec3f {
    let swing = cave.camera.swing;
    let transmittance = exp2(-distance * (0.03 + 0.0035 * swing * distance));
    return mix(cave.colours.haze.rgb * (1.7 - 0.5 * swing), light, transmittance);
}
