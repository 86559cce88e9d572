//! Sets of 4D grid points, stored as one 64-bit word for each row along x. The cave's solver and
//! its bakes use them to work on a whole row at once.

use std::iter;

use glam::{IVec3, IVec4, Vec4Swizzles};

use super::{Axis, Direction};

/// A word with the bits set from `from` up to but not including `to`, clamped to 0..64.
#[inline]
pub fn bit_span(from: i32, to: i32) -> u64 {
    let bits_from = |x: i32| u64::MAX.unbounded_shl(x.max(0) as u32);
    bits_from(from) & !bits_from(to)
}

/// The positions of a word's set bits, lowest first.
#[inline]
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let x = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        x
    })
}

/// A word for each row, with a bit for each of its items that passes `test`. A row has at most 64.
#[inline]
pub fn pack_bits<'a>(rows: impl Iterator<Item = &'a [u8]>, test: impl Fn(u8) -> bool) -> Vec<u64> {
    // Multiplying by this gathers the low bits of eight bytes into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut passes = [0; 64];
    let pack = |row: &[u8]| {
        for (pass, &item) in passes.iter_mut().zip(row) {
            *pass = u8::from(test(item));
        }
        let eights = passes.as_chunks().0[..row.len().div_ceil(8)].iter().rev();
        eights.fold(0, |bits, &it| bits << 8 | u64::from_le_bytes(it).wrapping_mul(GATHER) >> 56)
    };
    rows.map(pack).collect()
}

/// Some of the points of one row: bit x stands for the point at x. `row` is numbered by a
/// [`RowIndex`], and may lie outside the grid, where every set is empty.
#[derive(Clone, Copy, Debug)]
pub struct RowBits {
    pub row: usize,
    pub bits: u64,
}

impl RowBits {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// Splits these points into sets of one.
    #[inline]
    pub fn single_points(self) -> impl Iterator<Item = Self> {
        set_bits(self.bits).map(move |x| Self { bits: 1 << x, ..self })
    }
}

/// How a grid's rows are numbered: y runs fastest, then z, then w. An unused row follows the last
/// along y and along z, so that a point moved off one edge does not reappear at the other.
#[derive(Clone, Copy, Debug)]
pub struct RowIndex {
    size: IVec4,
    /// The change in row number for one step in each direction, by [`Direction::index`].
    strides: [i32; 8],
}

impl RowIndex {
    /// `size.x` must be at most 64.
    pub fn new(size: IVec4) -> Self {
        let rows = [0, 1, size.y + 1, (size.y + 1) * (size.z + 1)];
        Self { size, strides: Direction::ALL.map(|way| rows[way.axis.index()] * way.sign()) }
    }

    pub fn empty_set(&self) -> BitGrid {
        BitGrid { index: *self, words: vec![0; self.row_count()] }
    }

    pub fn set_of(&self, points: impl Iterator<Item = RowBits>) -> BitGrid {
        let mut set = self.empty_set();
        points.for_each(|points| set.words[points.row] |= points.bits);
        set
    }

    /// Whether one pass over the whole grid is quicker than following this many rows one by one.
    /// A search of many small rounds would take quadratic time if it always made the pass.
    pub fn full_pass_is_faster(&self, rows: usize) -> bool {
        rows * 16 > self.row_count()
    }

    /// The change in row number for one step along y, z and w.
    #[inline]
    pub fn strides(&self) -> IVec3 {
        IVec3::new(1, self.strides[Direction::Z.index()], self.strides[Direction::W.index()])
    }

    /// The number of the row at this (y, z, w), which must be inside the grid.
    #[inline]
    pub fn row(&self, yzw: IVec3) -> usize {
        yzw.dot(self.strides()) as usize
    }

    /// This one point, or no points if it is outside the grid.
    #[inline]
    pub fn point(&self, at: IVec4) -> RowBits {
        if at.cmplt(IVec4::ZERO).any() || at.cmpge(self.size).any() {
            return RowBits { row: 0, bits: 0 };
        }
        RowBits { row: self.row(at.yzw()), bits: 1 << at.x }
    }

