//! Fills shapes into a grid, a row at a time. Every form is convex, so it meets a row in one span.

use glam::{DVec4, IVec4};

use super::{Form, Shape};
use crate::{
    cave::Grid,
    space::{RowBits, RowIndex, bit_span},
};

/// This is added to a squared radius, so that rounding cannot drop a centre that is on the surface.
const EPSILON: f64 = 1e-9;

pub(super) fn carve(size: IVec4, shapes: &[Shape]) -> Grid {
    let rows = RowIndex::new(size);
    let mut grid = Grid::solid(size);
    // The last shape to cover a voxel decides it. Going backward writes each voxel once, and skips
    // the rows that are already written.
    let mut written = rows.empty_set();
    for shape in shapes.iter().rev() {
        let (voxel, form) = shape.parts();
        let (capsule, from, to) = match form {
            Form::Box { from, to } => (None, from, to),
            Form::Ball { centre, radius } => Capsule::with_bounds(centre, centre, radius),
            Form::Tube { from, to, radius } => Capsule::with_bounds(from, to, radius),
        };
        let (from, to) = (from.max(IVec4::ZERO), to.min(size));
        let width = bit_span(from.x, to.x);
        for plane in Grid::positions(from.with_x(0), to.with_x(1).with_y(to.y.min(from.y + 1))) {
            // Rows that differ only in y have consecutive numbers.
            for (row, y) in (rows.point(plane).row..).zip(from.y..to.y) {
                let mut unwritten = written.outside(RowBits { row, bits: width });
                if unwritten.is_empty() {
                    continue;
                }
                let start = plane.with_y(y);
                unwritten.bits &=
                    capsule.as_ref().map_or(width, |capsule| capsule.bits_in_row(start));
                grid.set_along_x(start, written.add(unwritten).bits, voxel);
            }
        }
    }
    grid
}

/// The points within a radius of a segment.
struct Capsule {
    from: DVec4,
    length: f64,
    /// The segment's unit direction, or zero for a ball.
    along: DVec4,
    radius_squared: f64,
}

impl Capsule {
    /// The capsule, and the corners of a box of voxels round it.
    fn with_bounds(from: DVec4, to: DVec4, radius: f64) -> (Option<Self>, IVec4, IVec4) {
        let capsule = Self {
            from,
            length: from.distance(to),
            along: (to - from).normalize_or_zero(),
            radius_squared: radius * radius + EPSILON,
        };
        let (least, greatest) = (from.min(to) - radius, from.max(to) + radius);
        (Some(capsule), least.floor().as_ivec4(), greatest.ceil().as_ivec4())
    }

    /// A bit for each voxel inside it, in the row that begins at `start`.
    fn bits_in_row(&self, start: IVec4) -> u64 {
        let Some((low, high)) = self.crossings(start.as_dvec4() + 0.5 - self.from) else {
            return 0;
        };
        // A cast rounds toward zero, so `low` is measured back from 64 to round it up.
        bit_span(64 - (64.0 - low) as i32, (high + 1.0) as i32)
    }

    /// The distances at which a line from `first` along +x enters and leaves the capsule. `first`
    /// is relative to `self.from`.
    fn crossings(&self, first: DVec4) -> Option<(f64, f64)> {
        let through_ball = |height: f64| {
            let from_centre = first - self.along * height;
            let discriminant = self.radius_squared - from_centre.with_x(0.0).length_squared();
            let half_chord = (discriminant >= 0.0).then(|| discriminant.sqrt())?;
            Some((-from_centre.x - half_chord, -from_centre.x + half_chord))
        };
        let a = self.along.with_x(0.0).length_squared();
        if a < EPSILON {
            // The capsule is a ball, or a tube along x.
            let (low, high) = through_ball(0.0)?;
            let x_extent = self.along.x * self.length;
            return Some((low + x_extent.min(0.0), high + x_extent.max(0.0)));
        }
        let height = first.dot(self.along);
        let b = first.x - height * self.along.x;
        let discriminant =
            b * b - a * (first.length_squared() - height * height - self.radius_squared);
        let root = (discriminant >= 0.0).then(|| discriminant.sqrt())?;
        // The roots are on an endless tube. A root beyond an end is replaced by the crossing of
        // that end's ball, if the line hits the ball.
        let crossing = |x: f64| match height + x * self.along.x {
            height if height < 0.0 => through_ball(0.0),
            height if height > self.length => through_ball(self.length),
            _ => Some((x, x)),
        };
        Some((crossing((-b - root) / a)?.0, crossing((-b + root) / a)?.1))
    }
}
