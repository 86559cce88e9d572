//! Carries many flips from one frame into another, for the solver.

use std::sync::Arc;

use glam::{DMat4, DVec4, IVec4};

use crate::{
    cave::{
        Frame,
        footing::Clearance,
        lattice::{TIE_MARGIN, whole_below},
    },
    space::{RowBits, RowIndex},
};

/// [`Frame::nearest`] after [`Frame::to_cave`], as one matrix and one shift.
pub(in crate::cave) struct FrameTurn {
    /// In the old frame, of what is solid for the new up.
    clearance: Arc<Clearance>,
    matrix: DMat4,
    shift: DVec4,
    new_rows: RowIndex,
}

impl FrameTurn {
    pub(super) fn new(clearance: Arc<Clearance>, old: &Frame, new: &Frame) -> Self {
        Self {
            clearance,
            matrix: new.basis.matrix().transpose() * *old.basis.matrix(),
            shift: new.to_grid(old.to_cave(DVec4::ZERO)) + (0.5 + TIE_MARGIN),
            new_rows: new.rows(),
        }
    }

    /// Each of these pivots whose ball is clear for the new up, with the centre at which it leaves the
    /// body. The box may yet not fit there.
    #[inline]
    pub fn ends(&self, pivots: RowBits) -> impl Iterator<Item = (RowBits, RowBits)> {
        let (pivots, old_rows) =
            (self.clearance.pivots.within(pivots), self.clearance.pivots.index());
        let end = move |pivot: IVec4| {
            self.new_rows.point(whole_below(self.matrix * pivot.as_dvec4() + self.shift))
        };
        // Finding a row's place takes three divisions, and most rows have no pivot.
        let rows = Some(pivots).filter(|pivots| !pivots.is_empty()).into_iter();
        rows.flat_map(move |row| row.single_points().zip(old_rows.points(row).map(end)))
    }
}
