//! Moving a form, resizing it, and making it another form.

use glam::DVec4;
use rules::{
    cave::{Form, Lattice},
    space::{Axis, Direction},
};

use crate::Extent;

pub const NAMES: [&str; 8] = ["Box", "Ball", "Tube", "Room", "Shaft", "Slab", "Stairs", "Arch"];
/// In voxels.
pub const LEAST_LENGTH: f64 = 0.5;

pub fn extent(form: &Form, lattice: Lattice) -> Extent {
    let (least, most) = form.bounds(lattice);
    Extent { least, most }
}

pub fn shifted(mut form: Form, by: DVec4) -> Form {
    match &mut form {
        Form::Box { from, to } | Form::Stairs { from, to, .. } | Form::Arch { from, to, .. } => {
            (*from, *to) = (*from + by.as_ivec4(), *to + by.as_ivec4())
        }
        Form::Repeat { of, .. } => **of = shifted((**of).clone(), by),
        Form::Mirror { across, at, of } => {
            (*at, **of) = (*at + by[across.index()], shifted((**of).clone(), by))
        }
        Form::Tube { from, to, .. } => (*from, *to) = (*from + by, *to + by),
        Form::Ball { centre: at, .. }
        | Form::Room { centre: at, .. }
        | Form::Shaft { from: at, .. }
        | Form::Slab { top: at, .. } => *at += by,
    }
    form
}

/// Moves one side outward. What is round about an axis stays so, and grows on the other side too.
pub fn stretched(mut form: Form, lattice: Lattice, side: Direction, by: f64) -> Form {
    let (way, axis) = (side.vector().as_dvec4(), side.axis.index());
    let grow = |length: &mut f64| *length = (*length + by).max(LEAST_LENGTH);
    let flat_ended = |end: &mut DVec4, along: DVec4, length: &mut f64, radius| match along.dot(way)
    {
        0.7.. => grow(length),
        ..-0.7 => {
            let before = *length;
            grow(length);
            *end -= along * (*length - before);
        }
        _ => grow(radius),
    };
    match &mut form {
        Form::Box { from, to } | Form::Stairs { from, to, .. } | Form::Arch { from, to, .. } => {
            match side.positive {
                true => to[axis] = (to[axis] + by as i32).max(from[axis] + 1),
                false => from[axis] = (from[axis] - by as i32).min(to[axis] - 1),
            }
        }
        Form::Repeat { of, .. } => **of = stretched((**of).clone(), lattice, side, by),
        Form::Mirror { across, at, of } => {
            let is_of_image =
                *across == side.axis && (extent(of, lattice).centre()[axis] < *at) == side.positive;
            **of = stretched((**of).clone(), lattice, if is_of_image { -side } else { side }, by);
        }
        Form::Tube { from, to, .. } if from[axis] != to[axis] => {
            *(if from.dot(way) > to.dot(way) { from } else { to }) += way * by;
        }
        Form::Ball { radius, .. } | Form::Room { radius, .. } | Form::Tube { radius, .. } => {
            grow(radius)
        }
        Form::Shaft { from, up, length, radius } => flat_ended(from, up.vector(), length, radius),
        Form::Slab { top, up, thickness, radius } => {
            flat_ended(top, -up.vector(), thickness, radius)
        }
    }
    form
}

/// The form with this one of the [`NAMES`] that about fills `extent`.
pub fn fitted(name: &str, extent: Extent, lattice: Lattice) -> Form {
    let halves = |point: DVec4| (point * 2.0).round() / 2.0;
    let (centre, half) =
        (halves(extent.centre()), halves(extent.size() / 2.0).max(DVec4::splat(LEAST_LENGTH)));
    let (up, level_radius) = (lattice.first_up().name, half.x.min(half.z));
    let radius = half.truncate().min_element().max(1.5);
    let from = extent.least.round().as_ivec4();
    let to = extent.most.round().as_ivec4().max(from + 1);
    let longer = if half.x > half.z { Axis::X } else { Axis::Z };
    match name {
        "Box" => Form::Box { from, to },
        "Stairs" => Form::Stairs { from, to, up: Direction::Y, toward: Direction::along(longer) },
        "Arch" => Form::Arch { from, to, up: Direction::Y, across: longer },
        "Ball" => Form::Ball { centre, radius },
        "Tube" => {
            let along = DVec4::AXES[half.truncate().max_position()];
            let reach = along * (half.dot(along) - radius).max(1.0);
            Form::Tube { from: centre - reach, to: centre + reach, radius }
        }
        "Room" => Form::Room { centre, radius },
        "Shaft" => Form::Shaft {
            from: centre - DVec4::Y * half.y,
            up,
            length: 2.0 * half.y,
            radius: level_radius,
        },
        _ => Form::Slab {
            top: centre + DVec4::Y * half.y,
            up,
            thickness: 2.0 * half.y,
            radius: level_radius,
        },
    }
}
