//! Undo and redo.

use std::mem;

use glam::DVec4;
use rules::level::Level;

use crate::Part;

/// Steps that can be undone.
const MOST_STEPS: usize = 1000;

#[derive(Clone, Debug)]
pub(crate) struct Snapshot {
    pub level: Level,
    pub picked: Option<Part>,
    /// How far everything has been moved, to make room below its coordinates.
    pub shifted: DVec4,
}

pub(crate) struct History {
    /// The level as it was when the last change ended.
    pub settled: Snapshot,
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
}

impl History {
    pub fn new(settled: Snapshot) -> Self {
        Self { settled, past: Vec::new(), future: Vec::new() }
    }

    /// Whatever differs from the last settled level becomes one step.
    pub fn settle(&mut self, now: &Snapshot) {
        if now.level != self.settled.level {
            self.past.push(mem::replace(&mut self.settled, now.clone()));
            self.past.drain(..self.past.len().saturating_sub(MOST_STEPS));
            self.future.clear();
        }
        self.settled.picked = now.picked;
    }

    pub fn undo(&mut self) {
        self.future.extend(self.past.pop().map(|last| mem::replace(&mut self.settled, last)));
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|next| mem::replace(&mut self.settled, next)));
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
