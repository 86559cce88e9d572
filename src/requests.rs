//! What menus, keys and the window ask of the game.

use bevy::prelude::*;
use rules::lake::BoatKind;

use crate::{levels::LevelId, session::Driver, states::Menu};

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
}
