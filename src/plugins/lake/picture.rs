//! The lake's material and scenery, and the view that is handed to them each frame.

use bevy::prelude::*;
use rules::level::World;
use scenery::{
    Texels,
    lake::{RaceState, Scenery, Uniforms},
};

use super::world::LakeWorld;
use crate::{
    plugins::screen::{Bake, Picture, Tracer, Viewing, define_tracer},
    resources::Settings,
};

use crate::plugins::screen::ShaderBuild;

define_tracer!(
    LakeMaterial,
    World::Lake,
    Uniforms,
    "lake/main.wesl",
    std::convert::identity,
    Rgba8Unorm,
    "float",
    sampler(4)
);

/// The valley is baked once, and kept for every course.
#[derive(Resource, Deref, DerefMut)]
pub struct LakeScenery(pub Scenery);

impl Bake for LakeScenery {
    const WORLD: World = World::Lake;

    fn refine(&mut self) -> bool {
        self.0.refine()
    }

    fn is_drawable(&self) -> bool {
        self.0.is_drawable()
    }

    fn take_texels(&mut self) -> Vec<(usize, Texels)> {
        self.0.take_texels()
    }
}

pub fn show_lake(
    world: Res<LakeWorld>,
    scenery: Res<LakeScenery>,
    settings: Res<Settings>,
    mut viewing: ResMut<Viewing>,
    mut picture: ResMut<Picture>,
) {
    let between_ticks = viewing.between_ticks;
    let (race, ghost) = (world.race(), world.ghost());
    viewing.viewpoint.slice =
        world.chase.slice(&race.pose(between_ticks), world.orbit, viewing.viewpoint.swing);
    if viewing.needs_tracing() && scenery.is_drawable() {
        let race_state = RaceState {
            race,
            between_ticks,
            ghost_race: ghost,
            reduced_motion: settings.reduced_motion,
        };
        picture.frame =
            Some(LakeMaterial::frame(&scenery.uniforms(&viewing.viewpoint, &race_state), &[]));
    }
}
