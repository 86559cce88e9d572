//! The wake and the swell. Both are only drawn, and neither moves the boat.

use std::{collections::VecDeque, f32::consts::TAU};

use glam::Vec4;

use super::{Boat, GRAVITY, ground::to_world};
use crate::{TICK, TICK_HZ};

/// How many of Kelvin's spheres are remembered.
pub const WAKE_SPHERES: usize = 32;
const WAKE_INTERVAL_TICKS: u32 = TICK_HZ * 3 / 10;
/// Seconds between one sphere and the next.
pub const WAKE_INTERVAL: f32 = WAKE_INTERVAL_TICKS as f32 / TICK_HZ as f32;
/// Seconds for which a sphere lasts.
pub const WAKE_LIFE: f32 = WAKE_INTERVAL * WAKE_SPHERES as f32;

/// Where the waves made at one moment have spread to. It lies in the surface, y = 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WakeSphere {
    pub centre: Vec4,
    pub radius: f32,
    /// The way that the boat was moving, which is sternward if it was going astern.
    pub heading: Vec4,
    /// Seconds.
    pub age: f32,
    /// The boat's speed when it made the waves. It is never negative.
    pub speed: f32,
}

#[derive(Clone, Copy, Debug)]
struct TrackPoint {
    place: Vec4,
    heading: Vec4,
    speed: f32,
}

/// The boat's recent track, newest first.
#[derive(Clone, Debug, Default)]
pub(super) struct Wake {
    track: VecDeque<TrackPoint>,
    ticks_since_point: u32,
}

impl Wake {
    /// Call before the boat moves.
    pub fn tick(&mut self, boat: &Boat) {
        if self.track.is_empty() || self.ticks_since_point + 1 == WAKE_INTERVAL_TICKS {
            self.track.truncate(WAKE_SPHERES - 1);
            self.track.push_front(TrackPoint {
                place: to_world(boat.place),
                heading: to_world(boat.frame.heading * boat.speed.signum()),
                speed: boat.speed.abs() as f32,
            });
            self.ticks_since_point = 0;
        } else {
            self.ticks_since_point += 1;
        }
    }

    /// Waves that keep pace with the boat carry their energy at half their phase speed, which puts
    /// them on a sphere through the place where they were made.
    pub fn spheres(&self, between_ticks: f32) -> impl Iterator<Item = WakeSphere> {
        let youngest_age = (self.ticks_since_point as f32 + between_ticks) * TICK as f32;
        self.track.iter().enumerate().map(move |(index, &TrackPoint { place, heading, speed })| {
            let age = youngest_age + index as f32 * WAKE_INTERVAL;
            let radius = speed * age / 4.0;
            WakeSphere { centre: place + heading * radius, radius, heading, age, speed }
        })
    }
}

/// A plane wave on the surface: amplitude · sin(wavenumber · direction · point − frequency · time).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wave {
    /// Level, and of unit length.
    pub direction: Vec4,
    /// Metres.
    pub length: f32,
}

pub const SWELL: [Wave; 4] = [
    Wave { direction: Vec4::new(0.48, 0.0, 0.8, 0.36), length: 9.0 },
    Wave { direction: Vec4::new(-0.8, 0.0, 0.36, 0.48), length: 6.0 },
    Wave { direction: Vec4::new(0.36, 0.0, -0.48, 0.8), length: 13.0 },
    Wave { direction: Vec4::new(0.64, 0.0, 0.48, -0.6), length: 4.5 },
];

impl Wave {
    /// Metres from the mean surface to a crest.
    pub fn amplitude(self) -> f32 {
        self.length / 100.0
    }

    /// Radians a metre.
    pub fn wavenumber(self) -> f32 {
        TAU / self.length
    }

    /// Radians a second, as in deep water.
    pub fn frequency(self) -> f32 {
        (GRAVITY as f32 * self.wavenumber()).sqrt()
    }
}
