//! A cave's voxels.

use glam::IVec4;

#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voxel {
    Air,
    Rock,
    /// The goal. It is not solid.
    Crystal,
}

/// A voxel fills `[x, x + 1)` on each axis. Outside the grid is rock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: IVec4,
    /// x runs fastest, then y, z and w.
    voxels: Vec<Voxel>,
}

impl Grid {
    pub fn solid(size: IVec4) -> Self {
        Self { size, voxels: vec![Voxel::Rock; size.element_product() as usize] }
    }

    pub fn size(&self) -> IVec4 {
        self.size
    }

    pub fn voxels(&self) -> &[Voxel] {
        &self.voxels
    }

    /// Where `at` is in [`Self::voxels`], if it is inside the grid.
    pub fn index(&self, at: IVec4) -> Option<usize> {
        let size = self.size;
        (at.cmpge(IVec4::ZERO).all() && at.cmplt(size).all())
            .then(|| (at.x + size.x * (at.y + size.y * (at.z + size.z * at.w))) as usize)
    }

    pub fn get(&self, at: IVec4) -> Voxel {
        self.index(at).map_or(Voxel::Rock, |index| self.voxels[index])
    }

    pub fn is_rock(&self, at: IVec4) -> bool {
        self.get(at) == Voxel::Rock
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
}
