//! What menus, keys and the window ask of the game.

use bevy::prelude::*;
use rules::level::{BoatKind, Built, Level};

use super::{
    challenge::Challenge,
    id::LevelId,
    progress::Progress,
    session::{Driver, Trial},
};
use crate::resources::Menu;

#[derive(Message, Clone, Debug)]
pub enum Request {
    /// Opens a level, on its own boat unless one is given.
    Open {
        level: LevelId,
        boat: Option<BoatKind>,
        driver: Driver,
    },
    /// Opens a level with a friend's run to beat.
    Challenge(LevelId, Challenge),
    /// Follows a link, as it was pasted.
    Follow(String),
    /// Plays the editor's level.
    Try(Built, Trial),
    Edit(ToEdit),
    /// Opens the present level again. For the player who is playing it, that is a restart.
    Reopen(Driver),
    Show(Menu),
    /// Leaves the open menu for the one behind it.
    Back,
    /// Pauses, if the player is in play.
    Interrupt,
    /// Asks for a level file, a replay or an exported save to open.
    PickFile,
    /// Asks for a level file to edit a copy of.
    PickFileToEdit,
    WatchBest,
    /// Saves the best run of the present level as a file.
    ExportReplay,
    ExportLevel(Box<Level>),
    /// Saves all progress as a file.
    ExportProgress,
    /// Merges progress from a file.
    Import(Box<Progress>),
    Leave,
    Quit,
}

/// What the editor opens.
#[derive(Clone, Debug)]
pub enum ToEdit {
    /// The draft with this number. Failing that, the one last edited, or else an empty room.
    Draft(Option<u64>),
    /// A new draft that starts as this level.
    Copy(Box<Level>),
    /// What it had before its level was tried.
    Tried,
}

impl ToEdit {
    pub fn copy_of(level: Level) -> Self {
        Self::Copy(level.into())
    }

    /// From a level file's bytes. The level need not be fit to play.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let level = Level::read(bytes).map_err(|error| error.to_string())?;
        level.check_limits().map_err(|error| error.to_string())?;
        Ok(Self::copy_of(level))
    }
}

impl Request {
    pub fn play(level: LevelId) -> Self {
        Self::Open { level, boat: None, driver: Driver::Player }
    }
}
