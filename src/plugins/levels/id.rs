//! Which level is meant. Links, saves, replays and menus all name a level by a [`LevelId`].

use chrono::{NaiveDate, Utc};
use rules::{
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

    /// Call it until it gives the level. Making one can take many attempts, and a browser has no
    /// other thread to make them on.
    pub fn attempts(&self) -> Attempts {
        match self.clone() {
            Self::Shipped(level) => Box::new(|| Some(level.build())),
            Self::Made(made) => Box::new(made.attempts()),
            Self::Carried(built) => Box::new(move || Some(built.clone())),
        }
    }

    pub fn build(&self) -> Built {
        std::iter::repeat_with(self.attempts()).flatten().next().expect("attempts never run out")
    }

    pub fn is_todays(&self) -> bool {
        *self == Self::Made(Made::daily(self.world(), today()))
    }

    pub fn title(&self) -> String {
        match self {
            Self::Shipped(level) => level.name.clone(),
            Self::Made(made) if self.is_todays() => format!("Today's {}", made.world),
            Self::Made(Made { world, tier, seed }) => format!("{tier} {world} {seed}"),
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

    /// A world's last level leads on to the next world's first, and a seed to the next seed.
    pub fn next(&self) -> Option<Self> {
        match *self {
            Self::Shipped(_) => Self::all_shipped().skip_while(|level| level != self).nth(1),
            // Today's level has no next, as that would be tomorrow's.
            Self::Made(made) if !self.is_todays() => {
                Some(Self::Made(Made { seed: made.seed.wrapping_add(1), ..made }))
            }
            _ => None,
        }
    }
}

pub type Attempts = Box<dyn FnMut() -> Option<Built> + Send + Sync>;
