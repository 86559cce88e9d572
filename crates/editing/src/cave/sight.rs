//! What is seen at a place on the screen. As in the map, a ray passes through rock until it first meets air.

use glam::{DVec4, Vec2, Vec4};
use rules::{
    cave::{CaveFile, Cells, Sketch, Voxel},
    space::Direction,
};
use scenery::cave::sight;

use crate::{Part, Projection, Surface};

/// Voxels between the points of a ray that are looked at.
const STEP: f32 = 0.2;

/// How far along a unit ray it enters and leaves the cave's size.
fn span(size: Vec4, origin: Vec4, ray: Vec4) -> (f32, f32) {
    let [a, b] = [-origin, size - origin].map(|gap| gap / (ray + 1e-9));
    (a.min(b).max_element().max(0.0), a.max(b).min_element())
}

/// The first point of the ray through `at` that is not rock, and the ray.
fn first_air(sketch: &Sketch, view: &Projection, at: Vec2) -> Option<(Vec4, Vec4)> {
    let (eye, ray) = (view.slice.eye, view.ray(at));
    let (near, far) = span(sketch.file().size.as_vec4(), eye, ray);
    let distances = (0..).map(|step| near + (step as f32 + 0.1) * STEP).take_while(|&it| it < far);
    let mut points = distances.map(|distance| eye + ray * distance);
    Some((points.find(|it| sketch.cells().kind_at(it.as_dvec4()) != Voxel::Rock)?, ray))
}

/// Pieces are seen through, and so are pointed through.
pub fn surface_at(sketch: &Sketch, view: &Projection, at: Vec2) -> Option<Surface> {
    let (origin, ray) = first_air(sketch, view, at)?;
    let hit = sight(sketch.cells(), origin, ray, |kind| kind == Voxel::Rock);
    let in_slice = hit.normal.reject_from_normalized(view.slice.ana).try_normalize();
    let facing = Direction::nearest(in_slice.unwrap_or(-ray));
    Some(Surface { point: origin + ray * hit.distance, normal: hit.normal, facing })
}

/// The shapes that made what the ray through `at` passes and ends on, the nearest first.
pub fn shapes_at(file: &CaveFile, sketch: &Sketch, view: &Projection, at: Vec2) -> Vec<Part> {
    let (Some((origin, ray)), Some(surface)) =
        (first_air(sketch, view, at), surface_at(sketch, view, at))
    else {
        return Vec::new();
    };
    let length = origin.distance(surface.point);
    let maker = |distance: f32, is_wanted: fn(Voxel) -> bool| {
        let point = (origin + ray * distance).as_dvec4();
        let kind = Some(sketch.cells().kind_at(point)).filter(|&kind| is_wanted(kind))?;
        let centre = centre_near(sketch.cells(), point);
        file.shapes
            .iter()
            .rposition(|it| it.kind() == kind && it.form().holds(file.lattice, centre))
    };
    let distances = (0..(length / STEP) as usize).map(|step| step as f32 * STEP);
    let pieces = distances
        .clone()
        .filter_map(|it| maker(it, |kind| !matches!(kind, Voxel::Air | Voxel::Rock)));
    // The later of the rock and the air that meet here made the wall. Weather may have moved it a little.
    let rock = (0..8)
        .find_map(|step| maker(length + 0.01 + step as f32 * STEP, |kind| kind == Voxel::Rock));
    let air = distances.rev().find_map(|it| maker(it, |kind| kind == Voxel::Air));
    pieces.chain([rock.max(air), rock.min(air)].into_iter().flatten()).map(Part::Shape).collect()
}

/// The centre of a cubic cave's voxel. In a honeycomb the point itself is near enough.
fn centre_near(cells: &Cells, point: DVec4) -> DVec4 {
    if cells.lattice().is_cubic() { point.floor() + 0.5 } else { point }
}

/// Whether no rock hides a point of the air, other than what is cut away.
pub fn is_in_sight(sketch: &Sketch, view: &Projection, point: Vec4) -> bool {
    let (grid, (ray, length)) =
        (sketch.cells().grid(), (view.slice.eye - point).normalize_and_length());
    let far = span(grid.size().as_vec4(), point, ray).1.min(length);
    let is_rock = (0..far as i32)
        .map(|step| grid.get((point + ray * step as f32).floor().as_ivec4()) == Voxel::Rock);
    // A honeycomb's voxels are rock if they so much as touch it, so the way may begin in some.
    is_rock.skip_while(|&it| it).skip_while(|&it| !it).all(|it| it)
}
