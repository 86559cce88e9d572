//! A cave's file, and how it becomes voxels.

mod carve;
mod fields;
mod handicap;
mod limits;
mod warnings;
mod weather;

pub use fields::{CaveFile, Form, Palette, Par, Shape, Weather};
pub use handicap::Handicap;
pub use limits::{
    CaveError, MAX_SHAPES, MAX_SIDE, MAX_TEXTURE_SIDE, MAX_VEIL_KINDS, ShapeFault, max_arrangements,
};
pub use warnings::{Warning, warnings};

use super::{Arrangement, CaveState, Grid, Lattice, Signs, Stance, Up};
use crate::space::Direction;

impl CaveFile {
    pub(super) fn lattice(&self) -> Lattice {
        Lattice::Cubic
    }

    /// The state at `start`, before the body and the pearls fall.
    pub(super) fn start_state(&self) -> CaveState {
        let stance = Stance::from_corner(self.start, Up::in_first_frame(Direction::Y));
        let pearls = self.pearls.iter().map(|corner| corner + 1);
        CaveState { stance, arrangement: Arrangement::new(Signs::NONE, pearls) }
    }

    /// The voxels that the shapes and the weather leave.
    pub(super) fn voxels(&self) -> Result<Grid, CaveError> {
        limits::check(self)?;
        let mut grid = carve::carve(self.size, &self.shapes);
        if let Some(weather) = self.weather {
            weather::erode(&mut grid, weather);
        }
        Ok(grid)
    }
}
