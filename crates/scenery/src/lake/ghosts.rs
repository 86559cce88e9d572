//! See-through things, drawn over the picture where they fall on the slice.

use glam::{Vec3, Vec4};

use super::{
    Uniforms,
    parts::Rod,
    uniforms::{Bunch, Ghost, fill},
    view::FrameView,
};
use crate::colour::{ANA_TEAL, KATA_ROSE, srgb_to_linear};

const FAINTEST: f32 = 0.01;

/// The colour of whatever lies `offset` ana of the slice.
pub fn side_colour(offset: f32) -> Vec3 {
    srgb_to_linear(if offset > 0.0 { ANA_TEAL } else { KATA_ROSE })
}

/// Gathers ghosts into bunches, as [`Parts`](super::parts::Parts) does parts.
pub struct Ghosts<'a> {
    view: &'a FrameView<'a>,
    ghosts: Vec<Ghost>,
    bunches: Vec<Bunch>,
}

impl<'a> Ghosts<'a> {
    pub fn new(view: &'a FrameView) -> Self {
        Self { view, ghosts: Vec::new(), bunches: Vec::new() }
    }

    /// Like a bubble: strongest at its outline.
    pub fn outline(&mut self, rod: Rod, colour: Vec3, opacity: f32) {
        self.add(rod, 0.0, colour, opacity);
    }

    /// Like a puff of light: strongest in its middle.
    pub fn glow(&mut self, rod: Rod, colour: Vec3, opacity: f32) {
        self.add(rod, 1.0, colour, opacity);
    }

    fn add(&mut self, rod: Rod, filled: f32, colour: Vec3, opacity: f32) {
        if opacity > FAINTEST {
            let [start, end] =
                rod.balls().map(|(at, radius)| self.view.slice.locate(at).with_w(radius));
            self.ghosts.push(Ghost {
                start,
                end,
                colour: colour.extend(opacity),
                style: Vec4::X * filled,
            });
        }
    }

    /// Bunches the ghosts added since the last call.
    pub fn close_bunch(&mut self) {
        let first = self.bunches.last().map_or(0, |bunch| bunch.end as usize);
        if first < self.ghosts.len() {
            let balls = self.ghosts[first..].iter().flat_map(|ghost| {
                // Outlines are softened by half a pixel.
                [ghost.start, ghost.end].map(|at| (at.with_w(0.0), at.w + 0.01 * at.z.abs()))
            });
            self.bunches.push(Bunch::round(balls, first, self.ghosts.len()));
        }
    }

    pub fn write(self, out: &mut Uniforms) {
        let count = fill(&mut out.ghosts, self.ghosts);
        let kept =
            self.bunches.into_iter().map(|bunch| Bunch { end: bunch.end.min(count), ..bunch });
        fill(&mut out.ghost_bunches, kept);
    }
}
