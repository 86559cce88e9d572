//! Random draws that come out the same on every platform.

use rand::{Rng, RngExt};

/// One of `items`, which must not be empty. It draws a `u32`, since `usize` differs in a browser.
pub fn pick<T: Copy>(rng: &mut impl Rng, items: &[T]) -> T {
    items[rng.random_range(0..items.len() as u32) as usize]
}
