//! The Cheshire cat. It keeps to the slice and stays upright, whatever the boat does.

use std::f32::consts::PI;

use glam::{Vec3, vec3};
use rules::space::rotate;

use super::{
    boat::BoatModel,
    ghosts::Ghosts,
    parts::{Finish, Parts, Rod},
    uniforms::Cat,
    view::{FrameView, ease},
};

const PINK: Vec3 = vec3(0.85, 0.13, 0.46);
const BLUSH: Vec3 = vec3(0.9, 0.22, 0.54);
const PURPLE: Vec3 = vec3(0.24, 0.035, 0.38);
/// Metres: its head's radius, and the unit that its body is drawn in.
const HEAD: f32 = 0.47;
const BODY: f32 = 0.8;
/// Seconds from one glance ahead to the next.
const GLANCES: f32 = 11.0;

pub fn build(view: &FrameView, boat: &BoatModel, parts: &mut Parts, ghosts: &mut Ghosts) -> Cat {
    let pose = &view.pose;
    let capsize = view.sight.race.capsize_progress(view.sight.between_ticks);
    let gone = capsize.unwrap_or(0.0);
    let time = if view.sight.calm { 0.0 } else { view.time };

    // As the boat goes over, the cat is left in the air, and looms.
    let hover = pose.position + view.sheet * (boat.freeboard() + 0.7 * ease(0.0, 0.6, gone))
        - pose.heading * 0.4;
    let seat =
        view.onto_slice(boat.at(0.0, 0.0, -0.4).lerp(hover, ease(0.3, 0.9, pose.heel.length())));
    let (up, right) = rotate(view.sheet, pose.e1, 0.16 * pose.rudder.x);
    let at = |x: f32, y: f32, z: f32| seat + (right * x + up * y + pose.heading * z) * BODY;

    parts.add(
        Rod::tapered(at(0.0, 0.3, 0.0), at(0.0, 0.72, 0.05), [0.38, 0.26]),
        Finish::Fur(PINK, 4.2),
    );
    let paw = if capsize.is_some() { at(0.7, 0.95, 0.0) } else { view.onto_slice(boat.grip()) };
    parts.add(Rod::tapered(at(0.27, 0.7, 0.05), paw, [0.12, 0.1]), Finish::Fur(PINK, 6.0));
    parts.add(
        Rod::tapered(at(-0.24, 0.65, 0.15), at(-0.22, 0.08, 0.45), [0.12, 0.1]),
        Finish::Fur(PINK, 6.0),
    );
    parts.close_bunch();

    let sway = |joint: f32| 0.05 * joint * (time * 2.2 - joint * 0.8).sin();
    let tail = [
        (at(-0.25, 0.16, -0.25), 0.08),
        (at(-0.85 + sway(1.0), 0.42, -0.6), 0.12),
        (at(-1.2 + sway(2.0), 0.9, -0.6), 0.145),
        (at(-1.15 + sway(3.0), 1.35, -0.5), 0.09),
    ];
    // Two rods that shared a ball would fight over its stripes.
    for [(from, thick), (to, thicker)] in tail.array_windows() {
        parts.add(Rod::tapered(*from, *to, [0.98 * thick, *thicker]), Finish::Fur(PINK, 4.0));
    }
    parts.close_bunch();

    let radius = HEAD * (1.0 + 0.9 * ease(0.0, 0.8, gone));
    let head = at(0.0, 0.66 + radius / BODY, 0.05);
    // It grins at the camera, but for a glance now and then at where it is going.
    let glance =
        ease(0.8, 0.84, (time / GLANCES).fract()) * ease(1.0, 0.96, (time / GLANCES).fract());
    let to_eye = (view.slice.eye - head).normalize_or(-pose.heading);
    let aside = view.slice.right.reject_from_normalized(to_eye).normalize_or(right);
    let astern = to_eye.dot(-pose.heading).max(0.0);
    let away = if capsize.is_some() { 0.0 } else { glance * astern * PI };
    let (facing, cheek) = rotate(to_eye, aside, away);
    let crown =
        up.reject_from_normalized(facing).reject_from_normalized(cheek).normalize_or(view.slice.up);
    let (crown, cheek) = rotate(crown, cheek, 0.13 * (time * 0.9).sin());
    let on_head = |x: f32, y: f32, z: f32| head + (cheek * x + crown * y + facing * z) * radius;

    parts.add(
        Rod::even(on_head(0.0, 0.0, 0.0), on_head(0.0, 0.01, 0.0), radius),
        Finish::Fur(PINK, 1.9 / radius),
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
        parts.add(ear, Finish::Fur(PURPLE, 0.0));
        parts.add(whiskers, Finish::Fur(BLUSH, 0.0));
    }
    parts.close_bunch();

    let fur = ease(0.5, 0.05, gone);
    ghosts.glow(Rod::ball(head, 1.7 * radius), PURPLE, 0.55 * (1.0 - fur) * ease(1.0, 0.7, gone));
    Cat {
        head,
        right: cheek,
        up: crown,
        facing,
        radius,
        fur,
        eyes: ease(0.75, 0.6, gone),
        grin: ease(1.0, 0.9, gone),
    }
}
