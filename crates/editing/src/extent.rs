//! The box round something.

use glam::{DVec4, IVec4};
use rules::space::{Axis, Direction};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    pub least: DVec4,
    pub most: DVec4,
}

impl Extent {
    pub fn round(centre: DVec4, reach: DVec4) -> Self {
        Self { least: centre - reach, most: centre + reach }
    }

    pub fn of_voxels(from: IVec4, to: IVec4) -> Self {
        Self { least: from.as_dvec4(), most: to.as_dvec4() }
    }

    pub fn joined(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }

    pub fn centre(self) -> DVec4 {
        self.least.midpoint(self.most)
    }

    pub fn size(self) -> DVec4 {
        self.most - self.least
    }

    /// The coordinate of its face on this side.
    pub fn face(self, side: Direction) -> f64 {
        (if side.positive { self.most } else { self.least })[side.axis.index()]
    }

    /// How far it lies along `axis` from the slice at `depth`; 0 if that slice cuts it.
    pub fn offset_from(self, axis: Axis, depth: f64) -> f64 {
        depth.max(self.least[axis.index()]).min(self.most[axis.index()]) - depth
    }
}
