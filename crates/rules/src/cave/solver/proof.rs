//! What is proved about a cave, and whether its file's claims agree.

use std::fmt::Display;

use super::{AllowedMoves, Flood, par_if};
use crate::cave::{Cave, CaveFile, CaveState, Handicap, Par, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The fewest flips that win.
    pub par: Option<u32>,
    /// The fewest that never make ±w up.
    pub par_without_w: Option<u32>,
    /// Whether steps along x and z alone win.
    pub walkable_in_slice: bool,
    /// Reachable states from which the crystal cannot be won.
    pub traps: u32,
    /// The first of the file's `par_if` claims that is false: its handicap, claim and true par.
    pub false_par_if: Option<(Handicap, Par, Par)>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FalseClaim {
    #[error("the crystal cannot be reached from the start")]
    Unwinnable,
    #[error("the file claims {field}: {claimed}, but the solver proves {proved}")]
    Wrong { field: &'static str, claimed: String, proved: String },
    #[error("the file claims par_if {handicap}: {claimed}, but the solver proves {proved}")]
    WrongIf { handicap: Handicap, claimed: Par, proved: Par },
}

/// Par alone, worked out afresh from the voxels with none of the cave's stored results.
pub fn par_from_voxels(cave: &Cave) -> Option<u32> {
    let terrain = Terrain::new(cave.terrain().lattice(), cave.grid());
    Flood::new(&terrain, cave.start(), AllowedMoves::All).flips_to_win()
}

pub fn prove(cave: &Cave) -> Proof {
    let flood = |allowed| Flood::new(cave.terrain(), cave.start(), allowed);
    let reached = flood(AllowedMoves::All).finish();
    let traps = (reached.standing().zip(&cave.chart().layers))
        .map(|((_, centres), costs)| centres.and(&costs.unsolved).count());
    Proof {
        par: cave.par(),
        par_without_w: flood(AllowedMoves::NoWallInW).flips_to_win(),
        walkable_in_slice: flood(AllowedMoves::InSlice).flips_to_win().is_some(),
        traps: traps.sum(),
        false_par_if: cave.file().par_if.iter().find_map(|&(handicap, claimed)| {
            let proved = par_if(cave, handicap).into();
            (proved != claimed).then_some((handicap, claimed, proved))
        }),
    }
}

/// Every standing state that can be reached from the start.
pub fn reachable(cave: &Cave) -> Vec<CaveState> {
    let mut states = Vec::new();
    let reached = Flood::new(cave.terrain(), cave.start(), AllowedMoves::All).finish();
    for (layer, centres) in reached.standing() {
        states.extend(centres.points().map(|centre| layer.state_at(centre)));
    }
    states
}

impl Proof {
    /// Passes if the cave can be won and every claim in `file` is true.
    pub fn check(&self, file: &CaveFile) -> Result<(), FalseClaim> {
        agree("par", file.par, self.par.ok_or(FalseClaim::Unwinnable)?)?;
        agree("par_without_w", file.par_without_w, Par::from(self.par_without_w))?;
        agree("walkable_in_slice", file.walkable_in_slice, self.walkable_in_slice)?;
        agree("traps", file.traps, self.traps)?;
        self.false_par_if.map_or(Ok(()), |(handicap, claimed, proved)| {
            Err(FalseClaim::WrongIf { handicap, claimed, proved })
        })
    }

    /// `file`, with its claims replaced by what is proved here. `par_if` is left as it was.
    pub fn claimed_by(&self, file: CaveFile) -> CaveFile {
        CaveFile {
            par: self.par,
            par_without_w: Some(self.par_without_w.into()),
            walkable_in_slice: Some(self.walkable_in_slice),
            traps: Some(self.traps),
            ..file
        }
    }
}

fn agree<T: PartialEq + Display>(
    field: &'static str,
    claimed: Option<T>,
    proved: T,
) -> Result<(), FalseClaim> {
    match claimed {
        Some(claimed) if claimed != proved => Err(FalseClaim::Wrong {
            field,
            claimed: claimed.to_string(),
            proved: proved.to_string(),
        }),
        _ => Ok(()),
    }
}
