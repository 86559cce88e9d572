//! The fullscreen passes. It needs no window and no game, so `shot` and `bench` use it too.

use bevy::{
    asset::AssetEventSystems,
    camera::CameraUpdateSystems,
    core_pipeline::{Core2d, upscaling::upscaling},
    prelude::*,
    render::{Render, RenderApp, RenderSystems, error_handler::RenderErrorHandler},
    sprite_render::Material2dPlugin,
};

use crate::{
    render::{CaveMaterial, Compiling, LakeMaterial, Picture, PresentMaterial, shaders},
    systems::picture::*,
};

pub fn plugin(app: &mut App) {
    let imports = shaders::load(&mut app.world_mut().resource_mut());
    let compiling = Compiling::default();
    app.insert_resource(imports)
        .insert_resource(compiling.clone())
        .insert_resource(RenderErrorHandler(explain_render_error))
        .init_resource::<Picture>()
        .add_plugins((
            Material2dPlugin::<CaveMaterial>::default(),
            Material2dPlugin::<LakeMaterial>::default(),
            Material2dPlugin::<PresentMaterial>::default(),
        ))
        .add_systems(
            PreStartup,
            (spawn_trace_target, spawn_tracer::<CaveMaterial>, spawn_tracer::<LakeMaterial>),
        )
        .add_systems(
            PostUpdate,
            (feed_tracer::<CaveMaterial>, feed_tracer::<LakeMaterial>, present_picture)
                .chain()
                .before(AssetEventSystems)
                .before(CameraUpdateSystems)
                .before(TransformSystems::Propagate),
        );
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render
            .insert_resource(compiling)
            .add_systems(Core2d, copy_traced.after(upscaling))
            .add_systems(Render, report_compiling.in_set(RenderSystems::Cleanup));
    }
}
