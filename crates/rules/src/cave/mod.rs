//! Katabasis: the cave, its solver and the body that walks it.

mod grid;
pub mod picture;

pub use grid::{Grid, Voxel};
