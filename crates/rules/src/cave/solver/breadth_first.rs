//! Breadth-first search, for the route with the fewest moves.

use crate::cave::{Cave, CaveState, Move, Terrain, hashing::HashSet};

/// Moves, each with the state that it ends in.
pub type Route = Vec<(Move, CaveState)>;

/// A winning route. Steps and flips count alike, so it may have more flips than par.
pub fn route_with_fewest_moves(cave: &Cave) -> Option<Route> {
    let terrain = cave.terrain();
    search(terrain, cave.start(), u32::MAX, |_, _, _| true, |at| terrain.wins(at))
}

/// The route with the fewest moves to a state that passes `goal`. It has at most `max_moves` moves,
/// and each of them passes `allow`.
pub(in crate::cave) fn search(
    terrain: &Terrain,
    start: CaveState,
    max_moves: u32,
    allow: impl Fn(CaveState, Move, CaveState) -> bool,
    goal: impl Fn(CaveState) -> bool,
) -> Option<Route> {
    struct Visit {
        at: CaveState,
        moves: u32,
        came_by: Option<(usize, Move)>,
    }
    let mut visits = vec![Visit { at: start, moves: 0, came_by: None }];
    let mut seen = HashSet::from_iter([start]);
    let mut next = 0;
    while !goal(visits.get(next)?.at) {
        let Visit { at, moves, .. } = visits[next];
        for action in terrain.moves(at).filter(|_| moves < max_moves) {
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
