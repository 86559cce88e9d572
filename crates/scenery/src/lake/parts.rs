//! The solid pieces that the boat and the cat are made of.

use glam::{Vec3, Vec4};

use super::{
    Uniforms,
    uniforms::{Bunch, Part, fill},
    view::FrameView,
};

/// All points within reach of a segment, the reach changing evenly from one end to the other.
#[derive(Clone, Copy, Debug)]
pub struct Rod {
    pub ends: [Vec4; 2],
    pub radii: [f32; 2],
}

impl Rod {
    pub fn even(from: Vec4, to: Vec4, radius: f32) -> Self {
        Self { ends: [from, to], radii: [radius; 2] }
    }

    pub fn tapered(from: Vec4, to: Vec4, radii: [f32; 2]) -> Self {
        Self { ends: [from, to], radii }
    }

    pub fn ball(centre: Vec4, radius: f32) -> Self {
        Self::even(centre, centre, radius)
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
    /// With a cream stripe along each side.
    Hull(Vec3),
    /// Striped along the rod, this many times a metre.
    Fur(Vec3, f32),
    /// Shining this many times its colour.
    Lamp(Vec3, f32),
}

/// Gathers parts into bunches, which the shader skips whole when a ray misses their ball.
pub struct Parts<'a> {
    view: &'a FrameView<'a>,
    rods: Vec<(Rod, Finish)>,
    bunches: Vec<Bunch>,
}

impl<'a> Parts<'a> {
    pub fn new(view: &'a FrameView) -> Self {
        Self { view, rods: Vec::new(), bunches: Vec::new() }
    }

    pub fn count(&self) -> u32 {
        self.rods.len() as u32
    }

    /// Leaves out a rod that the slice misses.
    pub fn add(&mut self, rod: Rod, finish: Finish) {
        let sides = rod.balls().map(|(at, radius)| self.view.off_slice(at) / radius);
        if !sides.iter().all(|&side| side > 1.0) && !sides.iter().all(|&side| side < -1.0) {
            self.rods.push((rod, finish));
        }
    }

    /// Bunches the parts added since the last call.
    pub fn close_bunch(&mut self) {
        let first = self.bunches.last().map_or(0, |bunch| bunch.end as usize);
        if first < self.rods.len() {
            let balls = self.balls(first);
            self.bunches.push(Bunch::round(balls, first, self.rods.len()));
        }
    }

    /// Rays stay in the slice, so only the parts' shadows on it need bounding.
    fn balls(&self, first: usize) -> impl Iterator<Item = (Vec4, f32)> + Clone {
        let balls = self.rods[first..].iter().flat_map(|(rod, _)| rod.balls());
        balls.map(|(at, radius)| (self.view.onto_slice(at), radius))
    }

    /// The deck must be in `out` already.
    pub fn write(self, out: &mut Uniforms) {
        let deck = (self.view.onto_slice(out.deck.centre), out.deck.size.length());
        out.bounds = Bunch::round(self.balls(0).chain([deck]), 0, 0);
        out.counts.bunches = fill(&mut out.bunches, self.bunches);
        out.counts.parts = fill(&mut out.parts, self.rods.into_iter().map(part));
    }
}

fn part((Rod { ends: [start, end], radii: [radius, last] }, finish): (Rod, Finish)) -> Part {
    let span = start.distance(end);
    let (finish, paint) = match finish {
        Finish::Paint(colour) => (PAINT_FINISH, colour.extend(0.0)),
        Finish::Hull(colour) => (HULL_FINISH, colour.extend(0.0)),
        Finish::Fur(colour, stripes) => (FUR_FINISH, colour.extend(stripes)),
        Finish::Lamp(colour, glow) => (LAMP_FINISH, colour.extend(glow)),
    };
    let taper = ((radius - last) / span.max(1e-6)).clamp(-0.95, 0.95);
    Part { start, axis: (end - start).normalize_or(Vec4::Y), radius, span, taper, finish, paint }
}
