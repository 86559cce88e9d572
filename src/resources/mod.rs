//! The resources that most features read. Each feature keeps its other resources in its own folder.

mod action;
mod aid;
mod binding;
mod bindings;
pub mod common;
mod notices;
mod settings;
mod states;
mod world;

pub(crate) use action::define_actions;
pub use action::{Action, AllActions, OnTouch};
pub use aid::{Aid, AllAids};
pub use binding::{Binding, Device, StickDirection};
pub use bindings::{Bindings, Slot, Spares};
pub use notices::{Notices, Phrase, count_down};
pub use settings::{Quality, Settings};
pub use states::{Menu, Screen};
pub use world::{ActiveWorld, ByWorld, Play};

pub use action::{ActionSpec, button, chord, lean};
