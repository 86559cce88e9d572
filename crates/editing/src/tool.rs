//! What pressing on the picture does.

use scenery::colour::{PEARL_WHITE, SIGN_COLOURS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pick,
    Rock,
    Air,
    Crystal,
    Start,
    Gate,
    Key,
    Socket,
    Pearl,
    Veil,
    Glass,
    Light,
    Buoy,
    Island,
    /// Chooses where a try of the level begins.
    PlayFrom,
}

impl Tool {
    pub fn name(self) -> String {
        format!("{self:?}")
    }

    /// sRGB. Its parts have it too.
    pub fn colour(self) -> u32 {
        match self {
            Self::Pick | Self::PlayFrom => 0xf3efff,
            Self::Rock => 0xa8a4b4,
            Self::Air => 0x8fd0ff,
            Self::Crystal => 0xffe08a,
            Self::Start => 0x9be564,
            Self::Gate | Self::Key | Self::Socket => SIGN_COLOURS[0],
            Self::Pearl => PEARL_WHITE,
            Self::Veil => 0xc58bff,
            Self::Glass => 0xcfeeff,
            Self::Light => 0xfff6c8,
            Self::Buoy => 0xff9d4d,
            Self::Island => 0x72dc6a,
        }
    }

    /// What it makes, and how. `press` is "Click" or "Tap".
    pub fn help(self, press: &str) -> String {
        let text = match self {
            Self::Pick => "anything to pick it; again for what lies behind.",
            Self::Rock => "for a block, or drag its footprint. A thin line makes a wall.",
            Self::Air => "a wall to dig into it, or drag the opening.",
            Self::Crystal => "a floor or a wall to put the goal there.",
            Self::Start => "where the player begins.",
            Self::Gate => "to bar the way, or drag a footprint. A key or a filled socket opens it.",
            Self::Key => "to place a key. Touching it opens the gates of its sign.",
            Self::Socket => "to place a socket. A pearl that falls in opens the gates of its sign.",
            Self::Pearl => "to place a pearl. It falls whichever way the player does.",
            Self::Veil => "for a sheet, or drag a footprint. A veil is solid only under some ups.",
            Self::Glass => "for a sheet, or drag a footprint. Glass is rock that is seen through.",
            Self::Light => "to hang a light.",
            Self::Buoy => "inside the ring for each buoy in turn. It goes in this slice.",
            Self::Island => "the water for an island, or drag out its radius.",
            Self::PlayFrom => "the place to play from.",
        };
        format!("{press} {text}")
    }
}
