//! Half of a stick's axis as an analogue button. Leafwing's own is only on or off.

use bevy::prelude::*;
use leafwing_input_manager::{
    InputControlKind,
    clashing_inputs::BasicInputs,
    prelude::{updating::CentralInputStore, *},
};
use serde::{Deserialize, Serialize};

/// Share of a stick's travel that does nothing, so that a worn stick does not creep.
const DEAD_ZONE: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect, Serialize, Deserialize)]
pub struct Lean {
    pub axis: GamepadAxis,
    pub positive: bool,
}

impl Lean {
    /// Share of a stick's travel past which it counts as pressed.
    pub const FIRM: f32 = 0.6;

    /// How far the stick leans this way: −1 to 1.
    pub fn on(self, gamepad: &Gamepad) -> f32 {
        gamepad.get(self.axis).unwrap_or(0.0) * self.sign()
    }

    /// Where the axis must be for this lean to have the `value`.
    pub fn travel_for(self, value: f32) -> f32 {
        DEAD_ZONE.lerp(1.0, value) * self.sign()
    }

    fn sign(self) -> f32 {
        if self.positive { 1.0 } else { -1.0 }
    }
}

impl UserInput for Lean {
    fn kind(&self) -> InputControlKind {
        InputControlKind::Button
    }

    fn decompose(&self) -> BasicInputs {
        BasicInputs::Simple(Box::new(*self))
    }
}

#[serde_typetag]
impl Buttonlike for Lean {
    fn get_pressed(&self, store: &CentralInputStore, gamepad: Entity) -> Option<bool> {
        Some(self.value(store, gamepad) > 0.0)
    }

    fn value(&self, store: &CentralInputStore, gamepad: Entity) -> f32 {
        let travel = self.axis.value(store, gamepad) * self.sign();
        ((travel - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0)
    }
}
