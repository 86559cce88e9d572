//! Where the goal crystal is drawn.

use glam::Vec4;

use super::cast::inset;
use crate::{
    cave::{Grid, Voxel, built::find_crystal},
    space::{Direction, Slice},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    pub centre: Vec4,
    /// The corners of the box in which the crystal's middle may be drawn.
    least: Vec4,
    most: Vec4,
}

impl Goal {
    pub fn find(grid: &Grid) -> Option<Self> {
        let centre = inset(find_crystal(grid)?.1);
        let (mut least, mut most) = (centre, centre);
        for to in Direction::ALL {
            let mut end = centre;
            while grid.get((end + to.vector() * 0.75).floor().as_ivec4()) == Voxel::Crystal {
                end += to.vector() * 0.5;
            }
            (least, most) = (least.min(end), most.max(end));
        }
        Some(Self { centre, least, most })
    }

    /// It slides toward the slice within its own voxels, so that it shows wherever it can be won.
    pub fn nearest(&self, slice: &Slice) -> Vec4 {
        let off = (self.centre - slice.eye).dot(slice.ana);
        (self.centre - slice.ana * off).max(self.least).min(self.most)
    }
}
