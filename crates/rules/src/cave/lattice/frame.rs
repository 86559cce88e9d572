//! The frames of a cave. *The cave's coordinates* are those of the first, in which its file is
//! written and its picture is drawn.

use std::{array, sync::LazyLock};

use glam::{DMat4, DVec4, IVec4, dvec4};

use crate::space::{Axis, Direction, RowIndex};

/// A coordinate within this of a tie is taken to be on it, so that rounding cannot decide a rule.
pub(in crate::cave) const TIE_MARGIN: f64 = 1e-6;

/// They point to the corners of a 5-cell.
pub(super) fn kelvin_ups() -> [DVec4; 5] {
    let q = 5f64.sqrt() / 4.0;
    let corner = |x: f64, z: f64| dvec4(q * x, -0.25, q * z, q * x * z);
    [DVec4::Y, corner(1.0, 1.0), corner(1.0, -1.0), corner(-1.0, 1.0), corner(-1.0, -1.0)]
}

/// Each rotation's columns are a frame's axes. After the identity come the 24-cell lattice's two,
/// and then the powers of the double rotation that takes each of Kelvin's ups to the next.
fn rotations() -> [DMat4; 7] {
    let halves = |signs: [[i8; 4]; 4]| {
        DMat4::from_cols_array_2d(&signs.map(|axis| axis.map(|sign| f64::from(sign) / 2.0)))
    };
    let ups = kelvin_ups();
    let five_fold = |power: usize| {
        // Any vector is 4/5 of the sum of its projections on the five ups.
        let turned = |axis: DVec4| -> DVec4 {
            (0..5).map(|up| ups[(up + power) % 5] * (0.8 * axis.dot(ups[up]))).sum()
        };
        DMat4::from_cols_array_2d(&DVec4::AXES.map(|axis| turned(axis).to_array()))
    };
    [
        DMat4::IDENTITY,
        halves([[1, 1, 1, 1], [1, 1, -1, -1], [-1, 1, 1, -1], [-1, 1, -1, 1]]),
        halves([[-1, 1, 1, 1], [1, 1, -1, 1], [1, 1, 1, -1], [-1, 1, -1, -1]]),
        five_fold(1),
        five_fold(2),
        five_fold(3),
        five_fold(4),
    ]
}

/// For each basis, its matrix and the inverse.
static MATRICES: LazyLock<[[DMat4; 2]; 28]> = LazyLock::new(|| {
    let rotations = rotations();
    array::from_fn(|basis| {
        let columns = array::from_fn(|axis| rotations[basis / 4].col(axis ^ (basis % 4)).into());
        let matrix = DMat4::from_cols_array_2d(&columns);
        [matrix, matrix.transpose()]
    })
});

/// The axes of a frame, in some order. The rules do not notice the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Basis(u8);

impl Basis {
    pub const FIRST: Self = Self(0);

    pub(super) const fn numbered(rotation: u8) -> Self {
        Self(4 * rotation)
    }

    /// Swaps `axis` with x. The other two swap as well, so that it is not mirrored.
    pub(in crate::cave) fn with_x_along(self, axis: Axis) -> Self {
        Self(self.0 ^ axis.index() as u8)
    }

    /// It takes a vector from the frame's coordinates to the cave's.
    #[inline]
    pub fn matrix(self) -> &'static DMat4 {
        &MATRICES[usize::from(self.0)][0]
    }

    #[inline]
    pub fn to_cave(self, vector: DVec4) -> DVec4 {
        *self.matrix() * vector
    }

    #[inline]
    pub fn to_frame(self, vector: DVec4) -> DVec4 {
        MATRICES[usize::from(self.0)][1] * vector
    }

    /// One of the frame's directions, as a unit vector in the cave's coordinates.
    pub fn along(self, direction: Direction) -> DVec4 {
        self.matrix().col(direction.axis.index()) * f64::from(direction.sign())
    }
}

/// The grid of voxels that a cave is, when seen from one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub basis: Basis,
    /// How far the grid's least corner lies from the cave's origin, along the frame's axes. The sum
    /// is even, so that a point's sum is even or odd in both.
    pub(in crate::cave) corner: IVec4,
    pub size: IVec4,
}

impl Frame {
    pub const fn first(size: IVec4) -> Self {
        Self { basis: Basis::FIRST, corner: IVec4::ZERO, size }
    }

    pub fn rows(&self) -> RowIndex {
        RowIndex::new(self.size)
    }

    /// A point of its grid, in the cave's coordinates.
    #[inline]
    pub fn to_cave(&self, point: DVec4) -> DVec4 {
        self.basis.to_cave(point + self.corner.as_dvec4())
    }

    /// A point of the cave, in its grid's coordinates.
    #[inline]
    pub fn to_grid(&self, point: DVec4) -> DVec4 {
        self.basis.to_frame(point) - self.corner.as_dvec4()
    }

    /// The whole point of its grid that is nearest a point of the cave. A tie rounds up.
    #[inline]
    pub fn nearest(&self, point: DVec4) -> IVec4 {
        whole_below(self.to_grid(point) + (0.5 + TIE_MARGIN))
    }
}

/// `floor`, for numbers above −1024. A cast is several times as fast on a plain x86-64.
#[inline]
pub(in crate::cave) fn whole_below(point: DVec4) -> IVec4 {
    (point + 1024.0).as_ivec4() - 1024
}
