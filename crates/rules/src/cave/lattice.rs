//! The lattice that a cave is built on: its frames, its ups and the flips between them.
//!
//! A frame is a rotation that maps the lattice onto itself. Seen from any frame the cave is an
//! ordinary grid of voxels, so steps and falls are the same in every lattice. Only a flip can
//! change frame. Each fact about a lattice is an exhaustive `match`, so that the compiler lists
//! what a new lattice must define.

use std::hash::{Hash, Hasher};

use glam::IVec4;

use super::{Grid, Stance};
use crate::space::{Direction, RowBits, RowIndex};

/// A way that can be up: one of the grid directions of one of the lattice's frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Up {
    frame: u8,
    pub direction: Direction,
}

impl Up {
    /// A direction of the first frame, which is the one that a cave's file is written in.
    pub const fn in_first_frame(direction: Direction) -> Self {
        Self { frame: 0, direction }
    }

    /// The index of this up's frame, in the order of [`Lattice::frames`].
    pub fn frame(self) -> usize {
        self.frame.into()
    }

    /// One voxel upward, in this up's frame.
    pub fn step(self) -> IVec4 {
        self.direction.step()
    }
}

/// This makes a single short write, because a breadth-first search spends much of its time hashing
/// states.
impl Hash for Up {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(&[self.frame, self.direction.index() as u8]);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lattice {
    /// The lattice of tesseracts has one frame and 8 ups, and a flip is a quarter turn.
    Cubic,
}

impl Lattice {
    /// The cave's voxels as each frame sees them, given those of the first frame.
    pub fn frames(self, first: Grid) -> Vec<Grid> {
        match self {
            Self::Cubic => vec![first],
        }
    }

    pub fn ups(self) -> Vec<Up> {
        match self {
            Self::Cubic => Direction::ALL.map(Up::in_first_frame).to_vec(),
        }
    }

    /// Where `up` is in [`Self::ups`].
    #[inline]
    pub fn index_of(self, up: Up) -> usize {
        match self {
            Self::Cubic => up.direction.index(),
        }
    }

    /// Whether one flip can lead from one up to the other.
    #[inline]
    pub fn can_flip(self, from: Up, to: Up) -> bool {
        match self {
            Self::Cubic => from.direction.axis != to.direction.axis,
        }
    }

    /// The up that lies nearest `direction`, which is given in the frame of `from`. Players and
    /// tapes name a flip by such a direction.
    pub fn up_toward(self, from: Up, direction: Direction) -> Up {
        match self {
            Self::Cubic => Up { direction, ..from },
        }
    }

    /// The point that a flip from this stance turns about, in the stance's frame.
    pub fn pivot(self, from: Stance) -> IVec4 {
        match self {
            Self::Cubic => from.centre + from.up.step(),
        }
    }

    /// The stance in which a flip to `up` leaves the body, before it falls.
    pub fn flipped(self, from: Stance, up: Up) -> Stance {
        match self {
            Self::Cubic => Stance { centre: self.pivot(from), up },
        }
    }

    /// [`Self::flipped`] for a row of centres with the up `from`, which `rows` numbers.
    #[inline]
    pub(super) fn flipped_row(self, rows: &RowIndex, centres: RowBits, from: Up) -> RowBits {
        match self {
            Self::Cubic => rows.moved(centres, from.direction),
        }
    }

    /// The inverse of [`Self::flipped_row`]: the centres with the up `from` that flip to `ends`.
    #[inline]
    pub(super) fn unflipped_row(self, rows: &RowIndex, ends: RowBits, from: Up) -> RowBits {
        match self {
            Self::Cubic => rows.moved(ends, -from.direction),
        }
    }
}
