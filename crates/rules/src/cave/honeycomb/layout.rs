//! How a box of cells is numbered.
//!
//! A cell's number is linear in its name, so a step across a face adds the same amount everywhere.

use glam::{IVec4, ivec4};

use crate::cave::CellShape;

/// The box has this many layers of cells to spare on each axis, both sides together. So a cell that
/// is up to this many steps outside it never shares a number with one inside.
const SPARE_LAYERS: i32 = 3;

#[derive(Clone, Debug)]
pub struct CellLayout {
    pub shape: &'static CellShape,
    /// The names of the cells that may be other than rock. `to` is exclusive.
    pub from: IVec4,
    pub to: IVec4,
    /// A cell's number is its name dotted with these, plus `shift`, over the shape's period.
    pub strides: IVec4,
    pub shift: i32,
    /// The least name that has a number. The box has a numbered layer of rock all round it.
    least: IVec4,
    count: usize,
}

impl CellLayout {
    pub(super) fn new(shape: &'static CellShape, from: IVec4, to: IVec4) -> Self {
        let layer = shape.layer();
        let (least, span) = (from - layer, to - from + layer * SPARE_LAYERS);
        // With w fixed, z moves in twos, and with z fixed so does y: their strides need be only half
        // of what lies below them. The remainders make every cell's sum a multiple of the period.
        let above = |below: i32, remainder: i32| below / 4 * 4 + 4 + remainder;
        let y = above(span.x / 2, 3);
        let z = above((span.x + y * span.y) / 2, 1);
        let strides = ivec4(1, y, z, above(span.x + y * span.y + z * span.z, 1));
        let shift = -least.dot(strides).div_euclid(shape.period) * shape.period;
        let count = ((to + layer).dot(strides) + shift) / shape.period;
        Self {
            shape,
            from,
            to,
            strides,
            shift,
            least,
            count: (count as usize).next_multiple_of(64),
        }
    }

    /// It is more than the greatest number, and a multiple of 64.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn holds(&self, cell: IVec4) -> bool {
        cell.cmpge(self.from).all() && cell.cmplt(self.to).all()
    }

    /// The cell must be in the box, or share a face with one that is.
    #[inline]
    pub fn number(&self, cell: IVec4) -> usize {
        ((cell.dot(self.strides) + self.shift) >> self.shape.period.trailing_zeros()) as usize
    }

    /// What a step adds to a cell's number.
    pub fn offset(&self, step: IVec4) -> isize {
        (step.dot(self.strides) / self.shape.period) as isize
    }

    /// The inverse of [`Self::number`].
    #[inline]
    pub fn cell(&self, number: usize) -> IVec4 {
        let Self { strides, least, .. } = *self;
        let mut rest = number as i32 * self.shape.period - self.shift - least.dot(strides);
        let w = least.w + rest / strides.w;
        rest %= strides.w;
        let [z, y] = [(least.z, strides.z), (least.y, strides.y)].map(|(least, stride)| {
            let odd = (w - least) & 1;
            let steps = odd + (rest - odd * stride) / (2 * stride) * 2;
            rest -= steps * stride;
            least + steps
        });
        ivec4(least.x + rest, y, z, w)
    }
}
