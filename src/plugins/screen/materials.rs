//! The materials of the fullscreen passes: one that traces each world, and one that presents the result.

use bevy::{
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, CompareFunction, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{Material2d, Material2dKey, Material2dPipeline},
};
use rules::level::World;
use scenery::TexelFormat;

use super::{
    picture::{LevelDefs, ShaderVariant, TracedFrame},
    shaders,
};

/// Which build of its shader a material uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShaderBuild {
    pub style: ShaderVariant,
    pub defs: LevelDefs,
}

impl Default for ShaderBuild {
    fn default() -> Self {
        Self { style: ShaderVariant::Decorated, defs: &[] }
    }
}

/// What the app needs of a world's material.
pub trait Tracer: Material2d<Data = ShaderBuild> {
    /// The world whose textures it reads.
    const WORLD: World;
    /// Its path within `assets/shaders`.
    const SHADER: &str;
    /// The format of the one-pixel texture that fills its slots at first.
    const PLACEHOLDER_FORMAT: TexelFormat;

    fn new(blank: Handle<Image>) -> Self;
    fn texture(&mut self, slot: usize) -> &mut Handle<Image>;
    fn show(&mut self, build: ShaderBuild, uniforms: Option<&[u8]>);

    fn frame(uniforms: &impl bytemuck::Pod, defs: LevelDefs) -> TracedFrame {
        let uniforms = bytemuck::bytes_of(uniforms).into();
        TracedFrame { world: Self::WORLD, shader: Self::SHADER, defs, uniforms }
    }
}

/// Each pass is one quad, with nothing in front or behind.
pub fn ignore_depth(descriptor: &mut RenderPipelineDescriptor) {
    if let Some(depth) = &mut descriptor.depth_stencil {
        (depth.depth_write_enabled, depth.depth_compare) =
            (Some(false), Some(CompareFunction::Always));
    }
}

/// Defines a world's material: its uniforms at binding 0, and four textures at 1, 2, 3 and 5.
/// `$variant` picks its build from the one that is asked for. It is a macro because
/// the engine's derive wants the textures' sample type as a literal.
macro_rules! define_tracer {
    ($name:ident, $world:expr, $uniforms:ty, $shader:expr, $variant:expr, $blank:ident, $sample:literal $(, $sampler:meta)?) => {
        #[derive(Asset, bevy::render::render_resource::AsBindGroup, Clone, TypePath)]
        #[bind_group_data(ShaderBuild)]
        pub struct $name {
            /// The scenery crate lays these out, and the shader declares what they mean.
            #[uniform(0)]
            uniforms: [UVec4; size_of::<$uniforms>() / size_of::<UVec4>()],
            #[texture(1, sample_type = $sample)]
            $(#[$sampler])?
            first: Handle<Image>,
            #[texture(2, sample_type = $sample)]
            second: Handle<Image>,
            #[texture(3, sample_type = $sample)]
            third: Handle<Image>,
            #[texture(5, sample_type = $sample)]
            fourth: Handle<Image>,
            build: ShaderBuild,
        }

        const _: () = {
            use bevy::{
                mesh::MeshVertexBufferLayoutRef,
                render::render_resource::{RenderPipelineDescriptor, SpecializedMeshPipelineError},
                shader::ShaderRef,
                sprite_render::{Material2d, Material2dKey, Material2dPipeline},
            };
            use scenery::TexelFormat;
            use $crate::plugins::screen::{Tracer, ignore_depth, shaders};

            impl From<&$name> for ShaderBuild {
                fn from(material: &$name) -> Self {
                    material.build
                }
            }

            impl Tracer for $name {
                const WORLD: World = $world;
                const SHADER: &str = $shader;
                const PLACEHOLDER_FORMAT: TexelFormat = TexelFormat::$blank;

                fn new(blank: Handle<Image>) -> Self {
                    let [first, second, third, fourth] = [(); 4].map(|()| blank.clone());
                    Self { uniforms: [UVec4::ZERO; _], first, second, third, fourth, build: ShaderBuild::default() }
                }

                fn texture(&mut self, slot: usize) -> &mut Handle<Image> {
                    let slots = [&mut self.first, &mut self.second, &mut self.third, &mut self.fourth];
                    slots.into_iter().nth(slot).expect("four slots")
                }

                fn show(&mut self, build: ShaderBuild, uniforms: Option<&[u8]>) {
                    self.build = ShaderBuild { style: $variant(build.style), ..build };
                    if let Some(uniforms) = uniforms {
                        bytemuck::cast_slice_mut(&mut self.uniforms).copy_from_slice(uniforms);
                    }
                }
            }

            impl Material2d for $name {
                fn fragment_shader() -> ShaderRef {
                    shaders::handle($shader).into()
                }

                fn specialize(
                    _: &Material2dPipeline,
                    descriptor: &mut RenderPipelineDescriptor,
                    _: &MeshVertexBufferLayoutRef,
                    key: Material2dKey<Self>,
                ) -> Result<(), SpecializedMeshPipelineError> {
                    ignore_depth(descriptor);
                    if let Some(fragment) = &mut descriptor.fragment {
                        let ShaderBuild { style, defs } = key.bind_group_data;
                        fragment.shader_defs.extend(style.defs().iter().chain(defs).map(|&def| def.into()));
                    }
                    Ok(())
                }
            }
        };
    };
}
pub(crate) use define_tracer;

#[derive(Asset, AsBindGroup, Clone, TypePath)]
pub struct PresentMaterial {
    /// From [`Self::grade`].
    #[uniform(0)]
    pub grade: Vec4,
    #[texture(1)]
    #[sampler(2)]
    pub traced: Handle<Image>,
}

impl PresentMaterial {
    pub fn grade(brightness: f32, opacity: f32) -> Vec4 {
        Vec4::new(brightness, opacity, 0.0, 0.0)
    }
}

impl Material2d for PresentMaterial {
    fn fragment_shader() -> ShaderRef {
        shaders::handle("present.wesl").into()
    }

    fn specialize(
        _: &Material2dPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        ignore_depth(descriptor);
        Ok(())
    }
}
