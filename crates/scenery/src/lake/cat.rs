//! The Cheshire cat. It keeps to the slice and stays upright, whatever the boat does.

use std::f32::consts::PI;

use glam::{Vec3, vec3};
use rules::space::rotate;

use super::{
    boat::BoatModel,
    parts::{Finish, Parts, Rod},
    translucents::Translucents,
    uniforms::Cat,
    view::{FrameView, smoothstep},
};

const PINK: Vec3 = vec3(0.85, 0.13, 0.46);
const BLUSH: Vec3 = vec3(0.9, 0.22, 0.54);
const PURPLE: Vec3 = vec3(0.24, 0.035, 0.38);
/// Both are in metres. The body's coordinates are multiples of `BODY_UNIT`.
const HEAD_RADIUS: f32 = 0.47;
const BODY_UNIT: f32 = 0.8;
/// Seconds from one glance ahead to the next.
const GLANCE_PERIOD: f32 = 11.0;

pub fn build(
    view: &FrameView,
    boat: &BoatModel,
    parts: &mut Parts,
    translucents: &mut Translucents,
) -> Cat {
    let fur = |colour, stripes_per_metre| Finish::Fur { colour, stripes_per_metre };
    let pose = &view.pose;
    let capsize = view.state.race.capsize_progress(view.state.between_ticks);
    let fade_progress = capsize.unwrap_or(0.0);
    let time = if view.state.reduced_motion { 0.0 } else { view.time };

    // As the boat capsizes, the cat stays in the air and its head grows.
    let hover = pose.position
        + view.water_normal * (boat.freeboard() + 0.7 * smoothstep(0.0, 0.6, fade_progress))
        - pose.heading * 0.4;
    let seat = view
        .onto_slice(boat.at(0.0, 0.0, -0.4).lerp(hover, smoothstep(0.3, 0.9, pose.heel.length())));
    let (up, right) = rotate(view.water_normal, pose.right, 0.16 * pose.rudder.x);
    let at = |x: f32, y: f32, z: f32| seat + (right * x + up * y + pose.heading * z) * BODY_UNIT;

    parts.add(Rod::tapered(at(0.0, 0.3, 0.0), at(0.0, 0.72, 0.05), [0.38, 0.26]), fur(PINK, 4.2));
    let paw =
        if capsize.is_some() { at(0.7, 0.95, 0.0) } else { view.onto_slice(boat.tiller_grip()) };
    parts.add(Rod::tapered(at(0.27, 0.7, 0.05), paw, [0.12, 0.1]), fur(PINK, 6.0));
    parts.add(
        Rod::tapered(at(-0.24, 0.65, 0.15), at(-0.22, 0.08, 0.45), [0.12, 0.1]),
        fur(PINK, 6.0),
    );
    parts.end_group();

    let sway = |joint: f32| 0.05 * joint * (time * 2.2 - joint * 0.8).sin();
    let tail = [
        (at(-0.25, 0.16, -0.25), 0.08),
        (at(-0.85 + sway(1.0), 0.42, -0.6), 0.12),
        (at(-1.2 + sway(2.0), 0.9, -0.6), 0.145),
        (at(-1.15 + sway(3.0), 1.35, -0.5), 0.09),
    ];
    // If two rods ended in the same ball, their stripes would z-fight.
    for [(from, from_radius), (to, to_radius)] in tail.array_windows() {
        parts.add(Rod::tapered(*from, *to, [0.98 * from_radius, *to_radius]), fur(PINK, 4.0));
    }
    parts.end_group();

    let radius = HEAD_RADIUS * (1.0 + 0.9 * smoothstep(0.0, 0.8, fade_progress));
    let head = at(0.0, 0.66 + radius / BODY_UNIT, 0.05);
    // It grins at the camera, but for a glance now and then at where it is going.
    let glance = smoothstep(0.8, 0.84, (time / GLANCE_PERIOD).fract())
        * smoothstep(1.0, 0.96, (time / GLANCE_PERIOD).fract());
    let to_eye = (view.slice.eye - head).normalize_or(-pose.heading);
    let aside = view.slice.right.reject_from_normalized(to_eye).normalize_or(right);
    let astern = to_eye.dot(-pose.heading).max(0.0);
    let glance_angle = if capsize.is_some() { 0.0 } else { glance * astern * PI };
    let (facing, cheek) = rotate(to_eye, aside, glance_angle);
    let crown =
        up.reject_from_normalized(facing).reject_from_normalized(cheek).normalize_or(view.slice.up);
    let (crown, cheek) = rotate(crown, cheek, 0.13 * (time * 0.9).sin());
    let on_head = |x: f32, y: f32, z: f32| head + (cheek * x + crown * y + facing * z) * radius;

    parts.add(
        Rod::capsule(on_head(0.0, 0.0, 0.0), on_head(0.0, 0.01, 0.0), radius),
        fur(PINK, 1.9 / radius),
    );
    for side in [-1.0, 1.0] {
        let ear = Rod::tapered(
            on_head(side * 0.52, 0.62, 0.0),
            on_head(side * 0.85, 1.42, 0.0),
            [0.36 * radius, 0.02],
        );
        let whiskers = Rod::tapered(
            on_head(side * 0.6, -0.2, 0.0),
            on_head(side * 1.4, -0.12, 0.0),
            [0.5 * radius, 0.02],
        );
        parts.add(ear, fur(PURPLE, 0.0));
        parts.add(whiskers, fur(BLUSH, 0.0));
    }
    parts.end_group();

    let fur_opacity = smoothstep(0.5, 0.05, fade_progress);
    translucents.glow(
        Rod::ball(head, 1.7 * radius),
        PURPLE,
        0.55 * (1.0 - fur_opacity) * smoothstep(1.0, 0.7, fade_progress),
    );
    Cat {
        head,
        right: cheek,
        up: crown,
        facing,
        radius,
        fur_opacity,
        eyes_opacity: smoothstep(0.75, 0.6, fade_progress),
        grin_opacity: smoothstep(1.0, 0.9, fade_progress),
    }
}
