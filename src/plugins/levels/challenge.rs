//! A friend's run, which a link has brought with its level.

use std::sync::Arc;

use rules::{
    level::Built,
    replay::{Outcome, Replay},
};

#[derive(Clone, Debug)]
pub struct Challenge {
    pub replay: Arc<Replay>,
    /// What the rules make of it. The link itself holds no result.
    pub outcome: Outcome,
}

impl Challenge {
    pub fn verified(replay: Replay, level: &Built) -> Result<Self, String> {
        let outcome = replay.verify(level).map_err(|error| error.to_string())?;
        Ok(Self { replay: replay.into(), outcome })
    }
}
