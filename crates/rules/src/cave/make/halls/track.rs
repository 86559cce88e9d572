//! A pearl's track: a winding channel behind glass, in the far wall of a cubic hall.

use glam::IVec4;
use rand::{Rng, RngExt};

use super::hall::Hall;
use crate::{
    cave::{Form, Shape, Sign, UpSet, random::pick},
    space::{Axis, Direction},
};

pub struct Track {
    /// The pearl's least corner.
    pub pearl: IVec4,
    /// The up under which it falls into its socket.
    pub last_up: Direction,
    pub shapes: Vec<Shape>,
}

/// Voxels between the lines that a channel may follow, which leaves rock between two that run side by side.
const PITCH: i32 = 3;

impl Track {
    /// Each of its `legs` takes a flip. It gives none if the track would leave the wall.
    pub fn random(rng: &mut impl Rng, hall: &Hall, legs: u32, sign: Sign) -> Option<Self> {
        let [least, most] = [-1.0, 1.0].map(|way| (hall.centre + hall.half * way).as_ivec4());
        let lines = (most - least - 3) / PITCH;
        // The channel is no wider in w than the pearl, which keeps that in the first slice.
        let pearl_w = hall.centre.w as i32 - 1;
        let place = |at: IVec4| (least + 1 + at * PITCH).with_z(most.z + 1).with_w(pearl_w);
        let channel = |a: IVec4, b: IVec4| (place(a.min(b)), place(a.max(b)) + 2);
        let first = IVec4::new(rng.random_range(0..=lines.x), rng.random_range(0..lines.y), 0, 0);
        let (mut at, mut is_level, mut shapes) = (first, rng.random_bool(0.7), Vec::new());
        let mut last_up = Direction::Y;
        for leg in 0..legs {
            // The pearl would fall down a first leg before the first flip.
            let way = if is_level || leg > 0 { pick(rng, &[-1, 1]) } else { 1 };
            last_up =
                Direction { axis: if is_level { Axis::X } else { Axis::Y }, positive: way < 0 };
            let next = at - last_up.step() * rng.random_range(1..=3);
            if next.min_element() < 0 || next.cmpgt(lines).any() {
                return None;
            }
            let (from, to) = channel(at, next);
            let pane = Form::Box { from: from.with_z(most.z), to: to.with_z(from.z) };
            shapes.push(Shape::Air(Form::Box { from, to }));
            shapes.extend([Shape::Air(pane.clone()), Shape::Veil(UpSet::all(hall.lattice), pane)]);
            (at, is_level) = (next, !is_level);
        }
        let (from, to) = channel(at, at);
        shapes.push(Shape::Socket(sign, Form::Box { from, to }));
        Some(Self { pearl: place(first), last_up, shapes })
    }
}
