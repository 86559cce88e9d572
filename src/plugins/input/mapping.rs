//! From bindings to leafwing's map, and from its state to what the game should see.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use super::{
    controls::Presses,
    devices::{self, GamepadInHand, Taps},
};
use crate::resources::{Action, AllActions, Binding, Menu, Settings, StickDirection};

/// Leafwing makes an axis of two buttons. An action has only one, so this stands for the other.
const NO_BUTTON: GamepadButton = GamepadButton::Other(u8::MAX);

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

/// Keys that make a shortcut do not act in the game. Nor does the button that closed a menu, until
/// it has been let go.
pub fn ignore_stray_holds(
    settings: Res<Settings>,
    actions: Res<AllActions>,
    menu: Res<State<Menu>>,
    keys: Res<ButtonInput<KeyCode>>,
    mut held_since_menu: Local<Vec<Action>>,
    mut state: Single<&mut ActionState<Action>>,
) {
    if **menu != Menu::Closed {
        let bound = |confirm| settings.bindings.actions_of(&actions, confirm);
        *held_since_menu = Binding::CONFIRMS.into_iter().flat_map(bound).collect();
    }
    held_since_menu.retain(|action| state.value(action) > 0.0);
    held_since_menu.iter().for_each(|action| state.reset(action));
    if devices::is_shortcut(&keys, &settings, &actions) {
        state.reset_all();
    }
}

pub fn latch_taps(
    taps: Res<Taps>,
    settings: Res<Settings>,
    actions: Res<AllActions>,
    mut presses: ResMut<Presses>,
    mut state: Single<&mut ActionState<Action>>,
) {
    presses.0.clear();
    for action in taps.0.iter().flat_map(|&tap| settings.bindings.actions_of(&actions, tap)) {
        presses.add(action, &mut state);
    }
}
