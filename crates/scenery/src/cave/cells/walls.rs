//! The walls of a honeycomb. Its facets point every way, so a wall is found by smoothing over them.

use glam::{IVec4, Vec4};
use rules::cave::{CellShape, Honeycomb, Lattice, UpName, Voxel};

/// A normal is smoothed over the cells within this many circumradii. They are at most two steps away.
const SMOOTHING: f64 = 2.65;
/// A surface is no up's floor if its normal has a smaller cosine than this with them all. That is so
/// only in Kelvin's lattice, where a ceiling faces away from one up and toward none.
const LEAST_COSINE: f32 = 0.5;

/// The steps to the cells that a normal is smoothed over, each with the pull that it has if it is open.
pub(super) fn smoothing_steps(shape: &CellShape) -> impl Iterator<Item = (IVec4, Vec4)> {
    let steps = shape.steps_within(SMOOTHING * shape.circumradius).into_iter();
    steps.map(|step| (step, shape.centre(step).normalize().as_vec4()))
}

/// The unit normal of the smoothed surface, at a cell that is solid.
pub fn wall_normal(honeycomb: &Honeycomb, cell: IVec4, is_solid: impl Fn(Voxel) -> bool) -> Vec4 {
    let open =
        smoothing_steps(honeycomb.shape()).filter(|it| !is_solid(honeycomb.get(cell + it.0)));
    open.map(|(_, pull)| pull).sum::<Vec4>().normalize_or(Vec4::Y)
}

/// The up whose floor a surface with this normal most nearly is.
pub fn nearest_wall(lattice: Lattice, normal: Vec4) -> Option<UpName> {
    let ups = Vec::from_iter(lattice.ups().map(|up| up.vector().as_vec4()));
    lattice.ups().nth(nearest_of(&ups, normal)?)
}

/// A tie goes to the earlier up, whatever the rounding, so that an edge has one colour all along.
pub(super) fn nearest_of(ups: &[Vec4], normal: Vec4) -> Option<usize> {
    let mut best = (None, LEAST_COSINE);
    for (index, cosine) in ups.iter().map(|up| up.dot(normal)).enumerate() {
        if cosine > best.1 {
            best = (Some(index), cosine + 1e-3);
        }
    }
    best.0
}
