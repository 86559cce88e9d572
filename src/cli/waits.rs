//! `bench --waits`: everything that a player could wait for, other than the picture.

use std::fmt;

use std::collections::BTreeSet;

use bevy::prelude::*;
use editing::{Command, Part, Verdict};
use rules::{
    Tier,
    level::{Made, Style, World},
    space::Direction,
};
use serde::Serialize;

use super::{headless::HeadlessGame, report::print_line};
use crate::{
    plugins::{
        editor::OpenDraft,
        levels::{Launch, LevelId, Progress, Request, ToEdit},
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
            times.edit(&mut game, level);
        }
        let of = format!("{world}s");
        report("opening", &of, &times.opening)?;
        report("frame while baking", &of, &times.baking)?;
        report("frame", &of, &times.frames)?;
        report("an edit's par", &of, &times.pars)?;
        report("an edit's whole proof", &of, &times.proofs)?;
        report("frame while proving", &of, &times.proving)?;
        let styles = Style::all().flat_map(|style| Tier::ALL.map(|tier| (tier, style)));
        let sorts = styles.filter_map(|(tier, style)| Made::new(world, tier, style, seed).ok());
        for first in BTreeSet::from_iter(sorts) {
            let make =
                |index| LevelId::Made(Made { seed: seed.wrapping_add(index), ..first }).build();
            report(
                "making",
                &format!("{} {of}", first.sort()),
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
    pars: Vec<f64>,
    proofs: Vec<f64>,
    proving: Vec<f64>,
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

    /// Moves the start of a copy of the level by one. Nothing of the last proof is kept, whatever the edit.
    fn edit(&mut self, game: &mut HeadlessGame, level: &LevelId) {
        game.app
            .world_mut()
            .write_message(Request::Edit(ToEdit::copy_of(level.build().to_level())));
        game.frames(2);
        game.settle();
        let editor = &mut game.app.world_mut().resource_mut::<OpenDraft>().into_inner().editor;
        editor.obey(Command::Pick(Some(Part::Start)));
        editor.obey(Command::Nudge(Direction::Z));
        editor.settle(false);
        let (mut waited, mut par) = (0.0, None);
        while !game.get::<OpenDraft>().editor.is_proved() {
            let frame = timed(|| game.frames(1)).1;
            self.proving.push(frame);
            waited += frame;
            let has_verdict = game.get::<OpenDraft>().editor.findings().verdict != Verdict::Pending;
            par = par.or(has_verdict.then_some(waited));
        }
        self.pars.extend(par);
        self.proofs.push(waited);
    }
}

impl fmt::Display for WaitReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { what, of, count, median_ms, worst_ms } = self;
        write!(f, "{what}, {of}: median {median_ms:.2} ms, worst {worst_ms:.2} ms, of {count}")
    }
}
