//! Keys, mouse and gamepad become [`Controls`].

use bevy::{
    input::{
        gamepad::{GamepadButtonStateChangedEvent, GamepadEvent},
        keyboard::{Key, KeyboardInput},
        mouse::{AccumulatedMouseMotion, MouseButtonInput},
    },
    platform::collections::HashSet,
    prelude::*,
    window::{RawHandleWrapper, WindowFocused},
};
use leafwing_input_manager::prelude::*;

use crate::{
    host,
    input::{Action, Binding, Controls, Device, Lean, Pointer, Rebinding},
    save::Settings,
    states::Menu,
};

/// Everything that went down since the last frame, in order. Leafwing sees only what is held at
/// a frame's end, so it would lose a tap shorter than a frame.
#[derive(Resource, Default)]
pub struct Taps(pub Vec<Binding>);

/// Of several gamepads, the one last moved.
#[derive(Resource, Default, PartialEq)]
pub struct GamepadInHand(Option<Entity>);

/// Each action has a map of its own. Leafwing compares every pair of actions in a map twice a
/// frame, which for all of them together cost more than the rest of the game.
#[derive(Component)]
pub struct Mapped(Action);

pub fn spawn_input_maps(mut commands: Commands) {
    commands.spawn_batch(
        Action::ALL.iter().map(|&action| (Mapped(action), InputMap::<Action>::default())),
    );
}

pub fn apply_bindings(
    settings: Res<Settings>,
    in_hand: Res<GamepadInHand>,
    maps: Query<(&Mapped, &mut InputMap<Action>)>,
) {
    for (&Mapped(action), mut map) in maps {
        *map = settings.bindings.input_map(action);
        if let Some(gamepad) = in_hand.0 {
            map.set_gamepad(gamepad);
        }
    }
}

/// Whether keys that are down are meant for the browser or the desktop, as in Ctrl+R or Alt+Tab.
/// In a slow frame the modifier may already be up again.
fn is_shortcut(held: &ButtonInput<KeyCode>, settings: &Settings) -> bool {
    let down = |key| held.pressed(key) || held.just_released(key);
    // The first test spares most frames a search of the bindings.
    Binding::SHORTCUT_MODIFIERS.into_iter().any(down)
        && settings.bindings.free_modifiers().any(down)
}

pub fn gather_taps(
    mut keys: MessageReader<KeyboardInput>,
    mut clicks: MessageReader<MouseButtonInput>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    gamepads: Query<&Gamepad>,
    window: Single<&Window>,
    held: Res<ButtonInput<KeyCode>>,
    settings: Res<Settings>,
    mut leaning: Local<HashSet<Lean>>,
    mut taps: ResMut<Taps>,
) {
    let shortcut = is_shortcut(&held, &settings);
    let keys = keys.read().filter(|key| key.state.is_pressed() && !key.repeat && !shortcut);
    let clicks = clicks.read().filter(|click| click.state.is_pressed());
    // A gamepad speaks to every window, focused or not.
    let buttons = buttons.read().filter(|button| button.state.is_pressed() && window.focused);
    taps.0.clear();
    taps.0.extend(keys.map(|key| Binding::Key(key.key_code)));
    taps.0.extend(clicks.map(|click| Binding::Mouse(click.button)));
    taps.0.extend(buttons.map(|button| Binding::Button(button.button)));

    use GamepadAxis::*;
    for axis in [LeftStickX, LeftStickY, RightStickX, RightStickY] {
        for positive in [true, false] {
            let lean = Lean { axis, positive };
            let travel = gamepads.iter().map(|gamepad| lean.on(gamepad)).fold(0.0, f32::max);
            if travel < Lean::FIRM / 2.0 {
                leaning.remove(&lean);
            } else if travel > Lean::FIRM && leaning.insert(lean) && window.focused {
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
        GamepadEvent::Axis(axis) if axis.value.abs() > Lean::FIRM => Some(axis.entity),
        _ => None,
    });
    let latest = moved.last().or(in_hand.0).filter(|&gamepad| gamepads.contains(gamepad));
    in_hand.set_if_neq(GamepadInHand(latest));
}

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
            // It works the menus, and grabs and drags the view.
            Binding::Mouse(MouseButton::Left) => continue,
            Binding::Key(key) if !host::can_bind(key) => continue,
            Binding::Key(KeyCode::Escape) => {}
            Binding::Key(KeyCode::Delete) => settings.bindings.set(action, slot, None),
            tap if slot.takes(tap) => settings.bindings.set(action, slot, Some(tap)),
            Binding::Lean(_) => continue,
            // A button of the other device is the way out for whoever has only that one.
            _ => {}
        }
        rebinding.0 = None;
        break;
    }
}

pub fn read_controls(
    actions: Query<(&Mapped, &ActionState<Action>)>,
    taps: Res<Taps>,
    settings: Res<Settings>,
    menu: Res<State<Menu>>,
    pointer: Res<Pointer>,
    held: Res<ButtonInput<KeyCode>>,
    motion: Res<AccumulatedMouseMotion>,
    window: Option<Single<&RawHandleWrapper>>,
    mut left_from_menu: Local<Vec<Action>>,
    mut controls: ResMut<Controls>,
) {
    *controls = Controls::default();
    // The button that closed a menu is still down, and must not also act in the game.
    if **menu != Menu::Closed {
        *left_from_menu = Binding::CONFIRMS
            .into_iter()
            .flat_map(|tap| settings.bindings.actions_of(tap))
            .collect();
    }
    let shortcut = is_shortcut(&held, &settings);
    for (Mapped(action), state) in &actions {
        left_from_menu.retain(|left| left != action || state.pressed(action));
        if !left_from_menu.contains(action) && !shortcut {
            controls.hold(*action, state.button_value(action));
        }
    }
    for &tap in &taps.0 {
        for action in settings.bindings.actions_of(tap) {
            controls.press(action);
        }
    }
    let travel = host::mouse_travel(motion.delta, window.as_deref().copied());
    if pointer.grabbed {
        controls.drag = travel * Vec2::new(1.0, -1.0);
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
