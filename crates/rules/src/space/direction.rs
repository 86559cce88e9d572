//! The four axes and the eight grid directions.

use std::{fmt, ops::Neg};

use glam::{IVec4, Vec4};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Axis {
    X,
    Y,
    Z,
    W,
}

impl Axis {
    pub const ALL: [Self; 4] = [Self::X, Self::Y, Self::Z, Self::W];

    /// The index of this axis's component in a vector.
    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn letter(self) -> char {
        ['x', 'y', 'z', 'w'][self.index()]
    }
}

/// One way along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Direction {
    pub axis: Axis,
    pub positive: bool,
}

impl Direction {
    pub const X: Self = Self::along(Axis::X);
    pub const Y: Self = Self::along(Axis::Y);
    pub const Z: Self = Self::along(Axis::Z);
    pub const W: Self = Self::along(Axis::W);

    /// In the order of [`Self::index`]: +x, −x, +y, −y, +z, −z, +w, −w.
    pub const ALL: [Self; 8] = {
        let mut all = [Self::X; 8];
        let mut i = 0;
        while i < 8 {
            all[i] = Self { axis: Axis::ALL[i / 2], positive: i % 2 == 0 };
            i += 1;
        }
        all
    };

    pub const fn along(axis: Axis) -> Self {
        Self { axis, positive: true }
    }

    pub const fn index(self) -> usize {
        self.axis.index() * 2 + !self.positive as usize
    }

    pub const fn sign(self) -> i32 {
        if self.positive { 1 } else { -1 }
    }

    /// One voxel this way.
    pub fn step(self) -> IVec4 {
        IVec4::AXES[self.axis.index()] * self.sign()
    }

    pub fn vector(self) -> Vec4 {
        self.step().as_vec4()
    }

    /// The six directions perpendicular to this one, in the order of [`Self::ALL`].
    pub fn across(self) -> impl Iterator<Item = Self> {
        let skipped = self.axis.index() * 2;
        (0..6).map(move |nth| Self::ALL[if nth < skipped { nth } else { nth + 2 }])
    }

    /// The grid direction that `vector` lies closest to.
    pub fn nearest(vector: Vec4) -> Self {
        let axis = Axis::ALL[vector.abs().max_position()];
        Self { axis, positive: vector[axis.index()] >= 0.0 }
    }
}

impl Neg for Direction {
    type Output = Self;

    fn neg(self) -> Self {
        Self { positive: !self.positive, ..self }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.positive { '+' } else { '-' }, self.axis.letter())
    }
}
