//! The player's best run on a level.

use chrono::{DateTime, Utc};
use rules::{
    level::{Medal, Score},
    replay::{ReadError, Replay},
};
use serde::{Deserialize, Serialize};

use super::{id::LevelId, opened::verify};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub score: Score,
    #[serde(default)]
    /// When it was set.
    pub set: DateTime<Utc>,
    /// The level's fingerprint when the run was made.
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
        if self.score.lacks_capsizes()
            && let Some(Ok(replay)) = self.run()
            && let Ok((_, outcome)) = verify(&replay, level)
        {
            self.score = self.score.with_capsizes(outcome.capsizes());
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
