//! What the player can ask for, and the keys, buttons and fingers that ask.

mod action;
mod binding;
mod bindings;
mod controls;
mod layout;
mod lean;

pub use action::Action;
pub use binding::{Binding, KeyLabels};
pub use bindings::{Bindings, Slot};
pub use controls::{Controls, Device, Pointer, Rebinding};
pub use layout::{ChipTargets, HudLayout, Offered, PHRASE_ROOM};
pub use lean::Lean;
