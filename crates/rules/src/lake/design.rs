//! Hulls, and how they float. Pairs and 2×2 matrices are over the plane across the bow:
//! (across, w).

use std::f64::consts::PI;

use glam::{DMat2, DVec2};

/// Metres a second squared.
pub const GRAVITY: f64 = 9.81;
/// Radians of heel past which a boat goes over.
pub const CAPSIZE_ANGLE: f64 = 1.05;
/// Heel is damped at 0.3 of critical, reckoned for a GM of at least this.
const LEAST_DAMPED_GM: f64 = 0.03;

/// A 4D capsule: every point within `radius` of a fore-and-aft axis that lies on the waterline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hull {
    /// The axis's offset from the boat's centre line.
    pub offset: DVec2,
    /// The axis's length, which excludes the rounded ends.
    pub length: f64,
    pub radius: f64,
}

impl Hull {
    /// The submerged volume is half a 3-ball swept along the axis, and half a 4-ball from the two
    /// ends.
    fn volume(&self) -> f64 {
        let r = self.radius;
        PI * r * r * r * (2.0 / 3.0 * self.length + PI / 4.0 * r)
    }

    /// The waterplane is a disc swept along the axis, and a 3-ball from the two ends.
    fn waterplane(&self) -> f64 {
        PI * self.radius * self.radius * (self.length + 4.0 / 3.0 * self.radius)
    }

    /// The waterplane's second moment about the axis. It is also the first moment of the volume's
    /// depth, which is why a round hull has its metacentre on its axis.
    fn moment(&self) -> f64 {
        let r = self.radius;
        PI * r * r * r * r * (self.length / 4.0 + 4.0 / 15.0 * r)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hydrostatics {
    /// V: water displaced, in m⁴.
    pub volume: f64,
    /// The solid that the surface cuts from the hulls, in m³.
    pub waterplane: f64,
    /// I: the waterplane's second moment, in m⁵.
    pub inertia: DMat2,
    /// Metres from the surface down to the centre of buoyancy.
    pub buoyancy_depth: f64,
    /// GM = I/V − BG, in metres.
    pub gm: DMat2,
}

impl Hydrostatics {
    /// The hulls must be centred on the centre line. The weight is `weight_height` above the water.
    pub fn of(hulls: &[Hull], weight_height: f64) -> Self {
        let volume: f64 = hulls.iter().map(Hull::volume).sum();
        let buoyancy_depth = hulls.iter().map(Hull::moment).sum::<f64>() / volume;
        let second_moment = |hull: &Hull| {
            let outer = DMat2::from_cols(hull.offset * hull.offset.x, hull.offset * hull.offset.y);
            outer * hull.waterplane() + DMat2::IDENTITY * hull.moment()
        };
        let inertia: DMat2 = hulls.iter().map(second_moment).sum();
        Self {
            volume,
            waterplane: hulls.iter().map(Hull::waterplane).sum(),
            inertia,
            buoyancy_depth,
            gm: inertia / volume - DMat2::IDENTITY * (buoyancy_depth + weight_height),
        }
    }

    /// GM across and in w.
    pub fn metacentric_heights(&self) -> DVec2 {
        DVec2::new(self.gm.x_axis.x, self.gm.y_axis.y)
    }
}

/// A boat's shape, and all that follows from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    pub hulls: Vec<Hull>,
    /// Metres above the water.
    pub weight_height: f64,
    /// Metres a second.
    pub top_speed: f64,
    pub hydrostatics: Hydrostatics,
    /// No part of a hull is further than this from the boat's middle.
    pub reach: f64,
    /// Metres from the weight down to where the water pulls in a turn.
    lever_arm: f64,
    inverse_gyration_squared: DVec2,
    damping: DVec2,
    /// (g·GM)⁻¹ · arm.
    heel_sine_per_pull: DMat2,
}

impl Design {
    pub(super) fn new(hulls: Vec<Hull>, weight_height: f64, top_speed: f64) -> Self {
        let hydrostatics = Hydrostatics::of(&hulls, weight_height);
        let greatest = |measure: fn(&Hull) -> f64| hulls.iter().map(measure).fold(0.0, f64::max);
        let lever_arm = weight_height + greatest(|hull| hull.radius) / 2.0;
        let spread = |hull: &Hull| {
            (hull.offset * hull.offset + 0.4 * hull.radius * hull.radius) * hull.volume()
        };
        let bg = hydrostatics.buoyancy_depth + weight_height;
        let gyration_squared =
            hulls.iter().map(spread).sum::<DVec2>() / hydrostatics.volume + bg * bg;
        let stiffness =
            GRAVITY * hydrostatics.metacentric_heights().abs().max(DVec2::splat(LEAST_DAMPED_GM));
        Self {
            reach: greatest(|hull| hull.offset.extend(hull.length / 2.0).length() + hull.radius),
            damping: 0.6 * (gyration_squared * stiffness).map(f64::sqrt),
            heel_sine_per_pull: (hydrostatics.gm * GRAVITY).inverse() * lever_arm,
            hulls,
            weight_height,
            top_speed,
            hydrostatics,
            lever_arm,
            inverse_gyration_squared: gyration_squared.recip(),
        }
    }

    /// Whether it floats upright when left alone.
    pub fn is_stable(&self) -> bool {
        self.hydrostatics.metacentric_heights().min_element() > 0.0
    }

    /// The sine of the heel that balances a steady sideways `pull` (speed × rate of turn), as a
    /// vector along the heel. A length over 1 means that no heel can balance the pull.
    pub fn steady_heel_sine(&self, pull: DVec2) -> DVec2 {
        -(self.heel_sine_per_pull * pull)
    }

    pub(super) fn heel_acceleration(&self, heel: DVec2, rate: DVec2, pull: DVec2) -> DVec2 {
        let righting = GRAVITY * (self.hydrostatics.gm * vector_sine(heel));
        -(righting + pull * self.lever_arm + self.damping * rate) * self.inverse_gyration_squared
    }
}

/// The vector along `heel` whose length is the sine of its angle. The series is good to 5·10⁻⁸
/// up to capsize, and spares every tick a square root and a call.
pub(super) fn vector_sine(heel: DVec2) -> DVec2 {
    const SERIES: [f64; 5] = [1.0 / 362_880.0, -1.0 / 5040.0, 1.0 / 120.0, -1.0 / 6.0, 1.0];
    let squared = heel.length_squared();
    heel * SERIES.into_iter().reduce(|sum, term| sum * squared + term).unwrap_or_default()
}
