//! Turns that the game makes for the player.

use glam::{DQuat, DVec4, FloatExt};

use super::Facing;

const AIM_TICKS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    Grid,
    Crystal,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Gaze {
    pub facing: Facing,
    /// The turn in hand, and its ticks so far.
    aim: Option<(Aim, u32)>,
    /// The rotation and the pitch that would take back this tick's turn, for frames between ticks.
    back: (DQuat, f64),
}

impl Gaze {
    pub fn new(facing: Facing) -> Self {
        Self { facing, aim: None, back: (DQuat::IDENTITY, 0.0) }
    }

    /// Asking again for the turn in hand does not start it over.
    pub fn aim(&mut self, aim: Aim) {
        self.aim = self.aim.filter(|&(old, _)| old == aim).or(Some((aim, 0)));
    }

    pub fn tick(&mut self, to_crystal: DVec4) {
        self.back = (DQuat::IDENTITY, 0.0);
        let Some((aim, ticks)) = self.aim else { return };
        let target = match aim {
            Aim::Grid => self.facing.squared(),
            Aim::Crystal => self.facing.toward(to_crystal),
        };
        let [done, next] = [ticks, ticks + 1].map(|t| ease(f64::from(t) / f64::from(AIM_TICKS)));
        self.approach(target, (next - done) / (1.0 - done));
        self.aim = (ticks + 1 < AIM_TICKS).then_some((aim, ticks + 1));
    }

    /// This tick's turn: `share` of the way to a facing with the same up.
    pub fn approach(&mut self, target: Facing, share: f64) {
        let old = self.facing;
        self.facing.rotation = old.rotation.slerp(target.rotation, share).normalize();
        self.facing.pitch = old.pitch.lerp(target.pitch, share);
        self.back = (self.facing.rotation.inverse() * old.rotation, old.pitch - self.facing.pitch);
    }

    /// The facing `between` the last tick, at 0, and this one, at 1.
    pub fn between(&self, between: f64) -> Facing {
        let (rotation, pitch) = self.back;
        self.facing.turned(rotation.slerp(DQuat::IDENTITY, between), pitch * (1.0 - between))
    }
}

/// From 0 to 1, starting and ending at rest.
pub(super) fn ease(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
