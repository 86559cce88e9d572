//! The lattices' ups, frames and cells, and how cells are numbered.

use std::collections::{BTreeMap, HashSet};

use glam::{DMat4, DQuat, DVec4, IVec4};
use katabasis_rules::cave::*;
use rand::RngExt;

use crate::{
    fixtures::*,
    naive::{Geometry, kelvin_ups, points, rho},
    random::plain_caves,
};

fn is_rotation(matrix: DMat4) -> bool {
    (matrix * matrix.transpose()).abs_diff_eq(DMat4::IDENTITY, 1e-12)
        && (matrix.determinant() - 1.0).abs() < 1e-12
}

/// The steps across a cell's faces generate the lattice.
fn keeps(lattice: Lattice, matrix: DMat4) -> bool {
    let (shape, geometry) = (lattice.cell_shape().unwrap(), Geometry::of(lattice));
    shape.faces.iter().all(|&step| geometry.is_centre(matrix * shape.centre(step)))
}

/// How many flips from an up there are of each angle, in tenths of a degree.
fn flips_by_angle(terrain: &Terrain, from: Up) -> Vec<(i32, usize)> {
    let mut counts = BTreeMap::new();
    for to in terrain.flips_from(from) {
        let degrees = from.vector().dot(to.vector()).acos().to_degrees();
        assert_eq!(from.name.degrees_to(to.name), degrees.round() as u16);
        *counts.entry((degrees * 10.0).round() as i32).or_default() += 1;
    }
    counts.into_iter().collect()
}

#[test]
fn there_are_24_ups_among_24_cells_each_with_22_flips() {
    let cave = build(&hall_file(Lattice::TwentyFour, &[]));
    assert_eq!(cave.terrain().ups().len(), 24);
    for &from in cave.terrain().ups() {
        assert_eq!(flips_by_angle(cave.terrain(), from), [(600, 8), (900, 6), (1200, 8)]);
        assert_eq!(from.name.opposite().unwrap().vector(), -from.vector());
    }
    assert_eq!(Lattice::TwentyFour.flip_angles(), [60, 90, 120].into());
}

#[test]
fn kelvin_has_five_ups_each_with_four_flips_and_no_opposite() {
    let cave = build(&hall_file(Lattice::Kelvin, &[]));
    assert_eq!(cave.terrain().ups().len(), 5);
    for (&from, expected) in cave.terrain().ups().iter().zip(kelvin_ups()) {
        assert!(from.vector().abs_diff_eq(expected, 1e-12));
        assert_eq!(flips_by_angle(cave.terrain(), from), [(1045, 4)]);
        assert_eq!(from.name.opposite(), None);
    }
}

#[test]
fn an_up_points_where_its_name_says_whatever_the_order_of_its_frames_axes() {
    for lattice in LATTICES {
        let geometry = Geometry::of(lattice);
        for cave in plain_caves(lattice) {
            let ups = cave.terrain().ups();
            assert!(ups.iter().all(|up| up.vector().abs_diff_eq(up.name.vector(), 1e-12)));
            let different =
                HashSet::<_>::from_iter(ups.iter().map(|it| geometry.up_along(it.vector())));
            assert_eq!(different.len(), geometry.ups.len());
        }
    }
}

#[test]
fn hurwitz_units_on_both_sides_give_288_orientations_that_keep_the_lattice() {
    let units = Vec::from_iter(Lattice::TwentyFour.ups().map(|up| DQuat::from_vec4(up.vector())));
    let mut orientations = HashSet::new();
    for (&left, &right) in units.iter().flat_map(|left| units.iter().map(move |it| (left, it))) {
        assert!(units.contains(&(left * right)));
        let columns = DVec4::AXES.map(|axis| (left * DQuat::from_vec4(axis) * right).to_array());
        let matrix = DMat4::from_cols_array_2d(&columns);
        assert!(is_rotation(matrix) && keeps(Lattice::TwentyFour, matrix), "{matrix}");
        orientations.insert(matrix.to_cols_array().map(|entry| (entry * 2.0) as i32));
    }
    assert_eq!(orientations.len(), 288);
}

#[test]
fn every_basis_of_a_lattice_is_a_rotation_that_maps_it_onto_itself() {
    for (lattice, count) in LATTICES.into_iter().zip([3, 5]) {
        assert_eq!(lattice.bases().count(), count);
        for matrix in lattice.bases().map(|basis| *basis.matrix()) {
            assert!(is_rotation(matrix) && keeps(lattice, matrix), "{matrix}");
        }
    }
}

