//! Levels made from a seed.

use std::{fmt, str::FromStr};

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{Built, Level};
use crate::{Tier, UnknownName, cave, lake};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum World {
    /// New players start here.
    #[default]
    Cave,
    /// Links and commands call this world "course".
    #[strum(serialize = "course")]
    Lake,
}

impl World {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();
}

/// All that a made level depends on, written as `cave.hard.42`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Made {
    pub world: World,
    pub tier: Tier,
    pub seed: u64,
}

impl Made {
    /// The level of a UTC date. Its seed is the date as YYYYMMDD.
    pub fn daily(world: World, date: NaiveDate) -> Self {
        let year = u64::from(date.year().unsigned_abs());
        let seed = year * 10_000 + u64::from(date.month() * 100 + date.day());
        Self { world, tier: Tier::Medium, seed }
    }

    /// Each call makes one attempt at the level, so that the work can be spread over frames.
    pub fn attempts(self) -> impl FnMut() -> Option<Built> + Send + Sync {
        let Self { world, tier, seed } = self;
        let mut maker = None;
        move || {
            let level = match world {
                World::Cave => {
                    Level::Cave(maker.get_or_insert_with(|| cave::Maker::new(tier, seed)).step()?)
                }
                World::Lake => Level::Course(lake::make(tier, seed)),
            };
            Some(level.build().expect("a maker keeps only what builds"))
        }
    }
}

impl fmt::Display for Made {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}.{}", self.world, self.tier, self.seed)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MadeError {
    #[error("expected WORLD.TIER.SEED, such as cave.hard.42")]
    Form,
    #[error("unknown world: {0}")]
    World(UnknownName),
    #[error("unknown tier: {0}")]
    Tier(UnknownName),
    #[error("the seed must be a whole number from 0 to {}", u64::MAX)]
    Seed,
}

impl FromStr for Made {
    type Err = MadeError;

    fn from_str(text: &str) -> Result<Self, MadeError> {
        let [world, tier, seed] = text.trim().splitn(3, '.').collect::<Vec<_>>()[..] else {
            return Err(MadeError::Form);
        };
        Ok(Self {
            world: world.parse().map_err(MadeError::World)?,
            tier: tier.parse().map_err(MadeError::Tier)?,
            seed: seed.parse().map_err(|_| MadeError::Seed)?,
        })
    }
}
