//! Sets up a race on a course that has just opened.

use std::sync::Arc;

use bevy::prelude::*;
use rules::{
    TICK,
    lake::{self, Balance, Course, Playback, Race, ground},
    level::Built,
    replay::{Recording, Replay},
};
use scenery::lake::Moment;

use super::{
    aids, lessons,
    picture::LakeScenery,
    world::{LakeWorld, Sailor},
};
use crate::{
    plugins::levels::{Driver, LevelOpened, Progress, Session, Start, Trial},
    resources::{Notices, Settings},
};

pub fn open_course(
    mut commands: Commands,
    mut opened: MessageReader<LevelOpened>,
    last: Option<Res<LakeWorld>>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    mut session: ResMut<Session>,
    mut scenery: ResMut<LakeScenery>,
    mut notices: ResMut<Notices>,
) {
    let (Some(opened), Built::Course(course)) = (opened.read().last(), session.built.clone())
    else {
        return;
    };
    if !opened.same_level {
        scenery.set_course(&course);
    }
    if let Some(boat) = session.boat.filter(|_| session.is_player_driven()) {
        notices.remark(format!("The {boat}: a time, but no medal"), &[]);
    }
    let carried_on = last.filter(|_| opened.start == Start::Edited).and_then(|last| {
        let race = last.race().carried_onto(course.clone())?;
        Some(LakeWorld::new(Sailor::Player(race), last.helm.throttle, None))
    });
    let carried_on = match session.trial.filter(|_| session.is_player_driven()) {
        Some(Trial::From { at, .. }) => {
            Some(LakeWorld::new(Sailor::Player(sailed_to(&course, at)), 1.0, None))
        }
        _ => carried_on,
    };
    session.from_the_start = carried_on.is_none();
    commands.insert_resource(
        carried_on.unwrap_or_else(|| new_race(&course, &session, &settings, &progress)),
    );
}

/// The oracle's race, as it passes nearest to `point`.
fn sailed_to(course: &Arc<Course>, point: Vec4) -> Race {
    let gaps = lake::line(course).into_iter().map(|place| ground::to_world(place).distance(point));
    let nearest = gaps.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(tick, _)| tick);
    Moment::sailed(course.clone(), course.boat(), nearest.saturating_sub(1) as f32 * TICK as f32)
        .race
}

fn new_race(
    course: &Arc<Course>,
    session: &Session,
    settings: &Settings,
    progress: &Progress,
) -> LakeWorld {
    let boat = session.boat.unwrap_or(course.boat());
    let tape_of = |replay: &Replay| match &replay.recording {
        Recording::Course(tape) => Some(tape.clone()),
        Recording::Cave(_) => None,
    };
    match &session.driver {
        Driver::Player => {
            let balance = if settings.unaided_balance { Balance::Unaided } else { Balance::Cat };
            // A newcomer opens the throttle for themselves; after that it waits at full ahead.
            let ready = progress.lessons.contains(lessons::THROTTLE) || course.start_speed() > 0.0;
            let best = session.best(progress).filter(|_| settings.aids.has(aids::GHOST));
            let theirs = session.challenge.as_ref().and_then(|it| tape_of(&it.replay));
            let ghost = theirs.or_else(|| tape_of(&best?.run()?.ok()?));
            LakeWorld::new(
                Sailor::Player(Race::new(course.clone(), boat, balance)),
                f32::from(ready),
                ghost,
            )
        }
        Driver::Replay(replay) if let Some(tape) = tape_of(replay) => {
            LakeWorld::new(Sailor::Tape(Playback::new(course.clone(), tape)), 0.0, None)
        }
        _ => LakeWorld::new(Sailor::oracle(course.clone(), course.boat()), 0.0, None),
    }
}
