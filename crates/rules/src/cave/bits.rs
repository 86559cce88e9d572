//! Sets of grid points, with one word for each row along x.

use glam::IVec4;

use super::{Grid, Voxel};
use crate::space::{Axis, Direction};

/// Some of the points of one row. A row outside the grid holds nothing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    pub row: usize,
    pub bits: u64,
}

impl Patch {
    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// Each point as a patch of its own.
    pub fn singles(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let lowest = self.bits & self.bits.wrapping_neg();
            self.bits ^= lowest;
            (lowest != 0).then_some(Self { bits: lowest, ..self })
        })
    }
}

/// How a grid's points are numbered. One empty layer follows the last along y and z, so that what
/// is moved off one edge does not come back at the other.
#[derive(Clone, Copy, Debug)]
pub(super) struct RowIndex {
    size: IVec4,
    /// Rows passed by one step in each direction.
    strides: [isize; 8],
}

impl RowIndex {
    pub fn new(size: IVec4) -> Self {
        let rows = [0, 1, size.y + 1, (size.y + 1) * (size.z + 1)];
        let strides = Direction::ALL.map(|way| (rows[way.axis.index()] * way.sign()) as isize);
        Self { size, strides }
    }

    pub fn empty(&self) -> Bits {
        Bits(vec![0; self.rows()])
    }

    pub fn set_of(&self, patches: impl Iterator<Item = Patch>) -> Bits {
        let mut set = self.empty();
        patches.for_each(|patch| set.0[patch.row] |= patch.bits);
        set
    }

    /// Whether there are so many patches that one pass over every row is quicker than following
    /// each. Asking keeps a search of many small rounds linear.
    pub fn is_worth_a_sweep(&self, patches: usize) -> bool {
        patches * 16 > self.rows()
    }

    fn rows(&self) -> usize {
        self.strides[Direction::W.index()] as usize * self.size.w as usize
    }

    /// The patch of this one point, which is empty outside the grid.
    pub fn patch(&self, at: IVec4) -> Patch {
        let size = self.size;
        if at.cmplt(IVec4::ZERO).any() || at.cmpge(size).any() {
            return Patch { row: 0, bits: 0 };
        }
        Patch {
            row: (at.y + (size.y + 1) * (at.z + (size.z + 1) * at.w)) as usize,
            bits: 1 << at.x,
        }
    }

    pub fn points(&self, set: &Bits) -> impl Iterator<Item = IVec4> {
        let (ys, zs) = (self.size.y + 1, self.size.z + 1);
        set.patches().flat_map(Patch::singles).map(move |single| {
            let row = single.row as i32;
            IVec4::new(single.bits.trailing_zeros() as i32, row % ys, row / ys % zs, row / ys / zs)
        })
    }

    #[inline]
    pub fn moved(&self, Patch { row, bits }: Patch, way: Direction) -> Patch {
        match way.axis {
            Axis::X => Patch { row, bits: if way.positive { bits << 1 } else { bits >> 1 } },
            _ => Patch { row: row.wrapping_add_signed(self.strides[way.index()]), bits },
        }
    }

    /// The voxels of `grid` that pass `test`.
    pub fn voxels(&self, grid: &Grid, test: impl Fn(Voxel) -> bool) -> Bits {
        // Multiplying by this gathers the low bits of eight bytes into the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let (mut set, width) = (self.empty(), self.size.x as usize);
        let mut passes = [0; 64];
        let mut rows = grid.voxels().chunks(width);
        for plane in Grid::positions(IVec4::ZERO, self.size.with_x(1).with_y(1)) {
            let words = &mut set.0[self.patch(plane).row..][..self.size.y as usize];
            for (word, row) in words.iter_mut().zip(&mut rows) {
                for (pass, &voxel) in passes.iter_mut().zip(row) {
                    *pass = u8::from(test(voxel));
                }
                let eights = passes.as_chunks().0[..width.div_ceil(8)].iter().rev();
                *word = eights.fold(0, |bits, &eight| {
                    bits << 8 | u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56
                });
            }
        }
        set
    }

    /// Every point of `set`, one step further along `way`.
    pub fn shifted(&self, set: &Bits, way: Direction) -> Bits {
        self.blend(set, way, |behind, _, _| behind)
    }

    /// The points of `set` whose neighbours on both sides along `axis` are in it too.
    pub fn narrowed(&self, set: &Bits, axis: Axis) -> Bits {
        self.blend(set, Direction::along(axis), |behind, here, ahead| behind & here & ahead)
    }

