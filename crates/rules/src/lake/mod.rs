//! Wake: the lake, its boats and the oracle that helms them.
//!
//! Metres, seconds and radians throughout.

mod boat;
mod course;
mod design;
mod file;
mod frame;
mod gauge;
pub mod ground;
mod helm;
mod kind;
mod make;
mod medal;
mod oracle;
mod pose;
mod progress;
mod race;
mod rating;
mod shoal;
mod tape;
mod waves;

pub use boat::Boat;
pub use course::{
    BUOY_RADIUS, Course, CourseError, DEFAULT_HOUR, ISLAND_HEIGHTS, ISLAND_RADII, MAX_BUOYS,
    MAX_ISLANDS, MAX_REMOTENESS, Part, ROUNDING_RADIUS,
};
pub use design::{CAPSIZE_ANGLE, Design, GRAVITY, Hull, Hydrostatics};
pub use file::{CourseFile, IslandFile};
pub use frame::BoatFrame;
pub use gauge::{Gauge, HEEL_DANGER};
pub use ground::Island;
pub use helm::{Balance, Helm, RudderRamp};
pub use kind::BoatKind;
pub use make::{difficulties, make};
pub use medal::Medal;
pub use oracle::{Oracle, OracleFailure, line, par};
pub use pose::Pose;
pub use race::{Event, Phase, Race};
pub use rating::{FalseClaim, Rating, rate};
pub use tape::{Playback, Tape};
pub use waves::{SWELL, WAKE_INTERVAL, WAKE_LIFE, WAKE_SPHERES, WakeSphere, Wave};

pub use crate::Ticks;
