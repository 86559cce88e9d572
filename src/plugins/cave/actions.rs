//! What the player can do in the cave.

use bevy_egui::egui::{Vec2, vec2};
use rules::{cave::Flip, level::World};

use crate::{
    resources::{Action, OnTouch, define_actions},
    ui::Icon,
};

define_actions! {
    Some(World::Cave);
    WALK_FORWARD = "WalkForward", "Walk forward", [KeyW], lean(LeftStickY, 1), OnTouch::Stick;
    WALK_BACK = "WalkBack", "Walk back", [KeyS], lean(LeftStickY, -1), OnTouch::Stick;
    WALK_LEFT = "WalkLeft", "Walk left", [KeyA], lean(LeftStickX, -1), OnTouch::Stick;
    WALK_RIGHT = "WalkRight", "Walk right", [KeyD], lean(LeftStickX, 1), OnTouch::Stick;
    STEP_ANA = "StepAna", "Sidestep ana", [Space], button(RightTrigger2),
        OnTouch::Button(Icon::Ana, "step");
    STEP_KATA = "StepKata", "Sidestep kata", [KeyV], button(LeftTrigger2),
        OnTouch::Button(Icon::Kata, "step");
    TWIST_LEFT = "TwistLeft", "Twist left", [KeyZ], button(LeftTrigger),
        OnTouch::Button(Icon::TwistLeft, "twist");
    TWIST_RIGHT = "TwistRight", "Twist right", [KeyC], button(RightTrigger),
        OnTouch::Button(Icon::TwistRight, "twist");
    SQUARE_UP = "SquareUp", "Square up", [KeyX], button(RightThumb),
        OnTouch::Button(SQUARE, "square");
    FACE_CRYSTAL = "FaceCrystal", "Face the crystal", [KeyF], button(LeftThumb),
        OnTouch::Button(CRYSTAL, "face");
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
