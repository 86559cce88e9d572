//! A cave's voxels.

use glam::{IVec4, Vec4};

use super::Voxel;
use crate::space::BitGrid;

/// Where a grid's crystal is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CrystalBounds {
    /// The least and greatest corners of the box round all the crystal.
    pub from: IVec4,
    pub to: IVec4,
    /// The middle of that box if it is in crystal, or else the middle of the nearest crystal voxel.
    pub centre: Vec4,
}

/// A voxel fills `[x, x + 1)` on each axis. Outside the grid is rock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: IVec4,
    /// x runs fastest, then y, z and w.
    voxels: Vec<Voxel>,
}

impl Grid {
    /// Every voxel starts as rock.
    pub fn solid(size: IVec4) -> Self {
        Self { size, voxels: vec![Voxel::Rock; size.element_product() as usize] }
    }

    pub fn size(&self) -> IVec4 {
        self.size
    }

    pub fn voxels(&self) -> &[Voxel] {
        &self.voxels
    }

    pub fn get(&self, at: IVec4) -> Voxel {
        self.index(at).map_or(Voxel::Rock, |index| self.voxels[index])
    }

    /// The voxels that pass `test`.
    pub fn select(&self, test: impl Fn(Voxel) -> bool) -> BitGrid {
        BitGrid::from_cells(self.size, &self.voxels, test)
    }

    /// Returns `None` if the grid has no crystal.
    pub fn find_crystal(&self) -> Option<CrystalBounds> {
        let crystal = self.select(Voxel::wins);
        let from = crystal.points().reduce(IVec4::min)?;
        let to = crystal.points().reduce(IVec4::max)? + 1;
        let centre = if crystal.contains((from + to) / 2) {
            (from + to).as_vec4() / 2.0
        } else {
            let nearest =
                crystal.points().min_by_key(|&at| (at * 2 + 1).distance_squared(from + to));
            nearest?.as_vec4() + 0.5
        };
        Some(CrystalBounds { from, to, centre })
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, at: IVec4, voxel: Voxel) {
        if let Some(index) = self.index(at) {
            self.voxels[index] = voxel;
        }
    }

    /// Every position from `from` up to but not including `to`, in the order of [`Self::voxels`].
    pub fn positions(from: IVec4, to: IVec4) -> impl Iterator<Item = IVec4> {
        (from.w..to.w).flat_map(move |w| {
            (from.z..to.z).flat_map(move |z| {
                (from.y..to.y)
                    .flat_map(move |y| (from.x..to.x).map(move |x| IVec4::new(x, y, z, w)))
            })
        })
    }

    /// Where `at` is in [`Self::voxels`], if it is inside the grid.
    fn index(&self, at: IVec4) -> Option<usize> {
        let size = self.size;
        (at.cmpge(IVec4::ZERO).all() && at.cmplt(size).all())
            .then(|| (at.x + size.x * (at.y + size.y * (at.z + size.z * at.w))) as usize)
    }
}
