//! Fingers, and the mouse when it is not grabbed, work the stick, the lever, the buttons and
//! the view. Each is followed by its own id, as egui would follow only one.

use bevy::{platform::collections::HashMap, prelude::*};
use leafwing_input_manager::prelude::ActionState;

use super::layout::{ChipTargets, HudLayout};
use crate::{
    plugins::{
        input::{Gestures, Pointer, Presses},
        levels::Session,
    },
    resources::{Action, Menu, OnTouch},
};

/// Points from where a finger came down to the stick's full lean.
const STICK_TRAVEL: f32 = 44.0;
const STICK_DEAD_ZONE: f32 = 0.1;
/// Share of the stick's radius beyond which a finger that comes down leans it at once, as its
/// chevrons suggest. Anywhere else, the stick centres itself under the finger.
const STICK_RIM: f32 = 0.55;
/// Mouse pixels that a finger's pixel is worth: a thumb has less room to travel.
const FINGER_GAIN: f32 = 2.0;
/// Points from its button at which a finger has slid off it.
const SLIDE_OFF: f32 = 20.0;
const DRAGGING_BUTTONS: [MouseButton; 2] = [MouseButton::Left, MouseButton::Right];
/// No finger has this id.
const MOUSE: u64 = u64::MAX;

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Stick { origin: Vec2, actions: [Action; 4] },
    Lever,
    Button { action: Action, rect: Rect },
    View { last: Vec2 },
}

#[derive(Default)]
pub struct Grips {
    by_id: HashMap<u64, Grip>,
    /// The toggles that a finger has turned on.
    toggled: Vec<Action>,
}

pub fn read_grips(
    touches: Res<Touches>,
    mouse: Res<ButtonInput<MouseButton>>,
    window: Single<&Window>,
    pointer: Res<Pointer>,
    menu: Res<State<Menu>>,
    layout: Res<HudLayout>,
    chips: Res<ChipTargets>,
    session: Option<Res<Session>>,
    mut grips: Local<Grips>,
    mut state: Single<&mut ActionState<Action>>,
    mut presses: ResMut<Presses>,
    mut gestures: ResMut<Gestures>,
) {
    if session.is_none() || **menu != Menu::Closed {
        *grips = Grips::default();
        return;
    }
    let cursor = window.cursor_position().filter(|_| !pointer.grabbed);
    let began = touches.iter_just_pressed().map(|touch| (touch.id(), touch.position()));
    let clicked = cursor.filter(|_| mouse.any_just_pressed(DRAGGING_BUTTONS)).map(|at| (MOUSE, at));
    let mut pressed = Vec::new();
    for (id, at) in began.chain(clicked) {
        let at = at / layout.zoom;
        let stick_taken = grips.by_id.values().any(|grip| matches!(grip, Grip::Stick { .. }));
        let grip = match grip_at(&layout, &chips, at, stick_taken) {
            _ if id == MOUSE && !mouse.just_pressed(MouseButton::Left) => Grip::View { last: at },
            Grip::Button { action, .. }
                if id != MOUSE && matches!(action.touch, OnTouch::Toggle(..)) =>
            {
                if grips.toggled.extract_if(.., |on| *on == action).count() == 0 {
                    grips.toggled.push(action);
                }
                continue;
            }
            grip => grip,
        };
        if let Grip::Button { action, .. } = grip {
            pressed.push(action);
        }
        grips.by_id.insert(id, grip);
    }

    grips.by_id.retain(|&id, grip| {
        let (at, down) = match id {
            MOUSE => (cursor, mouse.any_pressed(DRAGGING_BUTTONS)),
            id => {
                let down = touches.get_pressed(id);
                (down.or(touches.get_released(id)).map(|touch| touch.position()), down.is_some())
            }
        };
        let at = at.map(|at| at / layout.zoom);
        match (&mut *grip, at) {
            (&mut Grip::Button { action, rect }, at) => {
                hold(&mut state, action, f32::from(down));
                let has_slid_off = at.is_none_or(|at| !rect.inflate(SLIDE_OFF).contains(at));
                presses.abandoned.extend(has_slid_off.then_some(action));
            }
            (grip, Some(at)) => {
                let gain = if id == MOUSE { 1.0 } else { FINGER_GAIN };
                apply_grip(grip, at, gain, &layout, &mut state, &mut gestures);
            }
            (_, None) => {}
        }
        down
    });
    pressed.into_iter().for_each(|action| presses.add(action, &mut state));
    grips.toggled.retain(|_| layout.stick.is_some());
    grips.toggled.iter().for_each(|&action| hold(&mut state, action, 1.0));
}

fn grip_at(layout: &HudLayout, chips: &ChipTargets, at: Vec2, stick_taken: bool) -> Grip {
    let near =
        |rect: Option<Rect>, slack| rect.is_some_and(|rect| rect.inflate(slack).contains(at));
    let mut buttons = layout.buttons.iter().chain(&chips.0);
    if let Some(&(action, rect)) = buttons.find(|(_, rect)| near(Some(*rect), 2.0)) {
        Grip::Button { action, rect }
    } else if near(layout.lever, 12.0) {
        Grip::Lever
    } else if let Some(stick) =
        layout.stick.filter(|stick| near(Some(stick.at), 48.0) && !stick_taken)
    {
        let on_rim =
            (STICK_RIM..=1.0).contains(&(at.distance(stick.center()) / stick.half_size().x));
        Grip::Stick { origin: if on_rim { stick.center() } else { at }, actions: stick.actions }
    } else {
        Grip::View { last: at }
    }
}

fn apply_grip(
    grip: &mut Grip,
    at: Vec2,
    gain: f32,
    layout: &HudLayout,
    state: &mut ActionState<Action>,
    gestures: &mut Gestures,
) {
    let upward = Vec2::new(1.0, -1.0);
    match grip {
        Grip::Stick { origin, actions } => {
            let lean = ((at - *origin) * upward / STICK_TRAVEL).clamp_length_max(1.0);
            for (action, travel) in actions.iter().copied().zip([-lean.x, lean.x, -lean.y, lean.y])
            {
                hold(state, action, (travel - STICK_DEAD_ZONE) / (1.0 - STICK_DEAD_ZONE));
            }
            gestures.stick_origin = Some(*origin);
        }
        Grip::Lever => {
            gestures.lever = layout
                .lever_track()
                .map(|track| ((track.max.y - at.y) / track.height()).clamp(0.0, 1.0));
        }
        Grip::Button { .. } => {}
        Grip::View { last } => {
            gestures.drag += (at - std::mem::replace(last, at)) * upward * layout.zoom * gain
        }
    }
}

/// If a key holds the action too, the greater amount counts.
fn hold(state: &mut ActionState<Action>, action: Action, amount: f32) {
    state.set_value(&action, state.value(&action).max(amount));
}
