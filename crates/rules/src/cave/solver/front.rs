//! The states that a search has yet to visit.

use std::collections::VecDeque;

use crate::{
    cave::bits::{Bits, Layout, Patch},
    space::Direction,
};

/// A queue in which patches of the same row and up merge, so that they are visited together.
pub(super) struct Front {
    waiting: [Bits; 8],
    rows: VecDeque<(Direction, usize)>,
}

impl Front {
    pub fn new(layout: &Layout) -> Self {
        Self { waiting: Direction::ALL.map(|_| layout.empty()), rows: VecDeque::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    #[inline]
    pub fn push(&mut self, up: Direction, patch: Patch) {
        if patch.is_empty() {
            return;
        }
        let waiting = &mut self.waiting[up.index()];
        if waiting.row(patch.row).is_empty() {
            self.rows.push_back((up, patch.row));
        }
        waiting.add(patch);
    }

    pub fn pop(&mut self) -> Option<(Direction, Patch)> {
        let (up, row) = self.rows.pop_front()?;
        Some((up, self.waiting[up.index()].take(row)))
    }
}
