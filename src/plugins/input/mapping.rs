//! From bindings to leafwing's map, and from its state to what the game should see.

use bevy::{prelude::*, window::WindowFocused};
use leafwing_input_manager::prelude::*;
use rules::level::World;

use super::{
    controls::Presses,
    devices::{self, GamepadInHand, Pointer, Taps},
};
use crate::resources::{
    Action, ActiveWorld, AllActions, Binding, Menu, Settings, Slot, StickDirection,
};

/// Leafwing makes an axis of two buttons. An action has only one, so this stands for the other.
const NO_BUTTON: GamepadButton = GamepadButton::Other(u32::MAX);

pub fn apply_bindings(
    settings: Res<Settings>,
    actions: Res<AllActions>,
    in_hand: Res<GamepadInHand>,
    mut map: Single<&mut InputMap<Action>>,
) {
    **map = InputMap::default();
    for &action in actions.iter() {
        for binding in settings.bindings.of(action).into_iter().flatten() {
            match binding {
                Binding::Key(key) => map.insert_axis(action, VirtualAxis::new(NO_BUTTON, key)),
                Binding::Mouse(button) => {
                    map.insert_axis(action, VirtualAxis::new(NO_BUTTON, button))
                }
                Binding::Button(button) => {
                    map.insert_axis(action, VirtualAxis::new(NO_BUTTON, button))
                }
                Binding::Chord(held, button) => {
                    let both = ButtonlikeChord::new([held, button]);
                    map.insert_axis(action, VirtualAxis::new(NO_BUTTON, both))
                }
                Binding::Lean(lean) => {
                    let axis = GamepadControlAxis::new(lean.axis).sensitivity(lean.sign());
                    map.insert_axis(action, axis.only_positive(StickDirection::DEAD_ZONE))
                }
            };
        }
    }
    if let Some(gamepad) = in_hand.0 {
        map.set_gamepad(gamepad);
    }
}

/// The chords of `world`'s actions that are held now, each as its two buttons.
fn held_chords(
    world: World,
    settings: &Settings,
    actions: &[Action],
    gamepads: &Query<&Gamepad>,
) -> Vec<(GamepadButton, GamepadButton)> {
    let bound = actions.iter().filter(|action| action.works_in(world));
    let chords =
        bound.filter_map(|&action| match settings.bindings.get(action, Slot::Gamepad)? {
            Binding::Chord(held, button) => Some((held, button)),
            _ => None,
        });
    // The second button may be up again already, after a tap.
    let is_down = |pad: &Gamepad, button| pad.pressed(button) || pad.just_released(button);
    chords
        .filter(|&(held, button)| {
            gamepads.iter().any(|pad| pad.pressed(held) && is_down(pad, button))
        })
        .collect()
}

/// Keys that make a shortcut do not act in the game, nor does a chord's second button by itself. Nor
/// does the button that closed a menu, until it has been let go.
pub fn ignore_stray_holds(
    settings: Res<Settings>,
    actions: Res<AllActions>,
    menu: Res<State<Menu>>,
    keys: Res<ButtonInput<KeyCode>>,
    world: Res<ActiveWorld>,
    gamepads: Query<&Gamepad>,
    mut held_since_menu: Local<Vec<Action>>,
    mut state: Single<&mut ActionState<Action>>,
) {
    if **menu != Menu::Closed {
        let bound = |confirm| settings.bindings.actions_of(&actions, confirm);
        *held_since_menu = Binding::CONFIRMS.into_iter().flat_map(bound).collect();
    }
    held_since_menu.retain(|action| state.value(action) > 0.0);
    held_since_menu.iter().for_each(|action| state.reset(action));
    for (_, button) in held_chords(world.0, &settings, &actions, &gamepads) {
        let plain = settings.bindings.actions_of(&actions, Binding::Button(button));
        plain.for_each(|action| state.reset(&action));
    }
    if devices::is_shortcut(&keys, &settings, &actions) {
        state.reset_all();
    }
}

pub fn latch_taps(
    taps: Res<Taps>,
    settings: Res<Settings>,
    actions: Res<AllActions>,
    world: Res<ActiveWorld>,
    pointer: Res<Pointer>,
    keys: Res<ButtonInput<KeyCode>>,
    gamepads: Query<&Gamepad>,
    mut focus: MessageReader<WindowFocused>,
    mut presses: ResMut<Presses>,
    mut state: Single<&mut ActionState<Action>>,
) {
    let has_left = focus.read().filter(|change| !change.focused).count() > 0;
    *presses = Presses::new(has_left || devices::is_shortcut(&keys, &settings, &actions));
    let chords = held_chords(world.0, &settings, &actions, &gamepads);
    for &tap in &taps.0 {
        let chord = chords.iter().find(|&&(_, button)| tap == Binding::Button(button));
        let tap = chord.map_or(tap, |&(held, button)| Binding::Chord(held, button));
        // A free pointer's left button grabs it, drags the view and works the HUD.
        if tap != Binding::Mouse(MouseButton::Left) || pointer.grabbed {
            settings.bindings.actions_of(&actions, tap).for_each(|it| presses.add(it, &mut state));
        }
    }
}
