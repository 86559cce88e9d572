//! The buoys, and the lights that lead to them.

use std::f32::consts::TAU;

use glam::{Vec3, Vec4, vec3};
use rules::lake::{BUOY_RADIUS, Phase, ground::to_world};

use super::{
    Uniforms,
    parts::Rod,
    translucents::{Translucents, side_colour},
    uniforms::{Buoy, fill_slots},
    view::{FrameView, smoothstep},
};

const GOLD: Vec3 = vec3(0.9, 0.4, 0.01);
const RED: Vec3 = vec3(0.75, 0.025, 0.02);
const GREY: Vec3 = vec3(0.25, 0.27, 0.3);
const RADIUS: f32 = BUOY_RADIUS as f32;
/// A buoy throws sparks and a ripple for this long after it is rounded.
pub const CELEBRATION_SECONDS: f32 = 1.3;
const SPARKS: u32 = 9;

/// The position of the buoy last rounded and the seconds since, while its celebration lasts.
pub fn celebration(view: &FrameView) -> Option<(Vec4, f32)> {
    let race = view.state.race;
    let split = race.splits().last()?;
    let position = to_world(race.course().buoys()[race.splits().len() - 1]);
    let seconds_since = match race.phase() {
        // The race's clock has stopped, so the last buoy celebrates over and over.
        Phase::Finished => view.time.rem_euclid(1.5 * CELEBRATION_SECONDS),
        _ => {
            (race.time().seconds() - split.seconds()
                + f64::from(view.state.between_ticks) * rules::TICK) as f32
        }
    };
    (seconds_since < CELEBRATION_SECONDS).then_some((position, seconds_since))
}

pub fn write(view: &FrameView, translucents: &mut Translucents, out: &mut Uniforms) {
    let race = view.state.race;
    let next = race.splits().len();
    let positions = race.course().buoys().iter().map(|&position| to_world(position));
    let in_slice = positions.clone().enumerate().filter_map(|(index, position)| {
        let (colour, glow) = match index.cmp(&next) {
            std::cmp::Ordering::Less => (GREY, 0.0),
            std::cmp::Ordering::Equal => (GOLD, 0.3),
            std::cmp::Ordering::Greater => (RED, 0.25),
        };
        let submersion = if index == next { 0.0 } else { hides_boat(view, position) };
        let centre =
            position + Vec4::Y * (2.0 * view.swell_lift(position) - 1.3 * RADIUS * submersion);
        (view.ana_offset(centre).abs() < RADIUS).then_some(Buoy { centre, colour, glow })
    });
    out.counts.buoys = fill_slots(&mut out.buoys, in_slice);

    // In the level view, plumb lines show how far ana or kata the next few hang.
    for position in positions.skip(next).take(3) {
        let offset = (position - view.pose.position).dot(view.water_normal);
        let foot = position - view.water_normal * offset;
        let width = 0.05 + 0.002 * position.distance(view.slice.eye);
        let opacity =
            smoothstep(0.6, 1.0, view.swing) * smoothstep(RADIUS, 2.0 * RADIUS, offset.abs());
        let line =
            Rod::capsule(foot, position - view.water_normal * RADIUS.copysign(offset), width);
        translucents.glow(line, side_colour(offset), opacity);
        translucents.glow(Rod::ball(foot, 4.0 * width), side_colour(offset), opacity);
    }
    if let Some((_, position)) = race.next_buoy() {
        let offset = view.ana_offset(position);
        let off_slice_share = smoothstep(0.6 * RADIUS, RADIUS, offset.abs());
        translucents.glow(
            Rod::ball(position, 2.4 * RADIUS),
            GOLD * 1.6,
            0.35 * (1.0 - off_slice_share),
        );
        let drawn_at = view.onto_slice(position);
        let distance_fade = smoothstep(2.0, 5.0, drawn_at.distance(view.pose.position))
            * smoothstep(5.0, 11.0, drawn_at.distance(view.slice.eye));
        translucents.outline(
            Rod::ball(position, RADIUS),
            side_colour(offset),
            0.8 * off_slice_share * distance_fade,
        );
    }
    translucents.end_group();

    if let Some((position, seconds_since)) = celebration(view) {
        let life_left = 1.0 - seconds_since / CELEBRATION_SECONDS;
        for spark in 0..SPARKS {
            let (across, onward) = (spark as f32 * TAU / SPARKS as f32).sin_cos();
            let outward = (view.slice.right * across + view.ahead * onward) * 2.6;
            let rise_speed = 6.5 + (spark % 3) as f32;
            let position_at = |time: f32| {
                position + outward * time + view.water_normal * time * (rise_speed - 4.0 * time)
            };
            translucents.glow(
                Rod::capsule(position_at(seconds_since - 0.03), position_at(seconds_since), 0.13),
                GOLD * 2.0,
                life_left.sqrt(),
            );
        }
        translucents.end_group();
    }
}

/// 1 where a buoy would hide the boat from the eye, easing to 0 a few metres away.
fn hides_boat(view: &FrameView, position: Vec4) -> f32 {
    let (to_eye, offset) = (view.slice.eye - view.pose.position, position - view.pose.position);
    let share = (offset.dot(to_eye) / to_eye.length_squared().max(1e-6)).clamp(0.0, 1.0);
    smoothstep(3.3, 2.2, offset.distance(to_eye * share))
}
