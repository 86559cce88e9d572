//! How runs are scored, and which of two is kept.

use chrono::{DateTime, Utc};
use rules::{
    lake::Medal,
    replay::{Outcome, ReadError, Replay},
};
use serde::{Deserialize, Serialize};

use crate::levels::{LevelId, verify};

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
        /// There is none on another boat than the course's own.
        medal: Option<Medal>,
        /// A stored score may lack it: see [`Best::count_capsizes`].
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

    pub fn medal(self) -> Option<Medal> {
        if let Self::Course { medal, .. } = self { medal } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub score: Score,
    #[serde(default)]
    pub set: DateTime<Utc>,
    /// Of the level as it then was.
    pub fingerprint: u32,
    /// The text of a replay file.
    pub replay: Option<String>,
    /// A better medal than this run's, won by a run that capsized. A medal is never taken back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kept_medal: Option<Medal>,
}

impl Best {
    /// The best that any run has won.
    pub fn medal(&self) -> Option<Medal> {
        self.score.medal().max(self.kept_medal)
    }

    /// The run, if it is still kept. A stored replay may not itself say that it was guided.
    pub fn run(&self) -> Option<Result<Replay, ReadError>> {
        let read = Replay::read(self.replay.as_ref()?.as_bytes());
        Some(read.map(|replay| Replay { guided: self.score.guided(), ..replay }))
    }

    /// Where the score does not say, sails the replay to find out. One made on a level file needs
    /// that `level`. Says whether it has now found out.
    pub fn count_capsizes(&mut self, level: Option<LevelId>) -> bool {
        if let Score::Course { ticks, medal, capsizes: None } = self.score
            && let Some(Ok(replay)) = self.run()
            && let Ok((_, Outcome::Course { capsizes, .. })) = verify(&replay, level)
        {
            self.score = Score::Course { ticks, medal, capsizes: Some(capsizes) };
            return true;
        }
        false
    }

    /// Becomes the better of two runs on one form of a level.
    pub(super) fn absorb(&mut self, mut other: Self) {
        let medal = self.medal().max(other.medal());
        // Two copies of one run need no ranking, and so no sailing.
        if (other.set, &other.replay) != (self.set, &self.replay) {
            self.count_capsizes(None);
            other.count_capsizes(None);
            if other.score.beats(self.score) {
                *self = other;
            }
        }
        self.kept_medal = medal.filter(|_| medal > self.score.medal());
    }
}
