//! Opens a level in either world.

use std::sync::Arc;

use bevy::{ecs::component::Mutable, platform::time::Instant, prelude::*};
use rules::{
    cave::{self, Run},
    lake::{self, Balance, Race},
    replay::{Recording, Replay},
};

use super::baking::WAITING;
use crate::{
    input::Action,
    lessons::Lesson,
    levels::{Built, today},
    notices::{Notices, Phrase},
    save::{Progress, SaveStore, Settings},
    session::{Driver, Opening, Session, Start},
    viewing::Viewing,
    worlds::{
        CaveEvent, CaveScenery, CaveWorld, LakeEvent, LakeScenery, LakeWorld, Sailor, Walker,
    },
};

/// A level has just been opened, or opened afresh.
#[derive(Message)]
pub struct LevelOpened;

pub fn open_level(
    mut commands: Commands,
    mut opening: ResMut<Opening>,
    last: Option<Res<Session>>,
    (last_cave, last_lake): (Option<ResMut<CaveWorld>>, Option<Res<LakeWorld>>),
    settings: Res<Settings>,
    mut progress: ResMut<Progress>,
    mut store: ResMut<SaveStore>,
    mut scenery: ResMut<LakeScenery>,
    mut viewing: ResMut<Viewing>,
    mut notices: ResMut<Notices>,
    mut opened: MessageWriter<LevelOpened>,
    (mut cave_events, mut lake_events): (ResMut<Messages<CaveEvent>>, ResMut<Messages<LakeEvent>>),
) {
    let same = last.as_deref().filter(|last| last.level == opening.level);
    let Some(built) = same.map(|last| last.built.clone()).or_else(|| build_a_little(&mut opening))
    else {
        return;
    };
    let Opening { level, boat, driver, start, .. } = &*opening;
    // Only the player's own run is carried over.
    let was_played = last.as_ref().is_some_and(|last| last.is_played());
    let (last_cave, last_lake) =
        (last_cave.filter(|_| was_played), last_lake.filter(|_| was_played));
    let mut session = Session {
        level: level.clone(),
        boat: boat.filter(|&boat| matches!(&built, Built::Course(course) if course.boat() != boat)),
        driver: driver.clone(),
        name: level.title(),
        fingerprint: built.fingerprint(),
        par: built.par(),
        daily: same.map_or(level.is_todays().then(today), |last| last.daily),
        begun: same.is_some_and(|last| last.begun),
        from_the_start: true,
        outcome: None,
        built,
    };

    commands.remove_resource::<Opening>();
    // What happened this frame happened in the level that is being left.
    cave_events.clear();
    lake_events.clear();
    viewing.restart();
    notices.clear();
    introduce(&session, &mut notices);
    match &session.built {
        Built::Cave(cave) => {
            commands.remove_resource::<LakeWorld>();
            let last_cave = last_cave.map(ResMut::into_inner).filter(|last| !last.run().won());
            let stayed = last_cave.as_ref().filter(|_| *start == Start::Edited).and_then(|last| {
                let (centre, facing) = (last.run().stance().centre, last.run().facing());
                Some(CaveWorld::new(Walker::Player(Run::placed(cave.clone(), centre, facing)?)))
            });
            session.from_the_start = stayed.is_none();
            let restarted = last_cave.filter(|_| same.is_some_and(|last| last.from_the_start));
            commands.insert_resource(stayed.unwrap_or_else(|| {
                cave_world(cave, &session, *start, restarted, &mut store, &mut notices)
            }));
            if same.is_none() {
                commands.insert_resource(CaveScenery(
                    scenery::cave::Scenery::of(cave).for_decorated_only(),
                ));
            }
        }
        Built::Course(course) => {
            commands.remove_resource::<CaveWorld>();
            commands.remove_resource::<CaveScenery>();
            if progress.bypass_change_detection().count_capsizes(&session.key(), &session.level) {
                progress.set_changed();
            }
            let stayed = last_lake.filter(|_| *start == Start::Edited).and_then(|last| {
                let race = last.race().carried_onto(course.clone())?;
                Some(LakeWorld::new(Sailor::Player(race), last.helm.throttle, None))
            });
            session.from_the_start = stayed.is_none();
            commands.insert_resource(
                stayed.unwrap_or_else(|| lake_world(course, &session, &settings, &progress)),
            );
            if same.is_none() {
                scenery.set_course(course);
            }
        }
    }
    if let Some(link) = session.link()
        && session.is_played()
        && same.is_none_or(|last| !last.is_played())
        && progress.standing_on(&session.level, || Some(session.fingerprint)).is_none()
    {
        progress.resume_at(&link);
    }
    commands.insert_resource(session);
    opened.write(LevelOpened);
}

