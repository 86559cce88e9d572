//! White water other than the wake: bow waves, ripples and the splash of a capsize.

use glam::{Vec2, Vec4, Vec4Swizzles, vec3};
use rules::lake::ROUNDING_RADIUS;

use super::{
    buoys::{CELEBRATION_SECONDS, celebration},
    parts::Rod,
    translucents::Translucents,
    uniforms::Ring,
    view::{FrameView, smoothstep},
};

const DROPS: u32 = 24;
/// Radians between one drop and the next, which spreads any number of them evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// Each ring is a sphere in the water's surface, which the slice cuts in a circle.
pub fn rings(view: &FrameView) -> Vec<Ring> {
    let (race, pose) = (view.state.race, &view.pose);
    let mut rings = Vec::new();
    let mut add = |centre: Vec4, radius: f32, strength: f32, width: f32| {
        if view.ana_offset(centre).abs() < radius + width {
            rings.push(Ring { centre: centre.xzw(), radius, strength, width, padding: Vec2::ZERO });
        }
    };
    if let Some(progress) = race.capsize_progress(view.state.between_ticks) {
        add(pose.position, 1.0 + 5.0 * progress.sqrt(), 1.1 * (1.0 - progress), 0.9);
        add(pose.position, 2.5 * progress, 0.8 * (1.0 - progress * progress), 1.6);
    } else {
        let speed_share = (pose.speed.abs() / 6.0).min(1.0);
        // The skiff's five hulls make one wave.
        for hull in
            race.kind().hulls().iter().step_by(if race.kind().hulls().len() > 3 { 4 } else { 1 })
        {
            let offset = hull.offset.as_vec2();
            let bow = pose.heading * (hull.length as f32 / 2.0 - 0.5 * speed_share);
            let centre = pose.position + pose.right * offset.x + pose.ana * offset.y + bow;
            add(
                centre,
                hull.radius as f32 + 0.3 * speed_share,
                0.4 + 0.6 * speed_share,
                0.2 + 0.35 * speed_share,
            );
        }
    }
    if let Some((_, position)) = race.next_buoy() {
        add(position, ROUNDING_RADIUS as f32, 0.9, 0.3);
    }
    if let Some((position, seconds_since)) = celebration(view) {
        add(
            position,
            ROUNDING_RADIUS as f32 + 5.0 * seconds_since,
            (1.0 - seconds_since / CELEBRATION_SECONDS) * smoothstep(0.0, 0.1, seconds_since),
            0.45,
        );
    }
    rings
}

pub fn splash(view: &FrameView, translucents: &mut Translucents) {
    let Some(progress) = view.state.race.capsize_progress(view.state.between_ticks) else {
        return;
    };
    for drop in 0..DROPS {
        let (across, onward) = (drop as f32 * GOLDEN_ANGLE).sin_cos();
        let outward = view.pose.right * across + view.pose.heading * onward;
        let rise_speed = 7.0 + 1.6 * (drop % 5) as f32;
        let position_at = |share: f32| {
            view.pose.position
                + outward * (1.2 + (2.0 + 0.7 * (drop % 7) as f32) * share)
                + view.water_normal * share * (rise_speed - 15.0 * share)
        };
        let streak = Rod::capsule(
            position_at(progress - 0.012),
            position_at(progress),
            0.1 + 0.03 * (drop % 3) as f32,
        );
        translucents.glow(
            streak,
            vec3(0.85, 0.95, 1.0),
            smoothstep(rise_speed / 15.0, rise_speed / 20.0, progress) * 0.9,
        );
    }
}
