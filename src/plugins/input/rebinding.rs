//! Binding an action to another key or button, and learning what the keys are called.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowFocused,
};

use super::devices::Taps;
use crate::{
    host,
    resources::{Action, Binding, Settings, Slot},
};

/// The slot that waits for its new binding, in the controls menu.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Rebinding(pub Option<(Action, Slot)>);

pub fn learn_key_labels(
    mut keys: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    mut settings: ResMut<Settings>,
) {
    use KeyCode::*;
    let modified = held.any_pressed([ShiftLeft, ShiftRight, AltLeft, AltRight]);
    for key in keys.read().filter(|key| key.state.is_pressed() && !modified) {
        if let Key::Character(typed) = &key.logical_key {
            let mut labels = settings.key_labels.clone();
            labels.learn(key.key_code, typed);
            settings
                .reborrow()
                .map_unchanged(|settings| &mut settings.key_labels)
                .set_if_neq(labels);
        }
    }
}

/// While a slot waits for a binding, it takes every tap. It stops waiting if the window is left.
pub fn rebind(
    held: Res<ButtonInput<KeyCode>>,
    mut focus: MessageReader<WindowFocused>,
    mut taps: ResMut<Taps>,
    mut rebinding: ResMut<Rebinding>,
    mut settings: ResMut<Settings>,
) {
    if focus.read().filter(|change| !change.focused).count() > 0 {
        rebinding.0 = None;
    }
    let Some((action, slot)) = rebinding.0 else { return };
    // A modifier is bound when it is let go, since it may be the start of Alt+Tab or Ctrl+Tab.
    let modifiers = Binding::SHORTCUT_MODIFIERS.into_iter();
    taps.0.retain(|&tap| modifiers.clone().all(|key| tap != Binding::Key(key)));
    taps.0.extend(modifiers.filter(|&key| held.just_released(key)).map(Binding::Key));
    for tap in taps.0.drain(..) {
        match tap {
            // The left button cannot be bound, as it works the menus and drags the view.
            Binding::Mouse(MouseButton::Left) => continue,
            Binding::Key(key) if !host::can_bind(key) => continue,
            Binding::Key(KeyCode::Escape) => {}
            Binding::Key(KeyCode::Delete) => settings.bindings.set(action, slot, None),
            tap if slot.takes(tap) => settings.bindings.set(action, slot, Some(tap)),
            Binding::Lean(_) => continue,
            // Any other input cancels, so that a player with one device cannot be stuck in the other's slot.
            _ => {}
        }
        rebinding.0 = None;
        break;
    }
}
