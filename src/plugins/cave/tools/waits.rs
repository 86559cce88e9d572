//! `bench --waits`, for what only caves have: the guide's table, and runs that are kept.

use std::sync::Arc;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::{
    cave::{Cave, DEFAULT_TILT, Intent, Look, Run},
    level::{Built, World},
    replay::{Recording, Replay},
};

use crate::{
    plugins::{
        cave::world::{CaveWorld, Walker},
        levels::LevelId,
        save::SaveStore,
        tools::WaitTimes,
    },
    timing::timed,
};

use super::cave_of;

const REPEATS: usize = 20;

pub fn time(levels: &[Built], seed: u64, store: &mut SaveStore) -> Vec<WaitTimes> {
    let chart = |cave: &Arc<Cave>| timed(|| cave.chart_search().finish(cave.terrain())).1;
    let charts = levels.iter().map(cave_of).map(chart).collect();
    let (cave, run) = long_run(seed);
    let keep = |_| timed(|| store.keep_unfinished_run("long", Some(&run))).1;
    let keeping = (0..REPEATS).map(keep).collect();
    let resume = |_| {
        let mut world = CaveWorld::new(Walker::Player(Run::new(cave.clone())));
        timed(|| store.unfinished_run("long").map(|kept| world.resume(kept))).1
    };
    let resuming = (0..REPEATS).map(resume).collect();
    let line = |what, of: &str, milliseconds| WaitTimes { what, of: of.into(), milliseconds };
    vec![
        line("guide's table", "caves", charts),
        line("keeping a run", "ten minutes", keeping),
        line("resuming a run", "ten minutes", resuming),
    ]
}

/// Ten minutes of walking and turning at random, in a cave that cannot be won that way.
fn long_run(seed: u64) -> (Arc<Cave>, Replay) {
    let level = LevelId::named(World::Cave, "ceiling").expect("it is a shipped cave");
    let cave = cave_of(&level.build()).clone();
    let (mut run, mut random) = (Run::new(cave.clone()), Pcg32::seed_from_u64(seed));
    for _ in 0..600 {
        let turn = random.random_range(-0.02..0.02);
        let walk = Vec3::Y * f32::from(random.random_bool(0.7));
        for _ in 0..rules::TICK_HZ {
            run.look(Look { turn, ..default() }, DEFAULT_TILT);
            run.tick(Intent { walk, command: None });
        }
    }
    let (recording, fingerprint) = (Recording::Cave(run.tape().clone()), cave.fingerprint());
    (
        cave,
        Replay { level: level.source(), fingerprint, recording, guided: false, level_code: None },
    )
}
