//! The solid pieces that the boat and the cat are made of.

use glam::{Vec3, Vec4};

use super::{
    Uniforms,
    uniforms::{Group, Part, fill_slots},
    view::FrameView,
};

/// All points within reach of a segment, the reach changing evenly from one end to the other.
#[derive(Clone, Copy, Debug)]
pub struct Rod {
    pub ends: [Vec4; 2],
    pub radii: [f32; 2],
}

impl Rod {
    pub fn capsule(from: Vec4, to: Vec4, radius: f32) -> Self {
        Self { ends: [from, to], radii: [radius; 2] }
    }

    pub fn tapered(from: Vec4, to: Vec4, radii: [f32; 2]) -> Self {
        Self { ends: [from, to], radii }
    }

    pub fn ball(centre: Vec4, radius: f32) -> Self {
        Self::capsule(centre, centre, radius)
    }

    pub fn balls(self) -> [(Vec4, f32); 2] {
        [0, 1].map(|end| (self.ends[end], self.radii[end]))
    }
}

/// Each [`Finish`]'s number in a [`Part`].
const PAINT_FINISH: u32 = 0;
pub const HULL_FINISH: u32 = 1;
pub const FUR_FINISH: u32 = 2;
pub const LAMP_FINISH: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub enum Finish {
    Paint(Vec3),
    /// Paint with a cream stripe along each side.
    Hull(Vec3),
    Fur {
        colour: Vec3,
        stripes_per_metre: f32,
    },
    /// `glow` is the multiple of its colour that it gives off.
    Lamp {
        colour: Vec3,
        glow: f32,
    },
}

/// Gathers parts into groups, which the shader skips whole when a ray misses their bounding ball.
pub struct Parts<'a> {
    view: &'a FrameView<'a>,
    rods: Vec<(Rod, Finish)>,
    groups: Vec<Group>,
}

impl<'a> Parts<'a> {
    pub fn new(view: &'a FrameView) -> Self {
        Self { view, rods: Vec::new(), groups: Vec::new() }
    }

    pub fn count(&self) -> u32 {
        self.rods.len() as u32
    }

    /// Adds a rod, unless the slice misses it.
    pub fn add(&mut self, rod: Rod, finish: Finish) {
        let sides = rod.balls().map(|(at, radius)| self.view.ana_offset(at) / radius);
        if !sides.iter().all(|&side| side > 1.0) && !sides.iter().all(|&side| side < -1.0) {
            self.rods.push((rod, finish));
        }
    }

    /// Makes a group of the parts added since the last call.
    pub fn end_group(&mut self) {
        let first = self.groups.last().map_or(0, |group| group.end as usize);
        if first < self.rods.len() {
            let balls = self.balls(first);
            self.groups.push(Group::enclosing(balls, first, self.rods.len()));
        }
    }

    /// Rays stay in the slice, so only the parts' projections onto it need bounding.
    fn balls(&self, first: usize) -> impl Iterator<Item = (Vec4, f32)> + Clone {
        let balls = self.rods[first..].iter().flat_map(|(rod, _)| rod.balls());
        balls.map(|(at, radius)| (self.view.onto_slice(at), radius))
    }

    /// The deck must be in `out` already.
    pub fn write(self, out: &mut Uniforms) {
        let deck = (self.view.onto_slice(out.deck.centre), out.deck.half_size.length());
        out.bounds = Group::enclosing(self.balls(0).chain([deck]), 0, 0);
        out.counts.groups = fill_slots(&mut out.groups, self.groups);
        out.counts.parts = fill_slots(&mut out.parts, self.rods.into_iter().map(part));
    }
}

fn part((Rod { ends: [start, end], radii: [radius, end_radius] }, finish): (Rod, Finish)) -> Part {
    let span = start.distance(end);
    let (finish, colour, finish_amount) = match finish {
        Finish::Paint(colour) => (PAINT_FINISH, colour, 0.0),
        Finish::Hull(colour) => (HULL_FINISH, colour, 0.0),
        Finish::Fur { colour, stripes_per_metre } => (FUR_FINISH, colour, stripes_per_metre),
        Finish::Lamp { colour, glow } => (LAMP_FINISH, colour, glow),
    };
    let taper = ((radius - end_radius) / span.max(1e-6)).clamp(-0.95, 0.95);
    let axis = (end - start).normalize_or(Vec4::Y);
    Part { start, axis, radius, span, taper, finish, colour, finish_amount }
}
