//! What menus, keys and the window ask of the game.

use bevy::prelude::*;
use rules::{lake::BoatKind, replay::Outcome};

use crate::{
    levels::{LevelId, Opened, verify},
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
    /// Opens the present level afresh.
    Reopen(Driver),
    UseBoat(BoatKind),
    Show(Menu),
    /// Leaves the open menu for the one behind it.
    Back,
    /// Pauses, if the player is in play.
    Interrupt,
    /// Asks for a level file or a replay to open.
    PickFile,
    WatchBest,
    /// Saves the best run of the present level as a file.
    ExportReplay,
    Leave,
    Quit,
}

impl Request {
    pub fn play(level: LevelId) -> Self {
        Self::Open { level, boat: None, driver: Driver::Player }
    }

    /// To play the level, or to watch the replay. One made on a level file needs that to be `open`.
    pub fn for_file(file: Opened, open: Option<LevelId>) -> Result<Self, String> {
        Ok(match file {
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
