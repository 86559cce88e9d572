//! Where a cave's veils, gates, keys and sockets are.

use glam::{IVec4, Vec4};

use super::{Grid, Voxel};
use crate::space::{Direction, Slice};

/// Voxels of one kind that are joined by their faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub kind: Voxel,
    /// The least and greatest corners of the box round it.
    pub from: IVec4,
    pub to: IVec4,
}

impl Piece {
    pub(super) fn find_all(grid: &Grid) -> Vec<Self> {
        let mut pieces = Vec::new();
        for &kind in grid.kinds().iter().filter(|kind| kind.is_piece()) {
            let voxels = grid.select(|voxel| voxel == kind);
            let (mut left, rows) = (voxels.clone(), voxels.index());
            for first in voxels.points() {
                let mut take = |at: &IVec4| !left.remove(rows.point(*at)).is_empty();
                let mut open = Vec::from_iter(Some(first).filter(&mut take));
                pieces.extend(open.iter().map(|&at| Self { kind, from: at, to: at + 1 }));
                while let Some((at, piece)) = open.pop().zip(pieces.last_mut()) {
                    (piece.from, piece.to) = (piece.from.min(at), piece.to.max(at + 1));
                    open.extend(Direction::ALL.iter().map(|way| at + way.step()).filter(&mut take));
                }
            }
        }
        pieces
    }

    pub fn centre(&self) -> Vec4 {
        (self.from + self.to).as_vec4() / 2.0
    }

    /// Voxels ana from the slice to the nearest of its box, or 0 if the slice cuts that.
    pub fn offset_from(&self, slice: &Slice) -> f32 {
        let depth = (self.to - self.from).as_vec4().dot(slice.ana.abs()) / 2.0;
        let offset = slice.locate(self.centre()).w;
        offset - offset.clamp(-depth, depth)
    }

    /// Its centre, slid toward the slice as far as the middles of its outer voxels.
    pub fn nearest_to(&self, slice: &Slice) -> Vec4 {
        let in_slice = self.centre() - slice.ana * slice.locate(self.centre()).w;
        in_slice.clamp(self.from.as_vec4() + 0.5, self.to.as_vec4() - 0.5)
    }
}
