//! The cave's side of the command line.

mod autopilot;
mod check;
mod stills;
mod waits;

use std::sync::Arc;

use clap::Args;
use rules::{cave::Cave, level::Built, replay::Outcome};
use serde_json::{Value, json};

use crate::plugins::tools::Tools;
pub use stills::BakedCave;

pub const TOOLS: Tools = Tools {
    check: |level, route| check::prove(cave_of(level), route),
    outcome_json,
    bake: |level| Box::new(BakedCave::new(cave_of(level))),
    shot_options: stills::ShotOptions::augment_args,
    autopilot: autopilot::new,
    own_waits: waits::time,
};

fn cave_of(level: &Built) -> &Arc<Cave> {
    let Built::Cave(cave) = level else { unreachable!("a world is given its own levels") };
    cave
}

fn outcome_json(outcome: Outcome) -> Value {
    let Outcome::Cave { time, flips, guided } = outcome else {
        unreachable!("a world is given its own outcomes")
    };
    json!({ "seconds": time.seconds(), "flips": flips, "guided": guided })
}
