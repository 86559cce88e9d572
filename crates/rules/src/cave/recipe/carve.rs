//! Fills shapes into a grid, a row at a time. Every form is convex, so it meets a row in one span.

use glam::{DVec4, IVec4};

use super::{Form, Shape};
use crate::cave::{
    Grid,
    bits::{Patch, RowIndex},
};

/// Added to a squared radius, so that rounding cannot drop a centre that is on the surface.
const SLACK: f64 = 1e-9;

pub(super) fn carve(size: IVec4, shapes: &[Shape]) -> Grid {
    let layout = RowIndex::new(size);
    let mut grid = Grid::solid(size);
    // The last shape to cover a voxel decides it. Going backward writes each voxel once, and skips
    // the rows that are settled.
    let mut settled = layout.empty();
    for shape in shapes.iter().rev() {
        let (voxel, form) = shape.parts();
        let (capsule, from, to) = match form {
            Form::Box { from, to } => (None, from, to),
            Form::Ball { centre, radius } => Capsule::bounded(centre, centre, radius),
            Form::Tube { from, to, radius } => Capsule::bounded(from, to, radius),
        };
        let (from, to) = (from.max(IVec4::ZERO), to.min(size));
        let width = span(from.x, to.x);
        for plane in Grid::positions(from.with_x(0), to.with_x(1).with_y(to.y.min(from.y + 1))) {
            // Rows along y are neighbours in the set.
            for (row, y) in (layout.patch(plane).row..).zip(from.y..to.y) {
                let mut open = settled.outside(Patch { row, bits: width });
                if open.is_empty() {
                    continue;
                }
                let start = plane.with_y(y);
                open.bits &= capsule.as_ref().map_or(width, |capsule| capsule.row(start));
                for single in settled.add(open).singles() {
                    grid.set(start.with_x(single.bits.trailing_zeros() as i32), voxel);
                }
            }
        }
    }
    grid
}

/// The bits from `from` up to but not including `to`.
fn span(from: i32, to: i32) -> u64 {
    let below = |end: i32| u64::MAX.unbounded_shr(64 - end.clamp(0, 64) as u32);
    below(to) & !below(from)
}

/// All within a radius of a segment.
struct Capsule {
    from: DVec4,
    length: f64,
    /// The segment's unit direction, or zero for a ball.
    along: DVec4,
    radius_squared: f64,
}

impl Capsule {
    /// The capsule, and the corners of a box of voxels round it.
    fn bounded(from: DVec4, to: DVec4, radius: f64) -> (Option<Self>, IVec4, IVec4) {
        let capsule = Self {
            from,
            length: from.distance(to),
            along: (to - from).normalize_or_zero(),
            radius_squared: radius * radius + SLACK,
        };
        let (least, greatest) = (from.min(to) - radius, from.max(to) + radius);
        (Some(capsule), least.floor().as_ivec4(), greatest.ceil().as_ivec4())
    }

    /// Which voxels are inside, of the row that begins at `start`.
    fn row(&self, start: IVec4) -> u64 {
        let Some((low, high)) = self.crossings(start.as_dvec4() + 0.5 - self.from) else {
            return 0;
        };
        // Casts round toward zero, so each end is measured from where that is the right way.
        span(64 - (64.0 - low) as i32, (high + 1.0) as i32)
    }

    /// How far along +x from `first`, which is relative to `self.from`, a line enters and leaves.
    fn crossings(&self, first: DVec4) -> Option<(f64, f64)> {
        let through_ball = |height: f64| {
            let from_centre = first - self.along * height;
            let spare = self.radius_squared - from_centre.with_x(0.0).length_squared();
            (spare >= 0.0).then(|| (-from_centre.x - spare.sqrt(), -from_centre.x + spare.sqrt()))
        };
        let a = self.along.with_x(0.0).length_squared();
        if a < SLACK {
            // A ball, or a tube along x.
            let (low, high) = through_ball(0.0)?;
            let run = self.along.x * self.length;
            return Some((low + run.min(0.0), high + run.max(0.0)));
        }
        let height = first.dot(self.along);
        let b = first.x - height * self.along.x;
        let spare = b * b - a * (first.length_squared() - height * height - self.radius_squared);
        let root = (spare >= 0.0).then(|| spare.sqrt())?;
        // Where the line crosses the endless tube past an end, it crosses that end's ball or misses.
        let crossing = |x: f64| match height + x * self.along.x {
            height if height < 0.0 => through_ball(0.0),
            height if height > self.length => through_ball(self.length),
            _ => Some((x, x)),
        };
        Some((crossing((-b - root) / a)?.0, crossing((-b + root) / a)?.1))
    }
}
