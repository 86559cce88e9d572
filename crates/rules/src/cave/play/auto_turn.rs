//! Turns of the view that the game makes for the player: squaring up, facing the crystal or a wall,
//! and raising the head again afterwards.

use glam::{DQuat, DVec4, FloatExt};

use super::{Facing, Look};
use crate::cave::Up;

/// Ticks that such a turn takes.
const TURN_TICKS: u32 = 30;
/// The share of its pitch that the head loses in each tick of walking, after facing the crystal.
const LEVELLING_RATE: f64 = 0.06;
/// Radians that the player may then pitch it before the head is left as they hold it.
const PITCH_SLACK: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TurnTarget {
    Grid,
    Crystal,
    Horizon,
    /// It must have the same up.
    Facing(Facing),
}

/// A facing, with the automatic turn that it is making.
#[derive(Clone, Copy, Debug)]
pub(super) struct TurningFacing {
    pub facing: Facing,
    /// The turn under way, and its ticks so far.
    aim: Option<(TurnTarget, u32)>,
    /// The rotation and the pitch that would take back this tick's turn, for frames between ticks.
    back: (DQuat, f64),
    /// Present while the pitch is the game's doing: the radians that the player has added since.
    own_pitch: Option<f64>,
}

impl TurningFacing {
    pub fn new(facing: Facing) -> Self {
        Self { facing, aim: None, back: (DQuat::IDENTITY, 0.0), own_pitch: None }
    }

    pub fn look(&mut self, look: Look, tilt: f32) {
        let before = self.facing.pitch;
        self.facing = self.facing.looked(look, tilt);
        let added = self.own_pitch.map(|added| added + self.facing.pitch - before);
        self.own_pitch = added.filter(|added| added.abs() < PITCH_SLACK);
    }

    /// Tips the facing through a flip. A turn toward a facing with the old up is tipped with it.
    pub fn tip(&mut self, up: Up) {
        self.facing = self.facing.tipped(up);
        if let Some((TurnTarget::Facing(target), _)) = &mut self.aim {
            *target = target.tipped(up);
        }
        // A slanted wall is picked by looking up or down, and the new floor would then be out of sight.
        if !up.lattice.is_cubic() {
            self.aim(TurnTarget::Horizon);
        }
    }

    /// Starts a turn. Asking again for the turn that is under way does not restart it.
    pub fn aim(&mut self, aim: TurnTarget) {
        self.aim = self.aim.filter(|&(old, _)| old == aim).or(Some((aim, 0)));
    }

    pub fn tick(&mut self, to_crystal: impl FnOnce() -> DVec4, walking: bool) {
        self.back = (DQuat::IDENTITY, 0.0);
        let Some((aim, ticks)) = self.aim else {
            if walking && self.own_pitch.is_some() {
                self.approach(Facing { pitch: 0.0, ..self.facing }, LEVELLING_RATE);
            }
            return;
        };
        let target = match aim {
            TurnTarget::Grid => self.facing.squared(),
            TurnTarget::Crystal => self.facing.toward(to_crystal()),
            TurnTarget::Horizon => Facing { pitch: 0.0, ..self.facing },
            TurnTarget::Facing(facing) => facing,
        };
        if aim == TurnTarget::Crystal {
            self.own_pitch = Some(0.0);
        }
        let [done, next] = [ticks, ticks + 1].map(|t| ease(f64::from(t) / f64::from(TURN_TICKS)));
        self.approach(target, (next - done) / (1.0 - done));
        self.aim = (ticks + 1 < TURN_TICKS).then_some((aim, ticks + 1));
    }

    /// Makes this tick's turn, `share` of the way to `target`, which must have the same up.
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

/// Smoothstep: from 0 to 1, with no speed at either end.
pub(super) fn ease(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
