//! What is to be drawn this frame.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages},
};
use rules::level::World;
use scenery::{TexelFormat, Texels};

/// Which build of a world's shader draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShaderVariant {
    /// The undecorated picture with no short cuts: the baseline.
    Plain,
    /// The same picture, fast.
    Tuned,
    /// Decorated, as a phone gets it.
    Decorated,
    /// With every effect.
    Fine,
    /// The voxels that rays hit, as colours, to check against the CPU caster.
    Hits { plain: bool },
}

impl ShaderVariant {
    pub fn defs(self) -> &'static [&'static str] {
        match self {
            Self::Plain => &["PLAIN"],
            Self::Tuned => &[],
            Self::Decorated => &["DECORATED"],
            Self::Fine => &["DECORATED", "FINE"],
            Self::Hits { plain: true } => &["HITS", "PLAIN"],
            Self::Hits { plain: false } => &["HITS"],
        }
    }
}

/// The defs that a level needs of its world's shaders, beyond those of the style.
pub type LevelDefs = &'static [&'static str];

#[derive(Clone)]
pub struct TracedFrame {
    pub world: World,
    /// The tracing shader's path.
    pub shader: &'static str,
    pub defs: LevelDefs,
    pub uniforms: Vec<u8>,
}

/// Worlds write here, and the picture's systems take it to the GPU.
#[derive(Resource)]
pub struct Picture {
    pub style: ShaderVariant,
    /// Pixels traced.
    pub size: UVec2,
    /// What to trace this frame. With none, the last frame stays up.
    pub frame: Option<TracedFrame>,
    /// New contents for a world's texture slots.
    pub texels: Vec<(World, usize, Texels)>,
    pub brightness: f32,
    /// From 0, faded out, to 1.
    pub opacity: f32,
}

impl Default for Picture {
    fn default() -> Self {
        Self {
            style: ShaderVariant::Decorated,
            size: UVec2::ONE,
            frame: None,
            texels: Vec::new(),
            brightness: 1.0,
            opacity: 1.0,
        }
    }
}

impl Picture {
    pub fn upload(&mut self, world: World, texels: Vec<(usize, Texels)>) {
        self.texels.extend(texels.into_iter().map(|(slot, texels)| (world, slot, texels)));
    }
}

/// The offscreen target that worlds are traced into, and the cameras on either side of it.
#[derive(Resource, Clone)]
pub struct TraceTarget {
    pub traced: Handle<Image>,
    pub tracing_camera: Entity,
    pub presenting_camera: Entity,
}

/// Whether a shader is still being compiled. The render world writes it, and the game reads it.
#[derive(Resource, Clone, Default)]
pub struct ShadersCompiling(Arc<AtomicBool>);

impl ShadersCompiling {
    pub fn get(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn set(&self, compiling: bool) {
        self.0.store(compiling, Ordering::Relaxed);
    }
}

fn extent(size: UVec2) -> Extent3d {
    Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

pub fn blank_target(size: UVec2) -> Image {
    let format = TextureFormat::Rgba8UnormSrgb;
    let mut image = Image::new_uninit(extent(size), TextureDimension::D2, format, default());
    image.texture_descriptor.usage |= TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
    image
}

pub fn texture(Texels { size, format, bytes }: Texels) -> Image {
    let format = match format {
        TexelFormat::R32Uint => TextureFormat::R32Uint,
        TexelFormat::Rgba32Uint => TextureFormat::Rgba32Uint,
        TexelFormat::Rg16Float => TextureFormat::Rg16Float,
        TexelFormat::Rgba8Unorm => TextureFormat::Rgba8Unorm,
    };
    Image::new(extent(size), TextureDimension::D2, bytes, format, RenderAssetUsages::RENDER_WORLD)
}
