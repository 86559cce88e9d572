//! The lake's bed, shores and islands: one function, read by the physics and baked for drawing.
//!
//! A place on the water is a `DVec3` of (right, ahead, ana): the world's (x, z, w).

use glam::{DVec3, DVec4, Vec4};

use crate::noise;

/// Half the valley's extent, in metres.
pub const VALLEY_REACH: DVec3 = DVec3::new(80.0, 100.0, 48.0);
/// Semi-axes of the ellipsoid that [`remoteness`] is measured against.
pub const SEMI_AXES: DVec3 = DVec3::new(74.0, 94.0, 44.0);
/// The [`remoteness`] at which the bed starts to rise into beaches.
pub const SHELF_REMOTENESS: f64 = 0.84;
pub const MEAN_DEPTH: f64 = 3.5;
/// The most that the bed departs from [`MEAN_DEPTH`].
pub const LUMP_HEIGHT: f64 = 0.45;
const LUMP_CELL: f64 = 13.0;
const LUMP_SEED: u64 = 1947;

/// A place on the water as a point, or a level direction, of the world.
pub fn to_world(place: DVec3) -> Vec4 {
    DVec4::new(place.x, 0.0, place.y, place.z).as_vec4()
}

/// The place on the water above or below a point of the world.
pub fn from_world(point: Vec4) -> DVec3 {
    DVec3::new(point.x.into(), point.z.into(), point.w.into())
}

/// How far out a place is: 0 in the middle of the lake, about 0.91 at the waterline.
pub fn remoteness(place: DVec3) -> f64 {
    (place * SEMI_AXES.recip()).length()
}

/// Height above the water of the ground without islands, which is the same on every course.
pub fn valley_height(place: DVec3) -> f64 {
    let cell = place / LUMP_CELL;
    let lumps = 2.0 * noise::value(LUMP_SEED, DVec4::new(cell.x, 0.0, cell.y, cell.z)) - 1.0;
    smooth_valley(place) + LUMP_HEIGHT * lumps
}

/// Height of the ground above the water: the valley, plus each island's [rise](Island::rise).
pub fn height(islands: &[Island], place: DVec3) -> f64 {
    valley_height(place) + rise(islands, place)
}

/// A cheap upper bound that [`height`] never passes.
pub fn height_bound(islands: &[Island], place: DVec3) -> f64 {
    smooth_valley(place) + LUMP_HEIGHT + rise(islands, place)
}

fn smooth_valley(place: DVec3) -> f64 {
    let place_remoteness = remoteness(place);
    let wall = smoothstep(0.94, 1.05, place_remoteness);
    -MEAN_DEPTH + 4.7 * smoothstep(SHELF_REMOTENESS, 0.95, place_remoteness) + 22.0 * wall * wall
}

fn rise(islands: &[Island], place: DVec3) -> f64 {
    islands.iter().map(|island| island.rise(place)).sum()
}

/// Whether there is nothing but the deep bed within `margin` metres. Much cheaper than [`height`].
#[inline]
pub fn is_open(islands: &[Island], place: DVec3, margin: f64) -> bool {
    let clear = |island: &Island| {
        let reach = island.radius + margin;
        island.centre.distance_squared(place) > reach * reach
    };
    let inner = SHELF_REMOTENESS - margin * SEMI_AXES.min_element().recip();
    (place * SEMI_AXES.recip()).length_squared() < inner * inner && islands.iter().all(clear)
}

/// The unit direction in which the ground falls fastest, or zero where it is level.
pub(super) fn downhill(islands: &[Island], place: DVec3) -> DVec3 {
    let drop_along =
        |axis: DVec3| height(islands, place - axis * 0.1) - height(islands, place + axis * 0.1);
    DVec3::from(DVec3::AXES.map(drop_along)).normalize_or_zero()
}

/// A smooth dome on the bed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Island {
    pub centre: DVec3,
    /// The radius of its foot, on the bed. The island adds no height beyond this.
    pub radius: f64,
    /// The height of its top above the water.
    pub height: f64,
}

impl Island {
    /// The metres that this island adds to the valley's height.
    pub fn rise(&self, place: DVec3) -> f64 {
        let inside = 1.0 - self.centre.distance_squared(place) / (self.radius * self.radius);
        (MEAN_DEPTH + self.height) * inside.max(0.0) * inside.max(0.0)
    }
}

fn smoothstep(from: f64, to: f64, at: f64) -> f64 {
    let share = ((at - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
