//! A tape, played back through the rules.

use std::sync::Arc;

use super::{Event, Run, Tape, TapeError};
use crate::cave::Cave;

/// A tape can only make solver moves, so even one from a stranger cannot win by cheating.
#[derive(Clone, Debug)]
pub struct Playback {
    run: Run,
    tape: Tape,
}

impl Playback {
    pub fn new(cave: Arc<Cave>, tape: Tape) -> Result<Self, TapeError> {
        tape.check()?;
        Ok(Self { run: Run::new(cave), tape })
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Whether the tape has run out or the crystal is won.
    pub fn ended(&self) -> bool {
        self.run.won() || self.run.ticks() >= self.tape.ticks()
    }

    /// After the end, only the eye moves, to finish following the body.
    pub fn tick(&mut self) -> Vec<Event> {
        if self.ended() {
            self.run.tick_eye_only();
            return Vec::new();
        }
        let tick = self.run.ticks();
        let events = self.run.advance(self.tape.input(self.run.last_input, tick));
        let recorded = self.tape.view_after(self.run.cave().terrain(), tick);
        let shown = &mut self.run.view;
        if let Some((view, ticks)) = recorded
            && view.up == shown.facing.up
        {
            shown.approach(view, 1.0 / f64::from(ticks));
        }
        events
    }

    /// The run as it stands at the tape's end.
    pub fn finish(mut self) -> Run {
        while !self.ended() {
            self.tick();
        }
        self.run
    }
}
