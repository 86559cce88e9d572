//! One worked example for each rule of the pieces. Both solvers must give it.

use glam::IVec4;
use katabasis_rules::{
    TICK_HZ,
    cave::{Shape::*, Sign::*, *},
    space::Direction,
};

use super::rooms::*;
use crate::{fixtures::*, naive::Naive};

const X: Direction = Direction::X;
const Y: Direction = Direction::Y;
const Z: Direction = Direction::Z;
const W: Direction = Direction::W;

fn flip(up: Direction) -> Move {
    Move::Flip(Up::from(up))
}

fn steps(way: Direction, count: usize) -> Vec<Move> {
    vec![Move::Step(way); count]
}

/// Where these moves lead from the start, if all are allowed.
fn after(cave: &Cave, moves: &[Move]) -> Option<CaveState> {
    let rules = Naive::new(cave);
    assert_eq!(rules.start(), Some(cave.start()));
    moves.iter().try_fold(cave.start(), |at, &action| {
        let to = cave.terrain().after(at, action);
        assert_eq!(to, rules.after(at, action));
        to
    })
}

fn start(cave: &Cave) -> CaveState {
    after(cave, &[]).unwrap()
}

#[test]
fn a_veil_is_a_floor_only_for_its_ups() {
    let height = |ups| start(&room_from(5, &[], &[veil(ups, shelf(2))])).stance.corner().y;
    assert_eq!([height(&[Y]), height(&[X, Y]), height(&[-Y, X])], [3, 3, 0]);
}

#[test]
fn a_veil_is_a_wall_that_one_flip_dissolves() {
    let cave = room(&[], &[veil(&[Y], wall(8))]);
    assert_eq!(after(&cave, &steps(Z, 5)), None);
    assert_eq!(after(&cave, &[flip(-Z)]).unwrap().stance.far_corner().z, 16);
    assert_eq!(cave.par(), Some(1));
    assert_eq!(par_with_handicap(&cave, Handicap::VeilsAlwaysSolid), Ok(None));
    assert_eq!(par_with_handicap(&cave, Handicap::VeilsNeverSolid), Ok(Some(0)));
}

#[test]
fn a_flip_needs_its_ball_clear_for_the_old_up_and_the_new() {
    let allowed = |solid_for, at| {
        let cave = room(&[], &[veil(&[solid_for], voxel(at))]);
        [X, W].map(|up| after(&cave, &[flip(up)]).is_some())
    };
    let (inside, outside) = ([6, 5, 3, 5], [6, 6, 3, 5]);
    assert_eq!([allowed(Y, inside), allowed(Y, outside)], [[false, false], [true, true]]);
    assert_eq!([allowed(X, inside), allowed(X, outside)], [[false, true], [true, true]]);
}

#[test]
fn a_veil_that_looks_like_air_is_named_when_it_refuses_a_flip() {
    let mut run = Run::new(room(&[], &[veil(&[X], shelf(2))]));
    let refusal = Refusal::Veil(Up::from(X));
    assert_eq!((run.room(), run.preview(X.into())), (FlipRoom::Here, Err(refusal)));
    assert_eq!(command(&mut run, flip_onto(-X)), [Event::FlipRefused(refusal)]);
    assert!(run.preview((-X).into()).is_ok());
}

#[test]
fn a_later_shape_replaces_a_piece_and_a_veils_list() {
    let at = [1, 1, 1, 1];
    let last = |first, second| room(&[], &[first, second]).grid().get(at.into());
    let only_w = Voxel::Veil([W].into_iter().collect());
    assert_eq!(last(veil(&[X], voxel(at)), veil(&[W], voxel(at))), only_w);
    assert_eq!(last(Gate(Sun, voxel(at)), Key(Moon, voxel(at))), Voxel::Key(Moon));
    assert_eq!(last(Socket(Sun, voxel(at)), Air(voxel(at))), Voxel::Air);
}

#[test]
fn a_key_opens_the_gates_of_its_sign_for_good() {
    let cave = room(&[], &[Gate(Sun, wall(8)), Key(Sun, voxel([7, 3, 3, 5]))]);
    assert_eq!(after(&cave, &steps(Z, 5)), None);
    let past = after(&cave, &[steps(X, 1), steps(-X, 1), steps(Z, 8)].concat()).unwrap();
    assert_eq!((open(past), past.stance.corner().z), (vec![Sun], 10));
    assert_eq!(cave.par(), Some(0));
    let pars = [Sun, Moon].map(|sign| par_with_handicap(&cave, Handicap::NeverOpens(sign)));
    assert_eq!(pars, [Ok(None), Ok(Some(0))]);
}

