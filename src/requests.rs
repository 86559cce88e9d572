//! What menus, keys and the window ask of the game.

use bevy::prelude::*;
use rules::{lake::BoatKind, replay::Outcome};

use crate::{
    levels::{LevelId, Opened, verify},
    save::{self, Progress},
    session::Driver,
    states::Menu,
};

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
    UseBoat(BoatKind),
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

    /// To play the level, watch the replay or import the save that a file holds. A replay made on a
    /// level file needs that to be `open`.
    pub fn for_file(bytes: &[u8], open: Option<LevelId>) -> Result<Self, String> {
        if let Some(save) = save::read_export(bytes) {
            let progress =
                save.map_err(|cause| format!("the save cannot be imported, as {cause}"))?;
            return Ok(Self::Import(progress.into()));
        }
        Ok(match Opened::read(bytes)? {
            Opened::Level(built) => Self::play(LevelId::File(built)),
            Opened::Replay(replay) => {
                let (level, outcome) = verify(&replay, open)?;
                let boat =
                    if let Outcome::Course { boat, .. } = outcome { Some(boat) } else { None };
                Self::Open { level, boat, driver: Driver::Replay(replay) }
            }
        })
    }
}
