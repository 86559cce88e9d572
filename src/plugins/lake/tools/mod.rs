//! The lake's side of the command line.

mod check;
mod stills;

use std::sync::Arc;

use rules::{
    lake::{Course, Oracle},
    level::Built,
    replay::Outcome,
};
use serde_json::{Value, json};

use super::{actions, world::LakeWorld};
use crate::plugins::tools::{Autopilot, Tools, leaning};
pub use stills::BakedLake;

pub const TOOLS: Tools = Tools {
    check: |level, _| check::ride(course_of(level)),
    outcome_json,
    bake: |level| Box::new(BakedLake::new(course_of(level))),
    shot_options: |command| command,
    autopilot,
    own_waits: |_, _, _| Vec::new(),
};

fn course_of(level: &Built) -> &Arc<Course> {
    let Built::Course(course) = level else { unreachable!("a world is given its own levels") };
    course
}

fn outcome_json(outcome: Outcome) -> Value {
    let Outcome::Course { time, boat, capsizes, medal, .. } = outcome else {
        unreachable!("a world is given its own outcomes")
    };
    json!({
        "seconds": time.seconds(),
        "boat": boat.to_string(),
        "capsizes": capsizes,
        "medal": medal.map(|medal| medal.to_string()),
    })
}

fn autopilot() -> Autopilot {
    let mut oracle = Oracle::default();
    Box::new(move |game| {
        let helm = oracle.helm(game.resource::<LakeWorld>().race());
        [leaning(actions::STEER, helm.stick), vec![(actions::THROTTLE_UP, helm.throttle)]].concat()
    })
}
