//! The cells of the two lattices that are not cubic.
//!
//! A cell is named by four whole numbers, which times the lattice's `scale` are its centre. In both
//! lattices, y, z and w are all even or all odd, and x − y + z + w is a multiple of `period`.

use std::sync::LazyLock;

use glam::{DVec4, IVec4, dvec4, ivec4};

use super::frame::whole_below;
use crate::cave::Grid;

#[derive(Debug)]
pub struct CellShape {
    /// Voxels for each unit of a cell's name.
    pub scale: DVec4,
    pub period: i32,
    /// Voxels from a cell's centre to its corners.
    pub circumradius: f64,
    /// A voxel *touches* a cell if its cube is nearer than this to the centre. It is less than 1.
    pub(in crate::cave) reach: f64,
    /// The step to the cell across each face. Each is followed by its opposite.
    pub faces: Vec<IVec4>,
    nearest: fn(DVec4) -> IVec4,
}

/// A voxel touches the cells at two opposite corners, and lies half in each.
pub(super) static TWENTY_FOUR_CELL: LazyLock<CellShape> = LazyLock::new(|| {
    let nearest = |point: DVec4| {
        let even = whole_below((point + 1.0) / 2.0) * 2;
        let odd = whole_below(point / 2.0) * 2 + 1;
        if (point - even.as_dvec4()).abs().element_sum() <= 2.0 { even } else { odd }
    };
    CellShape::new(DVec4::ONE, 2, [2f64.sqrt(), 0.5], nearest)
});

/// A voxel touches every cell that it might overlap.
pub(super) static KELVIN_CELL: LazyLock<CellShape> = LazyLock::new(|| {
    let scale = dvec4(5.0, 1.0, 5.0, 5.0).map(f64::sqrt) / 3.0;
    CellShape::new(scale, 4, [(8f64 / 9.0).sqrt(); 2], nearest_kelvin_cell)
});

/// The point is written as a sum of steps along four of the ups. The nearest cell rounds up the
/// counts that have the largest fractions, and rounds down the rest.
fn nearest_kelvin_cell(DVec4 { x, y, z, w }: DVec4) -> IVec4 {
    let counts = dvec4(x + z + w - y, x - z - w - y, z - x - w - y, w - x - z - y) / 4.0;
    let below = whole_below(counts);
    let fractions = counts - below.as_dvec4();
    let roundings = [fractions.x, fractions.y, fractions.z, fractions.w, 1.0].map(|least| {
        let raised = DVec4::from(fractions.cmpge(DVec4::splat(least)));
        let miss = fractions - raised;
        (miss.length_squared() - miss.element_sum().powi(2) / 5.0, raised)
    });
    let best = roundings.into_iter().reduce(|best, it| if it.0 < best.0 { it } else { best });
    let [a, b, c, d] = (below + best.unwrap_or_default().1.as_ivec4()).into();
    ivec4(a + b - c - d, -(a + b + c + d), a - b + c - d, a - b - c + d)
}

impl CellShape {
    fn new(
        scale: DVec4,
        period: i32,
        [circumradius, reach]: [f64; 2],
        nearest: fn(DVec4) -> IVec4,
    ) -> Self {
        let shape = Self { scale, period, circumradius, reach, faces: Vec::new(), nearest };
        let steps = shape.steps_within(1.8 * circumradius);
        let forward = steps.into_iter().filter(|step| step.to_array() > [0; 4]);
        Self { faces: forward.flat_map(|step| [step, -step]).collect(), ..shape }
    }

    pub fn is_cell(&self, IVec4 { x, y, z, w }: IVec4) -> bool {
        (y - z) % 2 == 0 && (z - w) % 2 == 0 && (x - y + z + w) % self.period == 0
    }

    /// The most that a step across a face changes each of a cell's numbers.
    pub fn layer(&self) -> IVec4 {
        self.faces.iter().fold(IVec4::ZERO, |most, &step| most.max(step))
    }

    /// The steps to all the other cells whose centres are within this many voxels.
    pub fn steps_within(&self, voxels: f64) -> Vec<IVec4> {
        let most = (voxels / self.scale).as_ivec4();
        let is_near = |&step: &IVec4| step != IVec4::ZERO && self.centre(step).length() <= voxels;
        Grid::positions(-most, most + 1)
            .filter(|&step| self.is_cell(step))
            .filter(is_near)
            .collect()
    }

    #[inline]
    pub fn centre(&self, cell: IVec4) -> DVec4 {
        cell.as_dvec4() * self.scale
    }

    /// The cell that holds a point.
    #[inline]
    pub fn cell_at(&self, point: DVec4) -> IVec4 {
        (self.nearest)(point / self.scale)
    }
}
