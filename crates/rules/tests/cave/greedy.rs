//! The greedy player, and the ways to make par.

use std::collections::{BTreeSet, HashSet};

use katabasis_rules::cave::*;

use crate::fixtures::shipped;

#[test]
fn the_greedy_player_wins_only_where_heading_for_the_crystal_does() {
    let names = ["down", "wall", "kata", "ceiling", "keyhole", "round", "menhir", "pocket"];
    assert_eq!(
        names.map(|name| greedy_flips(&shipped(name))),
        [Some(0), Some(1), Some(1), Some(2), Some(4), Some(3), None, None]
    );
}

/// Each list of ups that wins from `states` with so many flips, found with no chart.
fn winning_ups(terrain: &Terrain, mut states: Vec<CaveState>, flips: u32) -> BTreeSet<Vec<UpName>> {
    let mut seen = HashSet::<_>::from_iter(states.clone());
    while let Some(at) = states.pop() {
        let steps = at.stance.up.direction.across().map(Move::Step);
        states.extend(steps.filter_map(|it| terrain.after(at, it)).filter(|&to| seen.insert(to)));
    }
    if flips == 0 {
        return seen.iter().filter(|&&at| terrain.wins(at)).map(|_| Vec::new()).collect();
    }
    let by_up = |&up: &Up| {
        let landings = seen.iter().filter_map(|&at| terrain.after(at, Move::Flip(up))).collect();
        let rests = winning_ups(terrain, landings, flips - 1);
        rests.into_iter().map(move |rest| [vec![up.name], rest].concat())
    };
    terrain.ups().iter().flat_map(by_up).collect()
}

#[test]
fn the_ways_to_par_are_all_the_lists_of_ups_that_win() {
    for cave in ["round", "kata", "geode", "sconce", "tent"].map(shipped) {
        let ways = ways_to_par(&cave, usize::MAX);
        let ups = Vec::from_iter(
            ways.iter().map(|way| Vec::from_iter(way.flips.iter().map(|it| it.up.name))),
        );
        let expected = winning_ups(cave.terrain(), vec![cave.start()], cave.par().unwrap());
        assert_eq!(ups, Vec::from_iter(expected), "{}", cave.file().name);
        assert_eq!(ways_to_par(&cave, 1), ways[..1]);
    }
}