    /// `set`, and all that it reaches by going along `way` until it is in `stops`.
    pub fn swept(&self, mut set: Bits, way: Direction, stops: &Bits) -> Bits {
        let (words, stops) = (&mut set.0[..], &stops.0[..]);
        let stride = self.strides[way.index()].unsigned_abs();
        match (way.axis, way.positive) {
            (Axis::X, positive) => {
                let shift = |bits: u64, by: u32| if positive { bits << by } else { bits >> by };
                for (word, stops) in words.iter_mut().zip(stops).filter(|(word, _)| **word != 0) {
                    // Each round doubles the distance that `free` says can be gone.
                    let mut free = !stops;
                    for by in [1, 2, 4, 8, 16, 32] {
                        *word |= shift(*word & free, by);
                        free &= if positive { free >> by } else { free << by };
                    }
                }
            }
            (_, true) => (stride..words.len())
                .for_each(|row| words[row] |= words[row - stride] & !stops[row - stride]),
            (_, false) => (stride..words.len())
                .rev()
                .for_each(|row| words[row - stride] |= words[row] & !stops[row]),
        }
        set
    }

    /// A set made a word at a time, from `set` one step behind, here, and one step along `way`.
    pub fn blend(&self, set: &Bits, way: Direction, mix: impl Fn(u64, u64, u64) -> u64) -> Bits {
        let mix = |low, here, high| {
            if way.positive { mix(low, here, high) } else { mix(high, here, low) }
        };
        let words = &set.0;
        if way.axis == Axis::X {
            return Bits(words.iter().map(|&here| mix(here << 1, here, here >> 1)).collect());
        }
        // The ends, where one neighbour is missing, are done apart so that the middle vectorises.
        let stride = self.strides[way.index()].unsigned_abs();
        let word = |row: usize| set.row(row).bits;
        let end = |row: usize| mix(word(row.wrapping_sub(stride)), word(row), word(row + stride));
        let middle = words.iter().zip(&words[stride..]).zip(words.get(2 * stride..).unwrap_or(&[]));
        let mut mixed = Vec::with_capacity(words.len());
        mixed.extend((0..stride).map(end));
        mixed.extend(middle.map(|((&low, &here), &high)| mix(low, here, high)));
        mixed.extend((mixed.len()..words.len()).map(end));
        Bits(mixed)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Bits(Vec<u64>);

impl Bits {
    #[inline]
    pub fn row(&self, row: usize) -> Patch {
        Patch { row, bits: self.0.get(row).copied().unwrap_or(0) }
    }

    /// Every row, empty or not.
    pub fn rows(&self) -> impl Iterator<Item = Patch> {
        self.0.iter().enumerate().map(|(row, &bits)| Patch { row, bits })
    }

    /// The rows that hold anything.
    pub fn patches(&self) -> impl Iterator<Item = Patch> {
        self.rows().filter(|patch| !patch.is_empty())
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|bits| bits.count_ones()).sum()
    }

    /// The part of `patch` that is in this set.
    #[inline]
    pub fn within(&self, patch: Patch) -> Patch {
        Patch { bits: patch.bits & self.row(patch.row).bits, ..patch }
    }

    /// The part of `patch` that is not in this set.
    #[inline]
    pub fn outside(&self, patch: Patch) -> Patch {
        Patch { bits: patch.bits & !self.row(patch.row).bits, ..patch }
    }

    #[inline]
    pub fn meets(&self, patch: Patch) -> bool {
        !self.within(patch).is_empty()
    }

    /// Returns the part of `patch` that is new.
    #[inline]
    pub fn add(&mut self, patch: Patch) -> Patch {
        let new = self.outside(patch);
        if !new.is_empty() {
            self.0[new.row] |= new.bits;
        }
        new
    }

    /// Returns the part of `patch` that was in the set.
    #[inline]
    pub fn remove(&mut self, patch: Patch) -> Patch {
        let held = self.within(patch);
        if !held.is_empty() {
            self.0[held.row] ^= held.bits;
        }
        held
    }

    /// Empties a row, and returns what it held.
    pub fn take(&mut self, row: usize) -> Patch {
        Patch { row, bits: std::mem::take(&mut self.0[row]) }
    }

    pub fn and(self, other: &Self) -> Self {
        self.merged(other, |ours, theirs| ours & theirs)
    }

    pub fn or(self, other: &Self) -> Self {
        self.merged(other, |ours, theirs| ours | theirs)
    }

    pub fn without(self, other: &Self) -> Self {
        self.merged(other, |ours, theirs| ours & !theirs)
    }

    fn merged(mut self, other: &Self, merge: impl Fn(u64, u64) -> u64) -> Self {
        for (ours, &theirs) in self.0.iter_mut().zip(&other.0) {
            *ours = merge(*ours, theirs);
        }
        self
    }
}
