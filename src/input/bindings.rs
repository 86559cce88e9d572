//! The player's bindings for every action.

use std::collections::BTreeMap;

use bevy::input::keyboard::KeyCode;
use leafwing_input_manager::prelude::InputMap;
use serde::{Deserialize, Serialize, de::IgnoredAny};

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
#[serde(from = "BTreeMap<String, [Stored; 3]>")]
pub struct Bindings(BTreeMap<Action, [Option<Binding>; 3]>);

/// A slot in a save, which may name a key or a button that this version lacks.
#[derive(Deserialize)]
#[serde(untagged)]
enum Stored {
    Known(Option<Binding>),
    Unknown(IgnoredAny),
}

impl From<BTreeMap<String, [Stored; 3]>> for Bindings {
    fn from(stored: BTreeMap<String, [Stored; 3]>) -> Self {
        let mut bindings = Self::default();
        for (name, slots) in stored {
            let Ok(action) = serde_json::from_value(name.into()) else { continue };
            for (slot, stored) in Slot::ALL.into_iter().zip(slots) {
                if let Stored::Known(binding) = stored {
                    bindings.set(action, slot, binding);
                }
            }
        }
        bindings
    }
}

impl Bindings {
    /// Holds the defaults of each action that `other` holds, so that the two compare slot by slot.
    pub fn spell_out(&mut self, other: &Self) {
        for &action in other.0.keys() {
            self.0.insert(action, self.slots(action));
        }
    }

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

    /// Those that no action is bound to, and so still make shortcuts.
    pub fn free_modifiers(&self) -> impl Iterator<Item = KeyCode> {
        let modifiers = Binding::SHORTCUT_MODIFIERS.into_iter();
        modifiers.filter(|&key| self.actions_of(Binding::Key(key)).next().is_none())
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
