//! What the keyboard, the mouse and gamepads report, and which of them is in use.

use bevy::{
    input::{
        gamepad::{GamepadButtonStateChangedEvent, GamepadEvent},
        keyboard::KeyboardInput,
        mouse::{
            AccumulatedMouseMotion, AccumulatedMouseScroll, MouseButtonInput,
            MouseScrollPixelsPerLine,
        },
    },
    platform::collections::HashSet,
    prelude::*,
    window::RawHandleWrapper,
};

use super::controls::Gestures;
use crate::{
    host,
    resources::{Action, AllActions, Binding, Device, Settings, StickDirection},
};

/// Every key, button and lean that went down since the last frame, in order.
#[derive(Resource, Default)]
pub struct Taps(pub Vec<Binding>);

/// Of several gamepads, the one last moved.
#[derive(Resource, Default, PartialEq)]
pub struct GamepadInHand(pub(super) Option<Entity>);

/// Whether the mouse is grabbed. Where it is not, dragging looks about.
#[derive(Resource, Default)]
pub struct Pointer {
    pub grabbed: bool,
    /// The world that is up would have it grabbed. Opening a level clears this.
    pub wanted: bool,
}

/// Whether keys that are down are meant for the browser or the desktop, as in Ctrl+R or Alt+Tab.
/// In a slow frame the modifier may already be up again.
pub(super) fn is_shortcut(
    held: &ButtonInput<KeyCode>,
    settings: &Settings,
    actions: &[Action],
) -> bool {
    let down = |key| held.pressed(key) || held.just_released(key);
    // The first test spares most frames a search of the bindings.
    Binding::SHORTCUT_MODIFIERS.into_iter().any(down)
        && settings.bindings.free_modifiers(actions).any(down)
}

pub fn gather_taps(
    mut keys: MessageReader<KeyboardInput>,
    mut clicks: MessageReader<MouseButtonInput>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    gamepads: Query<&Gamepad>,
    window: Single<&Window>,
    held: Res<ButtonInput<KeyCode>>,
    settings: Res<Settings>,
    actions: Res<AllActions>,
    mut leaning: Local<HashSet<StickDirection>>,
    mut taps: ResMut<Taps>,
) {
    let shortcut = is_shortcut(&held, &settings, &actions);
    let keys = keys.read().filter(|key| key.state.is_pressed() && !key.repeat && !shortcut);
    let clicks = clicks.read().filter(|click| click.state.is_pressed());
    // A gamepad reports to a window even while it is not focused.
    let buttons = buttons.read().filter(|button| button.state.is_pressed() && window.focused);
    taps.0.clear();
    taps.0.extend(keys.map(|key| Binding::Key(key.key_code)));
    taps.0.extend(clicks.map(|click| Binding::Mouse(click.button)));
    taps.0.extend(buttons.map(|button| Binding::Button(button.button)));

    use GamepadAxis::*;
    for axis in [LeftStickX, LeftStickY, RightStickX, RightStickY] {
        for positive in [true, false] {
            let lean = StickDirection { axis, positive };
            let travel = gamepads.iter().map(|gamepad| lean.on(gamepad)).fold(0.0, f32::max);
            if travel < StickDirection::FIRM / 2.0 {
                leaning.remove(&lean);
            } else if travel > StickDirection::FIRM && leaning.insert(lean) && window.focused {
                taps.0.push(Binding::Lean(lean));
            }
        }
    }
}

pub fn follow_device(
    taps: Res<Taps>,
    touches: Res<Touches>,
    mut events: MessageReader<GamepadEvent>,
    gamepads: Query<(), With<Gamepad>>,
    mut in_hand: ResMut<GamepadInHand>,
    mut device: ResMut<Device>,
) {
    if let Some(tap) = taps.0.last() {
        device.set_if_neq(if tap.is_gamepad() { Device::Gamepad } else { Device::Keyboard });
    }
    if touches.any_just_pressed() {
        device.set_if_neq(Device::Touch);
    }
    let moved = events.read().filter_map(|event| match event {
        GamepadEvent::Button(button) => Some(button.entity),
        GamepadEvent::Axis(axis) if axis.value.abs() > StickDirection::FIRM => Some(axis.entity),
        _ => None,
    });
    let latest = moved.last().or(in_hand.0).filter(|&gamepad| gamepads.contains(gamepad));
    in_hand.set_if_neq(GamepadInHand(latest));
}

pub fn read_mouse(
    pointer: Res<Pointer>,
    motion: Res<AccumulatedMouseMotion>,
    window: Option<Single<&RawHandleWrapper>>,
    (wheel, line): (Res<AccumulatedMouseScroll>, Res<MouseScrollPixelsPerLine>),
    mut gestures: ResMut<Gestures>,
) {
    *gestures = Gestures { notches: wheel.to_lines(&line).delta.y, ..default() };
    let travel = host::mouse_travel(motion.delta, window.as_deref().copied());
    if pointer.grabbed {
        gestures.drag = travel * Vec2::new(1.0, -1.0);
    }
}

/// Bevy releases keys when focus goes, but not mouse buttons.
pub fn release_when_unfocused(
    window: Single<&Window>,
    mut buttons: ResMut<ButtonInput<MouseButton>>,
) {
    if !window.focused {
        buttons.release_all();
    }
}
