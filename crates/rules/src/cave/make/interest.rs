//! The tests that a draft must pass to be worth playing, the cheapest first.

use std::ops::RangeInclusive;

use crate::cave::{
    Cave, CaveFile, Handicap, Sign, Sketch, Voxel, Way, finding_warnings, finding_ways,
    greedy_within, par_under, proving,
};

/// With more lists of ups that make par, one is found by luck.
const MOST_WAYS: usize = 12;
/// Some way must have no flip that works from fewer places, or the cave is a hunt.
const LEAST_PLACES: usize = 12;

/// The cave with its claims filled in, if its par is one of `pars` and it passes.
pub async fn prove(file: CaveFile, pars: RangeInclusive<u32>) -> Option<Cave> {
    let sketch = Sketch::of(file).await.ok()?;
    require(sketch.terrain().has_room(sketch.start()))?;
    let cave = Cave::of_sketch(sketch.into()).await.ok()?;
    let par = cave.quick_par().await.filter(|par| pars.contains(par))?;
    require(greedy_within(&cave, par).await.is_none())?;

    cave.charted().await;
    let (ways, kinds) = (finding_ways(&cave, MOST_WAYS + 1).await, cave.cells().kinds());
    let is_generous = |way: &Way| way.flips.iter().all(|flip| flip.places >= LEAST_PLACES);
    require(ways.len() <= MOST_WAYS && ways.iter().any(is_generous))?;

    // No piece is idle: every way opens each gate, and the veils' parting matters.
    let mut gated = Sign::ALL.into_iter().filter(|&sign| kinds.contains(&Voxel::Gate(sign)));
    require(gated.all(|sign| ways.iter().all(|way| way.opened.contains(sign))))?;
    let mut par_if = Vec::new();
    if kinds.iter().any(|kind| matches!(kind, Voxel::Veil(_)) && !kind.is_glass(cave.lattice())) {
        let other = par_under(&cave, Handicap::VeilsAlwaysSolid).await.ok()?;
        require(other != Some(par))?;
        par_if.push((Handicap::VeilsAlwaysSolid, other.into()));
    }
    require(finding_warnings(&cave).await.is_empty())?;

    let file = proving(&cave).await.fill_claims(CaveFile { par_if, ..cave.file().clone() });
    Some(cave.restated(file))
}

fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}
