//! What both worlds hand to their shaders.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec4};
use rules::space::{Lens, Slice};

/// Everything about a frame that is the same in both worlds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    pub slice: Slice,
    pub lens: Lens,
    /// Pixels traced, across and down.
    pub size: UVec2,
    /// Seconds, for whatever moves by itself.
    pub time: f32,
    /// How far the slice has [swung](Slice::swung) into the level view, from 0 to 1.
    pub swing: f32,
}

/// `Camera` in `slice.wesl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct CameraUniform {
    eye: Vec4,
    right: Vec4,
    up: Vec4,
    forward: Vec4,
    ana: Vec4,
    tan_half_view: [f32; 2],
    time: f32,
    swing: f32,
    size: [f32; 2],
    pixel_width: f32,
    padding: f32,
}

impl From<&Viewpoint> for CameraUniform {
    fn from(view: &Viewpoint) -> Self {
        let Slice { eye, right, up, forward, ana } = view.slice;
        Self {
            eye,
            right,
            up,
            forward,
            ana,
            tan_half_view: view.lens.tan_half_fov.into(),
            time: view.time,
            swing: view.swing,
            size: view.size.as_vec2().into(),
            pixel_width: 2.0 * view.lens.tan_half_fov.y / view.size.y.max(1) as f32,
            padding: 0.0,
        }
    }
}

/// A texture's contents, row by row.
#[derive(Clone, Debug, PartialEq)]
pub struct Texels {
    pub size: UVec2,
    pub format: TexelFormat,
    pub bytes: Vec<u8>,
}

/// Integer formats are read with `textureLoad`; the others are filtered, and clamp at their edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TexelFormat {
    R32Uint,
    Rgba32Uint,
    Rg16Float,
    Rgba8Unorm,
}
