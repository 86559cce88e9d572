//! Cubic caves of rock alone: round chambers, joined by passages and wells.

mod chamber;
mod plan;
mod site;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use self::plan::CavePlan;
use crate::{
    cave::{Cave, CaveFile, Form, Palette, Shape, Weather, proving, random::pick},
    job::pause,
};

/// A cave with a par of 1, 2 or 3 and no traps.
pub async fn make(name: String, par: u32, seed: u64) -> Cave {
    let rng = &mut Pcg32::seed_from_u64(seed.rotate_left(2) ^ u64::from(par));
    loop {
        if let Some(cave) = attempt(rng, &name, par).await {
            return cave;
        }
        pause().await;
    }
}

/// Carves a cave, puts the crystal where the search says, and proves the result.
async fn attempt(rng: &mut Pcg32, name: &str, par: u32) -> Option<Cave> {
    let plan = CavePlan::random(rng, par);
    let mut file = CaveFile {
        name: name.into(),
        palette: pick(rng, &Palette::ALL),
        size: plan.size(),
        start: plan.start(),
        shapes: plan.shapes(rng),
        weather: Some(Weather { seed: rng.random_range(0..1000), passes: 1 }),
        ..CaveFile::default()
    };
    let sites =
        site::crystal_sites(&file, plan.last_chamber(), par, rng.random_ratio(1, 2)).await?;
    let centre = pick(rng, &sites);
    file.shapes.push(Shape::Crystal(Form::Box { from: centre - 1, to: centre + 1 }));
    // The crystal shelters the rock beside it from the weather, so the cave may now differ from
    // the one that was searched, and needs a proof of its own.
    let cave = Cave::building(file.clone()).await.ok()?;
    let proof = proving(&cave).await;
    file.line = line_for_player(par, proof.par_without_w != proof.par);
    (proof.par == Some(par) && proof.traps == 0).then(|| cave.restated(proof.fill_claims(file)))
}

fn line_for_player(par: u32, needs_w: bool) -> String {
    let flips = ["One flip reaches", "Two flips reach", "Three flips reach"][par as usize - 1];
    let hint = if needs_w { ", if you stand on a wall in w" } else { "" };
    format!("{flips} the crystal{hint}.")
}
