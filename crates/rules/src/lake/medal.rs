//! The medals that times earn.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::Ticks;

/// The better medal is the greater.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();
    /// A capsize turns the boat toward the next buoy for free, which must not be a way to gold.
    pub const MOST_AFTER_CAPSIZE: Self = Self::Silver;

    pub fn earned(time: Ticks, par: Ticks) -> Self {
        let within = |medal: &Self| medal.limit(par).is_some_and(|limit| time <= limit);
        [Self::Gold, Self::Silver].into_iter().find(within).unwrap_or(Self::Bronze)
    }

    /// The slowest time that earns this medal. Any finish earns bronze.
    pub fn limit(self, par: Ticks) -> Option<Ticks> {
        let par_plus_fraction = |divisor| Some(Ticks(par.0.saturating_add(par.0 / divisor)));
        match self {
            Self::Gold => par_plus_fraction(20),
            Self::Silver => par_plus_fraction(4),
            Self::Bronze => None,
        }
    }
}
