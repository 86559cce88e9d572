//! Shows one prompt at a time, until the player has done the thing.

use bevy::{platform::collections::HashMap, prelude::*};
use rules::{cave, level::World};

use crate::{
    input::{Action, Controls, Offered},
    lessons::{Deed, Lesson, TEACHINGS},
    notices::Notices,
    save::{Progress, Settings},
    session::Session,
    worlds::{CaveEvent, CaveWorld, Help, LakeWorld},
};

/// Seconds of calm between one prompt and the next.
const BREATH: f32 = 1.5;
/// Seconds after which an unheeded prompt makes way for the next, until another level.
const LONGEST_PROMPT: f32 = 20.0;
/// Radians of lean into w at which squaring up is worth learning.
const SLANTED: f32 = 0.15;
/// Voxels off the slice at which the crystal is lost to sight.
const OFF_SLICE: f32 = 3.0;

#[derive(Resource, Default)]
pub struct LessonTimers {
    /// Seconds for which each lesson's actions have been held.
    practice: HashMap<Lesson, f32>,
    /// Seconds for which each prompt has been up in this level.
    shown: HashMap<Lesson, f32>,
    calm: f32,
}

pub fn restart_lesson_timers(mut timers: ResMut<LessonTimers>) {
    timers.shown.clear();
    timers.calm = BREATH;
}

/// Outside the campaign, anything may be needed.
fn place_in_campaign(session: &Session) -> usize {
    session.level.index().unwrap_or(usize::MAX)
}

pub fn teach(
    time: Res<Time>,
    controls: Res<Controls>,
    session: Res<Session>,
    settings: Res<Settings>,
    cave: Option<Res<CaveWorld>>,
    lake: Option<Res<LakeWorld>>,
    mut events: MessageReader<CaveEvent>,
    mut timers: ResMut<LessonTimers>,
    mut progress: ResMut<Progress>,
    mut notices: ResMut<Notices>,
) {
    let seconds = time.delta_secs();
    let events: Vec<_> = events.read().map(|event| event.0).collect();
    let began = events.iter().any(|event| matches!(event, cave::Event::FlipBegan { .. }));
    let flipped =
        cave.as_ref().and_then(|cave| cave.last_flip_asked).filter(|_| began).map(Action::for_flip);
    let in_use = |action: &Action| {
        controls.held(*action) > 0.0
            || (*action == Action::LookRight && controls.drag != Vec2::ZERO)
            || (*action == Action::ThrottleUp && controls.lever.is_some())
    };
    timers.calm -= seconds;
    let mut prompt = None;
    for teaching in TEACHINGS.iter().filter(|teaching| teaching.world == session.level.world()) {
        let lesson = teaching.lesson;
        if progress.lessons.contains(&lesson) || teaching.from > place_in_campaign(&session) {
            continue;
        }
        let done = match teaching.deed {
            Deed::Hold(needed) => {
                let practice = timers.practice.entry(lesson).or_default();
                *practice += if teaching.actions.iter().any(in_use) { seconds } else { 0.0 };
                *practice >= needed
            }
            Deed::Press => teaching.actions.iter().any(|action| controls.presses.contains(action)),
            Deed::Flip => flipped
                .is_some_and(|flip| lesson == Lesson::Flip || teaching.actions.contains(&flip)),
            Deed::Undo => events.contains(&cave::Event::Undone),
            Deed::Lever(least) => {
                teaching.actions.iter().any(in_use)
                    && lake.as_ref().is_some_and(|lake| lake.helm.throttle >= least)
            }
        };
        let timely = cave.as_ref().is_none_or(|cave| is_timely(lesson, cave));
        // A flip or an undo has already changed what made it timely.
        if done && (timely || matches!(teaching.deed, Deed::Flip | Deed::Undo)) {
            progress.lessons.insert(lesson);
            timers.calm = BREATH;
        } else if timely && timers.shown.get(&lesson).is_none_or(|&shown| shown < LONGEST_PROMPT) {
            prompt = prompt.or(Some(teaching));
        }
    }
    // A wrong flip is answered at once.
    let prompt = prompt
        .filter(|teaching| timers.calm <= 0.0 || teaching.deed == Deed::Undo)
        .filter(|_| settings.aids.prompts && session.outcome.is_none());
    if let Some(teaching) = prompt.filter(|_| notices.advice.is_none()) {
        *timers.shown.entry(teaching.lesson).or_default() += seconds;
    }
    notices.lesson = prompt.map(|teaching| teaching.phrase());
}

/// A prompt waits until obeying it would do something, and would not cost the player par.
fn is_timely(lesson: Lesson, cave: &CaveWorld) -> bool {
    let run = cave.run();
    let flips_left = |stance| run.cave().cost(stance).map(|cost| cost.flips);
    let helps = |flip| {
        let after = run.landing(flip).and_then(flips_left);
        run.on_ground() && after.is_some_and(|after| Some(after + 1) == flips_left(run.stance()))
    };
    match lesson {
        Lesson::FaceCrystal => {
            run.slice(1.0, 0.0).locate(run.cave().crystal_centre()).w.abs() > OFF_SLICE
        }
        Lesson::SquareUp => run.facing().w_readout().1 > SLANTED,
        Lesson::Undo => run.flips() > 0 && !run.is_on_par() && run.undo_regains_par(),
        Lesson::Flip => helps(cave::Flip::Ahead),
        Lesson::FlipInW => helps(cave::Flip::Ana) || helps(cave::Flip::Kata),
        _ => true,
    }
}

/// Buttons come on to the screen as the campaign comes to need them.
pub fn offer_controls(
    session: Res<Session>,
    progress: Res<Progress>,
    cave: Option<Res<CaveWorld>>,
    mut offered: ResMut<Offered>,
) {
    let reached = |lesson| {
        let due = TEACHINGS.iter().any(|teaching| {
            teaching.lesson == lesson && teaching.from <= place_in_campaign(&session)
        });
        session.level.world() == World::Cave && (due || progress.lessons.contains(&lesson))
    };
    *offered = Offered {
        twists: reached(Lesson::Twist) || progress.lessons.contains(&Lesson::Look),
        flips: reached(Lesson::Flip),
        // The guide may call for a sidestep before any cave has.
        sidesteps: reached(Lesson::Sidestep)
            || cave.as_ref().is_some_and(|cave| cave.help() >= Help::Wisp),
        undo: cave.is_some_and(|cave| cave.can_undo()),
    };
}

pub fn age_notices(time: Res<Time>, mut notices: ResMut<Notices>) {
    notices.age(time.delta_secs());
}
