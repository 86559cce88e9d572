//! Sets egui up, and lets keys and gamepads drive it.

use bevy::{input::touch::TouchPhase, platform::collections::HashSet, prelude::*};
use bevy_egui::{EguiContext, EguiInput, PrimaryEguiContext, egui, input::ModifierKeysState};

use crate::{
    plugins::{
        hud::HudLayout,
        input::{Controls, Rebinding, Taps},
        levels::Request,
        screen::TraceTarget,
    },
    resources::{Binding, Device, Menu, Notices, StickDirection, common},
    ui::{entry, theme, widgets},
};

/// Seconds that a direction is held before it repeats, and between repeats.
const REPEAT_AFTER: f32 = 0.4;
const REPEAT_EVERY: f32 = 0.1;

pub fn attach_egui(mut commands: Commands, trace_target: Res<TraceTarget>) {
    let mut context = EguiContext::default();
    theme::install(context.get_mut());
    commands.entity(trace_target.presenting_camera).insert((context, PrimaryEguiContext));
}

pub fn fit_egui_to_device(
    layout: Res<HudLayout>,
    device: Res<Device>,
    mut context: Single<&mut EguiContext>,
) {
    entry::set_touch(context.get_mut(), *device == Device::Touch);
    context.get_mut().set_zoom_factor(layout.zoom);
}

/// bevy_egui gives every key of a frame the modifiers that are down at its end, so in a slow frame
/// Ctrl+V would type a v. This holds a modifier that has been let go until the next.
pub fn hold_modifiers(
    held: Res<ButtonInput<KeyCode>>,
    mut state: ResMut<ModifierKeysState>,
    mut lingering: Local<[bool; 3]>,
) {
    use KeyCode::*;
    let ModifierKeysState { ctrl, win, shift, .. } = &mut *state;
    let keys = [
        (ctrl, [ControlLeft, ControlRight]),
        (win, [SuperLeft, SuperRight]),
        (shift, [ShiftLeft, ShiftRight]),
    ];
    for ((is_down, keys), lingers) in keys.into_iter().zip(&mut *lingering) {
        if std::mem::replace(lingers, held.any_just_released(keys)) || *lingers {
            *is_down = *lingers || held.any_pressed(keys);
        }
    }
}

/// Each menu and each alert starts with no memory of where the focus was in the last.
pub fn forget_focus(
    menu: Res<State<Menu>>,
    notices: Res<Notices>,
    mut context: Single<&mut EguiContext>,
    mut shown: Local<(Menu, usize)>,
) {
    let now = (**menu, notices.alerts.len());
    if std::mem::replace(&mut *shown, now) != now {
        widgets::forget_focus(context.get_mut());
    }
}

/// The newest finger is egui's pointer. bevy_egui would follow the first, which may still be
/// resting on the stick.
pub fn point_with_fingers(
    mut touches: MessageReader<TouchInput>,
    layout: Res<HudLayout>,
    mut input: Single<&mut EguiInput>,
    mut finger: Local<Option<u64>>,
) {
    use egui::Event::{PointerButton, PointerGone, PointerMoved};
    let button = |pos, pressed| PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: default(),
    };
    // Letting go far from any control clicks nothing.
    let away = egui::pos2(-1e4, -1e4);
    let cancel = || [PointerMoved(away), button(away, false), PointerGone];
    for touch in touches.read() {
        let at = (touch.position / layout.zoom).to_array().into();
        match touch.phase {
            TouchPhase::Started => {
                input.events.extend(finger.replace(touch.id).into_iter().flat_map(|_| cancel()));
                input.events.extend([PointerMoved(at), button(at, true)]);
            }
            _ if *finger != Some(touch.id) => {}
            TouchPhase::Moved => input.events.push(PointerMoved(at)),
            TouchPhase::Ended => {
                *finger = None;
                input.events.extend([button(at, false), PointerGone]);
            }
            TouchPhase::Canceled => {
                *finger = None;
                input.events.extend(cancel());
            }
        }
    }
}

