//! The picture: from a world's uniforms and textures to the window.

mod baking;
mod framing;
mod governor;
mod materials;
mod passes;
mod picture;
pub mod shaders;
mod viewing;
mod window;

use bevy::{prelude::*, winit::WinitSettings};

use crate::systems::Step;
pub use baking::{Bake, Baking};
pub use governor::Governor;
pub(crate) use materials::define_tracer;
pub use picture::{
    LevelDefs, Picture, ShaderVariant, ShadersCompiling, TraceTarget, TracedFrame, blank_target,
};
pub use viewing::Viewing;

pub fn plugin(app: &mut App) {
    app.add_plugins(passes::plugin)
        .init_resource::<Baking>()
        .init_resource::<Viewing>()
        .init_resource::<WinitSettings>()
        .add_systems(Startup, framing::start_governor)
        .add_systems(
            Update,
            (
                framing::restart_view.in_set(Step::Open),
                framing::advance_view.in_set(Step::Look),
                framing::frame_view.in_set(Step::Frame),
                (
                    window::grab_pointer,
                    window::pause_when_left,
                    window::apply_fullscreen,
                    window::pace_frames,
                )
                    .in_set(Step::Sync),
            ),
        );
}

pub use {
    baking::add_scenery,
    materials::{ShaderBuild, Tracer, ignore_depth},
    passes::{add_tracer, plugin as passes_plugin},
};