    /// The same points, one step along `way`.
    #[inline]
    pub fn moved(&self, RowBits { row, bits }: RowBits, way: Direction) -> RowBits {
        match way.axis {
            Axis::X => RowBits { row, bits: if way.positive { bits << 1 } else { bits >> 1 } },
            _ => RowBits { row: row.wrapping_add_signed(self.strides[way.index()] as isize), bits },
        }
    }

    /// The (y, z, w) of the row with this number.
    #[inline]
    pub fn place_of(&self, row: usize) -> IVec3 {
        let (row, ys, zs) = (row as i32, self.size.y + 1, self.size.z + 1);
        IVec3::new(row % ys, row / ys % zs, row / ys / zs)
    }

    /// Each of these points, in order.
    #[inline]
    pub fn points(self, RowBits { row, bits }: RowBits) -> impl Iterator<Item = IVec4> {
        let [y, z, w] = self.place_of(row).to_array();
        set_bits(bits).map(move |x| IVec4::new(x as i32, y, z, w))
    }

    pub fn row_count(&self) -> usize {
        (self.strides().z * self.size.w) as usize
    }
}

/// A set of a grid's points. Two sets that are combined must be of grids of the same size.
#[derive(Clone, Debug)]
pub struct BitGrid {
    index: RowIndex,
    words: Vec<u64>,
}

impl BitGrid {
    /// `words` has one for each row, with y running fastest, then z and w.
    pub fn from_words(size: IVec4, words: &[u64]) -> Self {
        let (mut set, planes) = (RowIndex::new(size).empty_set(), words.chunks(size.y as usize));
        let places = (0..size.w).flat_map(|w| (0..size.z).map(move |z| IVec3::new(0, z, w)));
        for (place, plane) in places.zip(planes) {
            set.words[set.index.row(place)..][..plane.len()].copy_from_slice(plane);
        }
        set
    }

    /// Every point of a grid.
    pub fn full(size: IVec4) -> Self {
        Self::from_words(size, &vec![bit_span(0, size.x); size.yzw().element_product() as usize])
    }

