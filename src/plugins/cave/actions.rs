//! What the player can do in the cave.

use bevy::prelude::{GamepadButton, KeyCode, MouseButton};
use bevy_egui::egui::{Vec2, vec2};
use rules::{cave::Flip, level::World};

use crate::{
    resources::{Action, Binding, OnTouch, Slot, Spares, define_actions},
    ui::Icon,
};

define_actions! {
    Some(World::Cave);
    WALK_FORWARD = "WalkForward", "Walk forward", [KeyW], lean(LeftStickY, 1), OnTouch::Stick;
    WALK_BACK = "WalkBack", "Walk back", [KeyS], lean(LeftStickY, -1), OnTouch::Stick;
    WALK_LEFT = "WalkLeft", "Walk left", [KeyA], lean(LeftStickX, -1), OnTouch::Stick;
    WALK_RIGHT = "WalkRight", "Walk right", [KeyD], lean(LeftStickX, 1), OnTouch::Stick;
    STEP_ANA = "StepAna", "Sidestep ana", [Space], button(RightTrigger),
        OnTouch::Button(Icon::Ana, "step");
    STEP_KATA = "StepKata", "Sidestep kata", [KeyV], button(LeftTrigger),
        OnTouch::Button(Icon::Kata, "step");
    TWIST_LEFT = "TwistLeft", "Twist left", [KeyZ], chord(LeftTrigger2, LeftTrigger),
        OnTouch::Button(Icon::TwistLeft, "twist");
    TWIST_RIGHT = "TwistRight", "Twist right", [KeyC], chord(LeftTrigger2, RightTrigger),
        OnTouch::Button(Icon::TwistRight, "twist");
    SQUARE_UP = "SquareUp", "Square up", [KeyX], button(RightThumb),
        OnTouch::Button(SQUARE, "square");
    FACE_CRYSTAL = "FaceCrystal", "Face the crystal", [KeyF], button(LeftThumb),
        OnTouch::Button(CRYSTAL, "face");
    GLANCE = "Glance", "Glance", [ShiftLeft; Right], button(LeftTrigger2),
        OnTouch::Toggle(EYE, "glance");
    SWAP_TURNS = "SwapTurns", "Swap turn and glance", [KeyY], chord(LeftTrigger2, Select),
        OnTouch::Button(EYE, "swap");
    BACK_TO_SLICE = "BackToSlice", "Back to your slice", [KeyB], chord(LeftTrigger2, RightThumb),
        OnTouch::Button(BACK, "back");
    MAP = "Map", "Map", [KeyT], chord(LeftTrigger2, South), OnTouch::Button(FOLDED_MAP, "map");
    FLIP_LOOKED = "FlipLooked", "Flip onto the wall in view", [KeyG; Left], button(RightTrigger2),
        OnTouch::Button(ONTO_WALL, "flip");
    FLIP_AHEAD = "FlipAhead", "Flip ahead", [ArrowUp], button(DPadUp),
        OnTouch::Button(Icon::Arrow(Vec2::UP), "ahead");
    FLIP_BEHIND = "FlipBehind", "Flip behind", [ArrowDown], button(DPadDown),
        OnTouch::Button(Icon::Arrow(Vec2::DOWN), "behind");
    FLIP_LEFT = "FlipLeft", "Flip left", [ArrowLeft], button(DPadLeft),
        OnTouch::Button(Icon::Arrow(Vec2::LEFT), "left");
    FLIP_RIGHT = "FlipRight", "Flip right", [ArrowRight], button(DPadRight),
        OnTouch::Button(Icon::Arrow(Vec2::RIGHT), "right");
    FLIP_ANA = "FlipAna", "Flip ana", [KeyE], button(East), OnTouch::Button(Icon::Ana, "ana");
    FLIP_KATA = "FlipKata", "Flip kata", [KeyQ], button(West), OnTouch::Button(Icon::Kata, "kata");
    UNDO = "Undo", "Undo", [KeyU, Backspace], button(North), OnTouch::Button(Icon::Undo, "undo");
}

/// As a stick: left, right, down, up.
pub const WALK: [Action; 4] = [WALK_LEFT, WALK_RIGHT, WALK_BACK, WALK_FORWARD];
pub const FLIPS: [Action; 6] =
    [FLIP_AHEAD, FLIP_BEHIND, FLIP_LEFT, FLIP_RIGHT, FLIP_ANA, FLIP_KATA];

