//! The player's bindings for every action.

use std::collections::BTreeMap;

use leafwing_input_manager::prelude::InputMap;
use serde::{Deserialize, Serialize};

use super::{Action, Binding, Device};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Key,
    SecondKey,
    Gamepad,
}

impl Slot {
    pub const ALL: [Self; 3] = [Self::Key, Self::SecondKey, Self::Gamepad];

    pub fn takes(self, binding: Binding) -> bool {
        binding.is_gamepad() == (self == Self::Gamepad)
    }
}

/// Holds only the actions that were rebound; the rest have their defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Action, [Option<Binding>; 3]>);

impl Bindings {
    fn slots(&self, action: Action) -> [Option<Binding>; 3] {
        self.0.get(&action).copied().unwrap_or_else(|| {
            let (keys, pad) = action.defaults();
            let key = |index: usize| keys.get(index).copied().map(Binding::Key);
            [key(0), key(1), pad]
        })
    }

    pub fn get(&self, action: Action, slot: Slot) -> Option<Binding> {
        self.slots(action)[slot as usize]
    }

    pub fn set(&mut self, action: Action, slot: Slot, binding: Option<Binding>) {
        let mut slots = self.slots(action);
        slots[slot as usize] = binding;
        self.0.insert(action, slots);
    }

    /// The binding that a prompt should name. Fingers have none.
    pub fn on(&self, device: Device, action: Action) -> Option<Binding> {
        let [key, second, pad] = self.slots(action);
        match device {
            Device::Keyboard => key.or(second),
            Device::Gamepad => pad,
            Device::Touch => None,
        }
    }

    pub fn actions_of(&self, binding: Binding) -> impl Iterator<Item = Action> {
        Action::ALL
            .iter()
            .copied()
            .filter(move |&action| self.slots(action).contains(&Some(binding)))
    }

    /// Another action that this slot's binding would set off in the same world.
    pub fn conflict(&self, action: Action, slot: Slot) -> Option<Action> {
        self.actions_of(self.get(action, slot)?)
            .find(|&other| other != action && action.world().is_none_or(|own| other.works_in(own)))
    }

    pub fn input_map(&self, action: Action) -> InputMap<Action> {
        let mut map = InputMap::default();
        for binding in self.slots(action).into_iter().flatten() {
            match binding {
                Binding::Key(key) => map.insert(action, key),
                Binding::Mouse(button) => map.insert(action, button),
                Binding::Button(button) => map.insert(action, button),
                Binding::Lean(lean) => map.insert(action, lean),
            };
        }
        map
    }
}
