//! A cave's voxels.

use glam::{IVec4, Vec4};

use super::{Voxel, kinds::Kinds};
use crate::space::{BitGrid, set_bits};

/// Where a grid's crystal is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CrystalBounds {
    /// The least and greatest corners of the box round all the crystal.
    pub from: IVec4,
    pub to: IVec4,
    /// The middle of that box if it is in crystal, or else the middle of the nearest crystal voxel.
    pub centre: Vec4,
}

impl CrystalBounds {
    /// Of these voxels, or `None` if there are none.
    pub fn of(crystal: &BitGrid) -> Option<Self> {
        let from = crystal.points().reduce(IVec4::min)?;
        let to = crystal.points().reduce(IVec4::max)? + 1;
        let centre = if crystal.contains((from + to) / 2) {
            (from + to).as_vec4() / 2.0
        } else {
            let nearest =
                crystal.points().min_by_key(|&at| (at * 2 + 1).distance_squared(from + to));
            nearest?.as_vec4() + 0.5
        };
        Some(Self { from, to, centre })
    }
}

/// A voxel fills `[x, x + 1)` on each axis. Outside the grid is rock.
#[derive(Clone, Debug)]
pub struct Grid {
    size: IVec4,
    kinds: Kinds,
    /// Indices of `kinds`. x runs fastest, then y, z and w.
    cells: Vec<u8>,
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.voxels().eq(other.voxels())
    }
}

impl Grid {
    /// Every voxel starts as rock.
    pub fn solid(size: IVec4) -> Self {
        Self {
            size,
            kinds: Kinds::default(),
            cells: vec![Kinds::ROCK; size.element_product() as usize],
        }
    }

    pub fn size(&self) -> IVec4 {
        self.size
    }

    /// Every kind of voxel that the grid holds, and perhaps some others that are not pieces.
    pub fn kinds(&self) -> &[Voxel] {
        &self.kinds
    }

    /// Whether it holds any veil, gate, key or socket.
    pub fn has_pieces(&self) -> bool {
        self.kinds.iter().any(|kind| kind.is_piece())
    }

    /// x runs fastest, then y, z and w.
    pub fn voxels(&self) -> impl Iterator<Item = Voxel> {
        self.cells.iter().map(|&cell| self.kinds[usize::from(cell)])
    }

    /// A copy with each kind of voxel replaced.
    pub fn with_kinds(&self, replace: impl Fn(Voxel) -> Voxel) -> Self {
        Self { kinds: self.kinds.replaced(replace), ..self.clone() }
    }

    /// The bytes that stand for the voxels in a cave's fingerprint.
    pub(super) fn fingerprint_bytes(&self) -> Vec<u8> {
        if self.kinds.are_plain() {
            return self.cells.clone();
        }
        let firsts = self.voxels().map(|voxel| voxel.fingerprint_bytes().0);
        firsts.chain(self.voxels().flat_map(|voxel| voxel.fingerprint_bytes().1)).collect()
    }

    pub fn get(&self, at: IVec4) -> Voxel {
        self.index(at).map_or(Voxel::Rock, |index| self.kinds[usize::from(self.cells[index])])
    }

    /// The voxels that pass `test`.
    pub fn select(&self, test: impl Fn(Voxel) -> bool) -> BitGrid {
        BitGrid::from_words(
            self.size,
            &self.kinds.select(self.cells.chunks(self.size.x as usize), test),
        )
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, at: IVec4, voxel: Voxel) {
        self.set_along_x(at, 1, voxel);
    }

    /// The set must be of a grid of the same size.
    pub(super) fn set_all(&mut self, voxels: &BitGrid, voxel: Voxel) {
        self.kinds.index_of(voxel);
        for row in voxels.occupied_rows() {
            let [y, z, w] = voxels.index().place_of(row.row).to_array();
            self.set_along_x(IVec4::new(0, y, z, w), row.bits, voxel);
        }
    }

    /// Sets the voxel n along x from `first`, for each bit n of `bits`. They must be in one row.
    pub(super) fn set_along_x(&mut self, first: IVec4, bits: u64, voxel: Voxel) {
        let Some(first) = self.index(first).filter(|_| bits != 0) else { return };
        let cell = self.kinds.index_of(voxel);
        let (starts, lasts) = (set_bits(bits & !(bits << 1)), set_bits(bits & !(bits >> 1)));
        for (start, last) in starts.zip(lasts) {
            self.cells[first + start..=first + last].fill(cell);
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
