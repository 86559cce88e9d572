//! How the slice meets the screen this frame, in either world.

use bevy::prelude::*;
use rules::space::{Lens, Slice};
use scenery::Viewpoint;

#[derive(Resource)]
pub struct Viewing {
    pub viewpoint: Viewpoint,
    /// Progress into the level view, before easing: 0 to 1.
    pub swing: f32,
    /// How far the picture is from the last tick but one to the last: 0 to 1. It holds in a pause.
    pub between_ticks: f32,
    /// The share of the player's lens that is used. A world may narrow it.
    pub lens_share: f32,
    /// Frames still to trace. A paused world is traced only when something changes.
    pub frames_due: u8,
}

impl Default for Viewing {
    fn default() -> Self {
        let viewpoint = Viewpoint {
            slice: Slice::squared_up(Vec4::ZERO),
            lens: Lens::new(Lens::DEFAULT_FOV_DEGREES, Vec2::ONE),
            size: UVec2::ONE,
            time: 0.0,
            swing: 0.0,
        };
        Self { viewpoint, swing: 0.0, between_ticks: 1.0, lens_share: 1.0, frames_due: 0 }
    }
}

impl Viewing {
    pub fn needs_tracing(&self) -> bool {
        self.frames_due > 0
    }

    /// A new texture or size takes the engine a frame or two to bring to the screen.
    pub fn retrace(&mut self) {
        self.frames_due = 3;
    }
}
