//! Where the player is in the app.

use bevy::prelude::*;
use rules::level::World;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// A level plays itself behind the menus.
    #[default]
    Title,
    Playing,
    /// No level is up: the editor has the picture.
    Editing,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Menu {
    Closed,
    #[default]
    Title,
    Pause,
    Results,
    /// A world's map of chapters and levels.
    Levels(World),
    /// Opens the chapter with this index, over its first level.
    Chapter(World, usize),
    /// The end of a world's main path.
    Finale(World),
    /// Today's levels, and those made from a seed.
    Endless,
    /// A page that a world draws for itself, by its title.
    OfWorld(&'static str),
    /// Tells of the run that a link has brought.
    Challenge,
    /// The player's drafts, and ways to start one.
    MyLevels,
    /// The editor's own panels.
    Editor,
    Settings,
    Controls,
    /// The playable page, "How to see w".
    Flatland,
    /// Offers that page before a newcomer's first level.
    Welcome,
    /// Holds play still behind an alert.
    Alert,
}

impl Menu {
    /// Where going back from this menu leads. `finished` is whether the level has been won.
    pub fn behind(self, screen: Screen, finished: bool) -> Self {
        match (self, screen) {
            (Self::Controls, _) => Self::Settings,
            (_, Screen::Title) => Self::Title,
            (_, Screen::Editing) => Self::Editor,
            _ if finished => Self::Results,
            (
                Self::Closed
                | Self::Pause
                | Self::Welcome
                | Self::Flatland
                | Self::Alert
                | Self::Challenge
                | Self::Chapter(..),
                _,
            ) => Self::Closed,
            _ => Self::Pause,
        }
    }

    /// Whether the world goes on behind this menu. Any other pauses it.
    pub fn lets_time_pass(self, screen: Screen) -> bool {
        match screen {
            Screen::Title => self != Self::Flatland,
            Screen::Playing => matches!(self, Self::Closed | Self::Results | Self::Finale(_)),
            Screen::Editing => false,
        }
    }
}
