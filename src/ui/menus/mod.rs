//! The menus. They send requests, and never touch a world.

pub mod boats;
pub mod controls;
pub mod endless;
pub mod levels;
mod page;
pub mod pause;
pub mod problem;
pub mod results;
pub mod seeing_w;
pub mod settings;
pub mod title;
