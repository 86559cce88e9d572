//! Fills shapes into a cave's cells, a row at a time.
//!
//! The last shape to cover a cell decides it. Going backward writes each cell once, and skips the
//! rows that are already written.

use std::ops::Range;

use glam::IVec4;

use super::{Shape, solid::Region};
use crate::{
    cave::{CellShape, Grid, Honeycomb, Lattice, Voxel},
    job::pause,
    space::{RowBits, RowIndex, bit_span, set_bits},
};

pub(super) async fn carve(size: IVec4, shapes: &[Shape]) -> Grid {
    let rows = RowIndex::new(size);
    let (mut grid, mut written) = (Grid::solid(size), rows.empty_set());
    for (voxel, region) in regions(Lattice::Cubic, size, shapes) {
        let Region { from, to, .. } = region;
        let width = bit_span(from.x, to.x);
        for plane in Grid::positions(from.with_x(0), to.with_x(1).with_y(to.y.min(from.y + 1))) {
            // Rows that differ only in y have consecutive numbers.
            for (row, y) in (rows.point(plane).row..).zip(from.y..to.y) {
                let mut unwritten = written.outside(RowBits { row, bits: width });
                if unwritten.is_empty() {
                    continue;
                }
                let start = plane.with_y(y);
                unwritten.bits &= bits_of(region.span(start.as_dvec4() + 0.5), 1.0);
                grid.set_along_x(start, written.add(unwritten).bits, voxel);
            }
        }
        pause().await;
    }
    grid
}

/// `margin` is the voxels round the shapes' air that may be changed later.
pub(super) async fn carve_honeycomb(
    (lattice, shape): (Lattice, &'static CellShape),
    size: IVec4,
    shapes: &[Shape],
    margin: i32,
) -> Honeycomb {
    let regions = Vec::from_iter(regions(lattice, size, shapes));
    let hollows =
        regions.iter().filter(|(kind, it)| *kind != Voxel::Rock && it.from.cmplt(it.to).all());
    let (least, most) = hollows.fold((size, IVec4::ZERO), |(least, most), (_, region)| {
        (least.min(region.from - margin), most.max(region.to + margin))
    });
    let mut honeycomb = Honeycomb::solid(shape, least.max(IVec4::ZERO), most.min(size));
    let layout = honeycomb.layout().clone();
    // Each row's cells, by the number of its first.
    let mut written = vec![0u32; layout.count()];
    let spacing = shape.scale.x * f64::from(shape.period);
    for (kind, region) in regions {
        let Range { start, end } = Honeycomb::names_within(shape, region.from, region.to);
        let (from, to) = (start.max(layout.from), end.min(layout.to));
        let twos = |from: i32, to: i32, like: i32| (from + ((from ^ like) & 1)..to).step_by(2);
        for (z, w) in (from.w..to.w).flat_map(|w| twos(from.z, to.z, w).map(move |z| (z, w))) {
            for y in twos(from.y, to.y, w) {
                let x = layout.from.x + ((y - z - w - layout.from.x) & (shape.period - 1));
                let cells_before = |end: i32| (end - x + shape.period - 1).div_euclid(shape.period);
                let first = IVec4::new(x, y, z, w);
                let number = layout.number(first);
                let mut new = bit_span(cells_before(from.x), cells_before(to.x));
                new &= !u64::from(written[number]);
                if new == 0 {
                    continue;
                }
                new &= bits_of(region.span(shape.centre(first)), spacing);
                written[number] |= new as u32;
                for (start, last) in set_bits(new & !(new << 1)).zip(set_bits(new & !(new >> 1))) {
                    honeycomb.set(number + start..number + last + 1, kind);
                }
            }
        }
        pause().await;
    }
    honeycomb
}

/// The last shape first, each cut to the cave's size.
fn regions(
    lattice: Lattice,
    size: IVec4,
    shapes: &[Shape],
) -> impl Iterator<Item = (Voxel, Region)> {
    shapes.iter().rev().flat_map(move |shape| {
        shape.form().solids().into_iter().map(move |solid| {
            let mut region = solid.region(lattice);
            (region.from, region.to) = (region.from.max(IVec4::ZERO), region.to.min(size));
            (shape.kind(), region)
        })
    })
}

/// A bit for each of a row's centres that is in a span. They are `spacing` apart, from 0.
#[inline]
fn bits_of(span: Option<(f64, f64)>, spacing: f64) -> u64 {
    span.map_or(0, |(low, high)| {
        let [low, high] = [low, high].map(|end| (end / spacing).clamp(-2.0, 64.0));
        // A cast rounds toward zero, so `low` is measured back from 64 to round it up.
        bit_span(64 - (64.0 - low) as i32, (high + 1.0) as i32)
    })
}
