//! One frame's slice and race, as every part of the picture needs them.

use std::f32::consts::FRAC_PI_2;

use glam::{FloatExt, Vec4};
use rules::{
    lake::{Pose, Race, SWELL},
    space::{Slice, rotate},
};

use super::uniforms::SWELL_WAVES;
use crate::Viewpoint;

/// The race to draw in one frame, and how to draw it.
#[derive(Clone, Copy, Debug)]
pub struct RaceState<'a> {
    pub race: &'a Race,
    /// From 0, a tick ago, to 1, now.
    pub between_ticks: f32,
    /// The race of a second boat, which is drawn pale.
    pub ghost_race: Option<&'a Race>,
    /// Nothing bobs, sways or flutters.
    pub reduced_motion: bool,
}

/// The water is drawn flat and only shaded by the swell, so what floats rides this share of it.
const SWELL_LIFT_SHARE: f32 = 0.3;

pub(crate) struct FrameView<'a> {
    pub state: RaceState<'a>,
    pub pose: Pose,
    pub slice: Slice,
    pub time: f32,
    pub swing: f32,
    /// The water's normal within the slice: +y, swinging to the boat's ana in the level view.
    pub water_normal: Vec4,
    /// Away from the eye, and perpendicular to `water_normal`.
    pub ahead: Vec4,
}

impl<'a> FrameView<'a> {
    pub fn new(view: &Viewpoint, state: &RaceState<'a>) -> Self {
        let Viewpoint { slice, time, swing, .. } = *view;
        let pose = state.race.pose(state.between_ticks);
        let (up, _) = rotate(Vec4::Y, pose.ana, swing * FRAC_PI_2);
        let water_normal = up.reject_from_normalized(slice.ana).normalize_or(slice.up);
        let ahead = slice.forward.reject_from_normalized(water_normal).normalize_or(slice.up);
        Self { state: *state, pose, slice, time, swing, water_normal, ahead }
    }

    /// How far `point` lies ana of the slice.
    pub fn ana_offset(&self, point: Vec4) -> f32 {
        (point - self.slice.eye).dot(self.slice.ana)
    }

    /// The nearest point in the slice.
    pub fn onto_slice(&self, point: Vec4) -> Vec4 {
        point - self.slice.ana * self.ana_offset(point)
    }

    /// Each wave's vector (x, z, w) and phase.
    pub fn swell_waves(&self) -> [Vec4; SWELL_WAVES] {
        SWELL.map(|wave| {
            let phase = -wave.frequency() * self.time % std::f32::consts::TAU;
            xzw_and(wave.direction * wave.wavenumber(), phase)
        })
    }

    /// How far the swell lifts something that floats at `point`.
    pub fn swell_lift(&self, point: Vec4) -> f32 {
        if self.state.reduced_motion {
            return 0.0;
        }
        let lifts = self.swell_waves().map(|wave| wave.dot(xzw_and(point, 1.0)).sin());
        let lift: f32 = SWELL.iter().zip(lifts).map(|(wave, lift)| wave.amplitude() * lift).sum();
        lift * SWELL_LIFT_SHARE * (1.0 - self.swing)
    }
}

/// A point's (x, z, w), followed by `last`.
pub(super) fn xzw_and(point: Vec4, last: f32) -> Vec4 {
    Vec4::new(point.x, point.z, point.w, last)
}

/// Eases from 0 at `from` to 1 at `to`, which may be the lesser.
pub(super) fn smoothstep(from: f32, to: f32, at: f32) -> f32 {
    let share = f32::inverse_lerp(from, to, at).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
