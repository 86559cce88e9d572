//! The look of the interface, and the controls that it is made of. Nothing here knows the game.

pub mod entry;
mod icons;
pub mod marked;
mod other_scripts;
pub mod theme;
pub mod widgets;

pub use icons::Icon;
