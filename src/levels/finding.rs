//! What can be proved about a level.

use std::fmt;

use rules::{
    cave::{self, Cave},
    lake::{self, Course},
    level::Built,
};
use serde::Serialize;

use crate::timing::timed;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Finding<'a> {
    Cave {
        name: &'a str,
        par: Option<u32>,
        par_without_w: Option<u32>,
        walkable_in_slice: bool,
        traps: u32,
        solve_ms: f64,
    },
    Course {
        name: &'a str,
        par: Option<f64>,
        difficulty: Option<f64>,
        gm: [f64; 2],
        score_ms: f64,
    },
}

/// What was found, and whether the level can be won and its claims hold.
pub fn check(built: &Built) -> (Finding<'_>, Result<(), String>) {
    match built {
        Built::Cave(cave) => prove(cave),
        Built::Course(course) => ride(course),
    }
}

fn prove(cave: &Cave) -> (Finding<'_>, Result<(), String>) {
    // First, so that the time below is the solver's, and not that of the process's first page faults.
    let proof = cave::prove(cave);
    let (par, solve_ms) = timed(|| cave::par(cave.grid(), cave.start()));
    let cave::Proof { par_without_w, walkable_in_slice, traps, .. } = proof;
    let finding = Finding::Cave {
        name: &cave.file().name,
        par,
        par_without_w,
        walkable_in_slice,
        traps,
        solve_ms,
    };
    (finding, proof.check(cave.file()).map_err(|error| error.to_string()))
}

fn ride(course: &Course) -> (Finding<'_>, Result<(), String>) {
    let (score, score_ms) = timed(|| lake::score(course));
    let finding = Finding::Course {
        name: course.name(),
        par: score.ok().map(|score| score.par.seconds()),
        difficulty: score.ok().map(|score| score.difficulty),
        gm: course.boat().hydrostatics().heights().into(),
        score_ms,
    };
    let verdict = score.map_err(|failure| failure.to_string());
    (
        finding,
        verdict
            .and_then(|score| score.check_claims(course.file()).map_err(|error| error.to_string())),
    )
}

impl fmt::Display for Finding<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Cave {
                name, par: Some(par), par_without_w, walkable_in_slice, traps, ..
            } => {
                let without_w = par_without_w.map_or("impossible".into(), |par| par.to_string());
                let slice = if walkable_in_slice { "walkable" } else { "not walkable" };
                write!(
                    f,
                    "cave {name}: par {par}, {without_w} without a wall in w, {slice} in its slice, {traps} traps"
                )
            }
            Self::Cave { name, .. } => write!(f, "cave {name}: cannot be won"),
            Self::Course {
                name,
                par: Some(par),
                difficulty: Some(difficulty),
                gm: [across, w],
                ..
            } => {
                write!(
                    f,
                    "course {name}: par {par:.2} s, difficulty {difficulty:.2}, GM {across:.3} m across and {w:.3} m in w"
                )
            }
            Self::Course { name, .. } => write!(f, "course {name}: the oracle cannot finish"),
        }
    }
}
