//! `bench --waits`: everything that a player could wait for, other than the picture.

use std::fmt;

use bevy::prelude::*;
use rules::{
    Tier,
    level::{Made, World},
};
use serde::Serialize;

use super::{headless::HeadlessGame, report::print_line};
use crate::{
    plugins::{
        levels::{Launch, LevelId, Progress, Request},
        save::{SaveStore, Storage},
        screen::Baking,
        worlds,
    },
    timing::{median, timed},
};

const SEEDS: u64 = 100;

#[derive(Serialize)]
struct WaitReport {
    what: &'static str,
    of: String,
    count: usize,
    median_ms: f64,
    worst_ms: f64,
}

pub fn run(levels: &[LevelId], seed: u64, json: bool) -> Result<(), String> {
    let report = |what, of: &str, times: &[f64]| {
        let worst_ms = times.iter().copied().fold(0.0, f64::max);
        let wait = || WaitReport {
            what,
            of: of.into(),
            count: times.len(),
            median_ms: median(times),
            worst_ms,
        };
        if times.is_empty() { Ok(()) } else { print_line(&wait(), json) }
    };
    let folder =
        tempfile::tempdir().map_err(|error| format!("no folder for a trial save: {error}"))?;
    let storage = || Ok(Storage::at(folder.path().into()));
    let (mut game, start_up) = timed(|| HeadlessGame::new(Launch::default(), storage()));
    game.app.world_mut().resource_mut::<Progress>().welcomed = true;
    report("start-up", "the game, with no GPU", &[start_up])?;

    for world in World::ALL {
        let mut times = LevelTimes::default();
        for level in levels.iter().filter(|level| level.world() == world) {
            times.play(&mut game, level);
        }
        let of = format!("{world}s");
        report("opening", &of, &times.opening)?;
        report("frame while baking", &of, &times.baking)?;
        report("frame", &of, &times.frames)?;
        for tier in Tier::ALL {
            let make =
                |index| LevelId::Made(Made { world, tier, seed: seed.wrapping_add(index) }).build();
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

    for world in World::ALL {
        let own = levels.iter().filter(|level| level.world() == world).map(LevelId::build);
        for line in (worlds::tools(world).own_waits)(&Vec::from_iter(own), seed, &mut store) {
            report(line.what, &line.of, &line.milliseconds)?;
        }
    }
    Ok(())
}

/// Milliseconds.
#[derive(Default)]
struct LevelTimes {
    opening: Vec<f64>,
    baking: Vec<f64>,
    frames: Vec<f64>,
}

impl LevelTimes {
    fn play(&mut self, game: &mut HeadlessGame, level: &LevelId) {
        game.app.world_mut().write_message(Request::play(level.clone()));
        self.opening.push(timed(|| game.run_until_ready()).1);
        while game.get::<Baking>().unfinished {
            self.baking.push(timed(|| game.frames(1)).1);
        }
        // The guide is the dearest aid. Three presses of a second each turn it fully on in any world.
        for down in [true, false].repeat(3) {
            game.key(KeyCode::KeyH, down);
            game.frames(if down { rules::TICK_HZ as usize } else { 1 });
        }
        game.play_well(|game| self.frames.push(timed(|| game.frames(1)).1));
    }
}

impl fmt::Display for WaitReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { what, of, count, median_ms, worst_ms } = self;
        write!(f, "{what}, {of}: median {median_ms:.2} ms, worst {worst_ms:.2} ms, of {count}")
    }
}
