//! Help in the cave: why a flip was refused, the way out of a trap, and the guide.

use bevy::prelude::*;
use rules::cave::{Advice, Cost, Event, Refusal, Run};

use crate::{
    input::{Action, Controls},
    notices::{Notices, Phrase},
    save::Settings,
    session::Session,
    ui::count_flips,
    worlds::{CaveEvent, CaveWorld, Help, Signs},
};

/// Seconds without progress after which the guide is offered.
const STUCK: f32 = 60.0;
/// Seconds for which the nearest room to flip stays marked.
const ROOM_MARKED: f32 = 10.0;
/// Seconds for which unseen rock stays shown after it has stopped the body.
const ROCK_SHOWN: f32 = 0.7;
/// How fast the wisp closes on where the guide has put it, as a decay rate.
const WISP_EASE: f32 = 7.0;

/// The nearest that the player has come to winning, and the seconds since.
#[derive(Resource, Default)]
pub struct Headway {
    best: Option<Cost>,
    since: f32,
}

pub fn explain_refusals(
    time: Res<Time>,
    mut events: MessageReader<CaveEvent>,
    world: Res<CaveWorld>,
    settings: Res<Settings>,
    mut signs: ResMut<Signs>,
    mut notices: ResMut<Notices>,
) {
    let run = world.run();
    for CaveEvent(event) in events.read() {
        match event {
            Event::FlipRefused(refusal @ Refusal::NoRoom) => {
                let sides: Vec<_> =
                    run.tight_sides().into_iter().take(2).map(|side| side.name()).collect();
                notices
                    .remark(format!("{refusal}. Rock is too close: {}", sides.join(" and ")), &[]);
                signs.room =
                    run.nearest_room().map(|stance| (stance.centre.as_vec4(), ROOM_MARKED));
            }
            Event::FlipRefused(refusal) => notices.remark(refusal.to_string(), &[]),
            Event::NothingToUndo => notices.remark("Nothing to undo", &[]),
            Event::FlipBegan { .. } | Event::Undone => signs.room = None,
            _ => {}
        }
    }
    if let Some(side) = run.blocked().filter(|_| settings.aids.unseen_rock) {
        signs.rock = Some((side, ROCK_SHOWN));
    }
    signs.age(time.delta_secs());
}

pub fn consult_guide(
    time: Res<Time>,
    controls: Res<Controls>,
    settings: Res<Settings>,
    session: Res<Session>,
    mut world: ResMut<CaveWorld>,
    mut signs: ResMut<Signs>,
    mut notices: ResMut<Notices>,
) {
    for _ in controls.presses.iter().filter(|&&press| press == Action::Guide) {
        world.ask_guide();
    }
    let (run, help) = (world.run(), world.help());
    let advice = (help > Help::Off).then(|| run.advice()).flatten();
    signs.wisp = advice.filter(|_| help >= Help::Wisp).map(|advice| {
        let mut wisp = signs.wisp.unwrap_or(run.slice(1.0, 0.0).eye);
        wisp.smooth_nudge(&advice.wisp, WISP_EASE, time.delta_secs());
        wisp
    });
    let warn = run.trapped() && (settings.aids.trap_warning || help > Help::Off);
    notices.advice = match advice {
        _ if warn => Some(way_out(run, &session)),
        Some(advice) => Some(counsel(advice, help)),
        None => None,
    };
}

fn way_out(run: &Run, session: &Session) -> Phrase {
    match session.par {
        None => Phrase::new("This cave cannot be won", &[]),
        Some(_) if run.can_undo() => {
            Phrase::new("The crystal cannot be reached from here. Undo", &[Action::Undo])
        }
        Some(_) => {
            Phrase::new("The crystal cannot be reached from here. Restart", &[Action::Restart])
        }
    }
}

fn counsel(Advice { flips_left, flip, .. }: Advice, help: Help) -> Phrase {
    let left = if flips_left == 0 { "No flips".into() } else { count_flips(flips_left) };
    match (help, flip) {
        (Help::Flip, Some(flip)) => {
            Phrase::new(format!("Flip {} here", flip.name()), &[Action::for_flip(flip)])
        }
        (Help::Wisp, Some(_)) => Phrase::new("Flip here. To be told which way", &[Action::Guide]),
        (Help::Wisp | Help::Flip, None) => {
            Phrase::new(format!("{left} to go. Follow the wisp"), &[])
        }
        _ => Phrase::new(format!("{left} to go. To be shown the way"), &[Action::Guide]),
    }
}

pub fn offer_guide(
    time: Res<Time>,
    world: Res<CaveWorld>,
    settings: Res<Settings>,
    mut headway: ResMut<Headway>,
    mut notices: ResMut<Notices>,
) {
    let Some(cost) = world.run().cave().cost(world.run().stance()) else { return };
    headway.since += time.delta_secs();
    if headway.best.is_none_or(|best| cost < best) {
        *headway = Headway { best: Some(cost), since: 0.0 };
    } else if headway.since > STUCK && world.help() == Help::Off && settings.aids.guide_offer {
        headway.since = -STUCK;
        notices.remark(
            "Lost? The guide knows the way from here, and tells only as much as you ask",
            &[Action::Guide],
        );
    }
}
