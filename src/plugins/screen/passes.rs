//! The fullscreen passes, which take the [`Picture`] to the GPU. They need no window and no game, so
//! `shot` and `bench` use them too.

use bevy::{
    asset::AssetEventSystems,
    camera::{
        CameraOutputMode, CameraUpdateSystems, NormalizedRenderTarget, RenderTarget, ScalingMode,
        visibility::{NoFrustumCulling, RenderLayers},
    },
    core_pipeline::{Core2d, tonemapping::Tonemapping, upscaling::upscaling},
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
        render_asset::RenderAssets,
        render_resource::{CachedPipelineState, PipelineCache, PipelineDescriptor},
        renderer::{RenderContext, ViewQuery},
        texture::GpuImage,
        view::ViewTarget,
    },
    shader::ShaderCacheError,
    sprite_render::Material2dPlugin,
};
use scenery::Texels;

use super::{
    materials::{PresentMaterial, ShaderBuild},
    picture::{Picture, ShadersCompiling, TraceTarget, blank_target, texture},
    shaders,
};
use crate::host;

use super::Tracer;

const TRACING_LAYER: RenderLayers = RenderLayers::layer(1);

pub fn plugin(app: &mut App) {
    shaders::load(&mut app.world_mut().resource_mut());
    let compiling = ShadersCompiling::default();
    app.insert_resource(compiling.clone())
        .insert_resource(RenderErrorHandler(explain_render_error))
        .init_resource::<Picture>()
        .add_plugins(Material2dPlugin::<PresentMaterial>::default())
        .init_resource::<NewTextures>()
        .add_systems(PreStartup, spawn_trace_target)
        .add_systems(PostUpdate, upload_textures)
        .add_systems(
            PostUpdate,
            present_picture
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

/// Adds the pass that traces a world.
pub fn add_tracer<M: Tracer>(app: &mut App) {
    app.add_plugins(Material2dPlugin::<M>::default())
        .add_systems(PreStartup, spawn_tracer::<M>)
        .add_systems(PostUpdate, feed_tracer::<M>.after(upload_textures).before(present_picture));
}

/// A camera that sees a unit quad and no more.
fn quad_camera(order: isize, output_mode: CameraOutputMode) -> impl Bundle {
    let scaling_mode = ScalingMode::Fixed { width: 1.0, height: 1.0 };
    let projection =
        OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() };
    // The quad covers all; and while a shader compiles, the last picture is better than none.
    let camera = Camera { order, output_mode, clear_color: ClearColorConfig::None, ..default() };
    (Camera2d, camera, Projection::from(projection), Msaa::Off, Tonemapping::None)
}

fn quad(meshes: &mut Assets<Mesh>) -> impl Bundle {
    (Mesh2d(meshes.add(Rectangle::new(1.0, 1.0))), NoFrustumCulling)
}

fn spawn_trace_target(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<PresentMaterial>>,
) {
    let traced = images.add(blank_target(UVec2::ONE));
    let present = materials
        .add(PresentMaterial { grade: PresentMaterial::grade(1.0, 0.0), traced: traced.clone() });
    commands.spawn((quad(&mut meshes), MeshMaterial2d(present)));
    let target = RenderTarget::from(traced.clone());
    let tracing_camera =
        commands.spawn((quad_camera(-1, CameraOutputMode::Skip), target, TRACING_LAYER)).id();
    let presenting_camera = commands.spawn(quad_camera(0, default())).id();
    commands.insert_resource(TraceTarget { traced, tracing_camera, presenting_camera });
}

fn spawn_tracer<M: Tracer>(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<M>>,
) {
    let blank = images.add(texture(Texels {
        size: UVec2::ONE,
        format: M::PLACEHOLDER_FORMAT,
        bytes: vec![0; 4],
    }));
    commands.spawn((
        quad(&mut meshes),
        MeshMaterial2d(materials.add(M::new(blank))),
        TRACING_LAYER,
    ));
}

/// The textures that were uploaded this frame. Each of a world's tracers takes them.
#[derive(Resource, Default)]
struct NewTextures(Vec<(rules::level::World, usize, Handle<Image>)>);

fn upload_textures(
    mut picture: ResMut<Picture>,
    mut images: ResMut<Assets<Image>>,
    mut new: ResMut<NewTextures>,
) {
    let upload = |(world, slot, texels)| (world, slot, images.add(texture(texels)));
    new.0 = picture.texels.drain(..).map(upload).collect();
}

fn feed_tracer<M: Tracer>(
    picture: Res<Picture>,
    textures: Res<NewTextures>,
    quad: Single<(&MeshMaterial2d<M>, &mut Transform)>,
    mut materials: ResMut<Assets<M>>,
    mut last_build: Local<ShaderBuild>,
) {
    let Picture { style, frame, .. } = &*picture;
    let (material, mut transform) = quad.into_inner();
    let Some(mut material) = materials.get_mut(material) else { return };
    for (_, slot, image) in textures.0.iter().filter(|(world, ..)| *world == M::WORLD) {
        *material.texture(*slot) = image.clone();
    }
    let frame = frame.as_ref().filter(|frame| frame.world == M::WORLD);
    let build = ShaderBuild { style: *style, defs: frame.map_or(last_build.defs, |it| it.defs) };
    let uniforms = frame.filter(|frame| frame.shader == M::SHADER).map(|frame| &frame.uniforms[..]);
    if std::mem::replace(&mut *last_build, build) != build || uniforms.is_some() {
        material.show(build, uniforms);
    }
    // A pass that is not in use is drawn too, at no size, so that its shader is compiled in time.
    let scale = Vec3::new(if uniforms.is_some() { 1.0 } else { 0.0 }, 1.0, 1.0);
    transform.set_if_neq(Transform::from_scale(scale));
}

fn present_picture(
    mut picture: ResMut<Picture>,
    trace_target: Res<TraceTarget>,
    quad: Single<&MeshMaterial2d<PresentMaterial>>,
    mut cameras: Query<(&mut Camera, &mut Projection)>,
    mut materials: ResMut<Assets<PresentMaterial>>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let tracing = picture.frame.take().is_some();
    let (mut camera, mut projection) = cameras.get_mut(trace_target.tracing_camera)?;
    camera.is_active = tracing;
    let mut traced = images.get_mut(&trace_target.traced).ok_or("the traced image is gone")?;
    let resized = tracing && traced.size() != picture.size;
    if resized {
        *traced = blank_target(picture.size);
        // Otherwise the camera learns of its target's new size a frame late.
        projection.set_changed();
    }
    let mut material = materials.get_mut(*quad).ok_or("the present material is gone")?;
    let grade = PresentMaterial::grade(picture.brightness, picture.opacity);
    // Writing to the material also binds the resized image afresh.
    if resized || material.grade != grade {
        material.grade = grade;
    }
    Ok(())
}

/// Runs in the render world. The engine would bring the traced pixels to their target with another
/// fullscreen pass; they are already of its size and format, so a copy does.
fn copy_traced(
    view: ViewQuery<(&ViewTarget, &ExtractedCamera)>,
    images: Res<RenderAssets<GpuImage>>,
    mut context: RenderContext,
) {
    let (view, camera) = view.into_inner();
    if let (CameraOutputMode::Skip, Some(NormalizedRenderTarget::Image(target))) =
        (camera.output_mode, &camera.target)
        && let Some(GpuImage { texture: to, .. }) = images.get(&target.handle)
        && let from = view.main_texture()
        && from.size() == to.size()
    {
        context.command_encoder().copy_texture_to_texture(
            from.as_image_copy(),
            to.as_image_copy(),
            to.size(),
        );
    }
}

/// Runs in the render world. Only the game's own pipelines count: on WebGL2, one of Bevy's
/// pipelines never finishes, as it needs a compute shader.
fn report_compiling(pipelines: Res<PipelineCache>, compiling: Res<ShadersCompiling>) {
    let ours = pipelines.pipelines().filter(|pipeline| match &pipeline.descriptor {
        PipelineDescriptor::RenderPipelineDescriptor(descriptor) => {
            descriptor.fragment.as_ref().is_some_and(|fragment| shaders::is_ours(&fragment.shader))
        }
        _ => false,
    });
    let mut waiting = false;
    for pipeline in ours {
        match &pipeline.state {
            CachedPipelineState::Ok(_) => {}
            CachedPipelineState::Err(
                error @ (ShaderCacheError::ProcessShaderError(_)
                | ShaderCacheError::CreateShaderModule(_)),
            ) => host::fail(&format!("A shader would not compile: {error}")),
            _ => waiting = true,
        }
    }
    compiling.set(waiting);
}

/// The engine would quit without a word to the player.
fn explain_render_error(error: &RenderError, _: &mut World, _: &mut World) -> RenderErrorPolicy {
    host::fail(&format!("The graphics driver has failed ({:?}). {}", error.ty, error.description));
    RenderErrorPolicy::StopRendering
}
