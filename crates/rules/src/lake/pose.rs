//! The boat's state for drawing.

use glam::{Vec2, Vec4};

use super::{Boat, ground::to_world};

/// Vectors are in world coordinates. The frame is level: `heel` and the swell tilt the boat within
/// it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The boat's middle, on the mean surface.
    pub position: Vec4,
    pub heading: Vec4,
    /// This lies in the slice.
    pub right: Vec4,
    /// This is the slice's normal.
    pub ana: Vec4,
    /// Radians by which up has tilted toward (right, ana). In a capsize its length grows to π.
    pub heel: Vec2,
    /// Metres a second; negative astern.
    pub speed: f32,
    /// (right, ana), within the unit disc.
    pub rudder: Vec2,
}

impl Pose {
    /// Interpolates between the boat's states at two ticks, with `share` from 0 to 1.
    pub fn between(from: &Boat, to: &Boat, share: f32) -> Self {
        let share = f64::from(share);
        let frame = from.frame.facing(from.frame.heading.lerp(to.frame.heading, share));
        Self {
            position: to_world(from.place.lerp(to.place, share)),
            heading: to_world(frame.heading),
            right: to_world(frame.right),
            ana: to_world(frame.ana),
            heel: from.heel.lerp(to.heel, share).as_vec2(),
            speed: (from.speed + (to.speed - from.speed) * share) as f32,
            rudder: from.rudder.lerp(to.rudder, share).as_vec2(),
        }
    }
}
