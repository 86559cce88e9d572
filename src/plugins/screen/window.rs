//! The window: its pointer, its focus, fullscreen, and how often it is drawn.

use std::time::Duration;

use bevy::{
    input::gamepad::GamepadConnectionEvent,
    prelude::*,
    window::{CursorOptions, WindowEvent, WindowFocused},
    winit::{UpdateMode, WinitSettings},
};

use super::viewing::Viewing;
use crate::{
    host,
    plugins::{
        input::{Pointer, Taps},
        levels::{Request, Session},
    },
    resources::{Binding, Device, Menu, Settings},
};

/// Seconds of drawing after the last input, so that menus finish answering it. It lasts ten
/// frames at least.
const DRAW_AFTER_INPUT: f32 = 0.5;

pub fn grab_pointer(
    mut cursor: Single<&mut CursorOptions>,
    menu: Res<State<Menu>>,
    session: Option<Res<Session>>,
    device: Res<Device>,
    taps: Res<Taps>,
    mut was_wanted: Local<bool>,
    mut pointer: ResMut<Pointer>,
    mut requests: MessageWriter<Request>,
) {
    let aimed = pointer.wanted && session.is_some_and(|it| it.is_player_driven());
    let wanted = aimed && **menu == Menu::Closed && *device == Device::Keyboard;
    let grabbed = host::holds_pointer(&mut cursor);
    // A browser frees the pointer on Esc, and keeps the key to itself.
    if wanted && pointer.grabbed && !grabbed {
        requests.write(Request::Interrupt);
    }
    let clicked = taps.0.contains(&Binding::Mouse(MouseButton::Left));
    if wanted != *was_wanted || (wanted && clicked && !grabbed) {
        host::want_pointer(&mut cursor, wanted);
    }
    *was_wanted = wanted;
    pointer.grabbed = grabbed && wanted;
}

pub fn pause_when_left(
    mut focus: MessageReader<WindowFocused>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    device: Res<Device>,
    mut had_focus: Local<bool>,
    mut requests: MessageWriter<Request>,
) {
    // A new window says that it is unfocused before it has ever been focused.
    let mut unfocused = false;
    for change in focus.read() {
        unfocused |= std::mem::replace(&mut *had_focus, change.focused) && !change.focused;
    }
    let unplugged = connections.read().filter(|change| change.disconnected()).count() > 0;
    if unfocused || (unplugged && *device == Device::Gamepad) {
        requests.write(Request::Interrupt);
    }
}

/// The setting leads when the player changes it, and follows when the platform does: a browser
/// leaves fullscreen by itself, on Esc.
pub fn apply_fullscreen(
    mut settings: ResMut<Settings>,
    window: Single<&mut Window>,
    mut last: Local<(bool, bool)>,
) {
    let (wanted, filled) = (settings.fullscreen, host::fills_screen(&window));
    let (was_wanted, was_filled) = std::mem::replace(&mut *last, (wanted, filled));
    if wanted != was_wanted {
        host::fill_screen(&mut window.into_inner(), wanted);
    } else if filled != was_filled && filled != wanted {
        settings.fullscreen = filled;
    }
}

/// With nothing moving, the game sleeps until there is input.
pub fn pace_frames(
    time: Res<Time<Real>>,
    viewing: Res<Viewing>,
    menu: Res<State<Menu>>,
    window: Single<&Window>,
    taps: Res<Taps>,
    gamepads: Query<(), With<Gamepad>>,
    mut events: MessageReader<WindowEvent>,
    mut idle: Local<f32>,
    mut winit: ResMut<WinitSettings>,
) {
    // Raw mouse motion is reported over other windows too.
    let stirred =
        events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0;
    let busy = viewing.needs_tracing()
        || menu.is_changed()
        || (**menu == Menu::Flatland && window.focused);
    *idle = if busy || stirred || !taps.0.is_empty() {
        0.0
    } else {
        *idle + time.delta_secs().min(DRAW_AFTER_INPUT / 10.0)
    };
    // A gamepad cannot wake the window, so it is polled.
    let nap = Duration::from_millis(if gamepads.is_empty() || !window.focused { 500 } else { 50 });
    let mode = if *idle < DRAW_AFTER_INPUT {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(nap)
    };
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
