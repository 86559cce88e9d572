//! Which level is meant. Links, saves, replays and menus all name a level by a [`LevelId`].

use chrono::{NaiveDate, Utc};
use rules::{
    job,
    level::{
        Built, Level, Made, World,
        shipped::{self, Shipped},
    },
    replay::Source,
};

#[derive(Clone, Debug, PartialEq)]
pub enum LevelId {
    Shipped(&'static Shipped),
    Made(Made),
    /// The level itself, as it was read from a file or a link.
    Carried(Built),
}

/// The date by UTC, so that everyone has the same daily.
pub fn today() -> NaiveDate {
    Utc::now().date_naive()
}

impl LevelId {
    pub fn first(world: World) -> Self {
        Self::Shipped(shipped::all(world).next().expect("each world has levels"))
    }

    /// A shipped level, in any letter case.
    pub fn named(world: World, name: &str) -> Result<Self, String> {
        shipped::find(world, name).map(Self::Shipped).ok_or_else(|| {
            let names = Vec::from_iter(shipped::all(world).map(|level| &level.name[..]));
            format!("there is no {world} called \"{name}\"; there are {}", names.join(", "))
        })
    }

    /// From a level file's bytes.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        Self::carrying(&Level::read(bytes).map_err(|error| error.to_string())?)
    }

    pub fn from_code(code: &str) -> Result<Self, String> {
        Self::carrying(&Level::from_code(code).map_err(|error| error.to_string())?)
    }

    fn carrying(level: &Level) -> Result<Self, String> {
        level.build().map(Self::Carried).map_err(|error| error.to_string())
    }

    /// One world's campaign after another's.
    pub fn all_shipped() -> impl Iterator<Item = Self> {
        World::ALL.into_iter().flat_map(shipped::all).map(Self::Shipped)
    }

    pub fn world(&self) -> World {
        match self {
            Self::Shipped(level) => level.world,
            Self::Made(made) => made.world,
            Self::Carried(built) => built.world(),
        }
    }

    pub fn shipped(&self) -> Option<&'static Shipped> {
        if let Self::Shipped(level) = self { Some(level) } else { None }
    }

    /// [`Self::build`], a little at a time. A browser has no other thread to build a level on.
    pub async fn building(self) -> Built {
        match self {
            Self::Shipped(level) => {
                level.level().clone().building().await.expect("the tests build every shipped level")
            }
            Self::Made(made) => made.making().await,
            Self::Carried(built) => built,
        }
    }

    pub fn build(&self) -> Built {
        job::finish(self.clone().building())
    }

    pub fn is_todays(&self) -> bool {
        *self == Self::Made(Made::daily(self.world(), today()))
    }

    pub fn title(&self) -> String {
        match self {
            Self::Shipped(level) => level.name.clone(),
            Self::Made(made) if self.is_todays() => format!("Today's {}", made.world),
            Self::Made(made) => format!("{} {} {}", made.sort(), made.world, made.seed),
            Self::Carried(built) => built.name().into(),
        }
    }

    /// How a replay names it.
    pub fn source(&self) -> Source {
        match self {
            Self::Shipped(_) => Source::Shipped(self.title()),
            Self::Made(made) => Source::Made(*made),
            Self::Carried(_) => Source::File(self.title()),
        }
    }

    /// The next on the main path. A world's last level leads on to the next world's first, and a seed to the next seed.
    pub fn next(&self) -> Option<Self> {
        match *self {
            Self::Shipped(_) => {
                let mut later = Self::all_shipped().skip_while(|level| level != self).skip(1);
                later.find(|level| level.shipped().is_some_and(|it| !it.side))
            }
            // Today's level has no next, as that would be tomorrow's.
            Self::Made(made) if !self.is_todays() => {
                Some(Self::Made(Made { seed: made.seed.wrapping_add(1), ..made }))
            }
            _ => None,
        }
    }
}
