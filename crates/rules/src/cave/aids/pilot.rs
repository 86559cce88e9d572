//! A computer player, for demonstrations and tests.

use glam::{DVec3, DVec4, Vec3Swizzles};

use crate::cave::{Command, Intent, Look, Run};

/// Ticks spent turning to a wall before flipping onto it.
const PAUSE: u32 = 45;
/// The share of full speed at which it walks while it faces the wrong way.
const SLOW: f64 = 0.35;
/// The time constant, in seconds, for smoothing the way to the wisp and for turning toward it.
const EASE: f64 = 0.25;
/// Radians a second.
const MAX_TURN: f64 = 2.0;
/// The most radians by which it looks up or down at the crystal.
const MAX_GLANCE: f64 = 0.6;

/// Plays a cave by the guide. It wins in exactly the flips that the guide promises, whether or
/// not its [look](Self::look) is applied.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pilot {
    /// The way to the wisp, smoothed.
    to_wisp: DVec4,
    /// Ticks spent so far at a place where the guide shows a flip.
    paused: u32,
}

impl Pilot {
    /// Call this once a tick.
    pub fn intent(&mut self, run: &Run) -> Intent {
        let advice = run.advice().filter(|_| run.on_ground() && run.is_settled());
        let flip = advice.and_then(|advice| advice.flip);
        self.paused = if flip.is_some() { self.paused + 1 } else { 0 };
        match (advice, flip) {
            (_, Some(up)) if self.paused.is_multiple_of(PAUSE) => Command::FlipTo(up.name).into(),
            (Some(advice), None) => {
                let to_wisp = (advice.wisp - run.slice(1.0, 0.0).eye).as_dvec4();
                let way = run.facing().locate(to_wisp).normalize_or_zero();
                Intent { walk: (way * way.y.max(SLOW)).as_vec3(), command: None }
            }
            _ => Intent::default(),
        }
    }

    /// The look and the tilt to give [`Run::look`] in a frame that lasts `seconds`. It chooses the
    /// tilt that turns it the shortest way.
    pub fn look(&mut self, run: &Run, seconds: f32) -> (Look, f32) {
        let (facing, eye) = (run.facing(), run.slice(1.0, 0.0).eye);
        let share = 1.0 - (-f64::from(seconds) / EASE).exp();
        let advice = run.advice().filter(|_| run.on_ground());
        let [_, forward, _] = facing.axes();
        self.to_wisp = match advice {
            Some(advice) => {
                self.to_wisp.lerp((advice.wisp - eye).as_dvec4().normalize_or_zero(), share)
            }
            None => forward,
        };
        let way = facing.locate(self.to_wisp).normalize_or(DVec3::Y);
        let turn = way.xz().length().atan2(way.y).min(MAX_TURN * EASE);
        // Twisting ana back onto the grid keeps the walls square.
        let lean = facing.locate(run.up().basis.to_cave(facing.w_readout().0.as_dvec4()));
        let twist = -lean.x.atan2(lean.z) / 2.0;
        let to_crystal = (run.cave().crystal_centre() - eye).as_dvec4();
        let last_leg = run.advice().is_none_or(|advice| advice.flips_left == 0);
        let glance = if last_leg { facing.toward(to_crystal).pitch() } else { 0.0 };
        let pitch = (glance.clamp(-MAX_GLANCE, MAX_GLANCE) - facing.pitch()) / 2.0;
        let [turn, pitch, twist] = [turn, pitch, twist].map(|angle| (angle * share) as f32);
        (Look { turn, pitch, twist }, way.z.atan2(way.x) as f32)
    }
}
