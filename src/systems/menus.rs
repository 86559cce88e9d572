//! Sets egui up, and lets keys and gamepads drive it.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiInput, PrimaryEguiContext, egui};

use super::input::Taps;
use crate::{
    input::{Action, Binding, Controls, Layout, Lean, Rebinding},
    render::Easel,
    requests::Request,
    states::Menu,
    ui::theme,
};

/// Seconds that a direction is held before it repeats, and between repeats.
const REPEAT_AFTER: f32 = 0.4;
const REPEAT_EVERY: f32 = 0.1;

pub fn attach_egui(mut commands: Commands, easel: Res<Easel>) {
    let mut context = EguiContext::default();
    theme::install(context.get_mut());
    commands.entity(easel.presenting_camera).insert((context, PrimaryEguiContext));
}

pub fn zoom_egui(layout: Res<Layout>, mut context: Single<&mut EguiContext>) {
    context.get_mut().set_zoom_factor(layout.zoom);
}

pub fn cancel_rebinding(mut rebinding: ResMut<Rebinding>) {
    rebinding.0 = None;
}

/// Esc is never rebound, so there is always a way out.
pub fn open_and_close(
    taps: Res<Taps>,
    controls: Res<Controls>,
    menu: Res<State<Menu>>,
    mut requests: MessageWriter<Request>,
) {
    let escape = taps.0.contains(&Binding::Key(KeyCode::Escape));
    let pause = controls.presses.contains(&Action::Pause);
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
        Binding::Button(DPadUp) | Binding::Lean(Lean { axis: LeftStickY, positive: true }) => {
            ArrowUp
        }
        Binding::Button(DPadDown) | Binding::Lean(Lean { axis: LeftStickY, positive: false }) => {
            ArrowDown
        }
        Binding::Button(DPadLeft) | Binding::Lean(Lean { axis: LeftStickX, positive: false }) => {
            ArrowLeft
        }
        Binding::Button(DPadRight) | Binding::Lean(Lean { axis: LeftStickX, positive: true }) => {
            ArrowRight
        }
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
    mut repeating: Local<Option<(Binding, f32)>>,
) {
    // Only a fresh tap confirms: not a key still held from play, nor one taken for a binding.
    let fresh = Binding::CONFIRMS.iter().any(|confirm| taps.0.contains(confirm));
    let listening = **menu != Menu::Closed && rebinding.0.is_none() && !rebinding.is_changed();
    input.events.retain(|event| match event {
        egui::Event::Key { key: egui::Key::Enter | egui::Key::Space, pressed: true, .. } => {
            listening && fresh
        }
        egui::Event::Key { pressed: true, .. } => listening,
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
