//! The solution and the nearest approach that `check` prints, against the naive solver.

use std::collections::{HashMap, VecDeque};

use glam::IVec4;
use katabasis_rules::cave::*;
use rand::RngExt;

use crate::{
    fixtures::*,
    naive::{Graph, price},
    pieces::PIECE_CAVES,
};

/// Every state that making exactly these flips can end in, each with its fewest steps.
fn ends_of(graph: &Graph, flips: &[RouteFlip]) -> HashMap<CaveState, u32> {
    let (mut ends, mut seen) = (HashMap::new(), HashMap::new());
    let mut open = VecDeque::from([(graph.start, 0, 0)]);
    while let Some((at, flips_made, steps)) = open.pop_front() {
        if seen.get(&(at, flips_made)).is_some_and(|&fewest| fewest <= steps) {
            continue;
        }
        seen.insert((at, flips_made), steps);
        if flips_made == flips.len() {
            ends.insert(at, steps);
        }
        for &(action, to) in &graph.moves[&at] {
            match action {
                Move::Step(_) => open.push_back((to, flips_made, steps + 1)),
                Move::Flip(up)
                    if flips.get(flips_made) == Some(&RouteFlip { from: at.stance, up }) =>
                {
                    open.push_back((to, flips_made + 1, steps));
                }
                Move::Flip(_) => {}
            }
        }
    }
    ends
}

#[test]
fn a_solutions_flips_win_at_the_least_cost() {
    let mut pars = Vec::new();
    for seed in 0..30 {
        let cave = random_cave(seed);
        let graph = Graph::new(&cave);
        let cost = solution_flips(&cave).map(|flips| {
            let wins = ends_of(&graph, &flips).into_iter().filter(|(at, _)| graph.won.contains(at));
            Cost { flips: flips.len() as u32, steps: wins.map(|(_, steps)| steps).min().unwrap() }
        });
        assert_eq!(cost, graph.costs(price).get(&graph.start).copied(), "seed {seed}");
        assert_eq!(nearest_approach(&cave).is_some(), cost.is_none(), "seed {seed}");
        pars.push(cave.par());
    }
    assert!([None, Some(0), Some(1), Some(2)].iter().all(|par| pars.contains(par)), "{pars:?}");
}

/// A random cave whose crystal is one or two single voxels, each walled in by rock.
fn sealed_cave(seed: u64) -> Option<Cave> {
    let (mut file, mut rng) = (random_cave(seed).file().clone(), rng(seed));
    file.weather = None;
    file.shapes.pop();
    if seed % 10 == 1 {
        // In a cave this wide, the middle of the ceiling is out of reach from every wall.
        file.size = IVec4::new(14, file.size.y, 14, 14);
        file.shapes[0] = Shape::Air(Form::Box { from: IVec4::ZERO, to: file.size });
    }
    let mut places = vec![((file.size / 2).with_y(file.size.y - 1), 1)];
    if seed.is_multiple_of(2) {
        let mut place = || IVec4::from(file.size.to_array().map(|side| rng.random_range(0..side)));
        places = vec![(place(), 2), (place(), 3)];
    }
    for (at, wall) in places {
        file.shapes.push(Shape::Rock(Form::Box { from: at - wall, to: at + wall + 1 }));
        file.shapes.push(Shape::Crystal(Form::Box { from: at, to: at + 1 }));
    }
    Cave::build(&file).ok()
}

/// Returns its flips and its squared gap.
fn check_nearest_approach(seed: u64, cave: &Cave) -> (usize, i32) {
    let crystal = Vec::from_iter(cave.grid().select(Voxel::wins).points());
    let squared_gap = |&CaveState { stance, .. }: &CaveState| {
        let gap = |&voxel: &IVec4| (voxel - stance.far_corner()).max(stance.corner() - voxel - 1);
        crystal.iter().map(|voxel| gap(voxel).max(IVec4::ZERO).length_squared()).min().unwrap()
    };
    let mut graph = Graph::new(cave);
    let least = graph.moves.keys().map(squared_gap).min().unwrap();
    graph.won = graph.moves.keys().copied().filter(|at| squared_gap(at) == least).collect();

    let NearestApproach { state, gap, flips } = nearest_approach(cave).unwrap();
    assert_eq!((gap, squared_gap(&state)), (f64::from(least).sqrt(), least), "seed {seed}");
    let cost = Cost { flips: flips.len() as u32, steps: ends_of(&graph, &flips)[&state] };
    assert_eq!(cost, graph.costs(price)[&graph.start], "seed {seed}");
    (flips.len(), least)
}

#[test]
fn the_nearest_approach_is_the_cheapest_of_the_nearest_states() {
    let mut found = Vec::new();
    for (seed, cave) in (0..30).filter_map(|seed| Some((seed, sealed_cave(seed)?))) {
        found.push(check_nearest_approach(seed, &cave));
    }
    assert!((0..=2).all(|count| found.iter().any(|&(flips, _)| flips == count)), "{found:?}");
    assert!(found.iter().any(|&(_, squared_gap)| squared_gap > 4), "{found:?}");
}

#[test]
fn the_nearest_approach_counts_on_pieces() {
    let (mut found, mut opened) = (Vec::new(), 0);
    for (seed, cave) in (0..12).zip(PIECE_CAVES.iter()) {
        // The crystal is sunk in the rock between the room and the tray.
        let (mut file, at) = (cave.file().clone(), cave.crystal().from.with_w(6));
        *file.shapes.last_mut().unwrap() = Shape::Crystal(Form::Box { from: at, to: at + 1 });
        let cave = Cave::build(&file).unwrap();
        found.push(check_nearest_approach(seed, &cave));
        let nearest = nearest_approach(&cave).unwrap().state;
        opened += u32::from(nearest.arrangement.open != cave.start().arrangement.open);
    }
    assert!(opened > 2 && found.iter().any(|&(flips, _)| flips >= 3), "{opened}, {found:?}");
}

#[test]
fn the_greatest_gap_in_the_largest_cave_is_measured() {
    let size = IVec4::new(64, 32, 32, 64);
    let shapes = vec![
        Shape::Air(block([0; 4], [2, 4, 2, 2])),
        Shape::Crystal(Form::Box { from: size - 1, to: size }),
    ];
    let cave = Cave::build(&CaveFile { size, shapes, ..CaveFile::default() }).unwrap();
    let gap = f64::from(IVec4::new(61, 27, 29, 61).length_squared()).sqrt();
    let expected = NearestApproach { state: cave.start(), gap, flips: Vec::new() };
    assert_eq!(nearest_approach(&cave), Some(expected));
}
