//! Every action, with its name and its default bindings.

use bevy::prelude::*;
use leafwing_input_manager::Actionlike;
use rules::{cave::Flip, level::World};
use serde::{Deserialize, Serialize};

use super::{Binding, Lean};

const CAVE: Option<World> = Some(World::Cave);
const LAKE: Option<World> = Some(World::Lake);
const BOTH: Option<World> = None;

const fn button(button: GamepadButton) -> Option<Binding> {
    Some(Binding::Button(button))
}

const fn lean(axis: GamepadAxis, sign: i8) -> Option<Binding> {
    Some(Binding::Lean(Lean { axis, positive: sign > 0 }))
}

macro_rules! actions {
    ($($action:ident: $world:expr, $name:literal, [$($key:ident),*], $pad:expr;)*) => {
        /// Saves hold these names.
        #[derive(Actionlike, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Reflect)]
        #[derive(Serialize, Deserialize)]
        pub enum Action {
            $($action),*
        }

        impl Action {
            pub const ALL: &[Self] = &[$(Self::$action),*];

            /// The one world where it works, or none if it works in both.
            pub fn world(self) -> Option<World> {
                match self { $(Self::$action => $world),* }
            }

            pub fn name(self) -> &'static str {
                match self { $(Self::$action => $name),* }
            }

            pub(super) fn defaults(self) -> (&'static [KeyCode], Option<Binding>) {
                use {GamepadAxis::*, GamepadButton::*};
                match self { $(Self::$action => (&[$(KeyCode::$key),*], $pad)),* }
            }
        }
    };
}

actions! {
    WalkForward: CAVE, "Walk forward", [KeyW], lean(LeftStickY, 1);
    WalkBack: CAVE, "Walk back", [KeyS], lean(LeftStickY, -1);
    WalkLeft: CAVE, "Walk left", [KeyA], lean(LeftStickX, -1);
    WalkRight: CAVE, "Walk right", [KeyD], lean(LeftStickX, 1);
    StepAna: CAVE, "Sidestep ana", [Space], button(RightTrigger2);
    StepKata: CAVE, "Sidestep kata", [KeyV], button(LeftTrigger2);
    TwistLeft: CAVE, "Twist left", [KeyZ], button(LeftTrigger);
    TwistRight: CAVE, "Twist right", [KeyC], button(RightTrigger);
    SquareUp: CAVE, "Square up", [KeyX], button(RightThumb);
    FaceCrystal: CAVE, "Face the crystal", [KeyF], button(LeftThumb);
    FlipAhead: CAVE, "Flip ahead", [ArrowUp], button(DPadUp);
    FlipBehind: CAVE, "Flip behind", [ArrowDown], button(DPadDown);
    FlipLeft: CAVE, "Flip left", [ArrowLeft], button(DPadLeft);
    FlipRight: CAVE, "Flip right", [ArrowRight], button(DPadRight);
    FlipAna: CAVE, "Flip ana", [KeyE], button(East);
    FlipKata: CAVE, "Flip kata", [KeyQ], button(West);
    Undo: CAVE, "Undo", [KeyU, Backspace], button(North);

    SteerLeft: LAKE, "Steer left", [KeyA, ArrowLeft], lean(LeftStickX, -1);
    SteerRight: LAKE, "Steer right", [KeyD, ArrowRight], lean(LeftStickX, 1);
    SteerAna: LAKE, "Steer ana", [KeyW, ArrowUp], lean(LeftStickY, 1);
    SteerKata: LAKE, "Steer kata", [KeyS, ArrowDown], lean(LeftStickY, -1);
    ThrottleUp: LAKE, "Throttle ahead", [KeyE, PageUp], button(RightTrigger2);
    ThrottleDown: LAKE, "Throttle astern", [KeyQ, PageDown], button(LeftTrigger2);
    LookAstern: LAKE, "Look astern", [Space], button(RightTrigger);
    NextBoat: LAKE, "Next boat", [KeyB], button(North);

    LookLeft: BOTH, "Look left", [KeyJ], lean(RightStickX, -1);
    LookRight: BOTH, "Look right", [KeyL], lean(RightStickX, 1);
    LookUp: BOTH, "Look up", [KeyI], lean(RightStickY, 1);
    LookDown: BOTH, "Look down", [KeyK], lean(RightStickY, -1);
    LevelView: BOTH, "Level view", [Tab], button(South);
    Guide: BOTH, "Guide", [KeyH], button(Select);
    Restart: BOTH, "Restart", [KeyR], None;
    Mute: BOTH, "Mute", [KeyM], None;
    Pause: BOTH, "Pause", [KeyP], button(Start);
}

impl Action {
    pub fn for_flip(flip: Flip) -> Self {
        match flip {
            Flip::Ahead => Self::FlipAhead,
            Flip::Behind => Self::FlipBehind,
            Flip::Left => Self::FlipLeft,
            Flip::Right => Self::FlipRight,
            Flip::Ana => Self::FlipAna,
            Flip::Kata => Self::FlipKata,
        }
    }

    pub fn flip(self) -> Option<Flip> {
        Flip::ALL.into_iter().find(|&flip| Self::for_flip(flip) == self)
    }

    pub fn works_in(self, world: World) -> bool {
        self.world().is_none_or(|own| own == world)
    }
}
