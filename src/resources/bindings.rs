//! The player's bindings for every action.

use std::collections::BTreeMap;

use bevy::input::keyboard::KeyCode;
use serde::{Deserialize, Serialize};

use super::{
    action::Action,
    binding::{Binding, Device},
};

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
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings {
    /// By the action's id.
    slots: BTreeMap<String, [Stored; 3]>,
    /// The actions that have been rebound since these were read.
    #[serde(skip)]
    rebound: Vec<Action>,
}

/// A slot in a save, which may name a key or a button that this version lacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Known(Option<Binding>),
    Unknown(serde_json::Value),
}

impl PartialEq for Bindings {
    fn eq(&self, other: &Self) -> bool {
        self.slots == other.slots
    }
}

/// An action whose default in a slot may be taken by a binding that a player stored before that
/// default existed; and what to use then, in order.
pub type Spares = (Action, Slot, &'static [Binding]);

fn defaults(action: Action) -> [Option<Binding>; 3] {
    let key = |index: usize| action.keys.get(index).copied();
    [key(0), key(1), action.gamepad]
}

impl Bindings {
    /// Writes out the defaults of each action that `later` has rebound. Comparing the two then shows
    /// only the slots that changed.
    pub fn spell_out(&mut self, later: &Self) {
        later.rebound.iter().for_each(|&action| _ = self.stored(action));
    }

    fn stored(&mut self, action: Action) -> &mut [Stored; 3] {
        self.slots.entry(action.id.into()).or_insert_with(|| defaults(action).map(Stored::Known))
    }

    pub fn of(&self, action: Action) -> [Option<Binding>; 3] {
        Slot::ALL.map(|slot| self.get(action, slot))
    }

    pub fn get(&self, action: Action, slot: Slot) -> Option<Binding> {
        match self.slots.get(action.id).map(|slots| &slots[slot as usize]) {
            Some(&Stored::Known(binding)) => binding,
            Some(Stored::Unknown(_)) | None => defaults(action)[slot as usize],
        }
    }

    pub fn set(&mut self, action: Action, slot: Slot, binding: Option<Binding>) {
        self.stored(action)[slot as usize] = Stored::Known(binding);
        self.rebound.push(action);
    }

    /// Moves each of these defaults that a stored binding has taken to its first free spare, or
    /// clears it.
    pub fn yield_to_stored(&mut self, actions: &[Action], spares: &[Spares]) {
        let is_default = |(action, ..): &&Spares| !self.slots.contains_key(action.id);
        for &(action, slot, spares) in Vec::from_iter(spares.iter().filter(is_default)) {
            let is_rival = |other: &Action| {
                *other != action
                    && self.slots.contains_key(other.id)
                    && action.world.is_none_or(|own| other.works_in(own))
            };
            let rivals = Vec::from_iter(actions.iter().copied().filter(is_rival));
            let is_free = |binding: &Binding| self.actions_of(&rivals, *binding).next().is_none();
            if self.get(action, slot).is_some_and(|binding| !is_free(&binding)) {
                let spare = spares.iter().copied().find(is_free);
                self.set(action, slot, spare);
            }
        }
    }

    /// Bindings that a later version has made for other actions stay.
    pub fn reset(&mut self, actions: &[Action]) {
        self.slots.retain(|id, _| actions.iter().all(|action| action.id != id));
        self.rebound.clear();
    }

    /// The binding that a prompt should name. Fingers have none.
    pub fn on(&self, device: Device, action: Action) -> Option<Binding> {
        let [key, second, pad] = self.of(action);
        match device {
            Device::Keyboard => key.or(second),
            Device::Gamepad => pad,
            Device::Touch => None,
        }
    }

    /// Those of `actions` that `binding` sets off.
    pub fn actions_of(&self, actions: &[Action], binding: Binding) -> impl Iterator<Item = Action> {
        actions.iter().copied().filter(move |&action| self.of(action).contains(&Some(binding)))
    }

    /// The modifier keys that are bound to none of `actions`, and so still make shortcuts.
    pub fn free_modifiers(&self, actions: &[Action]) -> impl Iterator<Item = KeyCode> {
        let modifiers = Binding::SHORTCUT_MODIFIERS.into_iter();
        modifiers.filter(|&key| self.actions_of(actions, Binding::Key(key)).next().is_none())
    }

    /// Another of `actions` that this slot's binding would set off in the same world.
    pub fn conflict(&self, actions: &[Action], action: Action, slot: Slot) -> Option<Action> {
        self.actions_of(actions, self.get(action, slot)?)
            .find(|&other| other != action && action.world.is_none_or(|own| other.works_in(own)))
    }
}
