//! How the view turns, squares up and names flips.

use std::collections::HashSet;

use glam::DVec4;
use katabasis_rules::cave::*;

use crate::fixtures::*;

const ARROWS: [Flip; 4] = [Flip::Ahead, Flip::Right, Flip::Behind, Flip::Left];

/// Random facings under every up, squared.
fn squared_facings(cave: &Cave) -> Vec<Facing> {
    let mut sampler = Sampler::new(cave, 1);
    cave.terrain().ups().iter().cycle().take(1200).map(|&up| sampler.facing(up).squared()).collect()
}

/// How many axes of its frame a vector runs along. It must run equally along them.
fn axes_along(facing: Facing, vector: DVec4) -> usize {
    let parts = facing.up().basis.to_frame(vector).abs();
    let count = parts.to_array().iter().filter(|&&part| part > 1e-9).count();
    assert!((parts.max_element().powi(2) * count as f64 - 1.0).abs() < 1e-9, "{parts}");
    count
}

fn is_along_axes(facing: &Facing) -> bool {
    let [_, forward, ana] = facing.axes();
    axes_along(*facing, forward) == 1 && axes_along(*facing, ana) == 1
}

fn named(cave: &Cave, facing: Facing, flip: Flip) -> Up {
    facing.named(flip, cave.terrain().flips_from(facing.up()))
}

#[test]
fn five_flips_the_same_way_round_bring_up_home_and_turn_the_view_by_61_degrees() {
    let cave = build(&hall_file(Lattice::Kelvin, &[]));
    let before = Facing::square(cave.start().stance.up);
    let ups = cave.terrain().ups().iter().cycle().skip(1).take(5);
    let after = ups.fold(before, |facing, &up| facing.tipped(up));
    assert_eq!(after.up(), before.up());
    let trace: f64 = before.axes().iter().zip(after.axes()).map(|(a, b)| a.dot(b)).sum();
    let degrees = ((trace - 1.0) / 2.0).acos().to_degrees();
    assert!((degrees - 61.0).abs() < 1.0, "{degrees}");
}

#[test]
fn a_flip_turns_the_view_only_in_the_plane_of_the_two_ups() {
    for lattice in LATTICES {
        let cave = build(&hall_file(lattice, &[]));
        let mut sampler = Sampler::new(&cave, 2);
        for &from in cave.terrain().ups() {
            for to in cave.terrain().flips_from(from) {
                let facing = sampler.facing(from);
                let toward = to.vector().reject_from(from.vector());
                for (old, new) in facing.axes().into_iter().zip(facing.tipped(to).axes()) {
                    let change = (new - old).reject_from(from.vector()).reject_from(toward);
                    assert!(change.length() < 1e-9 && new.dot(to.vector()).abs() < 1e-9);
                }
            }
        }
    }
}

#[test]
fn square_to_the_axes_the_four_arrows_name_kelvins_four_flips() {
    let cave = build(&hall_file(Lattice::Kelvin, &[]));
    let facings = Vec::from_iter(squared_facings(&cave).into_iter().filter(is_along_axes));
    assert!(facings.len() > 100, "{}", facings.len());
    for facing in facings {
        assert_eq!(HashSet::from(ARROWS.map(|flip| named(&cave, facing, flip))).len(), 4);
    }
}

#[test]
fn square_to_the_axes_the_six_names_are_the_quarter_turns_among_24_cells() {
    let cave = build(&hall_file(Lattice::TwentyFour, &[]));
    let facings = Vec::from_iter(squared_facings(&cave).into_iter().filter(is_along_axes));
    assert!(facings.len() > 100, "{}", facings.len());
    for facing in facings {
        let [right, forward, ana] = facing.axes();
        for (flip, wall) in Flip::ALL.into_iter().zip([forward, -forward, -right, right, ana, -ana])
        {
            assert!(named(&cave, facing, flip).vector().abs_diff_eq(-wall, 1e-9), "{flip:?}");
        }
    }
}

#[test]
fn a_turn_of_two_degrees_from_any_detent_changes_no_flips_name() {
    let angle = 2f32.to_radians();
    let turns = (0..16).map(|it| (Look { turn: angle, ..Look::default() }, it as f32 * 22.5));
    let twists = [angle, -angle].map(|twist| (Look { twist, ..Look::default() }, 0.0));
    for lattice in LATTICES {
        let cave = build(&hall_file(lattice, &[]));
        for facing in squared_facings(&cave) {
            let names = |facing| Flip::ALL.map(|flip| named(&cave, facing, flip).name);
            for (look, tilt) in turns.clone().chain(twists) {
                let turned = facing.looked(look, tilt.to_radians());
                assert_eq!(names(turned), names(facing), "{facing:?}, {look:?}, {tilt}");
            }
        }
    }
}

#[test]
fn squaring_up_reaches_the_diagonals_and_stays_there() {
    for lattice in LATTICES {
        let (cave, mut detents) = (build(&hall_file(lattice, &[])), HashSet::new());
        for facing in squared_facings(&cave) {
            let [_, forward, ana] = facing.axes();
            detents.insert([forward, ana].map(|axis| axes_along(facing, axis)));
            assert!(facing.w_readout().1 < 1e-6);
            let nudged = facing.looked(Look { turn: 0.1, pitch: 0.0, twist: 0.1 }, DEFAULT_TILT);
            let mut pairs = nudged.squared().axes().into_iter().zip(facing.axes());
            assert!(pairs.all(|(again, first)| again.abs_diff_eq(first, 1e-9)));
        }
        assert_eq!(detents, [[1, 1], [1, 2], [3, 2]].into());
    }
}

#[test]
fn facing_any_wall_and_squaring_up_leaves_it_straight_ahead() {
    for lattice in LATTICES {
        let cave = build(&hall_file(lattice, &[]));
        let mut sampler = Sampler::new(&cave, 3);
        for &from in cave.terrain().ups() {
            for to in cave.terrain().flips_from(from) {
                let facing = sampler.facing(from).facing_floor_of(to).squared();
                let [_, forward, _] = facing.axes();
                let sight = forward * facing.pitch().cos() + from.vector() * facing.pitch().sin();
                assert!(sight.abs_diff_eq(-to.vector(), 1e-6), "{from} to {to}");
            }
        }
    }
}
