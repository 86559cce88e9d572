//! What menus, keys and the window ask of the game.

use bevy::prelude::*;
use rules::level::BoatKind;

use super::{id::LevelId, progress::Progress, session::Driver};
use crate::resources::Menu;

#[derive(Message, Clone, Debug)]
pub enum Request {
    /// Opens a level, on its own boat unless one is given.
    Open {
        level: LevelId,
        boat: Option<BoatKind>,
        driver: Driver,
    },
    /// Opens the present level again. For the player who is playing it, that is a restart.
    Reopen(Driver),
    Show(Menu),
    /// Leaves the open menu for the one behind it.
    Back,
    /// Pauses, if the player is in play.
    Interrupt,
    /// Asks for a level file, a replay or an exported save to open.
    PickFile,
    WatchBest,
    /// Saves the best run of the present level as a file.
    ExportReplay,
    /// Saves all progress as a file.
    ExportProgress,
    /// Merges progress from a file.
    Import(Box<Progress>),
    Leave,
    Quit,
}

impl Request {
    pub fn play(level: LevelId) -> Self {
        Self::Open { level, boat: None, driver: Driver::Player }
    }
}
