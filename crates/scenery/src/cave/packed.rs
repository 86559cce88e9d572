//! A position and a colour in 16 bytes, as 16-bit fixed-point numbers. A uniform list is slow to
//! read when neighbouring pixels read different entries, so entries are kept small.

use bytemuck::{Pod, Zeroable};
use glam::Vec4;

/// Steps in a unit of `position`, whose numbers run from −128 to 128.
pub const POSITION_STEPS: f32 = 256.0;
/// Steps in a unit of `colour`, whose numbers run from −16 to 16.
pub const COLOUR_STEPS: f32 = 2048.0;

/// `unpack_position` and `unpack_colour` in `bindings.wesl` unpack it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct PackedPair([[i16; 4]; 2]);

impl PackedPair {
    pub fn new(position: Vec4, colour: Vec4) -> Self {
        Self([position * POSITION_STEPS, colour * COLOUR_STEPS].map(whole_steps))
    }
}

pub fn whole_steps(steps: Vec4) -> [i16; 4] {
    (steps + 0.5).floor().as_i16vec4().into()
}

/// The nearest position that packs exactly, lies on no voxel's face, and is in the same voxel.
pub fn snap_for_packing(position: Vec4) -> Vec4 {
    position.floor()
        + (position.fract_gl() * POSITION_STEPS)
            .round()
            .clamp(Vec4::ONE, Vec4::splat(POSITION_STEPS - 1.0))
            / POSITION_STEPS
}
