//! The menus. They send requests, and never touch a world.

pub mod alert;
pub mod boats;
pub mod controls;
pub mod endless;
pub mod levels;
mod page;
pub mod pause;
pub mod results;
mod seed;
pub mod seeing_w;
pub mod settings;
pub mod title;