#[test]
fn a_gate_that_nothing_opens_stays_shut() {
    assert_eq!(room(&[], &[Gate(Sun, wall(8)), Key(Moon, voxel([7, 3, 3, 5]))]).par(), None);
}

#[test]
fn a_flip_needs_room_with_the_signs_as_they_were() {
    let (key, gate) = (Key(Sun, voxel([7, 3, 3, 5])), Gate(Sun, voxel([6, 5, 3, 5])));
    assert_eq!(
        after(&room(&[], std::slice::from_ref(&key)), &[flip(X)]).map(open),
        Some(vec![Sun])
    );
    let cave = room(&[], &[key, gate]);
    assert_eq!(after(&cave, &[flip(X)]), None);
    assert!(after(&cave, &[Move::Step(X), Move::Step(-X), flip(X)]).is_some());
}

#[test]
fn a_key_passed_in_a_fall_opens_the_gate_below() {
    let cave = room(&[], &[Key(Sun, voxel([6, 3, 6, 5])), Gate(Sun, wall(12))]);
    let landing = after(&cave, &[flip(-Z)]).unwrap();
    assert_eq!((open(landing), landing.stance.far_corner().z), (vec![Sun], 16));
}

#[test]
fn a_key_counts_only_where_the_crystal_would() {
    // The head passes it on the way onto a ledge.
    let (ledge, overhead) = (Rock(voxel([5, 0, 4, 4])), || voxel([5, 4, 2, 4]));
    let climbed = |shape| after(&room(&[], &[ledge.clone(), shape]), &steps(Z, 1));
    let plain = climbed(Air(overhead()));
    assert_eq!(plain.unwrap().stance.corner(), IVec4::new(5, 1, 3, 4));
    assert_eq!([climbed(Key(Sun, overhead())), climbed(Crystal(overhead()))], [plain; 2]);
}

#[test]
fn the_crystal_is_tested_before_a_key_in_the_same_place() {
    let cave = room(&[], &[Key(Sun, voxel([6, 0, 15, 4]))]);
    let end = after(&cave, &steps(Z, 12)).unwrap();
    assert_eq!((cave.terrain().wins(end), open(end)), (true, vec![]));
}

#[test]
fn a_pearl_falls_with_the_bodys_gravity() {
    let cave = room(&[[2, 7, 9, 3]], &[]);
    assert_eq!(pearls(start(&cave)), [[2, 0, 9, 3]]);
    assert_eq!(pearls(after(&cave, &[flip(-W)]).unwrap()), [[2, 0, 9, 8]]);
    assert_eq!(pearls(after(&cave, &[flip(-W), flip(-Y)]).unwrap()), [[2, 10, 9, 8]]);
}

#[test]
fn a_pearl_blocks_nothing_and_takes_nothing() {
    let cave = room(&[[5, 9, 2, 4], [5, 6, 2, 4]], &[Key(Sun, voxel([5, 5, 2, 4]))]);
    assert_eq!((pearls(start(&cave)), open(start(&cave))), (vec![[5, 0, 2, 4]; 2], vec![]));
    assert_eq!(after(&cave, &steps(Z, 1)).unwrap().stance.corner(), IVec4::new(5, 0, 3, 4));
    let on_crystal = after(&cave, &[flip(-Z)]).unwrap();
    assert_eq!(pearls(on_crystal), [[5, 0, 14, 4]; 2]);
    assert!(!cave.terrain().wins(on_crystal));
}

#[test]
fn a_veil_holds_a_pearl_by_one_voxel() {
    let cave = room(&[[2, 0, 9, 3]], &[veil(&[X], voxel([3, 1, 10, 4]))]);
    let held = after(&cave, &[flip(X)]).unwrap();
    assert_eq!(pearls(held), [[2, 0, 9, 3]]);
    assert_eq!(ShownPieces::at_rest(cave.terrain(), held).pearls[0].unwrap().is, PearlState::Held);
    assert_eq!(pearls(after(&cave, &[flip(X), flip(W)]).unwrap()), [[2, 0, 9, 0]]);
}

