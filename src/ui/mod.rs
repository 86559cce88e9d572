//! Everything that egui draws.

pub mod flatland;
pub mod hud;
mod hulls;
mod icons;
mod marked;
pub mod menus;
mod scores;
pub mod theme;
mod widgets;

pub use scores::{count_flips, describe};
pub use widgets::{focus, forget_focus};
