//! Says why a flip or a walk was stopped, and marks where there is room.

use bevy::prelude::*;
use rules::cave::{Event, Refusal, Run};

use super::{
    aids,
    guide::GuideHints,
    piece_words,
    world::{CaveEvent, CaveWorld},
};
use crate::resources::{Notices, Settings, common};

/// Seconds for which unseen rock stays shown after it has stopped the body.
const ROCK_MARK_TIME: f32 = 0.7;

/// For a flip that has no room, or that a veil stops.
pub fn why_refused(run: &Run, refusal: Refusal) -> String {
    if let Refusal::Veil(up) = refusal {
        return piece_words::veil_refusal(run, up);
    }
    let sides = Vec::from_iter(run.tight_sides(None).into_iter().take(2).map(|side| side.name()));
    let what = if run.cave().has_pieces() { "Something solid" } else { "Rock" };
    match sides.join(" and ") {
        // In Kelvin's lattice the ball may be clear, and yet the turned body not fit.
        sides if sides.is_empty() => format!("{refusal}. {what} is too close for this one"),
        sides => format!("{refusal}. {what} is too close: {sides}"),
    }
}

pub fn explain_refusals(
    time: Res<Time>,
    mut events: MessageReader<CaveEvent>,
    mut world: ResMut<CaveWorld>,
    settings: Res<Settings>,
    mut hints: ResMut<GuideHints>,
    mut notices: ResMut<Notices>,
) {
    if std::mem::take(&mut world.restart_undone) {
        notices.remark("The restart is undone. You can restart again", &[common::RESTART]);
    }
    let run = world.run();
    for CaveEvent(event) in events.read() {
        match event {
            Event::FlipRefused(refusal @ (Refusal::NoRoom | Refusal::Veil(_))) => {
                let asked = world.last_flip_asked.map(|(up, _)| up);
                notices.remark(why_refused(run, *refusal), &[]);
                hints.mark_room(run, *refusal, asked);
            }
            Event::FlipRefused(refusal) => notices.remark(refusal.to_string(), &[]),
            Event::NothingToUndo => notices.remark("Nothing to undo", &[]),
            Event::FlipBegan { .. } | Event::Undone => hints.room = None,
            _ => {}
        }
    }
    if let Some(side) = run.blocked().filter(|_| settings.aids.has(aids::UNSEEN_ROCK)) {
        hints.rock = Some((side, ROCK_MARK_TIME));
    }
    hints.age(time.delta_secs());
}
