//! What is proved about a cave, and whether its file's claims agree.

use std::fmt::Display;

use super::{AllowedMoves, Flood, par_under};
use crate::{
    cave::{Cave, CaveError, CaveFile, CaveState, Handicap, Par, Terrain, hashing::HashSet},
    job::{finish, pause},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    /// The fewest flips that win.
    pub par: Option<u32>,
    /// The fewest flips that win without ever making ±w up. It is `None` unless the cave is cubic.
    pub par_without_w: Option<u32>,
    /// Whether steps along x and z alone win.
    pub walkable_in_slice: bool,
    /// The number of standing states that can be reached from the start.
    pub states: u32,
    /// The number of different arrangements among those states and the start.
    pub arrangements: u32,
    /// The number of those states from which the crystal cannot be won.
    pub traps: u32,
    /// The file's `par_if` claims that are false.
    pub false_par_if: Vec<FalseClaim>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FalseClaim {
    #[error("the crystal cannot be reached from the start")]
    Unwinnable,
    #[error("the file claims {field}: {claimed}, but the solver proves {proved}")]
    Wrong { field: &'static str, claimed: String, proved: String },
    #[error("the file claims par_if {handicap}: {claimed}, but the solver proves {proved}")]
    WrongIf { handicap: Handicap, claimed: Par, proved: Par },
    #[error("par_if {handicap} cannot be proved: under it, {cause}")]
    Unprovable { handicap: Handicap, cause: CaveError },
}

/// Solves for par from the cells, using nothing that the cave has cached, so that it can be timed.
pub fn recompute_par(cave: &Cave) -> Option<u32> {
    let terrain = Terrain::new(cave.cells().clone());
    finish(Flood::new(&terrain, cave.start(), AllowedMoves::All).flips_to_win())
}

pub fn prove(cave: &Cave) -> Proof {
    finish(proving(cave))
}

/// [`prove`], a little at a time.
pub async fn proving(cave: &Cave) -> Proof {
    let flood = |allowed| Flood::new(cave.terrain(), cave.start(), allowed);
    let (chart, mut states, mut traps) = (cave.charted().await, 0, 0);
    let mut arrangements = HashSet::from_iter([cave.start().arrangement]);
    for (layer, unreached) in cave.reach().await.by_layer() {
        let (count, is_trap) = (unreached.count_zeroes(..) as u32, chart.traps_in(layer));
        states += count;
        traps += unreached.zeroes().filter(|&rank| is_trap(rank)).count() as u32;
        arrangements.extend((count > 0).then_some(layer.arrangement));
        pause().await;
    }
    let mut false_par_if = Vec::new();
    for &(handicap, claimed) in &cave.file().par_if {
        false_par_if.extend(match par_under(cave, handicap).await.map(Par::from) {
            Ok(proved) if proved == claimed => None,
            Ok(proved) => Some(FalseClaim::WrongIf { handicap, claimed, proved }),
            Err(cause) => Some(FalseClaim::Unprovable { handicap, cause }),
        });
    }
    Proof {
        par: cave.par(),
        par_without_w: match cave.lattice().is_cubic() {
            true => flood(AllowedMoves::NoWallInW).flips_to_win().await,
            false => None,
        },
        walkable_in_slice: flood(AllowedMoves::InSlice).flips_to_win().await.is_some(),
        states,
        arrangements: arrangements.len() as u32,
        traps,
        false_par_if,
    }
}

/// Every standing state that can be reached from the start, in the order of their ups.
pub fn reachable_states(cave: &Cave) -> Vec<CaveState> {
    let (reach, mut states) = (finish(cave.reach()), Vec::new());
    for &layer in &reach.layers {
        let centres = reach.centres(cave.terrain(), layer);
        states.extend(centres.points().map(|centre| layer.state_at(centre)));
    }
    states.sort_by_key(|state| state.stance.up.name);
    states
}

impl Proof {
    /// Every fault: first that the cave cannot be won, then each false claim in `file`.
    pub fn check(&self, file: &CaveFile) -> Vec<FalseClaim> {
        let faults = [
            self.par.is_none().then_some(FalseClaim::Unwinnable),
            false_claim("par", file.par.map(Par::Flips), self.par.into()),
            false_claim("par_without_w", file.par_without_w, self.par_without_w.into()),
            false_claim("walkable_in_slice", file.walkable_in_slice, self.walkable_in_slice),
            false_claim("traps", file.traps, self.traps),
        ];
        faults.into_iter().flatten().chain(self.false_par_if.iter().cloned()).collect()
    }

    /// `file`, with its claims replaced by what is proved here. `par_if` is left as it was.
    pub fn fill_claims(&self, file: CaveFile) -> CaveFile {
        CaveFile {
            par: self.par,
            par_without_w: file.lattice.is_cubic().then(|| self.par_without_w.into()),
            walkable_in_slice: Some(self.walkable_in_slice),
            traps: Some(self.traps),
            ..file
        }
    }
}

fn false_claim<T: PartialEq + Display>(
    field: &'static str,
    claimed: Option<T>,
    proved: T,
) -> Option<FalseClaim> {
    let claimed = claimed.filter(|claimed| *claimed != proved)?.to_string();
    Some(FalseClaim::Wrong { field, claimed, proved: proved.to_string() })
}
