//! Help in the cave: the way out of a trap, and the guide.

use bevy::prelude::*;
use rules::{
    cave::{Advice, Cost, HiddenSide, Refusal, Run, TrapCause, Up},
    level::format_flips,
};

use super::{
    actions, aids,
    flipping::FlipAim,
    world::{CaveWorld, Help},
};
use crate::{
    plugins::{input::Controls, levels::Session},
    resources::{Aid, Notices, Phrase, Settings, common, count_down},
};

/// Seconds without progress after which the guide is offered.
const STUCK_TIME: f32 = 60.0;
/// Seconds without progress after which a player who has only to turn round is told so.
const ASTRAY_TIME: f32 = 12.0;
/// Seconds for which the nearest room to flip stays marked.
const ROOM_MARK_TIME: f32 = 10.0;
/// How fast the wisp closes on where the guide has put it, as a decay rate.
const WISP_EASE: f32 = 7.0;

/// Voxels below the body at which the wisp is down a drop.
const BELOW: f32 = 3.0;

/// Seconds for which the guide's button is held to give up gold and be shown the way.
const GUIDE_HOLD: f32 = 0.8;

/// Marks that the picture and the HUD show for a while. Those that time out hold the seconds that they have left.
#[derive(Resource, Default)]
pub struct GuideHints {
    pub wisp: Option<Vec4>,
    /// The nearest place with room to flip.
    pub room: Option<(Vec4, f32)>,
    /// The side on which unseen rock has stopped the body.
    pub rock: Option<(HiddenSide, f32)>,
}

impl GuideHints {
    /// Marks the nearest place where the flip to `up` would not meet this refusal.
    pub fn mark_room(&mut self, run: &Run, refusal: Refusal, up: Option<Up>) {
        let up = match refusal {
            Refusal::Veil(up) => Some(up),
            _ => up.filter(|_| run.tight_sides(None).is_empty()),
        };
        self.room = run.nearest_room(up).map(|room| (run.cave().place(room), ROOM_MARK_TIME));
    }

    pub fn age(&mut self, seconds: f32) {
        count_down(&mut self.room, seconds);
        count_down(&mut self.rock, seconds);
    }
}

/// What the guide remembers from frame to frame.
#[derive(Resource, Default)]
pub struct GuideState {
    /// Seconds for which its button has been held, over the offer to show the way.
    held: Option<f32>,
    /// The flips made when it last said how to get back to par.
    warned_at: Option<u32>,
}

/// The nearest that the player has come to winning, and the seconds since.
#[derive(Resource, Default)]
pub struct BestApproach {
    best: Option<Cost>,
    since: f32,
}

/// A tap never costs anything. Only a hold that began with the warning in view marks a run as guided.
pub fn press_guide(
    time: Res<Time>,
    controls: Controls,
    notices: Res<Notices>,
    mut state: ResMut<GuideState>,
    mut world: ResMut<CaveWorld>,
) {
    let presses = controls.count(common::GUIDE);
    match state.held.take().map(|held| held + time.delta_secs()) {
        Some(_) if presses > 0 || !controls.is_held(common::GUIDE) => world.step_guide(),
        Some(GUIDE_HOLD..) => world.show_way(),
        held => state.held = held,
    }
    let warned = notices.advice.as_ref().is_some_and(|advice| advice.held);
    if presses == 1 && warned && world.help() == Help::FlipsLeft {
        state.held = Some(0.0);
    } else {
        (0..presses).for_each(|_| world.step_guide());
    }
}

pub fn consult_guide(
    time: Res<Time>,
    settings: Res<Settings>,
    session: Res<Session>,
    aim: Res<FlipAim>,
    world: Res<CaveWorld>,
    mut state: ResMut<GuideState>,
    mut hints: ResMut<GuideHints>,
    mut notices: ResMut<Notices>,
) {
    let (run, help) = (world.run(), world.help());
    let advice = (help >= Help::FlipsLeft).then(|| run.advice()).flatten();
    // At a slanted flip it would lie off the slice, and would draw the player away from the place.
    let is_at_flip = |advice: &Advice| advice.flip.is_some() && !run.cave().lattice().is_cubic();
    hints.wisp = advice.filter(|advice| help >= Help::Wisp && !is_at_flip(advice)).map(|advice| {
        let mut wisp = hints.wisp.unwrap_or(run.slice(1.0, 0.0).eye);
        wisp.smooth_nudge(&advice.wisp, WISP_EASE, time.delta_secs());
        wisp
    });
    let warn = run.trapped() && (settings.aids.has(aids::TRAP_WARNING) || help > Help::Off);
    notices.advice = match advice {
        _ if let Help::Hint(number) = help => {
            let hints = &run.cave().file().hints;
            let hint = format!("Hint {} of {}: {}", number + 1, hints.len(), hints[number]);
            Some(match warn {
                true => {
                    let way_out = way_out(run, &session);
                    Phrase { text: format!("{hint} {}", way_out.text), ..way_out }
                }
                false => Phrase::new(format!("{hint} More help:"), &[common::GUIDE]),
            })
        }
        _ if warn => Some(way_out(run, &session)),
        Some(advice) => Some(advice_phrase(&world, aim.in_view, advice)),
        None => None,
    };
    let over_par = (advice.is_some() && !run.is_on_par()).then(|| run.flips());
    if std::mem::replace(&mut state.warned_at, over_par) != over_par && over_par.is_some() {
        match run.undo_regains_par() {
            true => notices.remark("That is over par. Undo is the way to par", &[actions::UNDO]),
            false => {
                notices.remark("That is over par. A restart is the way to par", &[common::RESTART])
            }
        }
    }
}

