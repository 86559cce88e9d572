//! Where the goal crystal is drawn, and the light that sets it apart.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};
use rules::{
    cave::{Cells, CrystalBounds},
    space::{Direction, Slice},
};

use super::{
    appearance::Appearance, colours::GOAL_COLOUR, overlay::Overlay, packed::snap_for_packing,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    pub centre: Vec4,
    /// The corners of the box in which the crystal's middle may be drawn.
    least: Vec4,
    most: Vec4,
}

impl Goal {
    pub fn new(cells: &Cells, crystal: CrystalBounds) -> Self {
        let (grid, centre) = (cells.grid(), snap_for_packing(crystal.centre));
        let is_goal =
            |at: Vec4| Appearance::of(grid.get(at.floor().as_ivec4())) == Appearance::Goal;
        let (mut least, mut most) = (centre, centre);
        for to in Direction::ALL {
            let mut end = centre;
            while is_goal(end + to.vector() * 0.75) {
                end += to.vector() * 0.5;
            }
            (least, most) = (least.min(end), most.max(end));
        }
        Self { centre, least, most }
    }

    /// The goal is drawn as near the slice as its voxels allow, so that it shows wherever it can be
    /// won.
    pub fn drawn_at(&self, slice: &Slice) -> Vec4 {
        let ana_offset = (self.centre - slice.eye).dot(slice.ana);
        (self.centre - slice.ana * ana_offset).max(self.least).min(self.most)
    }
}

/// `Goal` in `bindings.wesl`: the rays round the goal, and the wave that runs out from it at a win.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct GoalUniform {
    at: Vec4,
    /// In the slice's (right, up, forward).
    in_slice: Vec3,
    /// The rays show even when the goal is a little outside the slice.
    ray_brightness: f32,
    colour: Vec3,
    /// In voxels.
    wave_radius: f32,
    /// A unit direction on the screen.
    first_ray: Vec2,
    crest_brightness: f32,
    /// The brightness that the wave leaves behind it.
    warmth: f32,
}

impl GoalUniform {
    pub fn new(at: Vec4, slice: &Slice, time: f32, overlay: &Overlay) -> Self {
        let in_slice = slice.locate(at);
        let distance_fade = (in_slice.z * 0.25 - 0.6).clamp(0.0, 1.0);
        Self {
            at,
            in_slice: in_slice.truncate(),
            ray_brightness: 0.66 * distance_fade / (1.0 + in_slice.w * in_slice.w * 0.25),
            colour: GOAL_COLOUR,
            wave_radius: if overlay.reduced_motion {
                1e3
            } else {
                overlay.seconds_since_win * 11.0
            },
            first_ray: Vec2::from_angle(time * 0.1),
            crest_brightness: (overlay.seconds_since_win * 8.0).min(1.0) * 0.66,
            warmth: overlay.seconds_since_win.min(1.0) * 0.05,
        }
    }
}
