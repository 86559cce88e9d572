//! What exists and when it runs: wiring only.

mod cave;
pub mod engine;
mod guide;
mod hud;
mod input;
mod lake;
mod lessons;
mod levels;
#[cfg(not(target_arch = "wasm32"))]
mod live_reload;
mod menus;
#[cfg(target_arch = "wasm32")]
mod page;
mod picture;
mod save;
mod sound;
mod viewing;

use std::io;

use bevy::prelude::*;

pub use picture::plugin as picture;

use crate::{launch::Launch, save::Storage, schedule};

/// Adds the whole game to an app that has an [`engine`] and a window.
pub fn add_game(app: &mut App, launch: Launch, storage: io::Result<Storage>) {
    schedule::order(app);
    save::add(app, storage);
    #[cfg(not(target_arch = "wasm32"))]
    live_reload::add(app, &launch);
    levels::add(app, launch);
    app.add_plugins((
        picture::plugin,
        viewing::plugin,
        input::plugin,
        cave::plugin,
        guide::plugin,
        lake::plugin,
        lessons::plugin,
        menus::plugin,
        hud::plugin,
        sound::plugin,
        #[cfg(target_arch = "wasm32")]
        page::plugin,
    ));
    schedule::keep_to_one_thread(app);
}
