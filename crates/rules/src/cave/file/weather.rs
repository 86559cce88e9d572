//! Erosion: smooth noise wears away rock where it touches air.

use glam::{DVec4, IVec4};

use super::Weather;
use crate::{
    cave::{Grid, Voxel, voxel::Weathering},
    noise,
    space::Direction,
};

const NOISE_CELL_VOXELS: f64 = 3.2;
const WEAR_THRESHOLD: f64 = 0.62;
/// Lattice cells by which the noise moves each pass. Noise that stayed put would dig sheer pits.
const NOISE_SHIFT_PER_PASS: DVec4 = DVec4::new(37.3, 53.7, 71.1, 29.9);

pub(super) fn erode(grid: &mut Grid, Weather { seed, passes }: Weather) {
    let size = grid.size();
    for pass in 0..passes {
        let air = grid.select(|voxel| voxel.weathering() == Weathering::Exposes);
        let exposed = Direction::ALL
            .into_iter()
            .fold(air.index().empty_set(), |set, way| set.or(&air.shifted(way)))
            .and(&grid.select(|voxel| voxel.weathering() == Weathering::Wears));
        for at in exposed.points() {
            let is_interior = at.cmpgt(IVec4::ZERO).all() && at.cmplt(size - 1).all();
            let sample =
                (at.as_dvec4() + 0.5) / NOISE_CELL_VOXELS + NOISE_SHIFT_PER_PASS * f64::from(pass);
            if is_interior && noise::value(seed, sample) > WEAR_THRESHOLD {
                grid.set(at, Voxel::Air);
            }
        }
    }
}
