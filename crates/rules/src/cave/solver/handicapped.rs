//! Par under a handicap, which forbids some moves or changes some voxels.

use std::mem;

use super::{AllowedMoves, Flood};
use crate::{
    cave::{Cave, CaveError, CaveState, Handicap, Move, Terrain, hashing::HashMap},
    job::{finish, pause},
};

/// States that are searched from between pauses.
const STATES_PER_STEP: usize = 256;

/// The fewest flips that win under `handicap`. Changed voxels may give too many arrangements.
pub fn par_with_handicap(cave: &Cave, handicap: Handicap) -> Result<Option<u32>, CaveError> {
    finish(par_under(cave, handicap))
}

/// [`par_with_handicap`], a little at a time.
pub async fn par_under(cave: &Cave, handicap: Handicap) -> Result<Option<u32>, CaveError> {
    let allowed = match handicap {
        Handicap::NoFallOver(_) | Handicap::NoFlipIn { .. } | Handicap::KeepOutOf { .. } => {
            return Ok(search_state_by_state(cave, handicap).await);
        }
        Handicap::NoFlipTo(_)
        | Handicap::NoFlipAlong(_)
        | Handicap::NoFlipOf(_)
        | Handicap::OnlyFlipsOf(_) => AllowedMoves::FlipsUnder(handicap),
        Handicap::NeverOpens(_) | Handicap::VeilsAlwaysSolid | Handicap::VeilsNeverSolid => {
            AllowedMoves::All
        }
    };
    let cells = cave.cells().with_kinds(|voxel| handicap.changes(voxel));
    let (terrain, start) = (Terrain::building(cells).await, cave.file().start_state());
    pause().await;
    if !terrain.fits(start) {
        return Ok(None);
    }
    let mut flood = Flood::new(&terrain, terrain.fall(start), allowed);
    match flood.flips_to_win().await {
        None => flood.check_limit().map(|()| None),
        par => Ok(par),
    }
}

/// These handicaps depend on where a move began, which the flood does not record.
async fn search_state_by_state(cave: &Cave, handicap: Handicap) -> Option<u32> {
    let terrain = cave.terrain();
    let after = |from, action| {
        let top = terrain.before_fall(from, action)?;
        Some(terrain.fall(top)).filter(|&to| handicap.allows(terrain, action, [from, top, to]))
    };
    // For each layer, a flag for each of its standing centres.
    let mut seen = HashMap::<_, Vec<bool>>::default();
    let mut is_new = |at: CaveState| {
        let footing = terrain.footing(at.layer());
        let flags = seen.entry(at.layer()).or_insert_with(|| vec![false; footing.standing_count()]);
        terrain.wins(at)
            || !mem::replace(&mut flags[footing.rank(footing.rows.point(at.stance.centre))], true)
    };
    let (mut round, mut flips) = (Vec::from_iter(Some(cave.start()).filter(|&at| is_new(at))), 0);
    while !round.is_empty() {
        // All that this round can walk to is found before any flip, which would cost one more.
        let mut walked = 0;
        while let Some(&at) = round.get(walked) {
            if terrain.wins(at) {
                return Some(flips);
            }
            let steps = at.stance.up.direction.across().map(Move::Step);
            round.extend(steps.filter_map(|step| after(at, step)).filter(|&to| is_new(to)));
            walked += 1;
            if walked % STATES_PER_STEP == 0 {
                pause().await;
            }
        }
        for some in mem::take(&mut round).chunks(STATES_PER_STEP) {
            let flipped = some.iter().flat_map(|&at| {
                terrain.flips_from(at.stance.up).filter_map(move |up| after(at, Move::Flip(up)))
            });
            round.extend(flipped.filter(|&to| is_new(to)));
            pause().await;
        }
        flips += 1;
    }
    None
}
