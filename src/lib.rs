//! Katabasis & Wake: a cave and a lake in four dimensions.
//!
//! Imports run one way: plugins, then systems and the interface, then resources and messages, then
//! the rules.

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod host;
pub mod input;
pub mod launch;
pub mod lessons;
pub mod levels;
pub mod link;
pub mod notices;
pub mod plugins;
pub mod render;
pub mod requests;
pub mod save;
mod schedule;
pub mod session;
pub mod sound;
pub mod states;
mod systems;
pub mod timing;
pub mod ui;
pub mod viewing;
pub mod worlds;

use bevy::prelude::*;

/// Opens the window, and returns when it closes.
pub fn play(launch: launch::Launch) -> AppExit {
    let mut app = App::new();
    app.add_plugins(plugins::engine::windowed());
    plugins::add_game(&mut app, launch, save::Storage::platform());
    app.run()
}
