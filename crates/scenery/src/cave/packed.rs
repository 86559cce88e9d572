//! Two vectors in 16 bytes, as 16-bit fixed-point numbers. When neighbouring pixels read different
//! entries of a uniform list, each word read is slow, so entries are kept small.

use bytemuck::{Pod, Zeroable};
use glam::Vec4;

/// Steps in a unit of `place`, whose numbers run from −128 to 128.
pub const PLACE_STEPS: f32 = 256.0;
/// The same for `look`, whose numbers run from −16 to 16.
pub const LOOK_STEPS: f32 = 2048.0;

/// `place_in` and `look_in` in `bindings.wgsl` unpack it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct PackedPair([[i16; 4]; 2]);

impl PackedPair {
    pub fn new(place: Vec4, look: Vec4) -> Self {
        Self(
            [place * PLACE_STEPS, look * LOOK_STEPS]
                .map(|steps| (steps + 0.5).floor().as_i16vec4().into()),
        )
    }
}

/// The nearest place that packs exactly, lies on no voxel's face, and is in the same voxel.
pub fn snapped(place: Vec4) -> Vec4 {
    place.floor()
        + (place.fract_gl() * PLACE_STEPS).round().clamp(Vec4::ONE, Vec4::splat(PLACE_STEPS - 1.0))
            / PLACE_STEPS
}
