//! What a file's shapes put at a point, worked out for that point alone.

use glam::{DVec4, IVec4};
use katabasis_rules::{
    cave::{CaveFile, Form, Shape, Voxel},
    space::Direction,
};

pub const MARGIN: f64 = 1e-6;

/// `to` is exclusive.
pub fn is_in_box(point: DVec4, from: DVec4, to: DVec4) -> bool {
    (point + MARGIN).cmpge(from).all() && (point + MARGIN).cmplt(to).all()
}

fn holds(form: &Form, ups: &[DVec4], point: DVec4) -> bool {
    let is_near = |other: DVec4, radius: f64| point.distance(other) <= radius + MARGIN;
    let is_in_cylinder = |from: DVec4, along: DVec4, length: f64, radius| {
        let height = (point - from).dot(along);
        (-MARGIN..=length + MARGIN).contains(&height) && is_near(from + along * height, radius)
    };
    // The voxel that the point is in, as its place in a box and that box's length, along a direction.
    let layer = |from: IVec4, to: IVec4, way: Direction| {
        let (i, voxel) = (way.axis.index(), (point + MARGIN).floor().as_ivec4());
        (if way.positive { voxel[i] - from[i] } else { to[i] - 1 - voxel[i] }, to[i] - from[i])
    };
    match *form {
        Form::Box { from, to } => is_in_box(point, from.as_dvec4(), to.as_dvec4()),
        Form::Ball { centre, radius } => is_near(centre, radius),
        Form::Tube { from, to, radius } => {
            let share = (point - from).dot(to - from) / from.distance_squared(to).max(1e-12);
            is_near(from.lerp(to, share.clamp(0.0, 1.0)), radius)
        }
        Form::Room { centre, radius } => {
            ups.iter().all(|&up| (centre - point).dot(up) <= radius + MARGIN)
        }
        Form::Shaft { from, up, length, radius } => {
            is_in_cylinder(from, up.vector(), length, radius)
        }
        Form::Slab { top, up, thickness, radius } => {
            is_in_cylinder(top - up.vector() * thickness, up.vector(), thickness, radius)
        }
        Form::Stairs { from, to, up, toward } => {
            let [(step, height), (along, length)] = [up, toward].map(|way| layer(from, to, way));
            is_in_box(point, from.as_dvec4(), to.as_dvec4()) && (along + 1) * height > step * length
        }
        Form::Arch { from, to, up, across } => {
            let [(y, height), (x, width)] = [up, Direction::along(across)]
                .map(|way| layer(from, to, way))
                .map(|(at, length)| (f64::from(at) + 0.5, f64::from(length)));
            let rise = height.min(width / 2.0);
            let (x, y) = (2.0 * x / width - 1.0, (y - height + rise).max(0.0) / rise);
            is_in_box(point, from.as_dvec4(), to.as_dvec4()) && x * x + y * y <= 1.0
        }
        Form::Repeat { times, step, ref of } => {
            (0..times).any(|nth| holds(of, ups, point - step.as_dvec4() * f64::from(nth)))
        }
        Form::Mirror { across, at, ref of } => {
            // A box holds its least faces, and so does its image.
            let has_corners = of.nested().any(|it| matches!(it.name(), "Box" | "Stairs" | "Arch"));
            let (i, mut image) = (across.index(), point);
            image[i] = 2.0 * at - point[i] - if has_corners { 2.0 * MARGIN } else { 0.0 };
            holds(of, ups, point) || holds(of, ups, image)
        }
    }
}

/// The kind of the cell with this centre, before any weather. `ups` are the lattice's.
pub fn kind_at(file: &CaveFile, ups: &[DVec4], centre: DVec4) -> Voxel {
    if !is_in_box(centre, DVec4::ZERO, file.size.as_dvec4()) {
        return Voxel::Rock;
    }
    let last = file.shapes.iter().rfind(|shape| holds(shape.form(), ups, centre));
    last.map_or(Voxel::Rock, Shape::kind)
}
