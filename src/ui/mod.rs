//! The look of the interface, and the controls that it is made of. Nothing here knows the game.

mod icons;
pub mod marked;
pub mod theme;
pub mod widgets;

pub use icons::Icon;