fn introduce(session: &Session, notices: &mut Notices) {
    let watching =
        |what| Phrase::new(format!("Watching {what}. Play it yourself"), &[Action::Restart]);
    match (&session.driver, session.boat, session.built.line()) {
        (Driver::Par, ..) => notices.advice = Some(watching("how par is made")),
        (Driver::Replay(_), ..) => notices.advice = Some(watching("a replay")),
        (Driver::Player, Some(boat), _) => {
            notices.remark(format!("The {boat}: a time, but no medal"), &[])
        }
        (Driver::Player, None, Some(line)) => {
            notices.remark(line.chars().take(240).collect::<String>(), &[])
        }
        _ => {}
    }
}

/// Gives the level only in a frame that has time left to open it in.
fn build_a_little(opening: &mut Opening) -> Option<Built> {
    let start = Instant::now();
    while start.elapsed() < WAITING {
        if opening.built.is_some() {
            return opening.built.take();
        }
        opening.built = opening.builder.step();
    }
    None
}

/// `last` is the player's run that this one follows, if an undo could go back to it.
fn cave_world(
    cave: &Arc<cave::Cave>,
    session: &Session,
    start: Start,
    last: Option<&mut CaveWorld>,
    store: &mut SaveStore,
    notices: &mut Notices,
) -> CaveWorld {
    let mut world = CaveWorld::new(walker(cave, session));
    match (&session.driver, start, last) {
        (Driver::Player, Start::Restarted, Some(last)) => {
            world.take_over_from(last);
            if world.can_undo() {
                notices.remark("Restarted. Undo takes it back", &[Action::Undo]);
            }
        }
        (Driver::Player, Start::Resumed, _) => {
            let kept = store.unfinished_run(&session.key());
            let kept = kept.filter(|kept| kept.fingerprint == session.fingerprint);
            if kept.is_some_and(|kept| world.resume(kept)) {
                let text = "Carrying on where you left off. You can restart";
                notices.remark(text, &[Action::Restart]);
            }
        }
        (Driver::Replay(replay), ..) if replay.guided => world.mark_guided(),
        _ => {}
    }
    world
}

fn walker(cave: &Arc<cave::Cave>, session: &Session) -> Walker {
    let run = Run::new(cave.clone());
    match &session.driver {
        Driver::Par => Walker::Pilot(run, default()),
        Driver::Replay(replay)
            if let Recording::Cave(tape) = &replay.recording
                && let Ok(playback) = cave::Playback::new(cave.clone(), tape.clone()) =>
        {
            Walker::Tape(playback)
        }
        _ => Walker::Player(run),
    }
}

fn lake_world(
    course: &Arc<lake::Course>,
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
            let ready = progress.lessons.contains(&Lesson::Throttle) || course.start_speed() > 0.0;
            let best = session.best(progress).filter(|_| settings.aids.ghost);
            let ghost = best.and_then(|best| tape_of(&best.run()?.ok()?));
            LakeWorld::new(
                Sailor::Player(Race::new(course.clone(), boat, balance)),
                f32::from(ready),
                ghost,
            )
        }
        Driver::Replay(replay) if let Some(tape) = tape_of(replay) => {
            LakeWorld::new(Sailor::Tape(lake::Playback::new(course.clone(), tape)), 0.0, None)
        }
        _ => LakeWorld::new(Sailor::oracle(course.clone(), course.boat()), 0.0, None),
    }
}

/// For a resource that belongs to one attempt at a level.
pub fn reset_on_opening<R: Resource<Mutability = Mutable> + Default>(
    mut opened: MessageReader<LevelOpened>,
    mut resource: ResMut<R>,
) {
    if opened.read().count() > 0 {
        *resource = R::default();
    }
}
