//! Sets up play in a cave that has just opened.

use std::sync::Arc;

use bevy::prelude::*;
use rules::{
    cave::{Cave, Playback, Run, Up},
    level::Built,
    replay::Recording,
};
use scenery::cave::Scenery;

use super::{
    actions,
    picture::CaveScenery,
    world::{CaveWorld, Walker},
};
use crate::{
    plugins::{
        levels::{Driver, LevelOpened, Session, Start, Trial},
        save::SaveStore,
    },
    resources::{Notices, common},
};

pub fn open_cave(
    mut commands: Commands,
    mut opened: MessageReader<LevelOpened>,
    last: Option<ResMut<CaveWorld>>,
    last_scenery: Option<Res<CaveScenery>>,
    mut session: ResMut<Session>,
    mut store: ResMut<SaveStore>,
    mut notices: ResMut<Notices>,
) {
    let (Some(opened), Built::Cave(cave)) = (opened.read().last(), session.built.clone()) else {
        return commands.remove_resource::<CaveScenery>();
    };
    if !opened.same_level {
        let edited = last_scenery.filter(|_| opened.start == Start::Edited);
        let scenery = edited.map_or_else(|| Scenery::of(&cave), |last| last.after_edit(&cave));
        commands.insert_resource(CaveScenery(scenery.for_decorated_only()));
    }
    let mut world = CaveWorld::new(walker(&cave, &session.driver));
    let last = last.map(ResMut::into_inner).filter(|last| !last.run().won());
    match (&session.driver, opened.start, last) {
        (Driver::Player, ..) if let Some(Trial::From { at, normal }) = session.trial => {
            let likeness = |up: &Up| up.vector().as_vec4().dot(normal);
            let up = cave
                .terrain()
                .ups()
                .iter()
                .copied()
                .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
            match up.and_then(|up| Run::placed_near(cave.clone(), at, up)) {
                Some(run) => (world.walker, session.from_the_start) = (Walker::Player(run), false),
                None => notices.remark("The body cannot get there, so this is the start", &[]),
            }
        }
        (Driver::Player, Start::Edited, Some(last)) => {
            if let Some(run) = last.run().carried_into(cave) {
                world.walker = Walker::Player(run);
                session.from_the_start = false;
            }
        }
        (Driver::Player, Start::Restarted, Some(last)) => {
            world.take_over_from(last);
            if world.can_undo() {
                notices.remark("Restarted. Undo takes it back", &[actions::UNDO]);
            }
        }
        (Driver::Player, Start::Resumed, _) => {
            let kept = store.unfinished_run(&session.key());
            let kept = kept.filter(|kept| kept.fingerprint == session.fingerprint);
            if kept.is_some_and(|kept| world.resume(kept)) {
                let text = "Carrying on where you left off. You can restart";
                notices.remark(text, &[common::RESTART]);
            }
        }
        (Driver::Replay(replay), ..) if replay.guided => world.mark_guided(),
        _ => {}
    }
    commands.insert_resource(world);
}

fn walker(cave: &Arc<Cave>, driver: &Driver) -> Walker {
    let run = Run::new(cave.clone());
    match driver {
        Driver::Par => Walker::Pilot(run, default()),
        Driver::Replay(replay)
            if let Recording::Cave(tape) = &replay.recording
                && let Ok(playback) = Playback::new(cave.clone(), tape.clone()) =>
        {
            Walker::Tape(playback)
        }
        _ => Walker::Player(run),
    }
}
