//! What a cave's line says, where a claim in its file cannot.

use glam::IVec4;
use katabasis_rules::{
    cave::{Cave, CaveState, Grid, Stance, Up, reachable_states},
    space::{Axis, Direction},
};

use crate::cave;

fn reached(cave: &Cave, wanted: impl Fn(Stance) -> bool) -> Vec<CaveState> {
    let found: Vec<_> =
        reachable_states(cave).into_iter().filter(|&at| wanted(at.stance)).collect();
    assert!(!found.is_empty());
    found
}

fn any_room(cave: &Cave, states: &[CaveState]) -> bool {
    states.iter().any(|&at| cave.terrain().has_room(at))
}

#[test]
fn only_one_axis_of_up_fits_the_keyhole() {
    let cave = cave("keyhole");
    let middle = Grid::positions(IVec4::new(0, 0, 22, 0), cave.grid().size().with_z(23));
    let fitting =
        middle.flat_map(|centre| Direction::ALL.map(|up| Stance { centre, up: Up::from(up) }));
    let mut axes: Vec<_> = fitting
        .filter(|&stance| cave.terrain().fits(CaveState { stance, ..cave.start() }))
        .map(|at| at.up.direction.axis)
        .collect();
    axes.dedup();
    assert_eq!(axes, [Axis::Z]);
}

#[test]
fn the_hall_before_the_pocket_has_no_room_to_flip() {
    let cave = cave("pocket");
    assert!(!any_room(&cave, &reached(&cave, |at| at.centre.w < 6)));
}

#[test]
fn the_sump_is_too_tight_to_flip_in_and_traps_the_upright() {
    let cave = cave("sump");
    let below = reached(&cave, |at| at.centre.y < 8);
    assert!(!any_room(&cave, &below));
    let trapped = |at: &CaveState| cave.cost(*at).is_none();
    assert!(below.iter().any(trapped) && !below.iter().all(trapped));
    assert!(below.iter().all(|at| trapped(at) == (at.stance.up.direction == Direction::Y)));
}

#[test]
fn the_way_through_the_tesseract_has_all_eight_ups() {
    let cave = cave("tesseract");
    let route: Vec<_> = cave.route(cave.start()).collect();
    assert!(
        Direction::ALL.iter().all(|&up| route.iter().any(|(_, at)| at.stance.up.direction == up))
    );
}
