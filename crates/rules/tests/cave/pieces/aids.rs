//! What a cave with pieces tells its player, and keeps through an edit.

use std::sync::Arc;

use katabasis_rules::{
    TICK_HZ,
    cave::{Shape::*, Sign::*, *},
    space::Direction,
};

use super::rooms::*;
use crate::fixtures::*;

/// Walks along z until the run is trapped.
fn walk_into_trap(run: &mut Run, forward: f32) {
    assert_eq!(run.trap_cause(), None);
    assert!((0..3 * TICK_HZ).any(|_| run.tick(walk(0.0, forward, 0.0)).contains(&Event::Trapped)));
}

/// A corridor too narrow to flip in, with a pit between the start and the crystal.
fn corridor(shapes: &[Shape]) -> Run {
    let bare = [
        Air(block([0, 4, 0, 0], [2, 8, 16, 2])),
        Air(block([0, 0, 9, 0], [2, 4, 13, 2])),
        Crystal(voxel([0, 4, 15, 0])),
    ];
    let (size, start) = ([2, 8, 16, 2].into(), [0, 4, 6, 0].into());
    let file = CaveFile { size, start, shapes: [&bare, shapes].concat(), ..CaveFile::default() };
    Run::new(Arc::new(Cave::build(&file).unwrap()))
}

fn corridor_with_a_key_to_its_bridge() -> Run {
    corridor(&[Gate(Sun, block([0, 3, 9, 0], [2, 4, 13, 2])), Key(Sun, voxel([0, 4, 3, 0]))])
}

#[test]
fn a_pit_is_blamed_on_the_body() {
    let mut run =
        corridor(&[Rock(block([0, 0, 9, 0], [2, 4, 13, 2])), Air(block([0; 4], [2, 4, 3, 2]))]);
    walk_into_trap(&mut run, -1.0);
    assert_eq!(run.trap_cause(), Some(TrapCause::Body));
}

#[test]
fn a_lost_bridge_is_blamed_on_its_gate() {
    let mut run = corridor_with_a_key_to_its_bridge();
    walk_into_trap(&mut run, -1.0);
    hold(&mut run, walk(0.0, 1.0, 0.0), TICK_HZ / 2);
    assert_eq!(run.trap_cause(), Some(TrapCause::Gate));
}

#[test]
fn the_wrong_socket_is_blamed_on_the_pearl_once_it_has_landed() {
    let shapes = [
        Gate(Sun, wall(12)),
        Socket(Sun, block([0; 4], [1, 12, 12, 10])),
        Socket(Moon, voxel([11, 0, 8, 4])),
    ];
    let mut run = Run::new(room(&[[2, 0, 8, 4]], &shapes));
    let mut events = command(&mut run, flip_onto(Direction::X));
    events.retain(|event| matches!(event, Event::PearlCaught(_) | Event::Trapped));
    assert_eq!(events, [Event::PearlCaught(Moon), Event::Trapped]);
    assert_eq!(run.trap_cause(), Some(TrapCause::Pearl));
    command(&mut run, Command::Undo);
    assert_eq!((run.trap_cause(), run.state()), (None, run.cave().start()));
}

#[test]
fn an_edit_keeps_the_signs_and_pearls_if_play_could_lead_to_them() {
    let (gate, key) = (Gate(Sun, wall(8)), Key(Sun, voxel([5, 0, 4, 4])));
    let (perch, pearl) = (Gate(Sun, voxel([0, 5, 0, 0])), [0, 6, 0, 0]);
    let shapes = [gate, perch, key];
    let with = |shape| [&shapes[..], &[shape]].concat();
    let mut run = Run::new(room(&[pearl], &shapes));
    let walk_to = |run: &mut Run, z| {
        assert!((0..3 * TICK_HZ).any(|_| {
            run.tick(walk(0.0, 1.0, 0.0));
            run.stance().corner().z == z
        }));
    };
    let carried = |run: &Run, pearl, shapes: &[Shape]| {
        let next = run.carried_into(room(&[pearl], shapes))?;
        assert_eq!((next.stance(), next.facing()), (run.stance(), run.facing()));
        Some((pearls(next.state()), open(next.state())))
    };

    walk_to(&mut run, 5);
    let pebble = Rock(voxel([11, 11, 0, 9]));
    assert_eq!(carried(&run, pearl, &with(pebble)), Some((vec![[0; 4]], vec![Sun])));
    assert_eq!(carried(&run, pearl, &shapes[..2]), Some((vec![pearl], vec![])));
    let moved = [9, 0, 0, 0];
    assert_eq!(carried(&run, moved, &shapes), Some((vec![moved], vec![])));
    assert_eq!(carried(&run, pearl, &with(Rock(wall(6)))), None);

    walk_to(&mut run, 11);
    assert_eq!(carried(&run, pearl, &shapes), Some((vec![[0; 4]], vec![Sun])));
    assert_eq!(carried(&run, pearl, &shapes[..2]), None);
}

#[test]
fn a_piece_is_the_voxels_of_one_kind_that_share_faces() {
    let shapes = [
        Gate(Sun, block([0, 0, 8, 0], [4, 1, 9, 1])),
        Gate(Sun, block([3, 0, 8, 0], [4, 1, 9, 5])),
        Gate(Moon, voxel([4, 0, 8, 0])),
        Key(Star, voxel([9, 9, 9, 8])),
        Key(Star, voxel([10, 9, 9, 9])),
        Socket(Sun, voxel([1; 4])),
        Air(voxel([1; 4])),
    ];
    let cave = room(&[], &shapes);
    let found =
        Vec::from_iter(cave.pieces().iter().map(|it| (it.kind, it.from.into(), it.to.into())));
    let expected = [
        (Voxel::Gate(Sun), [0, 0, 8, 0], [4, 1, 9, 5]),
        (Voxel::Gate(Moon), [4, 0, 8, 0], [5, 1, 9, 1]),
        (Voxel::Key(Star), [9, 9, 9, 8], [10, 10, 10, 9]),
        (Voxel::Key(Star), [10, 9, 9, 9], [11, 10, 10, 10]),
    ];
    assert!(found.len() == 4 && expected.iter().all(|piece| found.contains(piece)), "{found:?}");
}

#[test]
fn a_pearl_alone_counts_as_having_pieces() {
    let caves = [room(&[], &[]), room(&[[0; 4]], &[]), room(&[], &[Key(Sun, voxel([0; 4]))])];
    let found = caves.map(|cave| (cave.has_pieces(), cave.pieces().len()));
    assert_eq!(found, [(false, 0), (true, 0), (true, 1)]);
}

#[test]
fn a_piece_that_is_painted_over_is_not_had() {
    assert!(!room(&[], &[Key(Sun, voxel([0; 4])), Air(voxel([0; 4]))]).has_pieces());
}

#[test]
fn a_gate_is_blamed_while_the_body_is_still_on_its_key() {
    let mut run = corridor_with_a_key_to_its_bridge();
    walk_into_trap(&mut run, -1.0);
    assert_eq!(run.trap_cause(), Some(TrapCause::Gate));
}
