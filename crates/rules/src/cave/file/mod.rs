//! A cave's file, and how it becomes cells.

mod carve;
mod fields;
mod handicap;
mod limits;
mod region;
mod warnings;
mod weather;

pub use fields::{CaveFile, Form, Palette, Par, Shape, Weather};
pub use handicap::Handicap;
pub use limits::{
    CaveError, MAX_SHAPES, MAX_SIDE, MAX_TEXTURE_SIDE, MAX_TURNED_VOXELS, MAX_VEIL_KINDS,
    ShapeFault, max_arrangements,
};
pub use warnings::{Warning, warnings};

use super::{Arrangement, CaveState, Cells, Pearl, Signs, Stance};

impl CaveFile {
    /// The state at `start`, before the body and the pearls fall.
    pub(super) fn start_state(&self) -> CaveState {
        let stance = Stance::from_corner(self.start, self.lattice.first_up());
        let pearls = self.pearls.iter().map(|corner| Pearl::from(corner + 1));
        CaveState { stance, arrangement: Arrangement::new(Signs::NONE, pearls) }
    }

    /// The cells that the shapes and the weather leave.
    pub(super) fn cells(&self) -> Result<Cells, CaveError> {
        limits::check(self)?;
        let Self { lattice, size, weather, ref shapes, .. } = *self;
        let Some(shape) = lattice.cell_shape() else {
            let mut grid = carve::carve(size, shapes);
            weather.into_iter().for_each(|weather| weather::erode(&mut grid, weather));
            return Ok(grid.into());
        };
        let margin = weather.map_or(0, |weather| weather.passes as i32 * weather::DEPTH_PER_PASS);
        let mut honeycomb = carve::carve_honeycomb((lattice, shape), size, shapes, margin);
        weather.into_iter().for_each(|it| weather::erode_honeycomb(&mut honeycomb, size, it));
        Cells::of_honeycomb(lattice, size, honeycomb)
    }
}
