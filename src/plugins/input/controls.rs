//! This frame's input from every device, as the game reads it.

use bevy::{ecs::system::SystemParam, prelude::*};
use leafwing_input_manager::prelude::ActionState;

use crate::resources::{Action, OnTouch, common};

/// Radians for a pixel of the mouse's travel.
const DRAG_RATE: f32 = 0.0028;
/// Radians a second for a key or a stick at full lean, across and up.
const STICK_RATE: Vec2 = Vec2::new(2.4, 1.6);

/// Every press since the last frame, in order. Leafwing sees only what is held at a frame's end, so
/// by itself it would lose a tap shorter than a frame.
#[derive(Resource, Default)]
pub struct Presses {
    in_order: Vec<Action>,
    /// Those that were over before the frame ended.
    brief: Vec<Action>,
    /// Holds that the player has broken off, rather than let go: a finger slid off its button.
    pub abandoned: Vec<Action>,
    /// Every hold has been broken off, by a shortcut or by leaving the window.
    all_abandoned: bool,
}

impl Presses {
    pub(super) fn new(all_abandoned: bool) -> Self {
        Self { all_abandoned, ..default() }
    }

    /// A press also holds its action for this frame.
    pub fn add(&mut self, action: Action, state: &mut ActionState<Action>) {
        self.in_order.push(action);
        if state.value(&action) == 0.0 {
            state.set_value(&action, 1.0);
            self.brief.push(action);
        }
    }
}

/// What the mouse and fingers did this frame that is not an action.
#[derive(Resource, Default)]
pub struct Gestures {
    /// How far the view was dragged, in mouse pixels, rightward and upward.
    pub drag: Vec2,
    /// Notches that the mouse's wheel was turned, away from the player.
    pub notches: f32,
    /// Where a finger or the mouse holds the throttle lever, from 0 at its foot to 1.
    pub lever: Option<f32>,
    /// Where the finger on the stick came down, in points.
    pub stick_origin: Option<Vec2>,
}

#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    state: Single<'w, 's, &'static ActionState<Action>>,
    presses: Res<'w, Presses>,
    pub gestures: Res<'w, Gestures>,
}

impl Controls<'_, '_> {
    /// From 0 to 1.
    pub fn held(&self, action: Action) -> f32 {
        self.state.clamped_value(&action)
    }

    pub fn presses(&self) -> &[Action] {
        &self.presses.in_order
    }

    /// How often it was pressed since the last frame.
    pub fn count(&self, action: Action) -> usize {
        self.presses().iter().filter(|&&press| press == action).count()
    }

    /// Whether it is held at all, or the gesture that stands for it is being made.
    pub fn is_in_use(&self, action: Action) -> bool {
        self.held(action) > 0.0
            || match action.touch {
                OnTouch::Drag => self.gestures.drag != Vec2::ZERO,
                OnTouch::Lever => self.gestures.lever.is_some(),
                OnTouch::Never | OnTouch::Button(..) | OnTouch::Toggle(..) | OnTouch::Stick => {
                    false
                }
            }
    }

    pub fn is_held(&self, action: Action) -> bool {
        self.held(action) > 0.5
    }

    /// Whether it is still down at the end of this frame, unlike a tap that is already over.
    pub fn is_down(&self, action: Action) -> bool {
        self.held(action) > 0.0 && !self.presses.brief.contains(&action)
    }

    /// Whether its hold was broken off, so that its end should do nothing.
    pub fn is_abandoned(&self, action: Action) -> bool {
        self.presses.all_abandoned || self.presses.abandoned.contains(&action)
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
        let stick = self.stick(common::LOOK).clamp_length_max(1.0);
        (self.gestures.drag * DRAG_RATE + stick * stick.length() * STICK_RATE * seconds) * gain
    }
}
