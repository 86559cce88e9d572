//! A honeycomb as each frame sees it: a grid of voxels, each of which touches a few cells.

use glam::{DVec4, IVec4, Vec4Swizzles, ivec3};

use super::Honeycomb;
use crate::{
    cave::{
        Basis, CaveError, Frame, Grid, MAX_SIDE, MAX_TURNED_VOXELS, Voxel,
        lattice::{TIE_MARGIN, whole_below},
    },
    space::{Axis, BitGrid, RowBits, bit_span},
};

impl Honeycomb {
    /// For each basis, the least grid that holds all the air.
    pub(in crate::cave) fn turned_frames(
        &self,
        bases: impl Iterator<Item = Basis>,
    ) -> Result<Vec<Frame>, CaveError> {
        let skin = self.border(|kind| kind == Voxel::Rock);
        let bounds = |basis: Basis| {
            let turned = skin.iter().map(|&centre| basis.to_frame(centre));
            let ends = turned.map(|at| (at, at)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
            let (least, most) = ends.unwrap_or_default();
            let corner = whole_below(least + TIE_MARGIN);
            (corner, ((most - TIE_MARGIN).ceil().as_ivec4() - corner).max(IVec4::ONE))
        };
        let frame = |basis: Basis| {
            let (_, sides) = bounds(basis);
            // A row must fit one word. The longer the rows are, the fewer there are.
            let fitting = Axis::ALL.into_iter().filter(|axis| sides[axis.index()] <= MAX_SIDE);
            let along_rows = fitting.max_by_key(|axis| sides[axis.index()]);
            let along_rows = along_rows.filter(|_| sides.element_product() <= MAX_TURNED_VOXELS);
            let basis = basis.with_x_along(along_rows.ok_or(CaveError::TooWideTurned(sides))?);
            let (corner, size) = bounds(basis);
            let odd = IVec4::Y * (corner.element_sum() & 1);
            Ok(Frame { basis, corner: corner - odd, size: size + odd })
        };
        bases.map(frame).collect()
    }

    /// The centres of the cells that border those which pass `test`. Every frame's voxels start from them.
    pub(in crate::cave) fn border(&self, test: impl Fn(Voxel) -> bool) -> Vec<DVec4> {
        self.centres(self.bordering(test))
    }

    /// The frame's voxels that touch only cells which pass `test`, given that test's `border`.
    pub(in crate::cave) fn voxels_within(
        &self,
        frame: &Frame,
        border: &[DVec4],
        test: impl Fn(Voxel) -> bool,
    ) -> BitGrid {
        let rock_passes = test(Voxel::Rock);
        let (touched, is_crossed) = self.touched(frame, border);
        let (mut passing, whole_row) = (frame.rows().empty_set(), bit_span(0, frame.size.x));
        for plane in Grid::positions(IVec4::ZERO, frame.size.with_x(1).with_y(1)) {
            // The voxels of the row before that are known to pass, and to fail.
            let (mut passed, mut failed) = (0, 0);
            // Rows that differ only in y have consecutive numbers.
            for (row, y) in (touched.index().point(plane).row..).zip(0..frame.size.y) {
                let free = whole_row & !touched.row(row).bits;
                let (mut bits, mut left) = match is_crossed[row] {
                    true => (0, free),
                    false => (if rock_passes { free } else { 0 }, 0),
                };
                // The border parts the voxels that pass from those that fail, so each run between
                // its voxels is all of one sort, which is that of any run beside it.
                while left != 0 {
                    let x = left.trailing_zeros();
                    let run = left & !left.wrapping_add(1 << x);
                    let middle = || plane.with_x(x as i32).with_y(y).as_dvec4() + 0.5;
                    if run & passed != 0
                        || run & failed == 0 && test(self.kind_at(frame.to_cave(middle())))
                    {
                        bits |= run;
                    }
                    left ^= run;
                }
                passing.add(RowBits { row, bits });
                (passed, failed) = (bits, free & !bits);
            }
        }
        passing
    }

    fn centres(&self, numbers: Vec<usize>) -> Vec<DVec4> {
        numbers.into_iter().map(|number| self.shape().centre(self.layout.cell(number))).collect()
    }

    /// The voxels that touch the cells with these centres. Also, for each row, whether any does:
    /// within the grid, or beyond the row's ends.
    fn touched(&self, frame: &Frame, centres: &[DVec4]) -> (BitGrid, Vec<bool>) {
        let (rows, reach_squared) = (frame.rows(), self.shape().reach.powi(2));
        let (mut touched, mut is_crossed) = (rows.empty_set(), vec![false; rows.row_count()]);
        let strides = rows.strides();
        for &centre in centres {
            let at = frame.to_grid(centre);
            let voxel = whole_below(at);
            let within = at - voxel.as_dvec4();
            // The squared gaps to the voxel before, to this one and to the one after, on each axis.
            let gaps = [within * within, DVec4::ZERO, (1.0 - within) * (1.0 - within)];
            // The voxels either side may be outside the grid, which puts them out of reach.
            let across = |axis: usize| {
                let gap = |by: i32| match (0..frame.size[axis]).contains(&(voxel[axis] + by)) {
                    true => gaps[(by + 1) as usize][axis],
                    false => reach_squared,
                };
                [(-1, gap(-1)), (0, gap(0)), (1, gap(1))]
            };
            let (ys, zs, ws) = (across(1), across(2), across(3));
            let bit = |by: i32| bit_span(voxel.x + by, voxel.x + by + 1);
            let (bits, middle_row) = ([bit(-1), bit(0), bit(1)], voxel.yzw().dot(strides));
            for (w, w_gap) in ws {
                for (z, z_gap) in zs {
                    if w_gap + z_gap >= reach_squared {
                        continue;
                    }
                    for (y, y_gap) in ys {
                        let left = reach_squared - w_gap - z_gap - y_gap;
                        let bit = |it: usize| bits[it] * u64::from(gaps[it].x < left);
                        let row = (middle_row + ivec3(y, z, w).dot(strides)) as usize;
                        // A row outside the grid gets no bits, so any other may stand for it.
                        let row = row.min(is_crossed.len() - 1);
                        touched.merge(RowBits { row, bits: bit(0) | bit(1) | bit(2) });
                        is_crossed[row] |= left > 0.0;
                    }
                }
            }
        }
        (touched, is_crossed)
    }
}
