//! The plane across the bow, as the helmsman reads it.

use std::f64::consts::FRAC_PI_2;

use glam::{DVec2, Vec2};

use super::{CAPSIZE, Course, design::sine, run::Run};

/// The share of capsize past which heel is a danger.
pub const HEEL_DANGER: f32 = 0.6;
/// Seconds ahead that a fall is forecast, where there is no steady heel to show.
const FORECAST: f64 = 0.3;

/// Each pair is (right, ana), within the unit disc.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gauge {
    pub rudder: Vec2,
    /// The next buoy: at the centre when dead ahead, and at the rim when abeam or astern.
    pub buoy: Option<Vec2>,
    /// The rim is capsize.
    pub heel: Vec2,
    /// The heel that the present rudder is leading to, on the same scale.
    pub leading_heel: Vec2,
}

impl Gauge {
    pub(super) fn read(run: &Run, course: &Course, stick: DVec2) -> Self {
        let boat = &run.boat;
        let steady = |rudder| {
            let steady = boat.steady_sine(rudder).clamp_length_max(sine(DVec2::X * CAPSIZE).x);
            steady.normalize_or_zero() * libm::asin(steady.length())
        };
        let across = || steady(boat.rudder.with_y(0.0));
        let leading = if boat.design.is_stable() {
            steady(boat.rudder)
        } else if run.cat_balances {
            across().with_y(boat.lean(stick))
        } else {
            across().with_y(boat.heel.y + boat.heel_rate.y * FORECAST)
        };
        let dial = |heel: DVec2| (heel / CAPSIZE).clamp_length_max(1.0).as_vec2();
        Self {
            rudder: boat.rudder.as_vec2(),
            buoy: run.toward_buoy(course).map(|to| boat.frame.bearing(to, FRAC_PI_2).as_vec2()),
            heel: dial(boat.heel),
            leading_heel: dial(leading),
        }
    }

    /// Whether the heel, or the heel to come, is a danger.
    pub fn warning(&self) -> bool {
        self.heel.length().max(self.leading_heel.length()) > HEEL_DANGER
    }
}
