//! The valley as it is drawn: the physics' ground, with its wall worn into hills.

use glam::{DVec3, DVec4};

use crate::{lake::ground, noise};

/// Metres above the water up to which the ground is left exactly as the physics has it.
pub const BEACH: f64 = 1.0;
/// No hill is higher, in metres.
pub const HIGHEST: f32 = 18.0;
const HILL_CELL: f64 = 24.0;
const HILL_SEED: u64 = 11;

pub fn height(place: DVec3) -> f64 {
    let height = ground::valley_height(place);
    if height <= BEACH {
        return height;
    }
    let cell = place / HILL_CELL;
    let hill = noise::value(HILL_SEED, DVec4::new(cell.x, 0.0, cell.y, cell.z));
    // Dividing rounds off the top of the wall.
    let wall = height - BEACH;
    BEACH + wall / (1.0 + wall / 40.0) * (0.1 + 1.05 * hill * hill)
}
