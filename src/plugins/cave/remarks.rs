//! Words for what a player sees and might misread.

use bevy::prelude::*;
use rules::cave::{Event, Lattice};

use super::{
    aids, piece_words,
    world::{CaveEvent, CaveWorld},
};
use crate::{
    plugins::levels::Progress,
    resources::{Aid, Notices, Phrase, Settings},
};

/// Saves hold it, among the lessons learned.
const SEAMS_LESSON: &str = "GoldenSeams";
/// Voxels from the eye within which the crystal looks as if it could be touched.
const LOOKS_NEAR: f32 = 2.5;
/// The most steps that a win can take, and still be within reach.
const STEPS_IN_REACH: u32 = 6;

/// Once, after a flip, when nothing else is being said.
pub fn explain_golden_seams(
    world: Res<CaveWorld>,
    settings: Res<Settings>,
    mut progress: ResMut<Progress>,
    mut notices: ResMut<Notices>,
) {
    let run = world.run();
    let are_shown = run.cave().lattice().is_cubic()
        && run.up() != Lattice::Cubic.first_up()
        && settings.aids.has(aids::WALL_GLYPHS);
    let is_quiet = run.on_ground() && !run.won() && notices.latest_remark().is_none();
    let is_due = settings.aids.has(Aid::PROMPTS) && !progress.lessons.contains(SEAMS_LESSON);
    if are_shown && is_quiet && is_due {
        progress.lessons.insert(SEAMS_LESSON.into());
        notices.remark("Golden seams mark the floor that you started on", &[]);
    }
}

/// A crystal that fills the view and is not won would seem broken.
pub fn explain_reach(world: Res<CaveWorld>, mut notices: ResMut<Notices>) {
    let run = world.run();
    let (eye, crystal) = (run.slice(1.0, 0.0).eye, run.cave().crystal());
    let (least, most) = (crystal.from, crystal.to);
    let looks_near = eye.distance(eye.clamp(least.as_vec4(), most.as_vec4())) < LOOKS_NEAR;
    if looks_near && run.on_ground() && !run.won() && notices.advice.is_none() {
        let cost = run.cave().cost(run.state());
        if cost.is_none_or(|cost| cost.flips > 0 || cost.steps > STEPS_IN_REACH) {
            let from = if cost.is_some_and(|it| it.flips == 1) {
                "without another flip"
            } else {
                "from here"
            };
            notices.advice = Some(Phrase::new(format!("The crystal is out of reach {from}"), &[]));
        }
    }
}

/// A gate often opens out of sight.
pub fn announce_gates(
    mut events: MessageReader<CaveEvent>,
    world: Res<CaveWorld>,
    mut notices: ResMut<Notices>,
) {
    let opening = |event: &CaveEvent| match event.0 {
        Event::Opened(sign) => piece_words::opening(world.run(), sign),
        _ => None,
    };
    let openings = Vec::from_iter(events.read().filter_map(opening));
    if !openings.is_empty() {
        notices.remark(openings.join(". "), &[]);
    }
}
