//! What a world's folder gives to the rest of the game. Shared code knows no more of a world than
//! this and [`Play`](crate::resources::Play).

use bevy::prelude::*;

use crate::{
    plugins::menus::Wording,
    resources::{Action, Aid, Spares},
};

pub struct WorldPlugin {
    pub actions: &'static [Action],
    pub spare_bindings: &'static [Spares],
    pub aids: &'static [Aid],
    pub wording: Wording,
    /// Adds its tracing passes, which the renderer needs even with no game.
    pub add_tracer: fn(&mut App),
    /// Adds all else: its state of play, scenery, HUD, lessons and sounds.
    pub add_game: fn(&mut App),
    #[cfg(not(target_arch = "wasm32"))]
    pub tools: super::tools::Tools,
}
