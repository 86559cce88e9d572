//! A folder or a file for each feature. Worlds import the other features, and never the reverse.

pub mod cave;
mod contract;
pub mod editor;
pub mod engine;
pub mod flatland;
pub mod hud;
pub mod input;
pub mod lake;
pub mod lessons;
pub mod levels;
#[cfg(not(target_arch = "wasm32"))]
mod live_reload;
pub mod menus;
#[cfg(target_arch = "wasm32")]
mod page;
pub mod save;
pub mod screen;
pub mod sound;
#[cfg(not(target_arch = "wasm32"))]
pub mod tools;
pub mod worlds;

use std::io;

use bevy::prelude::*;

use crate::systems::{keep_to_one_thread, order_frame};
use levels::Launch;
use save::Storage;

/// Adds the whole game to an app that has an [`engine`] and a window.
pub fn add_game(app: &mut App, launch: Launch, storage: io::Result<Storage>) {
    order_frame(app);
    save::add(app, storage);
    #[cfg(not(target_arch = "wasm32"))]
    live_reload::add(app, &launch);
    levels::add(app, launch);
    app.add_plugins((
        screen::plugin,
        input::plugin,
        menus::plugin,
        hud::plugin,
        flatland::plugin,
        editor::plugin,
        sound::plugin,
        worlds::plugin,
        #[cfg(target_arch = "wasm32")]
        page::plugin,
    ));
    keep_to_one_thread(app);
}
