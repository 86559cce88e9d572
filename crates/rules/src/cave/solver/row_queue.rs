//! The centres that a search has yet to visit.

use std::collections::VecDeque;

use crate::{
    cave::Terrain,
    space::{BitGrid, RowBits},
};

/// A queue of points, which merges the points of each row so that they are visited together.
pub(super) struct RowQueue {
    waiting: BitGrid,
    rows: VecDeque<usize>,
}

impl RowQueue {
    /// It has room for the rows of any of the cave's frames.
    pub fn new(terrain: &Terrain) -> Self {
        Self { waiting: terrain.cells().largest_frame().rows().empty_set(), rows: VecDeque::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    #[inline]
    pub fn push(&mut self, points: RowBits) {
        if points.is_empty() {
            return;
        }
        if self.waiting.row(points.row).is_empty() {
            self.rows.push_back(points.row);
        }
        self.waiting.add(points);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<RowBits> {
        self.rows.pop_front().map(|row| self.waiting.take_row(row))
    }
}