    #[inline]
    pub fn index(&self) -> &RowIndex {
        &self.index
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> IVec4 {
        self.index.size
    }

    #[inline]
    pub fn contains(&self, at: IVec4) -> bool {
        self.contains_any(self.index.point(at))
    }

    pub fn count(&self) -> u32 {
        self.words.iter().map(|bits| bits.count_ones()).sum()
    }

    /// In order: x runs fastest, then y, z and w.
    pub fn points(&self) -> impl Iterator<Item = IVec4> {
        self.occupied_rows().flat_map(|row| self.index.points(row))
    }

    #[inline]
    pub fn row(&self, row: usize) -> RowBits {
        RowBits { row, bits: self.words.get(row).copied().unwrap_or(0) }
    }

    /// The word of the row at this (y, z, w), which must be inside the grid.
    #[inline]
    pub fn word(&self, yzw: IVec3) -> u64 {
        self.words[self.index.row(yzw)]
    }

    /// Bit x says whether the set holds the point `offset` away from point x of the row at `yzw`.
    #[inline]
    pub fn word_beside(&self, yzw: IVec3, offset: IVec4) -> u64 {
        let yzw = yzw + offset.yzw();
        if yzw.cmplt(IVec3::ZERO).any() || yzw.cmpge(self.size().yzw()).any() {
            return 0;
        }
        if offset.x < 0 { self.word(yzw) << -offset.x } else { self.word(yzw) >> offset.x }
    }

    /// Every row, empty or not.
    pub fn rows(&self) -> impl Iterator<Item = RowBits> {
        self.words.iter().enumerate().map(|(row, &bits)| RowBits { row, bits })
    }

    pub fn occupied_rows(&self) -> impl Iterator<Item = RowBits> {
        self.rows().filter(|row| !row.is_empty())
    }

    /// The subset of `points` that is in this set.
    #[inline]
    pub fn within(&self, points: RowBits) -> RowBits {
        RowBits { bits: points.bits & self.row(points.row).bits, ..points }
    }

    /// The subset of `points` that is not in this set.
    #[inline]
    pub fn outside(&self, points: RowBits) -> RowBits {
        RowBits { bits: points.bits & !self.row(points.row).bits, ..points }
    }

    /// Whether any of `points` is in this set.
    #[inline]
    pub fn contains_any(&self, points: RowBits) -> bool {
        !self.within(points).is_empty()
    }

    /// Returns those of `points` that were not in the set before.
    #[inline]
    pub fn add(&mut self, points: RowBits) -> RowBits {
        let new = self.outside(points);
        if !new.is_empty() {
            self.words[new.row] |= new.bits;
        }
        new
    }

    /// As [`Self::add`], with no branch. The row must be inside the grid.
    #[inline]
    pub fn merge(&mut self, points: RowBits) {
        self.words[points.row] |= points.bits;
    }

    /// Returns those of `points` that were in the set before.
    #[inline]
    pub fn remove(&mut self, points: RowBits) -> RowBits {
        let held = self.within(points);
        if !held.is_empty() {
            self.words[held.row] ^= held.bits;
        }
        held
    }

    /// Empties a row, and returns what it held.
    #[inline]
    pub fn take_row(&mut self, row: usize) -> RowBits {
        RowBits { row, bits: std::mem::take(&mut self.words[row]) }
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

    /// The grid's other points.
    pub fn inverted(self) -> Self {
        Self::full(self.size()).without(&self)
    }

    /// Those of its points whose coordinates have an even sum.
    pub fn with_even_sums(mut self) -> Self {
        for (row, word) in self.words.iter_mut().enumerate().filter(|(_, word)| **word != 0) {
            *word &= 0x5555_5555_5555_5555 << (self.index.place_of(row).element_sum() & 1);
        }
        self
    }

    /// Every point moved one step along `way`.
    pub fn shifted(&self, way: Direction) -> Self {
        self.map_neighbours(way, |behind, _, _| behind)
    }

    /// The points whose neighbours on both sides along `axis` are in the set too.
    pub fn narrowed(&self, axis: Axis) -> Self {
        self.map_neighbours(Direction::along(axis), |behind, here, ahead| behind & here & ahead)
    }

    /// The points whose eight neighbours are all in the set too.
    pub fn interior(&self) -> Self {
        Axis::ALL.into_iter().fold(self.clone(), |set, axis| set.and(&self.narrowed(axis)))
    }

    /// Adds every point reached by going along `way` from a point of the set, up to and including
    /// the first point that is in `stops`.
    pub fn swept(mut self, way: Direction, stops: &Self) -> Self {
        let (words, stops) = (&mut self.words[..], &stops.words[..]);
        let stride = self.index.strides[way.index()].unsigned_abs() as usize;
        match (way.axis, way.positive) {
            (Axis::X, positive) => {
                let shift = |bits: u64, by: u32| if positive { bits << by } else { bits >> by };
                for (word, stops) in words.iter_mut().zip(stops).filter(|(word, _)| **word != 0) {
                    // `free` holds the points from which `by` steps can be taken with no stop.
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
        self
    }

    /// Makes a new set, a word at a time. For each point, `combine` is given this set's bits one
    /// step against `way`, at the point, and one step along `way`.
    pub fn map_neighbours(&self, way: Direction, combine: impl Fn(u64, u64, u64) -> u64) -> Self {
        let combine = |low, here, high| {
            if way.positive { combine(low, here, high) } else { combine(high, here, low) }
        };
        let Self { index, words } = self;
        if way.axis == Axis::X {
            let words = words.iter().map(|&here| combine(here << 1, here, here >> 1)).collect();
            return Self { index: *index, words };
        }
        // The first and last rows lack a neighbour. They are done separately, so that the loop over
        // the rest has no branch and vectorises.
        let stride = index.strides[way.index()].unsigned_abs() as usize;
        let word = |row: usize| self.row(row).bits;
        let end =
            |row: usize| combine(word(row.wrapping_sub(stride)), word(row), word(row + stride));
        let middle = words.iter().zip(&words[stride..]).zip(words.get(2 * stride..).unwrap_or(&[]));
        let mut combined = Vec::with_capacity(words.len());
        combined.extend((0..stride).map(end));
        combined.extend(middle.map(|((&low, &here), &high)| combine(low, here, high)));
        combined.extend((combined.len()..words.len()).map(end));
        Self { index: *index, words: combined }
    }

    fn merged(mut self, other: &Self, merge: impl Fn(u64, u64) -> u64) -> Self {
        for (ours, &theirs) in self.words.iter_mut().zip(&other.words) {
            *ours = merge(*ours, theirs);
        }
        self
    }
}
