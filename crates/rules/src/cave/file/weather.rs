//! Erosion: smooth noise wears away rock where it touches air.

use glam::{DVec4, IVec4};

use super::Weather;
use crate::{
    cave::{Grid, Honeycomb, Voxel, voxel::Weathering},
    job::pause,
    noise,
    space::Direction,
};

const NOISE_CELL_VOXELS: f64 = 3.2;
const WEAR_THRESHOLD: f64 = 0.62;
/// Lattice cells by which the noise moves each pass. Noise that stayed put would dig sheer pits.
const NOISE_SHIFT_PER_PASS: DVec4 = DVec4::new(37.3, 53.7, 71.1, 29.9);

/// Cells that are weathered between pauses.
const CELLS_PER_STEP: usize = 20_000;

/// No pass wears deeper than this many voxels, in any lattice.
const DEPTH_PER_PASS: i32 = 2;

impl Weather {
    /// The most voxels that it can wear away.
    pub fn depth(self) -> i32 {
        self.passes as i32 * DEPTH_PER_PASS
    }
}

pub(super) async fn erode(grid: &mut Grid, weather: Weather) {
    let size = grid.size();
    for pass in 0..weather.passes {
        let air = grid.select(|voxel| voxel.weathering() == Weathering::Exposes);
        let exposed = Direction::ALL
            .into_iter()
            .fold(air.index().empty_set(), |set, way| set.or(&air.shifted(way)))
            .and(&grid.select(|voxel| voxel.weathering() == Weathering::Wears));
        for (count, at) in exposed.points().enumerate() {
            if count % CELLS_PER_STEP == 0 {
                pause().await;
            }
            let is_interior = at.cmpgt(IVec4::ZERO).all() && at.cmplt(size - 1).all();
            if is_interior && wears(weather, pass, at.as_dvec4() + 0.5) {
                grid.set(at, Voxel::Air);
            }
        }
    }
}

/// A cell does not wear if it has a neighbour whose centre is outside `size`.
pub(super) async fn erode_honeycomb(honeycomb: &mut Honeycomb, size: IVec4, weather: Weather) {
    let (shape, layout) = (honeycomb.shape(), honeycomb.layout().clone());
    let inside = Honeycomb::names_within(shape, IVec4::ZERO, size);
    let (least, most) = (inside.start + shape.layer(), inside.end - shape.layer());
    for pass in 0..weather.passes {
        let exposed = honeycomb.bordering(|kind| kind.weathering() == Weathering::Exposes);
        for (count, number) in exposed.into_iter().enumerate() {
            if count % CELLS_PER_STEP == 0 {
                pause().await;
            }
            let cell = layout.cell(number);
            if honeycomb.numbered(number).weathering() == Weathering::Wears
                && cell.cmpge(least).all()
                && cell.cmplt(most).all()
                && wears(weather, pass, shape.centre(cell))
            {
                honeycomb.set(number..number + 1, Voxel::Air);
            }
        }
    }
}

fn wears(weather: Weather, pass: u32, centre: DVec4) -> bool {
    let sample = centre / NOISE_CELL_VOXELS + NOISE_SHIFT_PER_PASS * f64::from(pass);
    noise::value(weather.seed, sample) > WEAR_THRESHOLD
}
