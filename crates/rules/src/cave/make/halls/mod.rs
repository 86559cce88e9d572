//! Drafts of caves in any lattice: halls joined by wells, with keys, a pearl and the crystal set in them.
//!
//! A draft is a list of errands that each cost about a flip. Only the solver knows its par.

mod draft;
mod hall;
mod track;

use std::ops::RangeInclusive;

use glam::DVec4;
use rand::{Rng, RngExt};

use self::draft::Draft;
use super::Style;
use crate::{
    Tier,
    cave::{CaveFile, Lattice, Palette, random::pick},
};

/// What all the drafts of one seed have in common.
pub struct Brief {
    lattice: Lattice,
    pub pars: RangeInclusive<u32>,
    keys: usize,
    /// The legs of the pearl's track. With none there is no pearl.
    legs: u32,
    wells: u32,
    has_veils: bool,
}

impl Brief {
    pub fn random(rng: &mut impl Rng, tier: Tier, Style { lattice, pieces }: Style) -> Self {
        let (par, is_cubic) = (tier as u32 + 1, lattice.is_cubic());
        // Each is keys, legs and wells. A pearl among slanted falls has too many places to rest.
        let errands: &[(usize, u32, u32)] = match (tier, pieces, is_cubic) {
            (Tier::Easy | Tier::Medium, false, _) => &[(0, 0, 1)],
            (_, false, _) => &[(0, 0, 2)],
            (Tier::Easy, ..) => &[(1, 0, 0)],
            (Tier::Medium, _, true) => &[(1, 0, 0), (0, 1, 0), (1, 0, 1), (1, 1, 0)],
            (Tier::Hard, _, true) => &[(2, 0, 0), (0, 2, 0), (1, 1, 0), (1, 0, 1), (1, 2, 0)],
            (Tier::Fiendish, _, true) => {
                &[(3, 0, 0), (1, 2, 0), (1, 3, 0), (2, 2, 0), (2, 0, 1), (1, 2, 1), (2, 3, 1)]
            }
            (Tier::Medium, ..) => &[(1, 0, 0)],
            (Tier::Hard, ..) => &[(2, 0, 0), (1, 0, 1)],
            (Tier::Fiendish, ..) => &[(2, 0, 1), (1, 0, 2)],
        };
        let (keys, legs, wells) = pick(rng, errands);
        let has_veils = pieces && if is_cubic { rng.random_bool(0.7) } else { par > 1 };
        // With no pearl to cross them, errands that each cost just one flip are a mere tour.
        let is_tour = tier == Tier::Fiendish && is_cubic && legs == 0;
        let pars = par + u32::from(is_tour)..=if tier == Tier::Fiendish { u32::MAX } else { par };
        Self { lattice, pars, keys, legs, wells, has_veils }
    }

    /// It gives none if the parts that were drawn do not fit together.
    pub fn draft(&self, rng: &mut impl Rng) -> Option<CaveFile> {
        // The first pass finds how far the cave reaches from its first hall.
        let seed = rng.random();
        let (least, _) = Draft::new(self, seed, DVec4::ZERO)?.bounds();
        // An even shift keeps each 24-cell where it was among the shapes.
        let draft = Draft::new(self, seed, ((1.0 - least) / 2.0).ceil() * 2.0)?;
        Some(CaveFile { line: self.line(), palette: pick(rng, &Palette::ALL), ..draft.into_file() })
    }

    /// Whether the errands use up par, so that the crystal must need no flip of its own.
    fn is_paid_for(&self) -> bool {
        self.keys as u32 + self.legs + self.wells >= *self.pars.end()
    }

    fn line(&self) -> String {
        let place = ["One hall", "Two halls", "Three halls"][self.wells as usize];
        let stuff = ["stone", "gems", "foam"][self.lattice as usize];
        let keys = ["", "a key", "two keys", "three keys"][self.keys];
        let things = match (self.keys, self.legs) {
            (0, 0) => "joined by narrow wells".into(),
            (0, _) => "where a pearl lies behind glass".into(),
            (_, 0) => format!("where someone has left {keys}"),
            _ => format!("where someone has left {keys} and a pearl"),
        };
        format!("{place} of {stuff}, {things}.")
    }
}
