//! This frame's input from every device, as actions.

use bevy::prelude::*;

use super::{Action, Slot};

/// Radians for a pixel of the mouse's travel.
const DRAG_RATE: f32 = 0.0028;
/// Radians a second for a key or a stick at full lean, across and up.
const STICK_RATE: Vec2 = Vec2::new(2.4, 1.6);

/// Whichever the player last used.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// With the mouse.
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}

/// The slot that waits for its new binding, in the controls menu.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Rebinding(pub Option<(Action, Slot)>);

/// Whether the mouse is grabbed. Where it is not, dragging looks about.
#[derive(Resource, Default)]
pub struct Pointer {
    pub grabbed: bool,
}

#[derive(Resource)]
pub struct Controls {
    held: [f32; Action::ALL.len()],
    /// Every press since the last frame, in order, however brief.
    pub presses: Vec<Action>,
    /// How far the view was dragged, in mouse pixels, rightward and upward.
    pub drag: Vec2,
    /// Where a finger or the mouse holds the throttle lever, from 0 at its foot to 1.
    pub lever: Option<f32>,
    /// Where the finger on the stick came down, in points.
    pub stick_origin: Option<Vec2>,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            held: [0.0; Action::ALL.len()],
            presses: Vec::new(),
            drag: Vec2::ZERO,
            lever: None,
            stick_origin: None,
        }
    }
}

impl Controls {
    /// From 0 to 1.
    pub fn held(&self, action: Action) -> f32 {
        self.held[action as usize]
    }

    pub fn is_held(&self, action: Action) -> bool {
        self.held(action) > 0.5
    }

    pub fn axis(&self, negative: Action, positive: Action) -> f32 {
        self.held(positive) - self.held(negative)
    }

    /// Four actions, in the order left, right, down, up, as a stick.
    pub fn stick(&self, [left, right, down, up]: [Action; 4]) -> Vec2 {
        Vec2::new(self.axis(left, right), self.axis(down, up))
    }

    /// Radians looked rightward and upward in a frame of so many `seconds`.
    pub fn look(&self, gain: Vec2, seconds: f32) -> Vec2 {
        // Squared, for fine aim near the stick's centre.
        let stick = self.stick(Action::LOOK).clamp_length_max(1.0);
        (self.drag * DRAG_RATE + stick * stick.length() * STICK_RATE * seconds) * gain
    }

    pub fn hold(&mut self, action: Action, amount: f32) {
        self.held[action as usize] = self.held(action).max(amount);
    }

    /// A press also holds for its frame, so that a tap shorter than a frame still counts.
    pub fn press(&mut self, action: Action) {
        self.presses.push(action);
        if self.held(action) == 0.0 {
            self.hold(action, 1.0);
        }
    }
}

impl Action {
    pub const WALK: [Self; 4] =
        [Self::WalkLeft, Self::WalkRight, Self::WalkBack, Self::WalkForward];
    pub const STEER: [Self; 4] =
        [Self::SteerLeft, Self::SteerRight, Self::SteerKata, Self::SteerAna];
    pub const LOOK: [Self; 4] = [Self::LookLeft, Self::LookRight, Self::LookDown, Self::LookUp];
}