#[test]
fn a_caves_basis_is_a_rotation_with_the_lattices_axes_in_some_order() {
    for lattice in LATTICES {
        let mut reordered = 0;
        for cave in plain_caves(lattice) {
            for (&Frame { basis, .. }, own) in cave.cells().frames().iter().zip(lattice.bases()) {
                let [axes, expected] = [basis, own].map(|it| it.matrix().to_cols_array_2d());
                assert!(
                    is_rotation(*basis.matrix()) && axes.iter().all(|it| expected.contains(it))
                );
                let point = DVec4::new(1.0, 2.0, 3.0, 5.0);
                assert!(basis.to_frame(basis.to_cave(point)).abs_diff_eq(point, 1e-12));
                reordered += u32::from(basis != own);
            }
        }
        assert!(reordered > 5, "{reordered}");
    }
}

#[test]
fn kelvins_frames_are_the_powers_of_a_double_rotation_of_72_and_144_degrees() {
    let mut power = DMat4::IDENTITY;
    for basis in Lattice::Kelvin.bases() {
        assert!(basis.matrix().abs_diff_eq(power, 1e-12));
        power = rho() * power;
    }
    assert!(power.abs_diff_eq(DMat4::IDENTITY, 1e-12));
    // A rotation plus its inverse scales each of its two planes by twice that plane's cosine.
    let turn = *Lattice::Kelvin.bases().nth(1).unwrap().matrix();
    let [first, second] = [72f64, 144.0]
        .map(|angle| turn + turn.transpose() - DMat4::IDENTITY * 2.0 * angle.to_radians().cos());
    assert!((first * second).abs_diff_eq(DMat4::ZERO, 1e-12));
    assert!(first.determinant().abs() < 1e-12 && second.determinant().abs() < 1e-12);
}

#[test]
fn the_cells_have_24_and_30_faces() {
    let lengths = |lattice: Lattice| {
        let (shape, mut counts) = (lattice.cell_shape().unwrap(), BTreeMap::new());
        assert!(shape.faces.chunks(2).all(|pair| pair[0] == -pair[1]));
        for &step in &shape.faces {
            // The middle of a face is as near to both cells, and nearer than to any other.
            let middle = shape.centre(step) / 2.0;
            let near = Geometry::of(lattice).centres_near(middle, 2.0);
            assert_eq!(near.filter(|it| it.distance(middle) < middle.length() + 1e-9).count(), 2);
            *counts.entry((middle.length_squared() * 36.0).round() as i32).or_insert(0) += 1;
        }
        Vec::from_iter(counts)
    };
    assert_eq!(lengths(Lattice::TwentyFour), [(36, 24)]);
    assert_eq!(lengths(Lattice::Kelvin), [(16, 10), (24, 20)]);
}

#[test]
fn a_point_is_in_the_cell_whose_centre_is_nearest() {
    let mut rng = rng(1);
    for lattice in LATTICES {
        let (shape, geometry) = (lattice.cell_shape().unwrap(), Geometry::of(lattice));
        let mut furthest = 0f64;
        for trial in 0..20_000 {
            let point = DVec4::from([(); 4].map(|()| rng.random_range(-70.0..70.0)));
            // Points on a grid often lie on faces, where either cell will do.
            let point = if trial % 4 == 0 { (point * 2.0).round() / 2.0 } else { point };
            let gaps = geometry.centres_near(point, 1.5).map(|centre| centre.distance(point));
            let (cell, least) = (shape.cell_at(point), gaps.fold(f64::MAX, f64::min));
            assert!(shape.is_cell(cell) && geometry.is_centre(shape.centre(cell)), "{point}");
            assert!((shape.centre(cell).distance(point) - least).abs() < 1e-9, "{point}");
            furthest = furthest.max(least);
        }
        assert!((0.95..1.0 + 1e-9).contains(&(furthest / shape.circumradius)), "{furthest}");
        for name in points(IVec4::splat(-5), IVec4::splat(5)) {
            assert_eq!(shape.is_cell(name), geometry.is_centre(shape.centre(name)), "{name}");
        }
    }
}

#[test]
fn cells_in_and_beside_a_layouts_box_have_numbers_of_their_own() {
    for cave in LATTICES.into_iter().flat_map(plain_caves) {
        let honeycomb = cave.cells().honeycomb().unwrap();
        let (layout, shape) = (honeycomb.layout(), honeycomb.shape());
        let cells = |layers: i32| {
            points(layout.from - shape.layer() * layers, layout.to + shape.layer() * layers)
                .filter(|&name| shape.is_cell(name))
        };
        for cell in cells(1) {
            assert!(layout.number(cell) < layout.count());
            assert_eq!(layout.cell(layout.number(cell)), cell, "{layout:?}");
        }
        let mut is_inside = vec![false; layout.count()];
        cells(0).for_each(|cell| is_inside[layout.number(cell)] = true);
        let first = cells(0).next().unwrap();
        for cell in cells(3) {
            let number = layout.number(first).wrapping_add_signed(layout.offset(cell - first));
            assert_eq!(is_inside.get(number) == Some(&true), layout.holds(cell), "{cell}");
            assert_eq!(honeycomb.numbered(number), honeycomb.get(cell), "{cell}");
        }
    }
}
