//! Par with some moves forbidden. It goes a state at a time, since a handicap may ask where a fall
//! began, which the flood forgets.

use std::mem;

use crate::{
    cave::{Cave, Handicap, Move},
    space::Direction,
};

/// The fewest flips that win by moves that `handicap` allows.
pub fn par_if(cave: &Cave, handicap: Handicap) -> Option<u32> {
    let terrain = cave.terrain();
    let mut seen = Direction::ALL.map(|_| terrain.layout.empty());
    let (mut walked, mut flipped) = (vec![cave.start()], Vec::new());
    let mut flips = 0;
    while !walked.is_empty() {
        while let Some(at) = walked.pop() {
            if terrain.wins(at) {
                return Some(flips);
            }
            if seen[at.up.index()].add(terrain.layout.patch(at.centre)).is_empty() {
                continue;
            }
            for action in at.moves() {
                let to = terrain.after(at, action).filter(|&to| handicap.allows(at, action, to));
                match action {
                    Move::Step(_) => walked.extend(to),
                    Move::Flip(_) => flipped.extend(to),
                }
            }
        }
        walked = mem::take(&mut flipped);
        flips += 1;
    }
    None
}
