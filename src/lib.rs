//! Katabasis & Wake: a cave and a lake in four dimensions.
//!
//! Imports run one way: the command line, the plugins, the order of a frame, the shared resources,
//! and then the widgets and the host.

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod host;
pub mod plugins;
pub mod resources;
mod systems;
#[cfg(not(target_arch = "wasm32"))]
mod timing;
pub mod ui;

use bevy::prelude::*;

use crate::plugins::{levels::Launch, save::Storage};

/// Opens the window, and returns when it closes.
pub fn play(launch: Launch) -> AppExit {
    let mut app = App::new();
    app.add_plugins(plugins::engine::windowed());
    plugins::add_game(&mut app, launch, Storage::platform());
    app.run()
}
