//! The level that is up, in either world.

use std::sync::Arc;

use bevy::prelude::*;
use chrono::NaiveDate;
use rules::{
    level::{BoatKind, Built, Score},
    replay::{Recording, Replay},
};

use super::{
    best::Best, challenge::Challenge, id::LevelId, link::Link, opening::Opening, progress::Progress,
};
use crate::resources::{Menu, Screen};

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

/// A maker's try of the level that is in the editor. Nothing of it is stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trial {
    FromStart,
    /// From a point of the level's world, standing on the surface that has this normal.
    From {
        at: Vec4,
        normal: Vec4,
    },
}

#[derive(Resource)]
pub struct Session {
    pub level: LevelId,
    pub built: Built,
    /// A boat other than the course's own.
    pub boat: Option<BoatKind>,
    pub driver: Driver,
    pub name: String,
    /// The level's fingerprint and par are kept here, because they take time to work out.
    pub fingerprint: u32,
    pub par: Option<u32>,
    /// The day whose level this was when it was opened.
    pub daily: Option<NaiveDate>,
    /// False until the level has first been drawn. Time does not pass before then.
    pub begun: bool,
    /// False if the player kept their place through an edit of the level. Such a run is not recorded.
    pub from_the_start: bool,
    pub trial: Option<Trial>,
    pub challenge: Option<Challenge>,
    /// The link to the level in its own boat. It is kept, because a code takes time to work out.
    pub(super) level_link: Link,
    pub finish: Option<Finish>,
}

/// How a run ended.
#[derive(Clone, Debug)]
pub struct Finish {
    pub score: Score,
    /// The player's run, if it was from the start.
    pub replay: Option<Replay>,
    /// The best before this run.
    pub previous: Option<Score>,
    /// Seconds left to enjoy the moment before the results come up.
    pub results_in: f32,
}

impl Session {
    pub fn is_player_driven(&self) -> bool {
        matches!(self.driver, Driver::Player)
    }

    pub fn is_backdrop(&self) -> bool {
        matches!(self.driver, Driver::Backdrop)
    }

    /// Whether this level may teach the lesson with this id.
    pub fn teaches(&self, lesson: &str) -> bool {
        let listed = self.level.shipped().and_then(|level| level.lessons.as_ref());
        listed.is_none_or(|listed| listed.iter().any(|id| id == lesson))
    }

    /// Whether the run counts toward the player's progress.
    pub fn is_recorded(&self) -> bool {
        self.is_player_driven() && self.from_the_start && self.trial.is_none()
    }

    pub fn link(&self) -> Link {
        Link { boat: self.boat, ..self.level_link.clone() }
    }

    /// A link that challenges a friend to beat this run.
    pub fn link_with(&self, run: &Replay) -> Link {
        Link { run: Some(run.to_code()), ..self.level_link.clone() }
    }

    /// What the address bar should say, given what it says now. Today's level is `daily`, so that a
    /// bookmark is still today's tomorrow; but a link that named it by its seed keeps its day.
    pub fn address(&self, now: &Link) -> Link {
        let link = self.link();
        match (&self.challenge, self.daily) {
            (Some(challenge), _) => self.link_with(&challenge.replay),
            (_, Some(_)) if now.made != link.made => {
                Link { made: None, daily: Some(self.level.world()), ..link }
            }
            _ => link,
        }
    }

    pub fn replay(&self, recording: Recording, guided: bool) -> Replay {
        let (level, level_code) = (self.level.source(), self.level_link.code.clone());
        Replay { level, fingerprint: self.fingerprint, recording, guided, level_code }
    }

    /// A best that was set before the level changed is not one.
    pub fn best<'a>(&self, progress: &'a Progress) -> Option<&'a Best> {
        progress.best(&self.key()).filter(|best| best.fingerprint == self.fingerprint)
    }

    /// What its best is saved under.
    pub fn key(&self) -> String {
        if let LevelId::Carried(_) = self.level {
            let boat = Link { boat: self.boat, ..default() };
            return format!("file={:08x}&{}", self.fingerprint, boat.query());
        }
        self.link().query()
    }
}

pub fn is_player_driven(session: Option<Res<Session>>) -> bool {
    session.is_some_and(|session| session.is_player_driven())
}

pub fn level_is_up(session: Option<Res<Session>>, opening: Option<Res<Opening>>) -> bool {
    session.is_some() && opening.is_none()
}

pub fn time_passes(
    opening: Option<Res<Opening>>,
    menu: Res<State<Menu>>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    window: Single<&Window>,
) -> bool {
    // Losing focus pauses play by opening a menu; this stops what moves behind the menus.
    let attended = window.focused || **menu == Menu::Closed;
    attended
        && opening.is_none()
        && menu.lets_time_pass(**screen)
        && session.is_some_and(|session| session.begun)
}
