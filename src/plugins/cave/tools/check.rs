//! `check`, for a cave: its proof.

use std::fmt;

use rules::cave::{self, Cave};
use serde::Serialize;

use crate::{plugins::tools::Finding, timing::timed};

#[derive(Serialize)]
#[serde(tag = "kind", rename = "cave")]
struct ProofReport<'a> {
    name: &'a str,
    par: Option<u32>,
    par_without_w: Option<u32>,
    walkable_in_slice: bool,
    traps: u32,
    solve_ms: f64,
}

pub fn prove(cave: &Cave) -> Finding {
    // The whole proof comes first, so that the process's first page faults are not timed below.
    let proof = cave::prove(cave);
    let (par, solve_ms) = timed(|| cave::recompute_par(cave));
    let cave::Proof { par_without_w, walkable_in_slice, traps, .. } = proof;
    let name = &cave.file().name;
    let fault = proof.check(cave.file()).err().map(|error| error.to_string());
    Finding::new(
        &ProofReport { name, par, par_without_w, walkable_in_slice, traps, solve_ms },
        fault,
    )
}

impl fmt::Display for ProofReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, traps, .. } = self;
        let Some(par) = self.par else { return write!(f, "cave {name}: cannot be won") };
        let without_w = self.par_without_w.map_or("impossible".into(), |par| par.to_string());
        let slice = if self.walkable_in_slice { "walkable" } else { "not walkable" };
        write!(
            f,
            "cave {name}: par {par}, {without_w} without a wall in w, {slice} in its slice, {traps} traps"
        )
    }
}
