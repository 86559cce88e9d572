//! How far the crystal is from every state of a cave.

use std::iter;

use glam::IVec4;

use super::survey::survey;
use crate::{
    cave::{
        Move, Stance, Terrain,
        bits::{Bits, Patch},
    },
    space::Direction,
};

/// The fewest flips that win, and the fewest steps that win with so few flips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub flips: u32,
    pub steps: u32,
}

/// The [`Cost`] of every standing state, reachable or not.
#[derive(Clone, Debug)]
pub struct Chart {
    /// By up, the standing centres from which the crystal cannot be won.
    lost: [Bits; 8],
    /// By up and row, where that row's standing centres begin in `costs`.
    starts: [Vec<u32>; 8],
    costs: Vec<Cost>,
}

impl Chart {
    pub fn new(terrain: &Terrain) -> Self {
        let mut count = 0;
        let starts = Direction::ALL.map(|up| {
            let start = |row: Patch| {
                let start = count;
                count += row.bits.count_ones();
                start
            };
            terrain.standing(up).rows().map(start).collect()
        });
        let lost = Direction::ALL.map(|up| terrain.standing(up).clone());
        let chart = Self { lost, starts, costs: vec![Cost::default(); count as usize] };
        survey(terrain, chart)
    }

    /// None in a trap, and for a stance that neither stands nor wins.
    pub fn cost(&self, terrain: &Terrain, stance: Stance) -> Option<Cost> {
        let patch = terrain.layout.patch(stance.centre);
        if terrain.standing(stance.up).meets(self.lost(stance.up).outside(patch)) {
            Some(self.costs[self.slot(terrain, stance.up, patch)])
        } else {
            terrain.wins(stance).then(Cost::default)
        }
    }

    /// A cheapest move, and where it ends. Of equals, a flip comes first, and then the step that
    /// ends nearest `toward`, so that a route crosses open floor on the slant.
    fn best_move(&self, terrain: &Terrain, from: Stance, toward: IVec4) -> Option<(Move, Stance)> {
        let priced = from.moves().filter_map(|action| {
            let to = terrain.after(from, action)?;
            let Cost { flips, steps } = self.cost(terrain, to)?;
            let price = match action {
                Move::Flip(_) => (flips + 1, steps, 0),
                Move::Step(_) => (flips, steps + 1, 1),
            };
            Some(((price, to.centre.distance_squared(toward)), (action, to)))
        });
        priced.min_by_key(|&(price, _)| price).map(|(_, best)| best)
    }

    /// Cheapest moves all the way to the crystal; none from a trap.
    pub fn route(
        &self,
        terrain: &Terrain,
        from: Stance,
        toward: IVec4,
    ) -> impl Iterator<Item = (Move, Stance)> {
        let next = move |from| self.best_move(terrain, from, toward);
        iter::successors(next(from), move |&(_, at)| next(at))
    }

    pub(in crate::cave) fn lost(&self, up: Direction) -> &Bits {
        &self.lost[up.index()]
    }

    /// Gives `cost` to standing centres that had none.
    pub(super) fn price(&mut self, terrain: &Terrain, up: Direction, at: Patch, cost: Cost) {
        for single in self.lost[up.index()].remove(at).singles() {
            let slot = self.slot(terrain, up, single);
            self.costs[slot] = cost;
        }
    }

    fn slot(&self, terrain: &Terrain, up: Direction, single: Patch) -> usize {
        let before = terrain.standing(up).row(single.row).bits & (single.bits - 1);
        (self.starts[up.index()][single.row] + before.count_ones()) as usize
    }
}
