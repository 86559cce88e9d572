//! What a file's shapes put at a point, worked out for that point alone.

use glam::DVec4;
use katabasis_rules::cave::{CaveFile, Form, Voxel};

pub const MARGIN: f64 = 1e-6;

/// `to` is exclusive.
pub fn is_in_box(point: DVec4, from: DVec4, to: DVec4) -> bool {
    (point + MARGIN).cmpge(from).all() && (point + MARGIN).cmplt(to).all()
}

fn holds(form: Form, ups: &[DVec4], point: DVec4) -> bool {
    let is_near = |other: DVec4, radius: f64| point.distance(other) <= radius + MARGIN;
    let is_in_cylinder = |from: DVec4, along: DVec4, length: f64, radius| {
        let height = (point - from).dot(along);
        (-MARGIN..=length + MARGIN).contains(&height) && is_near(from + along * height, radius)
    };
    match form {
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
    }
}

/// The kind of the cell with this centre, before any weather. `ups` are the lattice's.
pub fn kind_at(file: &CaveFile, ups: &[DVec4], centre: DVec4) -> Voxel {
    if !is_in_box(centre, DVec4::ZERO, file.size.as_dvec4()) {
        return Voxel::Rock;
    }
    let mut parts = file.shapes.iter().map(|shape| shape.parts());
    parts.rfind(|&(_, form)| holds(form, ups, centre)).map_or(Voxel::Rock, |(kind, _)| kind)
}
