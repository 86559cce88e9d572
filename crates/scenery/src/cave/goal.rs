//! Where the goal crystal is drawn, and the light that sets it apart.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};
use rules::{
    cave::Grid,
    space::{Direction, Slice},
};

use super::{appearance::Appearance, colours::GOAL, marks::Marks, packed::snapped};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    pub centre: Vec4,
    /// The corners of the box in which the crystal's middle may be drawn.
    least: Vec4,
    most: Vec4,
}

impl Goal {
    pub fn find(grid: &Grid) -> Option<Self> {
        let centre = snapped(grid.find_crystal()?.centre);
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
        Some(Self { centre, least, most })
    }

    /// Where to draw it: as near the slice as its voxels allow, so that it shows wherever it can be
    /// won.
    pub fn nearest(&self, slice: &Slice) -> Vec4 {
        let off = (self.centre - slice.eye).dot(slice.ana);
        (self.centre - slice.ana * off).max(self.least).min(self.most)
    }
}

/// `Star` in `bindings.wgsl`: the rays round the goal, and the wave that runs out from it at a win.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct StarUniform {
    at: Vec4,
    /// In the slice's (right, up, forward).
    located: Vec3,
    /// The rays' brightness. They show even when the goal is a little outside the slice.
    rays: f32,
    colour: Vec3,
    /// Voxels that the wave has run.
    wave: f32,
    /// The direction of the first ray.
    turn: Vec2,
    /// How bright the wave's crest is, and the warmth that it leaves.
    crest: f32,
    warmth: f32,
}

impl StarUniform {
    pub fn new(at: Vec4, slice: &Slice, time: f32, marks: &Marks) -> Self {
        let located = slice.locate(at);
        let afar = (located.z * 0.25 - 0.6).clamp(0.0, 1.0);
        Self {
            at,
            located: located.truncate(),
            rays: 0.66 * afar / (1.0 + located.w * located.w * 0.25),
            colour: GOAL,
            wave: if marks.calm { 1e3 } else { marks.won * 11.0 },
            turn: Vec2::from_angle(time * 0.1),
            crest: (marks.won * 8.0).min(1.0) * 0.66,
            warmth: marks.won.min(1.0) * 0.05,
        }
    }
}
