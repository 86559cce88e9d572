//! White water other than the wake: bow waves, ripples and the splash of a capsize.

use glam::{Vec4, vec3};
use rules::lake::ROUNDING;

use super::{
    buoys::{ANSWER, answering},
    ghosts::Ghosts,
    parts::Rod,
    uniforms::Ring,
    view::{FrameView, ease, on_water},
};

const DROPS: u32 = 24;
/// Radians between one drop and the next, which spreads any number of them evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// Each ring is a sphere in the water's surface, which the slice cuts in a circle.
pub fn rings(view: &FrameView) -> Vec<Ring> {
    let (race, pose) = (view.sight.race, &view.pose);
    let mut rings = Vec::new();
    let mut add = |centre: Vec4, radius: f32, strength: f32, width: f32| {
        if view.off_slice(centre).abs() < radius + width {
            rings.push(Ring {
                centre: on_water(centre, radius),
                shape: Vec4::new(strength, width, 0.0, 0.0),
            });
        }
    };
    if let Some(progress) = race.capsize_progress(view.sight.between_ticks) {
        add(pose.position, 1.0 + 5.0 * progress.sqrt(), 1.1 * (1.0 - progress), 0.9);
        add(pose.position, 2.5 * progress, 0.8 * (1.0 - progress * progress), 1.6);
    } else {
        let pace = (pose.speed.abs() / 6.0).min(1.0);
        // The skiff's five hulls make one wave.
        for hull in
            race.kind().hulls().iter().step_by(if race.kind().hulls().len() > 3 { 4 } else { 1 })
        {
            let offset = hull.offset.as_vec2();
            let bow = pose.heading * (hull.length as f32 / 2.0 - 0.5 * pace);
            let centre = pose.position + pose.e1 * offset.x + pose.e2 * offset.y + bow;
            add(centre, hull.radius as f32 + 0.3 * pace, 0.4 + 0.6 * pace, 0.2 + 0.35 * pace);
        }
    }
    if let Some((_, place)) = race.next_buoy() {
        add(place, ROUNDING as f32, 0.9, 0.3);
    }
    if let Some((place, since)) = answering(view) {
        add(
            place,
            ROUNDING as f32 + 5.0 * since,
            (1.0 - since / ANSWER) * ease(0.0, 0.1, since),
            0.45,
        );
    }
    rings
}

pub fn splash(view: &FrameView, ghosts: &mut Ghosts) {
    let Some(progress) = view.sight.race.capsize_progress(view.sight.between_ticks) else {
        return;
    };
    for drop in 0..DROPS {
        let (across, onward) = (drop as f32 * GOLDEN_ANGLE).sin_cos();
        let outward = view.pose.e1 * across + view.pose.heading * onward;
        let leap = 7.0 + 1.6 * (drop % 5) as f32;
        let flown = |share: f32| {
            view.pose.position
                + outward * (1.2 + (2.0 + 0.7 * (drop % 7) as f32) * share)
                + view.sheet * share * (leap - 15.0 * share)
        };
        let streak =
            Rod::even(flown(progress - 0.012), flown(progress), 0.1 + 0.03 * (drop % 3) as f32);
        ghosts.glow(streak, vec3(0.85, 0.95, 1.0), ease(leap / 15.0, leap / 20.0, progress) * 0.9);
    }
}