#[test]
fn a_socket_catches_by_a_graze_and_for_good() {
    let cave = room(&[[8, 0, 9, 3]], &[Socket(Star, voxel([4, 1, 10, 4]))]);
    for moves in [&[flip(X)][..], &[flip(X), flip(W)], &[flip(X), flip(W), flip(-X)]] {
        let caught = after(&cave, moves).unwrap();
        assert_eq!((pearls(caught), open(caught)), (vec![[4, 0, 9, 3]], vec![Star]));
    }
    let missed = room(&[[8, 0, 9, 3]], &[Socket(Star, voxel([4, 1, 10, 5]))]);
    assert_eq!(after(&missed, &[flip(X)]).map(open), Some(vec![]));
}

#[test]
fn a_pearl_opens_every_socket_that_it_overlaps_and_the_body_opens_none() {
    let sockets = [Socket(Sun, voxel([2, 3, 9, 3])), Socket(Star, voxel([3, 3, 9, 3]))];
    assert_eq!(open(start(&room(&[[2, 7, 9, 3]], &sockets))), [Sun, Star]);
    assert_eq!(after(&room(&[], &[Socket(Sun, wall(5))]), &steps(Z, 5)).map(open), Some(vec![]));
}

#[test]
fn sockets_open_in_a_chain_whatever_the_pearls_order() {
    let shapes = [
        Socket(Sun, voxel([0, 0, 9, 0])),
        Gate(Sun, voxel([4, 0, 9, 4])),
        Socket(Moon, voxel([0, 0, 9, 4])),
        Gate(Moon, voxel([4, 0, 9, 8])),
        Socket(Star, voxel([0, 0, 9, 8])),
    ];
    for order in [[0, 4, 8], [8, 4, 0]] {
        let cave = room(&order.map(|w| [8, 0, 9, w]), &shapes);
        let end = after(&cave, &[flip(X)]).unwrap();
        assert_eq!(pearls(end), order.map(|w| [0, 0, 9, w]));

        let mut run = Run::new(cave);
        let mut events = command(&mut run, flip_onto(-X));
        events.extend(hold(&mut run, Intent::default(), 2 * TICK_HZ));
        events.retain(|event| matches!(event, Event::PearlCaught(_) | Event::Opened(_)));
        let told = Sign::ALL.map(|sign| [Event::PearlCaught(sign), Event::Opened(sign)]);
        assert_eq!(events, told.as_flattened());
    }
}

#[test]
fn a_key_drops_a_pearl_that_rests_on_its_gate() {
    let cave =
        room(&[[2, 9, 9, 3]], &[Gate(Sun, voxel([2, 6, 9, 3])), Key(Sun, voxel([7, 0, 3, 5]))]);
    assert_eq!(pearls(start(&cave)), [[2, 7, 9, 3]]);
    assert_eq!(pearls(after(&cave, &steps(X, 1)).unwrap()), [[2, 0, 9, 3]]);
}

#[test]
fn the_world_settles_before_the_body_falls_and_the_body_is_shown_to_wait() {
    let cave = room(&[[0, 0, 0, 0]], &[Gate(Sun, wall(7)), Socket(Sun, voxel([0, 0, 6, 0]))]);
    assert_eq!(after(&cave, &[flip(-Z)]).unwrap().stance.far_corner().z, 16);

    let mut run = Run::new(cave);
    run.tick(flip_onto(Z).into());
    let opens = (0..3 * TICK_HZ).any(|_| {
        assert!(run.slice(1.0, 0.0).eye.z < 7.0);
        run.tick(Intent::default()).contains(&Event::Opened(Sun))
    });
    hold(&mut run, Intent::default(), 2 * TICK_HZ);
    assert!(opens && run.on_ground() && run.slice(1.0, 0.0).eye.z > 12.0);
}

#[test]
fn a_handicap_counts_the_climb_onto_a_gate_that_then_opens() {
    let shapes = vec![
        Air(block([0; 4], [2, 6, 12, 2])),
        Gate(Sun, block([0, 0, 4, 0], [2, 1, 6, 2])),
        Key(Sun, voxel([0, 4, 4, 0])),
        Crystal(voxel([0, 0, 11, 0])),
    ];
    let size = IVec4::new(2, 6, 12, 2);
    let cave = Cave::build(&CaveFile { size, shapes, ..CaveFile::default() }).unwrap();
    let ledge = Handicap::KeepOutOf { from: IVec4::Y * 3, to: size };
    for handicap in [Handicap::NoFallOver(0), ledge] {
        assert_eq!(Naive::new(&cave).under(handicap).par(), None);
        assert_eq!(par_with_handicap(&cave, handicap), Ok(None), "{handicap}");
    }
}
