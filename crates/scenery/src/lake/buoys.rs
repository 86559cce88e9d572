//! The buoys, and the lights that lead to them.

use std::f32::consts::TAU;

use glam::{Vec3, Vec4, vec3};
use rules::lake::{BUOY_RADIUS, Phase, ground::to_world};

use super::{
    Uniforms,
    ghosts::{Ghosts, side_colour},
    parts::Rod,
    uniforms::{Buoy, fill},
    view::{FrameView, ease},
};

const GOLD: Vec3 = vec3(0.9, 0.4, 0.01);
const RED: Vec3 = vec3(0.75, 0.025, 0.02);
const GREY: Vec3 = vec3(0.25, 0.27, 0.3);
const RADIUS: f32 = BUOY_RADIUS as f32;
/// Seconds for which a rounded buoy answers.
pub const ANSWER: f32 = 1.3;
const SPARKS: u32 = 9;

/// The buoy last rounded and the seconds since, while it is still answering.
pub fn answering(view: &FrameView) -> Option<(Vec4, f32)> {
    let race = view.sight.race;
    let split = race.splits().last()?;
    let place = to_world(race.course().buoys()[race.splits().len() - 1]);
    let since = match race.phase() {
        // The clock has stopped, so the last buoy answers over and over.
        Phase::Finished => view.time.rem_euclid(1.5 * ANSWER),
        _ => {
            (race.time().seconds() - split.seconds()
                + f64::from(view.sight.between_ticks) * rules::TICK) as f32
        }
    };
    (since < ANSWER).then_some((place, since))
}

pub fn write(view: &FrameView, ghosts: &mut Ghosts, out: &mut Uniforms) {
    let race = view.sight.race;
    let next = race.splits().len();
    let places = race.course().buoys().iter().map(|&place| to_world(place));
    let in_slice = places.clone().enumerate().filter_map(|(index, place)| {
        let colour = match index.cmp(&next) {
            std::cmp::Ordering::Less => GREY.extend(0.0),
            std::cmp::Ordering::Equal => GOLD.extend(0.3),
            std::cmp::Ordering::Greater => RED.extend(0.25),
        };
        let duck = if index == next { 0.0 } else { in_the_way(view, place) };
        let centre = place + Vec4::Y * (2.0 * view.bob(place) - 1.3 * RADIUS * duck);
        (view.off_slice(centre).abs() < RADIUS).then_some(Buoy { centre, colour })
    });
    out.counts.buoys = fill(&mut out.buoys, in_slice);

    // In the level view, plumb lines show how far ana or kata the next few hang.
    for place in places.skip(next).take(3) {
        let offset = (place - view.pose.position).dot(view.sheet);
        let foot = place - view.sheet * offset;
        let width = 0.05 + 0.002 * place.distance(view.slice.eye);
        let shown = ease(0.6, 1.0, view.swing) * ease(RADIUS, 2.0 * RADIUS, offset.abs());
        let line = Rod::even(foot, place - view.sheet * RADIUS.copysign(offset), width);
        ghosts.glow(line, side_colour(offset), shown);
        ghosts.glow(Rod::ball(foot, 4.0 * width), side_colour(offset), shown);
    }
    if let Some((_, place)) = race.next_buoy() {
        let offset = view.off_slice(place);
        let gone = ease(0.6 * RADIUS, RADIUS, offset.abs());
        ghosts.glow(Rod::ball(place, 2.4 * RADIUS), GOLD * 1.6, 0.35 * (1.0 - gone));
        let drawn = view.onto_slice(place);
        let clear = ease(2.0, 5.0, drawn.distance(view.pose.position))
            * ease(5.0, 11.0, drawn.distance(view.slice.eye));
        ghosts.outline(Rod::ball(place, RADIUS), side_colour(offset), 0.8 * gone * clear);
    }
    ghosts.close_bunch();

    if let Some((place, since)) = answering(view) {
        let left = 1.0 - since / ANSWER;
        for spark in 0..SPARKS {
            let (across, onward) = (spark as f32 * TAU / SPARKS as f32).sin_cos();
            let outward = (view.slice.right * across + view.ahead * onward) * 2.6;
            let leap = 6.5 + (spark % 3) as f32;
            let flown =
                |time: f32| place + outward * time + view.sheet * time * (leap - 4.0 * time);
            ghosts.glow(
                Rod::even(flown(since - 0.03), flown(since), 0.13),
                GOLD * 2.0,
                left.sqrt(),
            );
        }
        ghosts.close_bunch();
    }
}

/// 1 where a buoy would hide the boat from the eye, easing to 0 a few metres away.
fn in_the_way(view: &FrameView, place: Vec4) -> f32 {
    let (to_eye, offset) = (view.slice.eye - view.pose.position, place - view.pose.position);
    let share = (offset.dot(to_eye) / to_eye.length_squared().max(1e-6)).clamp(0.0, 1.0);
    ease(3.3, 2.2, offset.distance(to_eye * share))
}
