//! A replay holds no result: running it through the rules gives one.

use std::fmt;

use super::{Recording, Replay};
use crate::{
    Ticks, cave,
    lake::{self, Balance, BoatKind, Medal},
    level::{Built, Score, World, format_flips},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Cave {
        time: Ticks,
        flips: u32,
        guided: bool,
    },
    /// `medal` is `None` if `boat` is not the course's own.
    Course {
        time: Ticks,
        boat: BoatKind,
        balance: Balance,
        capsizes: u32,
        medal: Option<Medal>,
    },
}

impl Outcome {
    pub fn boat(self) -> Option<BoatKind> {
        if let Self::Course { boat, .. } = self { Some(boat) } else { None }
    }

    pub fn score(self) -> Score {
        match self {
            Self::Cave { time, flips, guided } => Score::Cave { flips, ticks: time.0, guided },
            Self::Course { time, capsizes, medal, .. } => {
                Score::Course { ticks: time.0, medal, capsizes: Some(capsizes) }
            }
        }
    }

    pub fn capsizes(self) -> u32 {
        if let Self::Course { capsizes, .. } = self { capsizes } else { 0 }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Cave { time, flips, guided } => {
                let guided = if guided { ", guided" } else { "" };
                write!(f, "won in {time} s with {}{guided}", format_flips(flips))
            }
            Self::Course { time, boat, medal, capsizes, .. } => {
                let capsized = if capsizes > 0 { ", capsized" } else { "" };
                let medal = medal.map_or("no medal".into(), |medal| medal.to_string());
                write!(f, "finished in {time} s in the {boat}{capsized}: {medal}")
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VerifyError {
    #[error("the replay is of a {0}, and the level is not one")]
    OtherWorld(World),
    #[error("the level has changed since the replay was recorded")]
    LevelChanged,
    #[error("the replay is damaged: {0}")]
    Damaged(#[from] cave::TapeError),
    #[error("the replay ends before the level is finished")]
    Unfinished,
}

impl Replay {
    /// Runs the replay to its end on `level`, which should be the one that it [names](Self::level).
    pub fn verify(&self, level: &Built) -> Result<Outcome, VerifyError> {
        let unchanged = (level.fingerprint() == self.fingerprint)
            .then_some(())
            .ok_or(VerifyError::LevelChanged);
        let outcome = match (&self.recording, level) {
            (Recording::Cave(tape), Built::Cave(cave)) => {
                unchanged?;
                let run = cave::Playback::new(cave.clone(), tape.clone())?.finish();
                run.won().then(|| Outcome::Cave {
                    time: Ticks(run.ticks()),
                    flips: run.flips(),
                    guided: self.guided,
                })
            }
            (Recording::Course(tape), Built::Course(course)) => {
                unchanged?;
                let finished = lake::Playback::new(course.clone(), tape.clone()).finish();
                finished.map(|race| Outcome::Course {
                    time: race.time(),
                    boat: tape.boat(),
                    balance: tape.balance(),
                    capsizes: race.capsizes(),
                    medal: race.medal(),
                })
            }
            _ => return Err(VerifyError::OtherWorld(self.world())),
        };
        outcome.ok_or(VerifyError::Unfinished)
    }
}
