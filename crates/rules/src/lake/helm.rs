//! What the helmsman asks for.

use glam::{DVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::BoatKind;
use crate::TICK;

const STICK_STEPS: f32 = 63.0;
const THROTTLE_STEPS: f32 = 60.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Helm {
    /// (right, ana), within the unit disc.
    pub stick: Vec2,
    /// From [`Self::FULL_ASTERN`] to 1.
    pub throttle: f32,
}

impl Helm {
    pub const FULL_ASTERN: f32 = -0.3;
    /// The throttle is set to this after a capsize.
    pub const RIGHTED_THROTTLE: f32 = 0.4;
}

/// A helm rounded to whole steps, as (right, ana, throttle). The rules use only these steps, so a
/// tape of them replays exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct HelmSteps(pub [i8; 3]);

impl From<Helm> for HelmSteps {
    fn from(Helm { stick, throttle }: Helm) -> Self {
        // The cast saturates, and takes NaN to 0.
        let round = |steps: f32| (steps + 0.5_f32.copysign(steps)) as i8;
        let axis = |value: f32| round(value * STICK_STEPS);
        Self([axis(stick.x), axis(stick.y), round(throttle * THROTTLE_STEPS)])
    }
}

impl HelmSteps {
    pub fn stick(self) -> DVec2 {
        let [right, ana, _] = self.0;
        let steps = DVec2::new(right.into(), ana.into());
        (steps * f64::from(STICK_STEPS).recip()).clamp_length_max(1.0)
    }

    pub fn throttle(self) -> f64 {
        let [.., throttle] = self.0;
        (f64::from(throttle) * f64::from(THROTTLE_STEPS).recip())
            .clamp(Helm::FULL_ASTERN.into(), 1.0)
    }
}

/// Who keeps an unstable boat upright on a course with a flying start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Balance {
    /// The cat works the rudder in w, and the stick asks for a lean.
    #[default]
    Cat,
    /// The stick is the rudder.
    Unaided,
}

/// Eases the rudder into w for keys and touch screens, which would otherwise reach full lean in an
/// instant.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RudderRamp {
    ana: f32,
}

impl RudderRamp {
    /// Seconds to full rudder into w on a tender boat: slow enough to heed the heel warning.
    const RAMP_SECONDS: f32 = 1.0;

    /// Call once a tick. Letting go acts at once.
    pub fn tick(&mut self, stick: Vec2, boat: BoatKind) -> Vec2 {
        let wanted = stick.clamp_length_max(1.0);
        let held = if self.ana * wanted.y > 0.0 { self.ana.abs() } else { 0.0 };
        let limit = if boat.is_tender() { held + TICK as f32 / Self::RAMP_SECONDS } else { 1.0 };
        self.ana = wanted.y.clamp(-limit, limit);
        Vec2::new(wanted.x, self.ana)
    }
}
