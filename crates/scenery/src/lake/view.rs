//! One frame's slice and race, as every part of the picture needs them.

use std::f32::consts::FRAC_PI_2;

use glam::{FloatExt, Vec4};
use rules::{
    lake::{Pose, Race, SWELL},
    space::{Slice, rotate},
};

use super::uniforms::SWELL_WAVES;
use crate::Viewpoint;

/// What there is to see.
#[derive(Clone, Copy, Debug)]
pub struct Sight<'a> {
    pub race: &'a Race,
    /// From 0, a tick ago, to 1, now.
    pub between_ticks: f32,
    /// A second boat, drawn pale.
    pub ghost: Option<&'a Race>,
    /// Reduced motion: nothing bobs.
    pub calm: bool,
}

/// The water is drawn flat and only shaded by the swell, so what floats rides this share of it.
const BOB: f32 = 0.3;

pub(crate) struct FrameView<'a> {
    pub sight: Sight<'a>,
    pub pose: Pose,
    pub slice: Slice,
    pub time: f32,
    pub swing: f32,
    /// Up as the slice has it: +y, swinging to the boat's ana in the level view.
    pub sheet: Vec4,
    /// Away from the eye, and perpendicular to `sheet`.
    pub ahead: Vec4,
}

impl<'a> FrameView<'a> {
    pub fn new(view: &Viewpoint, sight: &Sight<'a>) -> Self {
        let Viewpoint { slice, time, swing, .. } = *view;
        let pose = sight.race.pose(sight.between_ticks);
        let (up, _) = rotate(Vec4::Y, pose.e2, swing * FRAC_PI_2);
        let sheet = up.reject_from_normalized(slice.ana).normalize_or(slice.up);
        let ahead = slice.forward.reject_from_normalized(sheet).normalize_or(slice.up);
        Self { sight: *sight, pose, slice, time, swing, sheet, ahead }
    }

    /// How far `point` lies ana of the slice.
    pub fn off_slice(&self, point: Vec4) -> f32 {
        (point - self.slice.eye).dot(self.slice.ana)
    }

    /// The nearest point in the slice.
    pub fn onto_slice(&self, point: Vec4) -> Vec4 {
        point - self.slice.ana * self.off_slice(point)
    }

    /// Each wave's vector (x, z, w) and phase.
    pub fn swell(&self) -> [Vec4; SWELL_WAVES] {
        SWELL.map(|wave| {
            let phase = -wave.frequency() * self.time % std::f32::consts::TAU;
            on_water(wave.direction * wave.wavenumber(), phase)
        })
    }

    /// How far the swell lifts something that floats at `point`.
    pub fn bob(&self, point: Vec4) -> f32 {
        if self.sight.calm {
            return 0.0;
        }
        let lifts = self.swell().map(|wave| wave.dot(on_water(point, 1.0)).sin());
        let lift: f32 = SWELL.iter().zip(lifts).map(|(wave, lift)| wave.amplitude() * lift).sum();
        lift * BOB * (1.0 - self.swing)
    }
}

/// A point's (x, z, w), followed by `last`.
pub(super) fn on_water(point: Vec4, last: f32) -> Vec4 {
    Vec4::new(point.x, point.z, point.w, last)
}

/// Eases from 0 at `from` to 1 at `to`, which may be the lesser.
pub(super) fn ease(from: f32, to: f32, at: f32) -> f32 {
    let share = f32::inverse_lerp(from, to, at).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
