//! `check`, for a cave: its proof.

use std::fmt;

use rules::cave::{self, Cave, Lattice, RouteFlip, Stance, Voxel, WayFlip};
use serde::Serialize;
use serde_json::Number;

use crate::{plugins::tools::Finding, timing::timed};

const MOST_WAYS: usize = 10;

#[derive(Serialize)]
#[serde(tag = "kind", rename = "cave")]
struct ProofReport<'a> {
    name: &'a str,
    par: Option<u32>,
    par_without_w: Option<u32>,
    walkable_in_slice: bool,
    traps: u32,
    /// The flips with which a player wins who only heads for the crystal.
    greedy: Option<u32>,
    lattice: String,
    states: u32,
    arrangements: u32,
    pieces: Vec<&'static str>,
    /// What is legal, but is seldom meant.
    warnings: Vec<String>,
    solve_ms: f64,
    /// The flips of a shortest solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<Vec<FlipReport>>,
    /// Each list of ups that makes par, as far as [`MOST_WAYS`].
    #[serde(skip_serializing_if = "Option::is_none")]
    ways: Option<Vec<Vec<WayReport>>>,
    /// In place of those, for a cave that cannot be won.
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<NearestReport>,
}

#[derive(Serialize)]
struct FlipReport {
    at: Place,
    /// The new up, and the wall that becomes the floor.
    up: String,
    wall: String,
}

#[derive(Serialize)]
struct WayReport {
    up: String,
    /// How many places the flip can be made from.
    places: usize,
}

#[derive(Serialize)]
struct NearestReport {
    at: Place,
    up: String,
    /// Voxels from the body to the crystal.
    gap: f64,
    route: Vec<FlipReport>,
}

/// The body's centre in the file's coordinates, to a hundredth. A whole number is written as one.
#[derive(Serialize)]
struct Place([Number; 4]);

impl Place {
    fn of(cave: &Cave, stance: Stance) -> Self {
        let number = |exact: f64| match (exact * 100.0).round() / 100.0 {
            whole if whole.fract() == 0.0 => Number::from(whole as i32),
            rounded => Number::from_f64(rounded).expect("a place is finite"),
        };
        Self(cave.terrain().place(stance).to_array().map(number))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self([x, y, z, w]) = self;
        write!(f, "({x}, {y}, {z}, {w})")
    }
}

fn reports(cave: &Cave, flips: Vec<RouteFlip>) -> Vec<FlipReport> {
    let report = |RouteFlip { from, up }| FlipReport {
        at: Place::of(cave, from),
        up: up.to_string(),
        wall: up.name.wall().to_string(),
    };
    flips.into_iter().map(report).collect()
}

fn piece_names(cave: &Cave) -> Vec<&'static str> {
    let has = |test: fn(&Voxel) -> bool| cave.cells().kinds().iter().any(test);
    let pieces = [
        ("veil", has(|kind| matches!(kind, Voxel::Veil(_)))),
        ("key", has(|kind| matches!(kind, Voxel::Key(_)))),
        ("pearl", !cave.file().pearls.is_empty()),
    ];
    pieces.into_iter().filter_map(|(name, is_there)| is_there.then_some(name)).collect()
}

pub fn prove(cave: &Cave, with_route: bool) -> Finding {
    // The whole proof comes first, so that the process's first page faults are not timed below.
    let proof = cave::prove(cave);
    let (par, solve_ms) = timed(|| cave::recompute_par(cave));
    let cave::Proof { par_without_w, walkable_in_slice, traps, states, arrangements, .. } = proof;
    let name = &cave.file().name;
    let route =
        with_route.then(|| cave::solution_flips(cave)).flatten().map(|flips| reports(cave, flips));
    let nearest =
        with_route.then(|| cave::nearest_approach(cave)).flatten().map(|nearest| NearestReport {
            at: Place::of(cave, nearest.state.stance),
            up: nearest.state.stance.up.to_string(),
            gap: nearest.gap,
            route: reports(cave, nearest.flips),
        });
    let ways = route.is_some().then(|| {
        let report = |WayFlip { up, places }| WayReport { up: up.to_string(), places };
        let ways = cave::ways_to_par(cave, MOST_WAYS).into_iter();
        ways.map(|way| way.flips.into_iter().map(report).collect()).collect()
    });
    let report = ProofReport {
        name,
        par,
        par_without_w,
        walkable_in_slice,
        traps,
        greedy: cave::greedy_flips(cave),
        lattice: cave.lattice().to_string(),
        states,
        arrangements,
        pieces: piece_names(cave),
        warnings: cave::warnings(cave).iter().map(ToString::to_string).collect(),
        solve_ms,
        route,
        ways,
        nearest,
    };
    Finding::new(&report, &proof.check(cave.file()))
}

impl fmt::Display for ProofReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, traps, .. } = self;
        let without_w = self.par_without_w.map_or("impossible".into(), |par| par.to_string());
        let detail = match self.lattice == Lattice::Cubic.to_string() {
            true => format!("{without_w} without a wall in w"),
            false => format!("in the {} lattice", self.lattice),
        };
        let slice = if self.walkable_in_slice { "walkable" } else { "not walkable" };
        match self.par {
            Some(par) => {
                write!(f, "cave {name}: par {par}, {detail}, {slice} in its slice, {traps} traps")?
            }
            None => write!(f, "cave {name}: cannot be won")?,
        }
        if self.arrangements > 1 {
            write!(f, ", {} arrangements", self.arrangements)?;
        }
        match self.greedy {
            _ if self.par.is_none() => {}
            None => write!(f, "; a greedy player fails")?,
            flips if flips == self.par => write!(f, "; a greedy player makes par")?,
            Some(flips) => write!(f, "; a greedy player takes {flips}")?,
        }
        for warning in &self.warnings {
            write!(f, "\n  note: {warning}")?;
        }
        let route = self.route.as_ref().or(self.nearest.as_ref().map(|nearest| &nearest.route));
        for (number, FlipReport { at, up, wall }) in (1..).zip(route.into_iter().flatten()) {
            write!(f, "\n  {number}. at {at}, flip onto the {wall} wall, so that up is {up}")?;
        }
        for way in self.ways.iter().flatten().filter(|way| !way.is_empty()) {
            let flips = way.iter().map(|WayReport { up, places }| format!("{up} ({places})"));
            write!(f, "\n  ups that make par (places): {}", Vec::from_iter(flips).join(", "))?;
        }
        match (&self.route, &self.nearest) {
            (Some(flips), _) if flips.is_empty() => write!(f, "\n  walk: it needs no flip"),
            (_, Some(NearestReport { at, up, gap, .. })) => {
                write!(f, "\n  nearest: {gap:.1} voxels from the crystal, at {at} with up {up}")
            }
            _ => Ok(()),
        }
    }
}
