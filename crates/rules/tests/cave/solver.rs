use std::collections::HashSet;

use foldhash::fast::FixedState;
use glam::IVec4;
use katabasis_rules::{cave::*, space::Direction};

use crate::{
    fixtures::*,
    naive::{ByState, Graph, Naive, every_move, price},
};

/// Checks the start, the proof, and every state's moves and cost. Returns the proof and the costs.
pub fn assert_solvers_agree(seed: u64, cave: &Cave, graph: &Graph) -> (Proof, ByState<Cost>) {
    let (proof, costs) = (prove(cave), graph.costs(price));
    assert_eq!(cave.start(), graph.start, "seed {seed}");
    for (&from, moves) in &graph.moves {
        let offered: Vec<_> = cave.terrain().moves(from).collect();
        assert!(moves.iter().all(|(action, _)| offered.contains(action)), "seed {seed}");
        for action in every_move() {
            let to = moves.iter().find(|&&(allowed, _)| allowed == action).map(|&(_, to)| to);
            assert_eq!(cave.terrain().after(from, action), to, "seed {seed}, {from:?}, {action:?}");
        }
        assert_eq!(cave.cost(from), costs.get(&from).copied(), "seed {seed}, {from:?}");
    }
    assert_eq!(proof, graph.proof(&costs), "seed {seed}");
    assert_eq!(recompute_par(cave), proof.par, "seed {seed}");
    let reached: HashSet<_, FixedState> = reachable_states(cave).into_iter().collect();
    assert!(reached == graph.standing().collect(), "seed {seed}");

    let fewest_moves = graph.costs(|_| (0, 1)).get(&graph.start).map(|cost| cost.steps);
    assert_eq!(route_with_fewest_moves(cave).map(|route| route.len() as u32), fewest_moves);
    (proof, costs)
}

#[test]
fn the_fast_solver_agrees_with_the_naive_one() {
    let mut proofs = Vec::new();
    for seed in 0..50 {
        let cave = random_cave(seed);
        proofs.push(assert_solvers_agree(seed, &cave, &Graph::new(&cave)).0);
    }
    for par in [None, Some(0), Some(1), Some(2)] {
        assert!(proofs.iter().any(|proof| proof.par == par), "no cave had par {par:?}");
    }
    assert!(proofs.iter().any(|proof| proof.par.is_some() && proof.traps > 0));
    assert!(proofs.iter().any(|proof| proof.par != proof.par_without_w));
}

#[test]
fn a_route_costs_what_the_chart_says() {
    for cave in shipped_cubic() {
        let route: Vec<_> = cave.route(cave.start()).collect();
        let flips =
            route.iter().filter(|(action, _)| matches!(action, Move::Flip(_))).count() as u32;
        assert_eq!(
            cave.cost(cave.start()),
            Some(Cost { flips, steps: route.len() as u32 - flips })
        );
        let rules = Naive::new(cave);
        let end = route.iter().try_fold(cave.start(), |at, &(action, _)| rules.after(at, action));
        assert!(end.is_some_and(|end| rules.wins(end)));
    }
}

#[test]
fn a_crystal_touched_in_a_fall_is_won() {
    let tower = Shape::Rock(block([0, 0, 0, 0], [24, 11, 4, 16]));
    let crystal = Shape::Crystal(block([5, 7, 4, 5], [6, 8, 5, 6]));
    let mut run = hall([4, 11, 1, 4], &[tower, crystal]);
    assert_eq!(prove(run.cave()).par, Some(0));
    assert!(hold(&mut run, walk(0.0, 1.0, 0.0), 120).contains(&Event::Won));
    assert_eq!(run.stance().corner().y, 7);
}

#[test]
fn the_last_bit_of_a_row_does_not_wrap() {
    let size = IVec4::new(64, 6, 6, 6);
    let shapes = vec![
        Shape::Air(Form::Box { from: IVec4::ZERO, to: size }),
        Shape::Crystal(block([63, 0, 0, 0], [64, 1, 1, 1])),
    ];
    let cave = Cave::build(&CaveFile { size, shapes, ..CaveFile::default() }).unwrap();
    assert_eq!(cave.cost(cave.start()), Some(Cost { flips: 0, steps: 62 }));
    assert_solvers_agree(0, &cave, &Graph::new(&cave));
}

#[test]
fn the_marked_floor_is_the_rock_under_every_stance_with_room() {
    let mut marked = 0;
    for cave in (0..6).map(random_cave) {
        for up in Direction::ALL {
            let expected: HashSet<_> = Grid::positions(IVec4::ZERO, cave.grid().size())
                .map(|centre| state_at(centre, up))
                .filter(|&at| cave.terrain().stands(at) && Naive::new(&cave).has_room(at))
                .map(|at| at.moved(-up.step()).stance)
                .flat_map(|sunk| Grid::positions(sunk.corner(), sunk.far_corner()))
                .filter(|&at| is_rock(cave.grid(), at))
                .collect();
            let floor = cave.terrain().floor_with_room(Up::from(up), Signs::NONE);
            marked += floor.len();
            assert_eq!((floor.len(), floor.into_iter().collect()), (expected.len(), expected));
        }
    }
    assert!(marked > 1000);
}
