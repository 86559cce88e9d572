//! Which level is meant.

use chrono::{NaiveDate, Utc};
use rules::{
    level::{Made, World},
    replay::Source,
};

use super::{Built, campaign};
use crate::link::Link;

#[derive(Clone, Debug, PartialEq)]
pub enum LevelId {
    /// By its place in its world's campaign.
    Shipped {
        world: World,
        index: usize,
    },
    Made(Made),
    File(Built),
}

/// By UTC, so that everyone has the same daily.
pub fn today() -> NaiveDate {
    Utc::now().date_naive()
}

impl LevelId {
    pub fn first(world: World) -> Self {
        Self::Shipped { world, index: 0 }
    }

    /// A shipped level, in any letter case.
    pub fn named(world: World, name: &str) -> Result<Self, String> {
        let names = || campaign(world).iter().map(|entry| entry.name);
        let index = names().position(|known| known.eq_ignore_ascii_case(name));
        index.map(|index| Self::Shipped { world, index }).ok_or_else(|| {
            format!(
                "there is no {world} called \"{name}\"; there are {}",
                Vec::from_iter(names()).join(", ")
            )
        })
    }

    pub fn all_shipped() -> impl Iterator<Item = Self> {
        World::ALL.into_iter().flat_map(|world| {
            (0..campaign(world).len()).map(move |index| Self::Shipped { world, index })
        })
    }

    pub fn world(&self) -> World {
        match self {
            Self::Shipped { world, .. } | Self::Made(Made { world, .. }) => *world,
            Self::File(built) => built.world(),
        }
    }

    /// Its place in the campaign.
    pub fn index(&self) -> Option<usize> {
        if let Self::Shipped { index, .. } = self { Some(*index) } else { None }
    }

    /// It builds the level, the first time.
    pub fn shipped_fingerprint(&self) -> Option<u32> {
        Some(campaign(self.world())[self.index()?].fingerprint())
    }

    pub fn is_todays(&self) -> bool {
        *self == Self::Made(Made::daily(self.world(), today()))
    }

    pub fn title(&self) -> String {
        match self {
            Self::Shipped { world, index } => campaign(*world)[*index].name.into(),
            Self::Made(made) if self.is_todays() => format!("Today's {}", made.world),
            Self::Made(Made { world, tier, seed }) => format!("{tier} {world} {seed}"),
            Self::File(built) => built.name().into(),
        }
    }

    pub fn link(&self) -> Option<Link> {
        let none = Link::default();
        match self {
            Self::Shipped { world: World::Cave, .. } => {
                Some(Link { level: Some(self.title()), ..none })
            }
            Self::Shipped { world: World::Lake, .. } => {
                Some(Link { course: Some(self.title()), ..none })
            }
            Self::Made(made) => Some(Link { made: Some(*made), ..none }),
            Self::File(_) => None,
        }
    }

    /// How a replay names it.
    pub fn source(&self) -> Source {
        match self {
            Self::Shipped { .. } => Source::Shipped(self.title()),
            Self::Made(made) => Source::Made(*made),
            Self::File(_) => Source::File(self.title()),
        }
    }

    /// The last cave leads on to the lake, and a seed to the next seed.
    pub fn next(&self) -> Option<Self> {
        match *self {
            Self::Shipped { world, index } if index + 1 < campaign(world).len() => {
                Some(Self::Shipped { world, index: index + 1 })
            }
            Self::Shipped { world: World::Cave, .. } => Some(Self::first(World::Lake)),
            // The seed after today's is tomorrow's.
            Self::Made(made) if !self.is_todays() => {
                Some(Self::Made(Made { seed: made.seed.wrapping_add(1), ..made }))
            }
            _ => None,
        }
    }
}
