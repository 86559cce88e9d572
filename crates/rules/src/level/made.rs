//! Levels made from a seed.

use std::{fmt, str::FromStr};

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{Built, Level};
use crate::{
    Tier, UnknownName,
    cave::{self, Lattice, Style},
    lake,
};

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

    /// The tiers in which its levels can be made.
    pub fn tiers(self) -> &'static [Tier] {
        match self {
            Self::Cave => Tier::VARIANTS,
            Self::Lake => &[Tier::Easy, Tier::Medium, Tier::Hard],
        }
    }

    /// Whether its made levels have a choice of [`Style`].
    pub fn has_styles(self) -> bool {
        self == Self::Cave
    }
}

/// All that a made level depends on, written as `cave.hard.42` or `cave.hard.kelvin.pieces.42`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Made {
    pub world: World,
    pub tier: Tier,
    pub style: Style,
    pub seed: u64,
}

/// From this day on, the daily cave follows [`WEEK`]. Before it, each is plain and of the medium tier.
const FIRST_VARIED_DAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 3, 1).unwrap();
/// From Monday: the daily cave's tier and lattice, and whether it has pieces.
const WEEK: [(Tier, Lattice, bool); 7] = [
    (Tier::Easy, Lattice::Cubic, true),
    (Tier::Medium, Lattice::Cubic, false),
    (Tier::Medium, Lattice::TwentyFour, true),
    (Tier::Hard, Lattice::Cubic, true),
    (Tier::Hard, Lattice::Kelvin, true),
    (Tier::Fiendish, Lattice::TwentyFour, true),
    (Tier::Fiendish, Lattice::Cubic, true),
];

impl Made {
    /// Each level has one name, so `pieces` is dropped where the tier implies it.
    pub fn new(world: World, tier: Tier, style: Style, seed: u64) -> Result<Self, MadeError> {
        if !world.tiers().contains(&tier) || !world.has_styles() && style != Style::default() {
            return Err(MadeError::ForCaves);
        }
        let style = Style { pieces: style.pieces && tier != Tier::Fiendish, ..style };
        Ok(Self { world, tier, style, seed })
    }

    /// The level of a UTC date. Its seed is the date as YYYYMMDD.
    pub fn daily(world: World, date: NaiveDate) -> Self {
        let year = u64::from(date.year().unsigned_abs());
        let seed = year * 10_000 + u64::from(date.month() * 100 + date.day());
        let (tier, lattice, pieces) = match world.has_styles() && date >= FIRST_VARIED_DAY {
            true => WEEK[date.weekday().num_days_from_monday() as usize],
            false => (Tier::Medium, Lattice::Cubic, false),
        };
        Self::new(world, tier, Style { lattice, pieces }, seed).expect("the week is for caves")
    }

    pub async fn making(self) -> Built {
        let Self { world, tier, style, seed } = self;
        match world {
            World::Cave => Built::Cave(cave::making(tier, style, seed).await.into()),
            World::Lake => {
                Level::Course(lake::make(tier, seed)).build().expect("a made course builds")
            }
        }
    }

    /// Its tier, and its style if that is not the plain one, as in `hard kelvin pieces`.
    pub fn sort(self) -> String {
        format!("{}{}", self.tier, self.style).replace('.', " ")
    }
}

/// As a replay holds it: the world, a number for the tier and the style, and the seed. With the
/// default style that number is the tier's own.
type Stored = (World, u32, u64);
/// Room for tiers in that number.
const STORED_TIERS: u32 = 8;

impl From<Made> for Stored {
    fn from(Made { world, tier, style, seed }: Made) -> Self {
        let style = Style::all().take_while(|&it| it != style).count() as u32;
        (world, style * STORED_TIERS + tier as u32, seed)
    }
}

impl TryFrom<Stored> for Made {
    type Error = MadeError;

    fn try_from((world, number, seed): Stored) -> Result<Self, MadeError> {
        let tier = Tier::ALL.get((number % STORED_TIERS) as usize).copied();
        let style = Style::all().nth((number / STORED_TIERS) as usize);
        let (tier, style) = tier.zip(style).ok_or(MadeError::Form)?;
        Self::new(world, tier, style, seed)
    }
}

impl fmt::Display for Made {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}{}.{}", self.world, self.tier, self.style, self.seed)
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
    #[error("unknown word before the seed, which must be a whole number: {0}, pieces")]
    Style(UnknownName),
    #[error("the fiendish tier, lattices and pieces are for caves only")]
    ForCaves,
}

impl FromStr for Made {
    type Err = MadeError;

    fn from_str(text: &str) -> Result<Self, MadeError> {
        let [world, tier, ref words @ .., seed] = Vec::from_iter(text.trim().split('.'))[..] else {
            return Err(MadeError::Form);
        };
        let (world, tier) =
            (world.parse().map_err(MadeError::World)?, tier.parse().map_err(MadeError::Tier)?);
        let mut style = Style::default();
        for word in words {
            match word.eq_ignore_ascii_case("pieces") {
                true => style.pieces = true,
                false => style.lattice = word.parse().map_err(MadeError::Style)?,
            }
        }
        Self::new(world, tier, style, seed.parse().map_err(|_| MadeError::Seed)?)
    }
}
