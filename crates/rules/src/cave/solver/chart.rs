//! The backward search: how far the crystal is from every state of a cave.

use std::iter;

use glam::IVec4;

use super::front::Front;
use crate::{
    cave::{
        Move, Stance, Terrain,
        bits::{Bits, Patch},
        stance::across,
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
    /// By up, the standing centres from which the crystal can be won.
    winnable: [Bits; 8],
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
        let winnable = Direction::ALL.map(|_| terrain.layout.empty());
        let chart = Self { winnable, starts, costs: vec![Cost::default(); count as usize] };
        Survey::new(terrain, chart).finish()
    }

    /// None in a trap, and for a stance that neither stands nor wins.
    pub fn cost(&self, terrain: &Terrain, stance: Stance) -> Option<Cost> {
        let patch = terrain.layout.patch(stance.centre);
        if self.winnable(stance.up).meets(patch) {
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

    pub(in crate::cave) fn winnable(&self, up: Direction) -> &Bits {
        &self.winnable[up.index()]
    }

    fn slot(&self, terrain: &Terrain, up: Direction, single: Patch) -> usize {
        let before = terrain.standing(up).row(single.row).bits & (single.bits - 1);
        (self.starts[up.index()][single.row] + before.count_ones()) as usize
    }
}

/// Fills a chart in order of cost.
struct Survey<'a> {
    terrain: &'a Terrain,
    chart: Chart,
    /// By up, the centres that any step arrives at, and then those that any flip turns about. Most
    /// of a fall is neither, and is passed over quickly.
    step_targets: [Bits; 8],
    pivots: Bits,
    /// States one step further from the crystal than those being visited.
    front: Front,
    /// States one flip further, with their steps, fewest first.
    flipped: Vec<(u32, Direction, Patch)>,
}

impl<'a> Survey<'a> {
    fn new(terrain: &'a Terrain, chart: Chart) -> Self {
        let mut pivots = terrain.layout.empty();
        let step_targets = Direction::ALL.map(|up| {
            let mut targets = terrain.layout.empty();
            for from in terrain.standing(up).patches() {
                pivots.add(terrain.pivots(from, up));
                for target in across(up).flat_map(|way| terrain.step(from, up, way)) {
                    targets.add(target);
                }
            }
            targets
        });
        let front = Front::new(&terrain.layout);
        Self { terrain, chart, step_targets, pivots, front, flipped: Vec::new() }
    }

    fn finish(mut self) -> Chart {
        for up in Direction::ALL {
            for won in self.terrain.winning(up).patches() {
                self.trace_back(up, won, 0);
            }
        }
        self.walk_back(Cost { flips: 0, steps: 1 }, Vec::new());
        let mut flips = 0;
        while let Some(&(steps, ..)) = self.flipped.first() {
            flips += 1;
            let seeds = std::mem::take(&mut self.flipped);
            self.walk_back(Cost { flips, steps }, seeds);
        }
        self.chart
    }

    /// Prices every state that needs `cost.flips`. Each seed joins when its steps come round.
    fn walk_back(&mut self, mut cost: Cost, seeds: Vec<(u32, Direction, Patch)>) {
        let mut seeds = seeds.into_iter().peekable();
        let mut wave = Vec::new();
        loop {
            while let Some((_, up, patch)) = seeds.next_if(|seed| seed.0 == cost.steps) {
                self.front.push(up, patch);
            }
            wave.extend(iter::from_fn(|| self.front.pop()));
            for (up, patch) in wave.drain(..) {
                let new = self.chart.winnable[up.index()].add(patch);
                for single in new.singles() {
                    let slot = self.chart.slot(self.terrain, up, single);
                    self.chart.costs[slot] = cost;
                }
                self.trace_back(up, new, cost.steps);
            }
            cost.steps = match seeds.peek() {
                _ if !self.front.is_empty() => cost.steps + 1,
                Some(&(steps, ..)) => steps,
                None => return,
            };
        }
    }

    /// Finds the moves that end at `ends`, by climbing the falls that lead there.
    fn trace_back(&mut self, up: Direction, ends: Patch, steps: u32) {
        let (terrain, layout) = (self.terrain, &self.terrain.layout);
        let unpriced = |up: Direction, patch| {
            self.chart.winnable[up.index()].outside(terrain.standing(up).within(patch))
        };
        let mut at = ends;
        while !at.is_empty() {
            if self.step_targets[up.index()].meets(at) {
                for way in across(up) {
                    let behind = layout.moved(at, -way);
                    self.front.push(up, unpriced(up, behind));
                    let below = unpriced(up, layout.moved(behind, -up));
                    if !below.is_empty() {
                        let [_, climbed] = terrain.step(below, up, way);
                        self.front.push(up, layout.moved(layout.moved(climbed, -way), -up));
                    }
                }
            }
            let pivots = self.pivots.within(at);
            if !pivots.is_empty() {
                for old_up in across(up) {
                    let from = unpriced(old_up, layout.moved(pivots, -old_up));
                    if !from.is_empty() {
                        self.flipped.push((steps, old_up, from));
                    }
                }
            }
            at = terrain.winning(up).outside(terrain.fitting(up).within(layout.moved(at, up)));
        }
    }
}
