//! Caves made from a seed. The same seed gives the same cave on every platform.

mod chamber;
mod plan;
mod site;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use self::plan::CavePlan;
use super::{Cave, CaveFile, Form, Palette, Shape, Weather, prove, random::pick};
use crate::Tier;

/// A cave whose par is 1, 2 or 3 by tier, with no traps and with its claims filled in.
pub fn make(tier: Tier, seed: u64) -> CaveFile {
    let mut maker = Maker::new(tier, seed);
    loop {
        if let Some(file) = maker.step() {
            return file;
        }
    }
}

/// Runs [`make`] an attempt at a time, for a caller that must keep drawing frames.
#[derive(Clone, Debug)]
pub struct Maker {
    rng: Pcg32,
    name: String,
    par: u32,
}

impl Maker {
    pub fn new(tier: Tier, seed: u64) -> Self {
        let par = tier as u32 + 1;
        let rng = Pcg32::seed_from_u64(seed.rotate_left(2) ^ u64::from(par));
        Self { rng, name: format!("{tier}-{seed}"), par }
    }

    /// One attempt: carves a cave, puts the crystal where the search says, and proves the result.
    pub fn step(&mut self) -> Option<CaveFile> {
        let plan = CavePlan::random(&mut self.rng, self.par);
        let mut file = CaveFile {
            name: self.name.clone(),
            palette: pick(&mut self.rng, &Palette::ALL),
            size: plan.size(),
            start: plan.start(),
            shapes: plan.shapes(&mut self.rng),
            weather: Some(Weather { seed: self.rng.random_range(0..1000), passes: 1 }),
            ..CaveFile::default()
        };
        let sites =
            site::crystal_sites(&file, plan.last_chamber(), self.par, self.rng.random_ratio(1, 2))?;
        let centre = pick(&mut self.rng, &sites);
        file.shapes.push(Shape::Crystal(Form::Box { from: centre - 1, to: centre + 1 }));
        // The crystal shelters the rock beside it from the weather, so the cave may now differ from
        // the one that was searched, and needs a proof of its own.
        let proof = prove(&Cave::build(&file).ok()?);
        file.line = line_for_player(self.par, proof.par_without_w != proof.par);
        (proof.par == Some(self.par) && proof.traps == 0).then(|| proof.fill_claims(file))
    }
}

fn line_for_player(par: u32, needs_w: bool) -> String {
    let flips = ["One flip reaches", "Two flips reach", "Three flips reach"][par as usize - 1];
    let hint = if needs_w { ", if you stand on a wall in w" } else { "" };
    format!("{flips} the crystal{hint}.")
}
