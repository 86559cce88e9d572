//! The level that is up, in either world.

use std::sync::Arc;

use bevy::prelude::*;
use chrono::NaiveDate;
use rules::{
    lake::BoatKind,
    replay::{Recording, Replay},
};

use crate::{
    levels::{Builder, Built, LevelId},
    link::Link,
    save::{Best, Progress, Score},
};

/// Who plays.
#[derive(Clone, Debug)]
pub enum Driver {
    Player,
    /// The game, behind the title.
    Backdrop,
    /// The game, showing how par is made.
    Par,
    Replay(Arc<Replay>),
}

#[derive(Resource)]
pub struct Session {
    pub level: LevelId,
    pub built: Built,
    /// A boat other than the course's own.
    pub boat: Option<BoatKind>,
    pub driver: Driver,
    pub name: String,
    /// These two are [`Built`]'s, kept because they take time to find.
    pub fingerprint: u32,
    pub par: Option<u32>,
    /// The day whose level this was when it was opened.
    pub daily: Option<NaiveDate>,
    /// False until there is a picture: no time passes in the dark.
    pub begun: bool,
    /// False where the player kept their place through an edit of the level: such a run is no best.
    pub from_the_start: bool,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub score: Score,
    /// The best before this run.
    pub previous: Option<Score>,
    /// Seconds left to enjoy the moment before the results come up.
    pub linger: f32,
}

/// A tilt from the command line or a link, which holds for this visit and is not saved.
#[derive(Resource, Default)]
pub struct TiltOverride(pub Option<f32>);

impl Session {
    pub fn is_played(&self) -> bool {
        matches!(self.driver, Driver::Player)
    }

    pub fn is_backdrop(&self) -> bool {
        matches!(self.driver, Driver::Backdrop)
    }

    /// A level from a file has none.
    pub fn link(&self) -> Option<Link> {
        self.level.link().map(|link| Link { boat: self.boat, ..link })
    }

    /// What the address bar should say, given what it says now. Today's level is `daily`, so that a
    /// bookmark is still today's tomorrow; but a link that named it by its seed keeps its day.
    pub fn address(&self, now: &Link) -> Option<Link> {
        let link = self.link()?;
        Some(match self.daily {
            Some(_) if now.made != link.made => {
                Link { made: None, daily: Some(self.level.world()), ..link }
            }
            _ => link,
        })
    }

    pub fn replay(&self, recording: Recording, guided: bool) -> Replay {
        Replay { level: self.level.source(), fingerprint: self.fingerprint, recording, guided }
    }

    /// A best that was set before the level changed is not one.
    pub fn best<'a>(&self, progress: &'a Progress) -> Option<&'a Best> {
        progress.best(&self.key()).filter(|best| best.fingerprint == self.fingerprint)
    }

    /// What its best is saved under.
    pub fn key(&self) -> String {
        self.link().map_or_else(
            || {
                format!(
                    "file={:08x}&{}",
                    self.fingerprint,
                    Link { boat: self.boat, ..default() }.query()
                )
            },
            |link| link.query(),
        )
    }
}

pub fn is_played(session: Option<Res<Session>>) -> bool {
    session.is_some_and(|session| session.is_played())
}

/// A level on its way. Until it arrives, the last one stands still.
#[derive(Resource)]
pub struct Opening {
    pub level: LevelId,
    pub builder: Builder,
    pub built: Option<Built>,
    pub boat: Option<BoatKind>,
    pub driver: Driver,
    pub start: Start,
}

/// Where the player is put in a level that opens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    /// Where they left off in a cave, and otherwise at the beginning.
    Resumed,
    /// At the beginning of the level that they are playing.
    Restarted,
    /// Where they are, if they can be: the level is an edit of the one that is up.
    Edited,
}

impl Opening {
    pub fn new(level: LevelId, boat: Option<BoatKind>, driver: Driver) -> Self {
        Self {
            builder: Builder::new(level.clone()),
            built: None,
            level,
            boat,
            driver,
            start: Start::Resumed,
        }
    }
}
