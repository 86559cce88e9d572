//! The readings of the helm gauge, which shows the plane across the bow.

use std::f64::consts::FRAC_PI_2;

use glam::{DVec2, Vec2};

use super::{CAPSIZE_ANGLE, Course, design::vector_sine, progress::Progress};

/// The share of capsize past which heel is a danger.
pub const HEEL_DANGER: f32 = 0.6;
/// Seconds ahead that a fall is forecast, where there is no steady heel to show.
const FORECAST_SECONDS: f64 = 0.3;

/// Each pair is (right, ana), within the unit disc.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gauge {
    pub rudder: Vec2,
    /// The next buoy: at the centre when dead ahead, and at the rim when abeam or astern.
    pub buoy: Option<Vec2>,
    /// The heel reaches the rim at the capsize angle.
    pub heel: Vec2,
    /// The heel that the present rudder is leading to, on the same scale.
    pub leading_heel: Vec2,
}

impl Gauge {
    pub(super) fn read(progress: &Progress, course: &Course, stick: DVec2) -> Self {
        let boat = &progress.boat;
        let capsize_sine = vector_sine(DVec2::X * CAPSIZE_ANGLE).x;
        let steady = |rudder| {
            let steady = boat.steady_heel_sine(rudder).clamp_length_max(capsize_sine);
            steady.normalize_or_zero() * libm::asin(steady.length())
        };
        let across = || steady(boat.rudder.with_y(0.0));
        let leading = if boat.design.is_stable() {
            steady(boat.rudder)
        } else if progress.cat_balances {
            across().with_y(boat.target_lean(stick))
        } else {
            across().with_y(boat.heel.y + boat.heel_rate.y * FORECAST_SECONDS)
        };
        let to_gauge_scale = |heel: DVec2| (heel / CAPSIZE_ANGLE).clamp_length_max(1.0).as_vec2();
        Self {
            rudder: boat.rudder.as_vec2(),
            buoy: progress
                .buoy_offset(course)
                .map(|to| boat.frame.bearing(to, FRAC_PI_2).as_vec2()),
            heel: to_gauge_scale(boat.heel),
            leading_heel: to_gauge_scale(leading),
        }
    }

    /// Whether the heel, or the heel to come, is a danger.
    pub fn heel_is_dangerous(&self) -> bool {
        self.heel.length().max(self.leading_heel.length()) > HEEL_DANGER
    }
}
