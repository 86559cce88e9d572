//! How far the crystal is from every state of a cave.

use std::iter;

use glam::IVec4;

use super::backward::search_backward;
use crate::{
    cave::{CaveState, Move, Terrain, layer::StateLayer},
    space::{BitGrid, RowBits},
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
    /// These are in the order of [`Terrain::layers`].
    pub(super) layers: Vec<LayerCosts>,
}

impl Chart {
    pub fn new(terrain: &Terrain) -> Self {
        Self { layers: search_backward(terrain) }
    }

    /// The result is `None` in a trap, and for a state that neither stands nor wins.
    pub fn cost(&self, terrain: &Terrain, state: CaveState) -> Option<Cost> {
        let index = terrain.layer_index(state);
        let (layer, costs) = (&terrain.layers()[index], &self.layers[index]);
        let centre = layer.rows.point(state.stance.centre);
        if layer.stands.contains_any(costs.unsolved.outside(centre)) {
            Some(costs.costs[costs.cost_index(layer, centre)])
        } else {
            layer.wins.contains_any(centre).then(Cost::default)
        }
    }

    /// The cheapest moves to the crystal. The route from a trap is empty.
    pub fn route(
        &self,
        terrain: &Terrain,
        from: CaveState,
        tie_break_target: IVec4,
    ) -> impl Iterator<Item = (Move, CaveState)> {
        let next = move |from| self.best_move(terrain, from, tie_break_target);
        iter::successors(next(from), move |&(_, at)| next(at))
    }

    /// A cheapest move, and where it ends. Among equals a flip is preferred, and then the step that
    /// ends nearest `tie_break_target`, so that a route crosses open floor diagonally.
    fn best_move(
        &self,
        terrain: &Terrain,
        from: CaveState,
        tie_break_target: IVec4,
    ) -> Option<(Move, CaveState)> {
        let ranked = terrain.moves(from).filter_map(|action| {
            let to = terrain.after(from, action)?;
            let Cost { flips, steps } = self.cost(terrain, to)?;
            let rank = match action {
                Move::Flip(_) => (flips + 1, steps, 0),
                Move::Step(_) => (flips, steps + 1, 1),
            };
            Some(((rank, to.stance.centre.distance_squared(tie_break_target)), (action, to)))
        });
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, best)| best)
    }
}

/// The costs of one layer's standing centres.
#[derive(Clone, Debug)]
pub(super) struct LayerCosts {
    /// The standing centres with no cost. In a finished chart, they cannot win.
    pub unsolved: BitGrid,
    /// For each row, where its standing centres begin in `costs`.
    row_starts: Vec<u32>,
    costs: Vec<Cost>,
}

impl LayerCosts {
    /// Every standing centre starts unsolved.
    pub fn new(layer: &StateLayer) -> Self {
        let mut count = 0;
        let start = |row: RowBits| {
            let start = count;
            count += row.bits.count_ones();
            start
        };
        let row_starts = layer.stands.rows().map(start).collect();
        let costs = vec![Cost::default(); count as usize];
        Self { unsolved: layer.stands.clone(), row_starts, costs }
    }

    /// Gives `cost` to each of `centres` that is still unsolved.
    pub fn solve(&mut self, layer: &StateLayer, centres: RowBits, cost: Cost) {
        for centre in self.unsolved.remove(centres).single_points() {
            let cost_index = self.cost_index(layer, centre);
            self.costs[cost_index] = cost;
        }
    }

    /// `centre` must be a single standing centre.
    fn cost_index(&self, layer: &StateLayer, centre: RowBits) -> usize {
        let before = layer.stands.row(centre.row).bits & (centre.bits - 1);
        (self.row_starts[centre.row] + before.count_ones()) as usize
    }
}
