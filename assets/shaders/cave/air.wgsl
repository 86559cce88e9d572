// What hangs in the air between the eye and the rock: glows and haze.
#define_import_path katabasis::cave::air

#import katabasis::cave::bindings::{cave, look_in, place_in}
#import katabasis::cave::sight

// The slices of the lights' and motes' balls of glow, as far as `distance` along the line of sight.
fn glows_along(distance: f32) -> vec3f {
    var light = vec3f(0.0);
    var left = sight::glows;
    loop {
        let glow = cave.glows[sight::first_listed(left)];
        let ball = place_in(glow);
        let look = look_in(glow);
        let to = ball.xyz - sight::origin;
        let along = dot(to, sight::direction);
        let miss = to - sight::direction * along;
        let squared = dot(miss, miss);
        let edge = saturate(1.0 - squared / (ball.w * ball.w + 1e-6));
        let core = look.w * look.w + 1e-6;
        // The share of the glow that lies between the eye and the rock.
        let nearness = inverseSqrt(core + squared);
        let ends = saturate(vec2f(distance - along, along) * nearness * 0.35 + 0.5);
        let between = ends * ends * (3.0 - 2.0 * ends);
        let soft = edge * nearness * edge * nearness * core * between.x;
        let ring = saturate(1.0 - abs(edge * 6.0 - 1.0)) * (0.3 + 0.7 * ends.x);
        let share = select(soft, ring, look.w < 0.0) * between.y;
        light += look.rgb * select(0.0, share, any(left != vec2u(0u)));
        left = sight::without_first(left);
        if all(left == vec2u(0u)) {
            break;
        }
    }
    return light;
}

// The level view has a thicker and darker haze, which lifts near rock off far.
fn hazed(light: vec3f, distance: f32) -> vec3f {
    let swing = cave.camera.swing;
    let clear = exp2(-distance * (0.03 + 0.0035 * swing * distance));
    return mix(cave.colours.haze.rgb * (1.7 - 0.5 * swing), light, clear);
}
