//! The cave's side of the command line.

mod check;
mod stills;
mod waits;

use std::sync::Arc;

use clap::Args;
use rules::{
    cave::{Cave, Command, Flip, Intent, Pilot},
    level::Built,
    replay::Outcome,
};
use serde_json::{Value, json};

use super::{actions, world::CaveWorld};
use crate::plugins::tools::{Autopilot, Tools, leaning};
pub use stills::BakedCave;

pub const TOOLS: Tools = Tools {
    check: |level, route| check::prove(cave_of(level), route),
    outcome_json,
    bake: |level| Box::new(BakedCave::new(cave_of(level))),
    shot_options: stills::ShotOptions::augment_args,
    autopilot,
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

fn autopilot() -> Autopilot {
    let mut pilot = Pilot::default();
    Box::new(move |game| {
        let Intent { walk, command } = pilot.intent(game.resource::<CaveWorld>().run());
        let mut holds = leaning(actions::WALK, walk.truncate());
        holds.extend([(actions::STEP_ANA, walk.z), (actions::STEP_KATA, -walk.z)]);
        let asked = |flip| f32::from(command == Some(Command::Flip(flip)));
        holds.extend(Flip::ALL.map(|flip| (actions::for_flip(flip), asked(flip))));
        holds
    })
}
