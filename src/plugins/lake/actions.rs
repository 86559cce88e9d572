//! What the player can do on the lake.

use bevy_egui::egui::vec2;
use rules::level::World;

use crate::{
    resources::{Action, OnTouch, define_actions},
    ui::Icon,
};

define_actions! {
    Some(World::Lake);
    STEER_LEFT = "SteerLeft", "Steer left", [KeyA, ArrowLeft], lean(LeftStickX, -1), OnTouch::Stick;
    STEER_RIGHT = "SteerRight", "Steer right", [KeyD, ArrowRight], lean(LeftStickX, 1),
        OnTouch::Stick;
    STEER_ANA = "SteerAna", "Steer ana", [KeyW, ArrowUp], lean(LeftStickY, 1), OnTouch::Stick;
    STEER_KATA = "SteerKata", "Steer kata", [KeyS, ArrowDown], lean(LeftStickY, -1), OnTouch::Stick;
    THROTTLE_UP = "ThrottleUp", "Throttle ahead", [KeyE, PageUp], button(RightTrigger2),
        OnTouch::Lever;
    THROTTLE_DOWN = "ThrottleDown", "Throttle astern", [KeyQ, PageDown], button(LeftTrigger2),
        OnTouch::Never;
    LOOK_ASTERN = "LookAstern", "Look astern", [Space], button(RightTrigger),
        OnTouch::Button(Icon::Undo, "astern");
    NEXT_BOAT = "NextBoat", "Next boat", [KeyB], button(North), OnTouch::Button(BOAT, "boat");
}

/// As a stick: left, right, down, up.
pub const STEER: [Action; 4] = [STEER_LEFT, STEER_RIGHT, STEER_KATA, STEER_ANA];

const BOAT: Icon = Icon::Figure(
    &[vec2(-1.0, 0.2), vec2(1.0, 0.2), vec2(0.55, 0.75), vec2(-0.7, 0.75)],
    &[&[vec2(-0.2, 0.2), vec2(-0.2, -0.9), vec2(0.5, -0.55), vec2(-0.2, -0.25)]],
);
