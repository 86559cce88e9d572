//! The boat as the eye needs it.

use glam::{Vec2, Vec4};

use super::{Boat, ground::to_world};

/// In world coordinates. The frame is level: `heel` and the swell tilt the boat within it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The boat's middle, on the mean surface.
    pub position: Vec4,
    pub heading: Vec4,
    /// To the right, in the slice.
    pub e1: Vec4,
    /// Ana: the slice's normal.
    pub e2: Vec4,
    /// Radians by which up has tilted toward (e1, e2). A capsize takes its length on to π.
    pub heel: Vec2,
    /// Metres a second; negative astern.
    pub speed: f32,
    /// (right, ana), within the unit disc.
    pub rudder: Vec2,
}

impl Pose {
    /// `share` of the way through the tick that took the boat `from` one state `to` the next.
    pub fn between(from: &Boat, to: &Boat, share: f32) -> Self {
        let share = f64::from(share);
        let frame = from.frame.facing(from.frame.heading.lerp(to.frame.heading, share));
        Self {
            position: to_world(from.place.lerp(to.place, share)),
            heading: to_world(frame.heading),
            e1: to_world(frame.e1),
            e2: to_world(frame.e2),
            heel: from.heel.lerp(to.heel, share).as_vec2(),
            speed: (from.speed + (to.speed - from.speed) * share) as f32,
            rudder: from.rudder.lerp(to.rudder, share).as_vec2(),
        }
    }
}
