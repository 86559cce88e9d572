//! See-through things, drawn over the picture where they fall on the slice.

use glam::Vec3;

use super::{
    Uniforms,
    parts::Rod,
    uniforms::{Group, Translucent, fill_slots},
    view::FrameView,
};
use crate::colour::{ANA_TEAL, KATA_ROSE, srgb_to_linear};

const LEAST_OPACITY: f32 = 0.01;

/// The colour of whatever lies `offset` ana of the slice.
pub fn side_colour(offset: f32) -> Vec3 {
    srgb_to_linear(if offset > 0.0 { ANA_TEAL } else { KATA_ROSE })
}

/// Gathers translucent rods into groups, as [`Parts`](super::parts::Parts) does solid ones.
pub struct Translucents<'a> {
    view: &'a FrameView<'a>,
    translucents: Vec<Translucent>,
    groups: Vec<Group>,
}

impl<'a> Translucents<'a> {
    pub fn new(view: &'a FrameView) -> Self {
        Self { view, translucents: Vec::new(), groups: Vec::new() }
    }

    /// Adds a rod that is most opaque at its outline, like a bubble.
    pub fn outline(&mut self, rod: Rod, colour: Vec3, opacity: f32) {
        self.add(rod, 0.0, colour, opacity);
    }

    /// Adds a rod that is most opaque in its middle.
    pub fn glow(&mut self, rod: Rod, colour: Vec3, opacity: f32) {
        self.add(rod, 1.0, colour, opacity);
    }

    fn add(&mut self, rod: Rod, filled: f32, colour: Vec3, opacity: f32) {
        if opacity > LEAST_OPACITY {
            let [start, end] =
                rod.balls().map(|(at, radius)| self.view.slice.locate(at).with_w(radius));
            self.translucents.push(Translucent {
                start,
                end,
                colour,
                opacity,
                filled,
                padding: Vec3::ZERO,
            });
        }
    }

    /// Makes a group of the rods added since the last call.
    pub fn end_group(&mut self) {
        let first = self.groups.last().map_or(0, |group| group.end as usize);
        if first < self.translucents.len() {
            let balls = self.translucents[first..].iter().flat_map(|translucent| {
                // Outlines are softened by half a pixel.
                [translucent.start, translucent.end]
                    .map(|at| (at.with_w(0.0), at.w + 0.01 * at.z.abs()))
            });
            self.groups.push(Group::enclosing(balls, first, self.translucents.len()));
        }
    }

    pub fn write(self, out: &mut Uniforms) {
        let count = fill_slots(&mut out.translucents, self.translucents);
        let kept =
            self.groups.into_iter().map(|group| Group { end: group.end.min(count), ..group });
        fill_slots(&mut out.translucent_groups, kept);
    }
}
