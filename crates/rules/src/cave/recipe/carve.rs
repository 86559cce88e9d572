//! Fills shapes into a grid, a row at a time. Every form is convex, so it meets a row in one span.

use glam::{DVec4, IVec4};

use super::{Form, Shape};
use crate::cave::{
    Grid, Voxel,
    bits::{Layout, Patch},
};

/// Added to a squared radius, so that rounding cannot drop a centre that is on the surface.
const SLACK: f64 = 1e-9;

pub(super) fn carve(size: IVec4, shapes: &[Shape]) -> Grid {
    let layout = Layout::new(size);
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
        Grid::positions(from.with_x(0), to.with_x(1)).for_each(|start| {
            let mut open = settled.outside(Patch { bits: width, ..layout.patch(start) });
            if let Some(capsule) = capsule.as_ref().filter(|_| !open.is_empty()) {
                open.bits &= capsule.row(start);
            }
            if !settled.add(open).is_empty() && voxel != Voxel::Rock {
                for single in open.singles() {
                    grid.set(start.with_x(single.bits.trailing_zeros() as i32), voxel);
                }
            }
        });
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
        let first = start.as_dvec4() + 0.5 - self.from;
        // The span runs between the outermost crossings of the two end balls and of the side.
        let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
        let mut cross = |x: f64| (low, high) = (low.min(x), high.max(x));
        for from_end in [first, first - self.along * self.length] {
            let spare = self.radius_squared - from_end.with_x(0.0).length_squared();
            if spare >= 0.0 {
                cross(-from_end.x - spare.sqrt());
                cross(-from_end.x + spare.sqrt());
            }
        }
        let height = first.dot(self.along);
        let a = self.along.with_x(0.0).length_squared();
        let b = first.x - height * self.along.x;
        let spare = b * b - a * (first.length_squared() - height * height - self.radius_squared);
        if a > SLACK && spare >= 0.0 {
            for x in [(-b - spare.sqrt()) / a, (-b + spare.sqrt()) / a] {
                if (0.0..=self.length).contains(&(height + x * self.along.x)) {
                    cross(x);
                }
            }
        }
        // Casts round toward zero, so both ends are first moved to where that is the right way.
        span(64 - (64.0 - low.clamp(0.0, 65.0)).max(0.0) as i32, (high + 1.0) as i32)
    }
}
