//! The list of worlds. Nothing else outside their folders knows which there are.

use bevy::prelude::*;
use rules::level::World;

use crate::{
    plugins::contract::WorldPlugin,
    resources::{Action, Aid, AllActions, AllAids, ByWorld, Settings, common},
};

/// In the order of [`World::ALL`].
const PLUGINS: [WorldPlugin; World::ALL.len()] = [super::cave::PLUGIN, super::lake::PLUGIN];

pub fn plugin(app: &mut App) {
    let aids = [Aid::PROMPTS].iter().chain(PLUGINS.iter().flat_map(|world| world.aids));
    app.insert_resource(AllActions(all_actions()))
        .insert_resource(AllAids(aids.copied().collect()))
        .insert_resource(ByWorld(PLUGINS.map(|world| world.wording)));
    let mut settings = app.world_mut().resource_mut::<Settings>();
    for world in &PLUGINS {
        settings.bindings.yield_to_stored(&all_actions(), world.spare_bindings);
    }
    add_tracers(app);
    PLUGINS.iter().for_each(|world| (world.add_game)(app));
}

pub fn all_actions() -> Vec<Action> {
    PLUGINS.iter().flat_map(|world| world.actions).chain(common::ALL).copied().collect()
}

pub fn add_tracers(app: &mut App) {
    PLUGINS.iter().for_each(|world| (world.add_tracer)(app));
}

#[cfg(not(target_arch = "wasm32"))]
pub fn tools(world: World) -> &'static super::tools::Tools {
    &PLUGINS[world as usize].tools
}
