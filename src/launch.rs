//! From a link to the start of the game.

use std::path::PathBuf;

use rules::level::{Made, World};

use crate::{
    levels::{LevelId, today},
    link::Link,
    requests::Request,
    session::Driver,
};

/// How the game starts.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// With none, the title.
    pub request: Option<Request>,
    pub tilt: Option<f32>,
    /// What was wrong with the link, to tell the player.
    pub problem: Option<String>,
    /// The level's file, to reload whenever it is saved.
    pub watch: Option<PathBuf>,
}

impl Launch {
    pub fn from_query(query: &str) -> Self {
        Link::from_query(query).and_then(|link| link.launch(None)).unwrap_or_else(|cause| Self {
            problem: Some(format!("This link cannot be followed: {cause}")),
            ..Self::default()
        })
    }
}

impl Link {
    /// The level that this names, unless a `file` takes its place. A boat alone means the first
    /// course, and a tilt alone the first cave.
    pub fn level(&self, file: Option<LevelId>) -> Result<Option<LevelId>, String> {
        let level = match (file, self) {
            (Some(file), _) => file,
            (_, Self { level: Some(name), .. }) => LevelId::named(World::Cave, name)?,
            (_, Self { course: Some(name), .. }) => LevelId::named(World::Lake, name)?,
            (_, Self { made: Some(made), .. }) => LevelId::Made(*made),
            (_, Self { daily: Some(world), .. }) => LevelId::Made(Made::daily(*world, today())),
            (_, Self { boat: Some(_), .. }) => LevelId::first(World::Lake),
            (_, Self { tilt: Some(_), .. }) => LevelId::first(World::Cave),
            _ => return Ok(None),
        };
        if self.boat.is_some() && level.world() == World::Cave {
            return Err("a boat goes with a course, not with a cave".into());
        }
        Ok(Some(level))
    }

    pub fn launch(&self, file: Option<LevelId>) -> Result<Launch, String> {
        let open = |level| Request::Open { level, boat: self.boat, driver: Driver::Player };
        Ok(Launch { request: self.level(file)?.map(open), tilt: self.tilt, ..Launch::default() })
    }
}
