//! The cells of a cave whose lattice is not cubic.

mod layout;
mod voxels;

use std::ops::Range;

use glam::{DVec4, IVec4};

pub use layout::CellLayout;

use super::{CellShape, Voxel, kinds::Kinds, lattice::TIE_MARGIN};
use crate::space::set_bits;

/// Every cell outside its layout's box is rock.
#[derive(Clone, Debug)]
pub struct Honeycomb {
    layout: CellLayout,
    kinds: Kinds,
    /// Indices of `kinds`, by the cells' numbers.
    cells: Vec<u8>,
}

impl Honeycomb {
    /// All is rock. Only cells whose centres are in the box `from..to`, in voxels, can be changed.
    pub(super) fn solid(shape: &'static CellShape, from: IVec4, to: IVec4) -> Self {
        let Range { start, end } = Self::names_within(shape, from, to);
        let layout = CellLayout::new(shape, start, end.max(start));
        Self { cells: vec![Kinds::ROCK; layout.count()], layout, kinds: Kinds::default() }
    }

    /// The names of the cells whose centres are in the box `from..to`, in voxels.
    pub(super) fn names_within(shape: &CellShape, from: IVec4, to: IVec4) -> Range<IVec4> {
        let name = |at: IVec4| ((at.as_dvec4() - TIE_MARGIN) / shape.scale).ceil().as_ivec4();
        name(from)..name(to)
    }

    pub fn layout(&self) -> &CellLayout {
        &self.layout
    }

    pub fn shape(&self) -> &'static CellShape {
        self.layout.shape
    }

    /// Every kind of cell that it holds, and perhaps some others that are not pieces.
    pub fn kinds(&self) -> &[Voxel] {
        &self.kinds
    }

    /// Each cell's place among [`Self::kinds`], by its number.
    pub fn kind_indices(&self) -> &[u8] {
        &self.cells
    }

    pub fn get(&self, cell: IVec4) -> Voxel {
        if self.layout.holds(cell) { self.numbered(self.layout.number(cell)) } else { Voxel::Rock }
    }

    /// A number that is out of range is rock.
    #[inline]
    pub fn numbered(&self, number: usize) -> Voxel {
        self.cells.get(number).map_or(Voxel::Rock, |&cell| self.kinds[usize::from(cell)])
    }

    /// The kind of the cell that holds a point.
    pub fn kind_at(&self, point: DVec4) -> Voxel {
        self.get(self.shape().cell_at(point))
    }

    /// Sets the cells with these numbers.
    pub(super) fn set(&mut self, numbers: Range<usize>, kind: Voxel) {
        if !numbers.is_empty() {
            self.cells[numbers].fill(self.kinds.index_of(kind));
        }
    }

    /// A copy with each kind of cell replaced. Rock must stay rock.
    pub(super) fn with_kinds(&self, replace: impl Fn(Voxel) -> Voxel) -> Self {
        Self { kinds: self.kinds.replaced(replace), ..self.clone() }
    }

    /// The numbers of the cells that fail `test` and share a face with one that passes, in order.
    pub fn bordering(&self, test: impl Fn(Voxel) -> bool) -> Vec<usize> {
        let beyond = if test(Voxel::Rock) { u64::MAX } else { 0 };
        let passes = self.kinds.select(self.cells.chunks(64), test);
        let offsets = Vec::from_iter(self.shape().faces.iter().map(|&it| self.layout.offset(it)));
        let margin = offsets.iter().max().map_or(0, |&most| most as usize / 64 + 2);
        let padded = [&vec![beyond; margin][..], &passes, &vec![beyond; margin]].concat();
        let mut near = vec![0; passes.len()];
        for offset in offsets {
            let (words, bit) = (&padded[margin.wrapping_add_signed(offset >> 6)..], offset & 63);
            for ((near, low), high) in near.iter_mut().zip(words).zip(&words[1..]) {
                *near |= low >> bit | high << 1 << (63 - bit);
            }
        }
        let words = near.into_iter().zip(passes).map(|(near, passes)| near & !passes).enumerate();
        words.flat_map(|(word, bits)| set_bits(bits).map(move |bit| 64 * word + bit)).collect()
    }

    /// The bytes that stand for the cells in a cave's fingerprint: each that is not rock, with its
    /// name, so that they do not depend on the layout.
    pub(super) fn fingerprint_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![self.shape().period as u8];
        let mut before = (usize::MAX, Kinds::ROCK);
        for (number, &cell) in self.cells.iter().enumerate() {
            // Only the cells at which the kind changes are named.
            if cell != before.1 {
                let (first, rest) = self.numbered(number).fingerprint_bytes();
                let named = if cell == Kinds::ROCK { before.0 } else { number };
                bytes.extend(self.layout.cell(named).as_u8vec4().to_array());
                bytes.extend([first].into_iter().chain(rest));
            }
            before = (number, cell);
        }
        bytes
    }
}
