//! Katabasis: the cave, its solver and the body that walks it.

mod bits;
mod built;
mod grid;
mod orientation;
pub mod picture;
mod recipe;
mod solver;
mod stance;
mod terrain;

pub use built::Cave;
pub use grid::{Grid, Voxel};
pub use orientation::{Flip, Orientation};
pub use recipe::{
    CaveError, CaveFile, Form, MAX_SHAPES, MAX_SIDE, MAX_TEXTURE_SIDE, Palette, Par, Shape,
    ShapeFault, Weather,
};
pub use solver::{Chart, Cost, FalseClaim, Proof, Route, par, prove, shortest_route};
pub use stance::{Move, Stance};
pub use terrain::{FLIP_RADIUS_SQUARED, Terrain};
