//! A recorded run of either world, to keep, to send, and to prove by running it again.

mod text;
mod verify;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use text::ReadError;
pub use verify::{Outcome, VerifyError};

use crate::{
    cave, lake,
    level::{Made, World},
};

/// Players keep replays, so one from any release must still parse and give the same time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub level: Source,
    /// The level's fingerprint when the run was recorded.
    pub fingerprint: u32,
    pub recording: Recording,
    /// Whether the player used the guide. It is stored as an optional byte after the other fields.
    #[serde(skip)]
    pub guided: bool,
    /// The code of a level that is neither shipped nor made. It is stored after that byte.
    #[serde(skip)]
    pub level_code: Option<String>,
}

/// Where to find a replay's level.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Source {
    Shipped(String),
    Made(Made),
    /// A name to show, not a path to open. Without a `level_code`, the file must be supplied.
    File(String),
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            // A name from someone else's replay must not send control codes to a terminal.
            Self::Shipped(name) | Self::File(name) => f.pad(&name.replace(char::is_control, "?")),
            Self::Made(made) => made.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Recording {
    Cave(cave::Tape),
    Course(lake::Tape),
}

impl Replay {
    pub fn world(&self) -> World {
        match self.recording {
            Recording::Cave(_) => World::Cave,
            Recording::Course(_) => World::Lake,
        }
    }
}
