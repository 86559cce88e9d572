//! From a cave's file to its voxels.

mod carve;
mod file;
mod handicap;
mod limits;
mod weather;

pub use file::{CaveFile, Form, Palette, Par, Shape, Weather};
pub use handicap::Handicap;
pub use limits::{CaveError, MAX_SHAPES, MAX_SIDE, MAX_TEXTURE_SIDE, ShapeFault};

use super::Grid;

impl CaveFile {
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
