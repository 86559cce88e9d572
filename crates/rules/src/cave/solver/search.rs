//! Breadth-first search, for the route with the fewest moves.

use std::collections::HashSet;

use crate::cave::{Cave, Move, Stance, Terrain};

/// Moves, each with the stance that it ends in.
pub type Route = Vec<(Move, Stance)>;

/// The fewest moves that win, counting steps and flips alike.
pub fn shortest_route(cave: &Cave) -> Option<Route> {
    let terrain = cave.terrain();
    search(terrain, cave.start(), u32::MAX, |_, _, _| true, |at| terrain.wins(at))
}

/// The shortest route, of at most `most` moves that all pass `allow`, to a stance that is a `goal`.
pub(in crate::cave) fn search(
    terrain: &Terrain,
    start: Stance,
    most: u32,
    allow: impl Fn(Stance, Move, Stance) -> bool,
    goal: impl Fn(Stance) -> bool,
) -> Option<Route> {
    struct Visit {
        at: Stance,
        moves: u32,
        came_by: Option<(usize, Move)>,
    }
    let mut visits = vec![Visit { at: start, moves: 0, came_by: None }];
    let mut seen = HashSet::from([start]);
    let mut next = 0;
    while !goal(visits.get(next)?.at) {
        let Visit { at, moves, .. } = visits[next];
        for action in at.moves().filter(|_| moves < most) {
            if let Some(to) = terrain.after(at, action)
                && allow(at, action, to)
                && seen.insert(to)
            {
                visits.push(Visit { at: to, moves: moves + 1, came_by: Some((next, action)) });
            }
        }
        next += 1;
    }
    let mut route = Route::new();
    while let Visit { at, came_by: Some((from, action)), .. } = visits[next] {
        route.push((action, at));
        next = from;
    }
    route.reverse();
    Some(route)
}
