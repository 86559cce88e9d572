//! The 4D geometry that both worlds share.

mod direction;
mod slice;

pub use direction::{Axis, Direction};
pub use slice::{Lens, Slice, rotate};
