//! The actions that work in every world.

use super::action::{Action, OnTouch, define_actions};
use crate::ui::Icon;

define_actions! {
    None;
    LOOK_LEFT = "LookLeft", "Look left", [KeyJ], lean(RightStickX, -1), OnTouch::Drag;
    LOOK_RIGHT = "LookRight", "Look right", [KeyL], lean(RightStickX, 1), OnTouch::Drag;
    LOOK_UP = "LookUp", "Look up", [KeyI], lean(RightStickY, 1), OnTouch::Drag;
    LOOK_DOWN = "LookDown", "Look down", [KeyK], lean(RightStickY, -1), OnTouch::Drag;
    LEVEL_VIEW = "LevelView", "Level view", [Tab], button(South),
        OnTouch::Toggle(Icon::LAYERS, "level");
    GUIDE = "Guide", "Guide", [KeyH], button(Select), OnTouch::Button(Icon::Wisp, "guide");
    RESTART = "Restart", "Restart", [KeyR], None, OnTouch::Button(Icon::TwistRight, "restart");
    MUTE = "Mute", "Mute", [KeyM], None, OnTouch::Never;
    PAUSE = "Pause", "Pause", [KeyP], button(Start), OnTouch::Button(Icon::PAUSE, "pause");
}

/// As a stick: left, right, down, up.
pub const LOOK: [Action; 4] = [LOOK_LEFT, LOOK_RIGHT, LOOK_DOWN, LOOK_UP];
