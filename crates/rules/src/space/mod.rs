//! 4D geometry that does not belong to one world's rules.

mod bit_grid;
mod direction;
mod slice;

pub use bit_grid::{BitGrid, RowBits, RowIndex, bit_span, pack_bits, set_bits};
pub use direction::{Axis, Direction};
pub use slice::{Lens, Slice, rotate};
