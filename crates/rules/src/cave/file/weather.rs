//! Erosion: smooth noise wears away rock where it touches air.

use glam::{DVec4, IVec4};

use super::Weather;
use crate::{
    cave::{Grid, Voxel, voxel::Weathering},
    noise,
    space::Direction,
};

/// Voxels between the noise's lattice points.
const GRAIN: f64 = 3.2;
/// Rock wears where the noise passes this.
const HARDNESS: f64 = 0.62;
/// Lattice cells by which the noise moves each pass. Noise that stayed put would dig sheer pits.
const DRIFT: DVec4 = DVec4::new(37.3, 53.7, 71.1, 29.9);

pub(super) fn erode(grid: &mut Grid, Weather { seed, passes }: Weather) {
    let size = grid.size();
    for pass in 0..passes {
        let air = grid.select(|voxel| voxel.weathering() == Weathering::Exposes);
        let exposed = Direction::ALL
            .into_iter()
            .fold(air.index().empty_set(), |set, way| set.or(&air.shifted(way)))
            .and(&grid.select(|voxel| voxel.weathering() == Weathering::Wears));
        for at in exposed.points() {
            let inner = at.cmpgt(IVec4::ZERO).all() && at.cmplt(size - 1).all();
            let sample = (at.as_dvec4() + 0.5) / GRAIN + DRIFT * f64::from(pass);
            if inner && noise::value(seed, sample) > HARDNESS {
                grid.set(at, Voxel::Air);
            }
        }
    }
}
