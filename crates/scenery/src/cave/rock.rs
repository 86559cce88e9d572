//! The rock as bits, so that the bakes work on a whole row along x at once.

use glam::{IVec3, IVec4, Vec4Swizzles};
use rules::{
    cave::{Grid, Voxel},
    space::Direction,
};

/// Rows are named by (y, z, w), and kept in the order of the textures: z fastest, then y, then w.
#[derive(Clone, Debug)]
pub struct Rock {
    pub size: IVec4,
    /// Bit x is set for rock, and so are the bits past the row's end.
    pub rows: Vec<u64>,
}

impl Rock {
    pub fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let mut rock = Self { size, rows: vec![!0; size.yzw().element_product() as usize] };
        for index in 0..rock.rows.len() {
            let start = grid.index(in_row(0, rock.name(index))).expect("every row is in the grid");
            let voxels = &grid.voxels()[start..][..size.x as usize];
            rock.rows[index] =
                voxels.iter().rfold(!0, |bits, &voxel| bits << 1 | (voxel == Voxel::Rock) as u64);
        }
        rock
    }

    /// How far apart neighbouring rows are kept, along y, z and w.
    pub fn strides(&self) -> IVec3 {
        IVec3::new(self.size.z, 1, self.size.z * self.size.y)
    }

    /// Where a row inside the grid is kept.
    pub fn index(&self, row: IVec3) -> usize {
        row.dot(self.strides()) as usize
    }

    pub fn name(&self, index: usize) -> IVec3 {
        IVec3::splat(index as i32) / self.strides() % self.size.yzw()
    }

    /// Bit x says whether the voxel `offset` away from voxel x of `row` is rock.
    #[inline]
    pub fn beside(&self, row: IVec3, offset: IVec4) -> u64 {
        let row = row + offset.yzw();
        if row.cmplt(IVec3::ZERO).any() || row.cmpge(self.size.yzw()).any() {
            return !0;
        }
        let air = !self.rows[self.index(row)];
        !if offset.x < 0 { air << -offset.x } else { air >> offset.x }
    }

    /// The air in a row that shares a face with rock: the only air that is ever shaded.
    pub fn skin(&self, index: usize) -> u64 {
        if self.rows[index] == !0 {
            return 0;
        }
        let row = self.name(index);
        let touching = Direction::ALL.iter().fold(0, |bits, to| bits | self.beside(row, to.step()));
        touching & !self.rows[index]
    }

    /// The rock's shape with one more layer of it on every side.
    pub fn thickened(&self) -> Self {
        let rows = (0..self.rows.len()).map(|index| self.rows[index] | self.skin(index)).collect();
        Self { size: self.size, rows }
    }
}

pub fn in_row(x: i32, row: IVec3) -> IVec4 {
    IVec4::new(x, row.x, row.y, row.z)
}

/// The bits from `from` up to but not including `to`, as far as a row has them.
pub fn span(from: i32, to: i32) -> u64 {
    let onward = |x: i32| u64::MAX.unbounded_shl(x.max(0) as u32);
    onward(from) & !onward(to)
}

/// The places of the set bits, lowest first.
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let x = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        x
    })
}
