//! The valley as it is drawn: the physics' ground, with its wall worn into hills.

use glam::{DVec2, DVec3, DVec4};
use rules::{lake::ground, noise};

/// Metres above the water up to which the ground is left as the physics has it.
pub const BEACH_HEIGHT: f64 = 1.0;
/// No hill is higher, in metres.
pub const HIGHEST_HILL: f32 = 18.0;
const HILL_CELL: f64 = 24.0;
const HILL_SEED: u64 = 11;

pub fn height(place: DVec3) -> f64 {
    height_with(place, undulation(place))
}

/// The part of the height that is costly to find but changes slowly, so that the bake can blend it
/// between samples: the bed's lumps, and how hilly the shore is.
pub fn undulation(place: DVec3) -> DVec2 {
    let lumps = ground::valley_height(place) - ground::height_bound(&[], place);
    if ground::remoteness(place) < ground::SHELF_REMOTENESS {
        return DVec2::new(lumps, 0.0);
    }
    let cell = place / HILL_CELL;
    DVec2::new(lumps, noise::value(HILL_SEED, DVec4::new(cell.x, 0.0, cell.y, cell.z)))
}

pub fn height_with(place: DVec3, undulation: DVec2) -> f64 {
    let [lumps, hill] = undulation.into();
    let height = ground::height_bound(&[], place) + lumps;
    if height <= BEACH_HEIGHT {
        return height;
    }
    // Dividing rounds off the top of the wall.
    let wall = height - BEACH_HEIGHT;
    BEACH_HEIGHT + wall / (1.0 + wall / 40.0) * (0.1 + 1.05 * hill * hill)
}
