//! Par with some moves forbidden. It searches one state at a time, because a handicap may depend on
//! where a fall began, which the flood does not record.

use std::mem;

use crate::cave::{Cave, Handicap, Move};

/// The fewest flips that win by moves that `handicap` allows.
pub fn par_with_handicap(cave: &Cave, handicap: Handicap) -> Option<u32> {
    let terrain = cave.terrain();
    let mut seen = Vec::from_iter(terrain.layers().iter().map(|layer| layer.rows.empty_set()));
    let (mut this_round, mut next_round) = (vec![cave.start()], Vec::new());
    let mut flips = 0;
    while !this_round.is_empty() {
        while let Some(at) = this_round.pop() {
            if terrain.wins(at) {
                return Some(flips);
            }
            let seen = &mut seen[terrain.layer_index(at)];
            if seen.add(seen.index().point(at.stance.centre)).is_empty() {
                continue;
            }
            for action in terrain.moves(at) {
                let to = terrain.after(at, action).filter(|&to| handicap.allows(at, action, to));
                match action {
                    Move::Step(_) => this_round.extend(to),
                    Move::Flip(_) => next_round.extend(to),
                }
            }
        }
        this_round = mem::take(&mut next_round);
        flips += 1;
    }
    None
}