/// In the order in which they are settled: a sidestep that goes back to its trigger displaces
/// whatever has that trigger by default.
pub const SPARES: &[Spares] = {
    use {Binding::*, GamepadButton::*, KeyCode::*};
    &[
        (STEP_ANA, Slot::Gamepad, &[Button(RightTrigger2)]),
        (STEP_KATA, Slot::Gamepad, &[Button(LeftTrigger2)]),
        (FLIP_LOOKED, Slot::Gamepad, &[Button(RightTrigger)]),
        (GLANCE, Slot::Gamepad, &[Button(LeftTrigger)]),
        (FLIP_LOOKED, Slot::Key, &[Key(KeyN), Key(Digit1), Key(Digit6)]),
        (GLANCE, Slot::Key, &[Key(ShiftRight), Key(Digit2), Key(Digit7)]),
        (GLANCE, Slot::SecondKey, &[Mouse(MouseButton::Middle)]),
        (MAP, Slot::Key, &[Key(KeyO), Key(Digit3), Key(Digit8)]),
        (BACK_TO_SLICE, Slot::Key, &[Key(Digit4), Key(Digit9)]),
        (SWAP_TURNS, Slot::Key, &[Key(Digit5), Key(Digit0)]),
    ]
};

const EYE: Icon = Icon::Figure(
    &[
        vec2(-1.0, 0.0),
        vec2(-0.45, -0.55),
        vec2(0.45, -0.55),
        vec2(1.0, 0.0),
        vec2(0.45, 0.55),
        vec2(-0.45, 0.55),
    ],
    &[&[vec2(0.0, -0.22), vec2(0.0, 0.22)]],
);
const BACK: Icon = Icon::Figure(
    &[],
    &[
        &[vec2(-0.9, 0.75), vec2(0.9, 0.75)],
        &[vec2(0.0, -0.9), vec2(0.0, 0.4)],
        &[vec2(-0.5, -0.1), vec2(0.0, 0.4), vec2(0.5, -0.1)],
    ],
);
const FOLDED_MAP: Icon = Icon::Figure(
    &[
        vec2(-0.95, -0.55),
        vec2(-0.3, -0.8),
        vec2(0.3, -0.55),
        vec2(0.95, -0.8),
        vec2(0.95, 0.55),
        vec2(0.3, 0.8),
        vec2(-0.3, 0.55),
        vec2(-0.95, 0.8),
    ],
    &[&[vec2(-0.3, -0.8), vec2(-0.3, 0.55)], &[vec2(0.3, -0.55), vec2(0.3, 0.8)]],
);
const ONTO_WALL: Icon = Icon::Figure(
    &[],
    &[
        &[vec2(0.85, -0.9), vec2(0.85, 0.9)],
        &[vec2(-0.8, 0.8), vec2(-0.7, 0.1), vec2(-0.3, -0.25), vec2(0.45, -0.3)],
        &[vec2(0.0, -0.75), vec2(0.5, -0.3), vec2(0.05, 0.2)],
    ],
);
pub const CRYSTAL: Icon = Icon::Figure(
    &[Vec2::UP, vec2(0.65, -0.2), Vec2::DOWN, vec2(-0.65, -0.2)],
    &[&[vec2(-0.65, -0.2), vec2(0.65, -0.2)]],
);
const SQUARE: Icon = Icon::Figure(
    &[vec2(-0.8, -0.8), vec2(0.8, -0.8), vec2(0.8, 0.8), vec2(-0.8, 0.8)],
    &[&[vec2(0.0, -0.8), vec2(0.0, 0.8)], &[vec2(-0.8, 0.0), vec2(0.8, 0.0)]],
);

pub fn for_flip(flip: Flip) -> Action {
    match flip {
        Flip::Ahead => FLIP_AHEAD,
        Flip::Behind => FLIP_BEHIND,
        Flip::Left => FLIP_LEFT,
        Flip::Right => FLIP_RIGHT,
        Flip::Ana => FLIP_ANA,
        Flip::Kata => FLIP_KATA,
    }
}

pub fn flip_of(action: Action) -> Option<Flip> {
    Flip::ALL.into_iter().find(|&flip| for_flip(flip) == action)
}
