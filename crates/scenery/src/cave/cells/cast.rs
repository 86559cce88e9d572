//! A ray's walk through a honeycomb on the CPU, from face to face.
//!
//! The cell that a ray starts in is never a hit.

use std::array;

use glam::{IVec4, Mat4, Vec4};
use rules::cave::{CellShape, Honeycomb, Voxel};

use crate::cave::cast::hit_pixel;

/// A shadow ray starts this far from its cell's centre. From the centre itself, many would run exactly
/// along an edge, and rounding would decide them.
pub const SHADOW_NUDGE: Vec4 = Vec4::new(0.0313, 0.0171, -0.0437, 0.0089);
/// No cell has more pairs of opposite faces than these matrices have columns.
const MATRICES: usize = 4;

/// Each column is the normal of a pair of faces, scaled so that the faces lie where its dot product
/// with a point is 1 and −1. Spare columns are zero.
pub fn face_matrices(shape: &CellShape) -> [Mat4; MATRICES] {
    let normal = |pair: usize| {
        let across = shape.faces.get(2 * pair).map(|&step| shape.centre(step));
        across.map_or(Vec4::ZERO, |it| (it * 2.0 / it.length_squared()).as_vec4()).to_array()
    };
    array::from_fn(|four| Mat4::from_cols_array_2d(&array::from_fn(|it| normal(4 * four + it))))
}

/// Where a ray meets a cell that stops it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellHit {
    pub cell: IVec4,
    /// The cell that the ray came from.
    pub before: IVec4,
    /// In lengths of the ray's direction.
    pub distance: f32,
}

impl CellHit {
    /// As [`Hit::pixel`](crate::cave::Hit::pixel).
    pub fn pixel(&self) -> [u8; 4] {
        hit_pixel(self.cell, (self.before - self.cell + 4).dot(IVec4::new(1, 9, 81, 729)) as u32)
    }
}

/// The first cell along a ray that `stops` it, as rock must. A zero direction gives a huge distance.
pub fn cast_cells(
    honeycomb: &Honeycomb,
    origin: Vec4,
    direction: Vec4,
    stops: impl Fn(Voxel) -> bool,
) -> CellHit {
    let first = honeycomb.shape().cell_at(origin.as_dvec4());
    let walk = CellWalker::new(honeycomb.shape());
    walk.cast(first, origin, direction, |cell, _| stops(honeycomb.get(cell)))
}

/// What every walk in one lattice needs.
pub(super) struct CellWalker {
    shape: &'static CellShape,
    /// They take a vector to its dot products with the faces' normals.
    dots: [Mat4; MATRICES],
}

impl CellWalker {
    pub fn new(shape: &'static CellShape) -> Self {
        Self { shape, dots: face_matrices(shape).map(|normals| normals.transpose()) }
    }

    /// `origin` must be in `cell`. `stops` is given each cell that is entered, and the distance there.
    #[inline]
    pub fn cast(
        &self,
        mut cell: IVec4,
        origin: Vec4,
        direction: Vec4,
        mut stops: impl FnMut(IVec4, f32) -> bool,
    ) -> CellHit {
        let rates = self.dots.map(|dots| dots * direction);
        let inverses = rates.map(|it| it.signum() / it.abs().max(Vec4::splat(1e-30)));
        let scale = self.shape.scale.as_vec4();
        loop {
            let offset = origin - cell.as_vec4() * scale;
            let exits: [Vec4; MATRICES] =
                array::from_fn(|it| inverses[it].abs() - self.dots[it] * offset * inverses[it]);
            let distance = exits.into_iter().fold(Vec4::MAX, Vec4::min).min_element();
            let is_nearest = exits.map(|exits| exits.cmple(Vec4::splat(distance)).bitmask());
            let pair = is_nearest.iter().rev().fold(0, |all, it| all << 4 | it).trailing_zeros();
            let pair = (pair as usize).min(self.shape.faces.len() / 2 - 1);
            let before = cell;
            cell += self.shape.faces[2 * pair + usize::from(rates[pair / 4][pair % 4] < 0.0)];
            if stops(cell, distance) {
                return CellHit { cell, before, distance };
            }
        }
    }
}