fn way_out(run: &Run, session: &Session) -> Phrase {
    let trouble = match run.trap_cause() {
        Some(TrapCause::Pearl) => "A pearl is in the wrong place, and there is no win from here",
        Some(TrapCause::Gate) => "A gate has opened too soon, and there is no win from here",
        Some(TrapCause::Body) | None => "The crystal cannot be reached from here",
    };
    match session.par {
        None => Phrase::new("This cave cannot be won", &[]),
        Some(_) if run.can_undo() => Phrase::new(format!("{trouble}. Undo"), &[actions::UNDO]),
        Some(_) => Phrase::new(format!("{trouble}. Restart"), &[common::RESTART]),
    }
}

/// The way that the guide is showing, in a cave that is not cubic.
pub fn slanted_advice(world: &CaveWorld) -> Option<Advice> {
    let is_shown = world.help() >= Help::Wisp && !world.run().cave().lattice().is_cubic();
    is_shown.then(|| world.run().advice()).flatten()
}

fn advice_phrase(
    world: &CaveWorld,
    in_view: Option<Up>,
    Advice { flips_left, flip, wisp }: Advice,
) -> Phrase {
    let run = world.run();
    let left = if flips_left == 0 { "No flips".into() } else { format_flips(flips_left) };
    let way = run.facing().locate((wisp - run.place()).as_dvec4());
    let (side, step) =
        if way.z > 0.0 { ("ana", actions::STEP_ANA) } else { ("kata", actions::STEP_KATA) };
    match (world.help(), flip) {
        (Help::Flip, Some(up)) => match run.name_of(up).filter(|_| up.lattice.is_cubic()) {
            Some(flip) => {
                Phrase::new(format!("Flip {} here", flip.name()), &[actions::for_flip(flip)])
            }
            None if in_view == Some(up) => Phrase::new(
                format!("Flip onto the {} wall here", up.name.wall()),
                &[actions::FLIP_LOOKED],
            ),
            None => Phrase::new(
                format!("Flip here. First face the {} wall", up.name.wall()),
                &[actions::FACE_CRYSTAL],
            ),
        },
        (Help::Wisp, Some(_)) => Phrase::new("Flip here. To be told which way", &[common::GUIDE]),
        (Help::Wisp | Help::Flip, None) if !run.cave().lattice().is_cubic() => {
            let is_below = (run.place() - wisp).dot(run.up().vector().as_vec4()) > BELOW;
            let follow = if is_below { "Drop to" } else { "Follow" };
            let text = format!("{left} to go. {follow} the wisp, or be led");
            Phrase { held: true, ..Phrase::new(text, &[actions::FACE_CRYSTAL]) }
        }
        (Help::Wisp | Help::Flip, None) if way.z.abs() > way.truncate().length() => {
            Phrase::new(format!("{left} to go. The wisp is {side} of you: sidestep"), &[step])
        }
        (Help::Wisp | Help::Flip, None) => {
            Phrase::new(format!("{left} to go. Follow the wisp"), &[])
        }
        _ if world.is_guided() => {
            Phrase::new(format!("{left} to go. To be shown the way"), &[common::GUIDE])
        }
        _ => {
            let text = format!("{left} to go. To give up gold and be shown the way");
            Phrase { held: true, ..Phrase::new(text, &[common::GUIDE]) }
        }
    }
}

pub fn offer_guide(
    time: Res<Time>,
    world: Res<CaveWorld>,
    settings: Res<Settings>,
    mut approach: ResMut<BestApproach>,
    mut notices: ResMut<Notices>,
) {
    let Some(cost) = world.run().cave().cost(world.run().state()) else { return };
    let before = approach.since;
    approach.since += time.delta_secs();
    if approach.best.is_none_or(|best| cost < best) {
        *approach = BestApproach { best: Some(cost), since: 0.0 };
    } else if (before..approach.since).contains(&ASTRAY_TIME)
        && cost.flips == 0
        && settings.aids.has(Aid::PROMPTS)
    {
        let (cave, slice) = (world.run().cave(), world.run().slice(1.0, 0.0));
        let way = cave.crystal_centre() - slice.eye;
        if way.normalize_or_zero().dot(slice.forward) < 0.9
            && world.run().wins_by_walking_straight()
        {
            notices.remark(
                "No flip or detour is needed. Face the crystal, and walk",
                &[actions::FACE_CRYSTAL],
            );
        }
    } else if approach.since > STUCK_TIME
        && world.help() == Help::Off
        && settings.aids.has(aids::GUIDE_OFFER)
    {
        approach.since = -STUCK_TIME;
        notices.remark("Lost? The guide tells only as much as you ask", &[common::GUIDE]);
    }
}
