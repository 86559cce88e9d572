//! A cave's file, and how it becomes cells.

mod carve;
mod fields;
mod form;
mod handicap;
mod limits;
mod solid;
mod warnings;
mod weather;

pub use fields::{CaveFile, LightFile, Palette, Par, Shape, Weather};
pub use form::Form;
pub use handicap::Handicap;
pub use limits::{
    CaveError, LIGHT_HUES, MAX_COORDINATE, MAX_HANDICAPS, MAX_HINTS, MAX_LIGHTS, MAX_NESTING,
    MAX_PASSES, MAX_SHAPES, MAX_SIDE, MAX_TEXTURE_SIDE, MAX_TURNED_VOXELS, MAX_VEIL_KINDS,
    ShapeFault, max_arrangements,
};
pub use warnings::{Warning, finding_warnings, warnings};

use super::{Arrangement, CaveState, Cells, Pearl, Signs, Stance};

impl CaveFile {
    /// The state at `start`, before the body and the pearls fall.
    pub(super) fn start_state(&self) -> CaveState {
        let stance = Stance::from_corner(self.start, self.lattice.first_up());
        let pearls = self.pearls.iter().map(|corner| Pearl::from(corner + 1));
        CaveState { stance, arrangement: Arrangement::new(Signs::NONE, pearls) }
    }

    /// The cells that the shapes and the weather leave.
    pub(super) async fn cells(&self) -> Result<Cells, CaveError> {
        limits::check(self)?;
        let Self { lattice, size, weather, ref shapes, .. } = *self;
        let Some(shape) = lattice.cell_shape() else {
            let mut grid = carve::carve(size, shapes).await;
            if let Some(weather) = weather {
                weather::erode(&mut grid, weather).await;
            }
            return Ok(grid.into());
        };
        let margin = weather.map_or(0, Weather::depth);
        let mut honeycomb = carve::carve_honeycomb((lattice, shape), size, shapes, margin).await;
        if let Some(weather) = weather {
            weather::erode_honeycomb(&mut honeycomb, size, weather).await;
        }
        Cells::of_honeycomb(lattice, size, honeycomb)
    }
}
