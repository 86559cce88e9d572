//! `bench --waits`: everything that a player could wait for, other than the picture.

use std::{fmt, sync::Arc};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::{
    Tier,
    cave::{Cave, Chart, DEFAULT_TILT, Intent, Look, Run},
    level::{Built, Made, World},
    replay::{Recording, Replay},
};
use serde::Serialize;

use super::{headless::HeadlessGame, report::print_line};
use crate::{
    launch::Launch,
    levels::{Builder, LevelId},
    requests::Request,
    save::{Progress, SaveStore, Storage},
    session::Session,
    systems::baking::Baking,
    timing::{median, timed},
    worlds::{CaveWorld, Walker},
};

const SEEDS: u64 = 100;

#[derive(Serialize)]
struct Wait {
    what: &'static str,
    of: String,
    count: usize,
    median_ms: f64,
    worst_ms: f64,
}

pub fn run(levels: &[LevelId], seed: u64, json: bool) -> Result<(), String> {
    let report = |what, of: &str, times: &[f64]| {
        let worst_ms = times.iter().copied().fold(0.0, f64::max);
        let wait =
            || Wait { what, of: of.into(), count: times.len(), median_ms: median(times), worst_ms };
        if times.is_empty() { Ok(()) } else { print_line(&wait(), json) }
    };
    let folder =
        tempfile::tempdir().map_err(|error| format!("no folder for a trial save: {error}"))?;
    let storage = || Ok(Storage::at(folder.path().into()));
    let (mut game, start_up) = timed(|| HeadlessGame::new(Launch::default(), storage()));
    game.app.world_mut().resource_mut::<Progress>().welcomed = true;
    report("start-up", "the game, with no GPU", &[start_up])?;

    for world in World::ALL {
        let mut trials = Trials::default();
        for level in levels.iter().filter(|level| level.world() == world) {
            trials.play(&mut game, level);
        }
        let of = format!("{world}s");
        report("opening", &of, &trials.opening)?;
        report("frame while baking", &of, &trials.baking)?;
        report("frame", &of, &trials.frames)?;
        report("guide's table", &of, &trials.charts)?;
        for tier in Tier::ALL {
            let make = |index| {
                Builder::new(LevelId::Made(Made { world, tier, seed: seed.wrapping_add(index) }))
                    .finish()
            };
            report(
                "making",
                &format!("{tier} {of}"),
                &Vec::from_iter((0..SEEDS).map(|index| timed(|| make(index)).1)),
            )?;
        }
    }

    let (mut store, mut settings, mut progress) = SaveStore::open(storage());
    let save = |_| {
        // With no change there would be nothing to write.
        settings.muted ^= true;
        timed(|| store.save(&mut settings, &mut progress)).1
    };
    report("saving", "every level's best", &Vec::from_iter((0..20).map(save)))?;

    let (cave, run) = long_run(seed);
    let keep = |_| timed(|| store.keep_unfinished_run("long", Some(&run))).1;
    report("keeping a run", "ten minutes", &Vec::from_iter((0..20).map(keep)))?;
    let resume = |_| {
        let mut world = CaveWorld::new(Walker::Player(Run::new(cave.clone())));
        timed(|| store.unfinished_run("long").map(|kept| world.resume(kept))).1
    };
    report("resuming a run", "ten minutes", &Vec::from_iter((0..20).map(resume)))
}

/// Ten minutes of walking and turning at random, in a cave that cannot be won that way.
fn long_run(seed: u64) -> (Arc<Cave>, Replay) {
    let level = LevelId::named(World::Cave, "ceiling").expect("it is a shipped cave");
    let Built::Cave(cave) = Builder::new(level.clone()).finish() else { unreachable!() };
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
    (cave, Replay { level: level.source(), fingerprint, recording, guided: false })
}

/// Milliseconds.
#[derive(Default)]
struct Trials {
    opening: Vec<f64>,
    baking: Vec<f64>,
    frames: Vec<f64>,
    charts: Vec<f64>,
}

impl Trials {
    fn play(&mut self, game: &mut HeadlessGame, level: &LevelId) {
        game.app.world_mut().write_message(Request::play(level.clone()));
        self.opening.push(timed(|| game.open()).1);
        if let Built::Cave(cave) = &game.get::<Session>().built {
            self.charts.push(timed(|| Chart::new(cave.terrain())).1);
        }
        while game.get::<Baking>().0 {
            self.baking.push(timed(|| game.frames(1)).1);
        }
        // With the guide on, since it is the dearest aid.
        if let Some(mut cave) = game.app.world_mut().get_resource_mut::<CaveWorld>() {
            cave.show_way();
        }
        game.tap(KeyCode::KeyH);
        game.play_well(|game| self.frames.push(timed(|| game.frames(1)).1));
    }
}

impl fmt::Display for Wait {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { what, of, count, median_ms, worst_ms } = self;
        write!(f, "{what}, {of}: median {median_ms:.2} ms, worst {worst_ms:.2} ms, of {count}")
    }
}
