//! Caves made from a seed. The same seed gives the same cave on every platform.

mod chambers;
mod halls;
mod interest;

use std::fmt;

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::{Cave, CaveFile, Lattice};
use crate::{
    Tier,
    job::{finish, pause},
};

/// A brief is kept for many drafts, or retries would favour whatever is easiest to make. It is dropped
/// in the end, so that one which cannot be met does not stop the game.
const DRAFTS_PER_BRIEF: usize = 40;

/// What a made cave is built of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Style {
    pub lattice: Lattice,
    /// A fiendish cave has pieces whatever this says.
    pub pieces: bool,
}

impl Style {
    /// Replays store a style by its place in this list, so it only grows at its end.
    pub fn all() -> impl Iterator<Item = Self> {
        Lattice::ALL
            .into_iter()
            .flat_map(|it| [false, true].map(|pieces| Self { lattice: it, pieces }))
    }
}

/// A dot and a word for each way in which it is not the default, as in `.kelvin.pieces`.
impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.lattice.is_cubic() {
            write!(f, ".{}", self.lattice)?;
        }
        f.write_str(if self.pieces { ".pieces" } else { "" })
    }
}

/// A cave with its claims filled in. Its par is 1, 2 or 3 by tier, and 4 or more if it is fiendish.
pub fn make(tier: Tier, style: Style, seed: u64) -> CaveFile {
    finish(making(tier, style, seed)).file().clone()
}

/// [`make`], a little at a time.
pub async fn making(tier: Tier, style: Style, seed: u64) -> Cave {
    let name = format!("{tier}{style}-{seed}").replace('.', "-");
    if style == Style::default() && tier != Tier::Fiendish {
        return chambers::make(name, tier as u32 + 1, seed).await;
    }
    let style = Style { pieces: style.pieces || tier == Tier::Fiendish, ..style };
    let stream = (tier as u64) << 8 | (style.lattice as u64) << 1 | u64::from(style.pieces);
    let rng = &mut Pcg32::seed_from_u64(seed ^ stream << 48);
    loop {
        let brief = halls::Brief::random(rng, tier, style);
        for _ in 0..DRAFTS_PER_BRIEF {
            if let Some(file) = brief.draft(rng).map(|file| CaveFile { name: name.clone(), ..file })
                && let Some(cave) = interest::prove(file, brief.pars.clone()).await
            {
                return cave;
            }
            pause().await;
        }
    }
}
