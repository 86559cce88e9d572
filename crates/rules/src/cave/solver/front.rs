//! The centres that a search has yet to visit.

use std::collections::VecDeque;

use crate::cave::bits::{Bits, Patch, RowIndex};

/// A queue in which patches of the same row merge, so that they are visited together.
pub(super) struct Front {
    waiting: Bits,
    rows: VecDeque<usize>,
}

impl Front {
    pub fn new(layout: &RowIndex) -> Self {
        Self { waiting: layout.empty(), rows: VecDeque::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    #[inline]
    pub fn push(&mut self, patch: Patch) {
        if patch.is_empty() {
            return;
        }
        if self.waiting.row(patch.row).is_empty() {
            self.rows.push_back(patch.row);
        }
        self.waiting.add(patch);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Patch> {
        self.rows.pop_front().map(|row| self.waiting.take(row))
    }
}