/// Esc is never rebound, so there is always a way out.
pub fn open_and_close(
    taps: Res<Taps>,
    controls: Controls,
    menu: Res<State<Menu>>,
    mut requests: MessageWriter<Request>,
) {
    let escape = taps.0.contains(&Binding::Key(KeyCode::Escape));
    let pause = controls.count(common::PAUSE) > 0;
    let back = taps.0.contains(&Binding::Button(GamepadButton::East));
    requests.write(match **menu {
        Menu::Closed if escape || pause => Request::Interrupt,
        Menu::Closed => return,
        Menu::Pause if pause => Request::Back,
        _ if escape || back => Request::Back,
        _ => return,
    });
}

/// The key that a gamepad's button or stick stands for in a menu.
fn key_for(binding: Binding) -> Option<egui::Key> {
    use {GamepadAxis::*, GamepadButton::*, egui::Key::*};
    Some(match binding {
        Binding::Button(South) => Enter,
        Binding::Button(DPadUp)
        | Binding::Lean(StickDirection { axis: LeftStickY, positive: true }) => ArrowUp,
        Binding::Button(DPadDown)
        | Binding::Lean(StickDirection { axis: LeftStickY, positive: false }) => ArrowDown,
        Binding::Button(DPadLeft)
        | Binding::Lean(StickDirection { axis: LeftStickX, positive: false }) => ArrowLeft,
        Binding::Button(DPadRight)
        | Binding::Lean(StickDirection { axis: LeftStickX, positive: true }) => ArrowRight,
        _ => return None,
    })
}

pub fn feed_egui(
    time: Res<Time<Real>>,
    taps: Res<Taps>,
    menu: Res<State<Menu>>,
    rebinding: Res<Rebinding>,
    gamepads: Query<&Gamepad>,
    mut input: Single<&mut EguiInput>,
    mut modifiers: Local<egui::Modifiers>,
    mut held_from_play: Local<HashSet<egui::Key>>,
    mut repeating: Local<Option<(Binding, f32)>>,
) {
    // Only a fresh tap confirms: not a key still held from play, nor one taken for a binding.
    let fresh = Binding::CONFIRMS.iter().any(|confirm| taps.0.contains(confirm));
    let listening = **menu != Menu::Closed && rebinding.0.is_none() && !rebinding.is_changed();
    input.events.retain(|event| match event {
        // Space is a game key, which a player will try on this playable page. It must not close it.
        egui::Event::Key { key: egui::Key::Space, .. } if **menu == Menu::Flatland => false,
        egui::Event::Key { key: egui::Key::Enter | egui::Key::Space, pressed: true, .. } => {
            listening && fresh
        }
        // A key that was down when the menu opened goes on repeating.
        egui::Event::Key { key, pressed: true, .. } if listening => !held_from_play.contains(key),
        egui::Event::Key { key, pressed: true, .. } => {
            held_from_play.insert(*key);
            false
        }
        egui::Event::Key { key, .. } => {
            held_from_play.remove(key);
            true
        }
        // bevy_egui sends this every frame, and any event makes egui ask for another frame.
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, *now) != *now,
        _ => true,
    });
    if !listening {
        *repeating = None;
        return;
    }

    let mut presses = taps.0.clone();
    if let Some(&tap) = taps.0.last() {
        *repeating =
            key_for(tap).filter(|&key| key != egui::Key::Enter).map(|_| (tap, REPEAT_AFTER));
    } else if let Some((binding, wait)) = &mut *repeating {
        *wait -= time.delta_secs();
        if !gamepads.iter().any(|gamepad| binding.is_down_on(gamepad)) {
            *repeating = None;
        } else if *wait <= 0.0 {
            *wait = REPEAT_EVERY;
            presses.push(*binding);
        }
    }
    for key in presses.into_iter().filter_map(key_for) {
        let event = |pressed| egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: default(),
        };
        input.events.extend([event(true), event(false)]);
    }
}
