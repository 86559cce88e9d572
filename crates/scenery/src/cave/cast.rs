//! The shader's ray walk on the CPU, voxel by voxel.
//!
//! The voxel that a ray starts in is never a hit. Where a ray crosses an edge, the first axis
//! steps first, so that no ray slips between two voxels that only share an edge.

use glam::{IVec4, UVec4, Vec4};
use rules::{
    cave::{Cells, Grid, Voxel},
    space::{Axis, Direction},
};

use super::{appearance::is_opaque, cells};

/// A ray starts at least this far inside its voxel. In a slice along the axes the eye lies on a
/// boundary in w, and rounding would otherwise scatter its rays over both sides.
pub const INSET: f32 = 1e-3;

/// To hash a hit, its face and coordinates are read as digits in this base, and that number is
/// multiplied by [`HIT_MULTIPLIER`].
pub const HIT_BASE: u32 = 67;
pub const HIT_MULTIPLIER: u32 = 0x9e37_79b1;
/// Each channel shows these bits of the hash.
pub const HIT_SHIFTS: UVec4 = UVec4::new(27, 22, 17, 12);
pub const HIT_MASK: u32 = 31;
/// A channel's sRGB levels lie this far apart, from the darkest, so rounding cannot confuse them.
pub const HIT_SPACING: u32 = 7;
pub const HIT_DARKEST: u32 = 32;

/// Where a ray meets rock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The voxel that was hit, which may lie just outside the grid.
    pub voxel: IVec4,
    /// The face's outward normal.
    pub face: Direction,
    /// In lengths of the ray's direction.
    pub distance: f32,
}

impl Hit {
    /// The sRGB pixel that the shader draws for this hit under `HITS`, give or take 1 a channel.
    /// Each channel holds five bits of a hash of the voxel and face.
    pub fn pixel(&self) -> [u8; 4] {
        hit_pixel(self.voxel, self.face.index() as u32)
    }
}

/// `face` is any number that tells the faces of this voxel or cell apart.
pub(super) fn hit_pixel(at: IVec4, face: u32) -> [u8; 4] {
    let digits = at.to_array().map(|at| (at + 1) as u32);
    let key = digits.iter().fold(face, |key, &it| key.wrapping_mul(HIT_BASE).wrapping_add(it));
    let hash = key.wrapping_mul(HIT_MULTIPLIER);
    HIT_SHIFTS.to_array().map(|it| ((hash >> it & HIT_MASK) * HIT_SPACING + HIT_DARKEST) as u8)
}

/// What a ray meets, in any lattice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    pub kind: Voxel,
    /// In lengths of the ray's direction.
    pub distance: f32,
    /// The unit normal of the wall there. That of a honeycomb is smoothed over its cells.
    pub normal: Vec4,
}

/// The first cell along a ray that `stops` it, as rock must.
pub fn sight(cells: &Cells, origin: Vec4, direction: Vec4, stops: impl Fn(Voxel) -> bool) -> Sight {
    let Some(honeycomb) = cells.honeycomb() else {
        let Hit { voxel, face, distance } = cast_to(cells.grid(), origin, direction, stops);
        return Sight { kind: cells.grid().get(voxel), distance, normal: face.vector() };
    };
    let hit = cells::cast_cells(honeycomb, origin, direction, &stops);
    let normal = cells::wall_normal(honeycomb, hit.cell, stops);
    Sight { kind: honeycomb.get(hit.cell), distance: hit.distance, normal }
}

/// The first opaque voxel along a ray. A zero direction gives a huge distance.
pub fn cast(grid: &Grid, origin: Vec4, direction: Vec4) -> Hit {
    cast_to(grid, origin, direction, is_opaque)
}

/// The first voxel along a ray that `stops` it, as rock must.
pub fn cast_to(grid: &Grid, origin: Vec4, direction: Vec4, stops: impl Fn(Voxel) -> bool) -> Hit {
    let origin = inset(origin.clamp(Vec4::NEG_ONE, grid.size().as_vec4()));
    let mut voxel = origin.floor().as_ivec4();
    let backward = direction.cmplt(Vec4::ZERO);
    let distance_per_voxel = direction.abs().recip().min(Vec4::MAX);
    let exit_side = Vec4::select(backward, Vec4::ZERO, Vec4::ONE);
    loop {
        let exit_distances = (voxel.as_vec4() + exit_side - origin).abs() * distance_per_voxel;
        let axis = exit_distances.min_position();
        let face = Direction { axis: Axis::ALL[axis], positive: backward.test(axis) };
        voxel -= face.step();
        if stops(grid.get(voxel)) {
            return Hit { voxel, face, distance: exit_distances[axis] };
        }
    }
}

/// `point`, moved [`INSET`] clear of its voxel's faces.
fn inset(point: Vec4) -> Vec4 {
    point.max(point.floor() + INSET).min(point.floor() + 1.0 - INSET)
}
