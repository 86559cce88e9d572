//! The work of getting a level ready to play.

use rules::{
    cave, lake,
    level::{Built, Level, Made, World},
};

use super::{LevelId, campaign};

/// From a level file.
pub fn read(bytes: &[u8]) -> Result<Built, String> {
    Level::read(bytes)
        .map_err(|error| error.to_string())?
        .build()
        .map_err(|error| error.to_string())
}

pub(super) fn build(level: &Level) -> Built {
    level.build().expect("the tests build shipped and made levels")
}

/// Builds a level a step at a time: making a cave can take many attempts, and a browser has no
/// other thread to make them on.
pub struct Builder {
    level: LevelId,
    maker: Option<cave::Maker>,
}

impl Builder {
    pub fn new(level: LevelId) -> Self {
        Self { level, maker: None }
    }

    pub fn step(&mut self) -> Option<Built> {
        Some(match self.level {
            LevelId::Shipped { world, index } => build(&campaign(world)[index].level),
            LevelId::Made(Made { world: World::Cave, tier, seed }) => build(&Level::Cave(
                self.maker.get_or_insert_with(|| cave::Maker::new(tier, seed)).step()?,
            )),
            LevelId::Made(Made { world: World::Lake, tier, seed }) => {
                build(&Level::Course(lake::make(tier, seed)))
            }
            LevelId::File(ref built) => built.clone(),
        })
    }

    pub fn finish(mut self) -> Built {
        loop {
            if let Some(built) = self.step() {
                return built;
            }
        }
    }
}
