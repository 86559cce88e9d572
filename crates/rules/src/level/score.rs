//! How a finished run is scored, and which of two is the better.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Ticks, lake::Medal};

/// Saves store the names of these variants and fields, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Score {
    Cave {
        flips: u32,
        ticks: u32,
        #[serde(default)]
        guided: bool,
    },
    Course {
        ticks: u32,
        /// `None` if the run was not in the course's own boat.
        medal: Option<Medal>,
        /// `None` if the save did not record the count. Playing the score's replay recovers it.
        capsizes: Option<u32>,
    },
}

impl Score {
    /// In a cave, a win without the guide comes first, then fewer flips, then time. On the lake, a
    /// run without a capsize comes first, then time.
    pub fn beats(self, other: Self) -> bool {
        let rank = |score| match score {
            Self::Cave { flips, ticks, guided } => (guided, flips, ticks),
            Self::Course { ticks, .. } => (score.capsized(), 0, ticks),
        };
        rank(self) < rank(other)
    }

    pub fn guided(self) -> bool {
        matches!(self, Self::Cave { guided: true, .. })
    }

    pub fn capsized(self) -> bool {
        matches!(self, Self::Course { capsizes: Some(1..), .. })
    }

    pub fn lacks_capsizes(self) -> bool {
        matches!(self, Self::Course { capsizes: None, .. })
    }

    pub fn with_capsizes(mut self, count: u32) -> Self {
        if let Self::Course { capsizes, .. } = &mut self {
            *capsizes = Some(count);
        }
        self
    }

    pub fn medal(self) -> Option<Medal> {
        if let Self::Course { medal, .. } = self { medal } else { None }
    }

    pub fn with_medal(mut self, earned: Option<Medal>) -> Self {
        if let Self::Course { medal, .. } = &mut self {
            *medal = earned;
        }
        self
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Cave { flips, ticks, guided } => {
                let guided = if guided { ", guided" } else { "" };
                write!(f, "{}, {}{guided}", format_flips(flips), Ticks(ticks).clock())
            }
            Self::Course { ticks, medal, .. } => {
                let capsized = if self.capsized() { ", capsized" } else { "" };
                let medal = medal.map_or(String::new(), |medal| format!(", {medal}"));
                write!(f, "{} s{capsized}{medal}", Ticks(ticks))
            }
        }
    }
}

/// "1 flip", or "2 flips".
pub fn format_flips(count: u32) -> String {
    format!("{count} {}", if count == 1 { "flip" } else { "flips" })
}
