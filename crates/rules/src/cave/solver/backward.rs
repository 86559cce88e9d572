//! The backward search, which finds every state's cost in increasing order: first the states that
//! win with no flip, fewest steps first, then those that need one flip, and so on.

use std::{iter, mem};

use super::{Cost, chart::LayerCosts, row_queue::RowQueue};
use crate::{
    cave::{Terrain, layer::StateLayer},
    space::{BitGrid, Direction, RowBits},
};

/// Centres of one layer that need the same number of flips, each row with the steps that it needs.
/// Fewest steps come first.
type BySteps = Vec<(u32, RowBits)>;

/// The costs of each of the terrain's layers.
pub(super) fn search_backward(terrain: &Terrain) -> Vec<LayerCosts> {
    let mut searches: Vec<_> =
        terrain.layers().iter().map(|layer| LayerSearch::new(terrain, layer)).collect();
    let from_the_crystal = |search: &mut LayerSearch| {
        let winning_row =
            search.layer.wins.occupied_rows().map(|winning_row| (0, winning_row)).collect();
        search.walk_back(0, &[], winning_row)
    };
    let mut solved: Vec<_> = searches.iter_mut().map(from_the_crystal).collect();
    for flips in 1.. {
        let seeds = flip_back(terrain, &mut searches, &solved);
        if seeds.iter().all(Vec::is_empty) {
            break;
        }
        solved = iter::zip(&mut searches, &seeds)
            .map(|(search, seeds)| search.walk_back(flips, seeds, Vec::new()))
            .collect();
    }
    searches.into_iter().map(|search| search.costs).collect()
}

/// For each layer, the unsolved centres from which a flip ends at one of `solved`, each with the
/// fewest steps that it then needs.
fn flip_back(terrain: &Terrain, searches: &mut [LayerSearch], solved: &[BySteps]) -> Vec<BySteps> {
    let mut fall_starts = Vec::new();
    for (index, (layer, solved)) in iter::zip(terrain.layers(), solved).enumerate() {
        let arrivals = terrain.flip_arrivals(layer);
        // With many landings to trace upward, it is faster to find first the falls that begin with
        // a flip from an unsolved centre.
        let useful_falls = layer.rows.full_pass_is_faster(solved.len()).then(|| {
            let arriving = terrain.flips_into(index).map(|from| &searches[from].unsolved_flip_ends);
            let ends = arriving.fold(layer.rows.empty_set(), BitGrid::or).and(arrivals);
            (layer.falls(ends.clone()), ends)
        });
        let (falls, ends) =
            useful_falls.as_ref().map_or((&*layer.fits, arrivals), |(falls, ends)| (falls, ends));
        for &(steps, landing) in solved {
            let above = trace_up(layer, falls.within(landing), falls).map(|at| ends.within(at));
            fall_starts.extend(above.filter(|at| !at.is_empty()).map(|at| (steps, index, at)));
        }
    }
    fall_starts.sort_by_key(|&(steps, ..)| steps);
    let sources: Vec<Vec<_>> =
        (0..solved.len()).map(|to| terrain.flips_into(to).collect()).collect();
    let mut seeds = vec![BySteps::new(); solved.len()];
    for (steps, index, fall_start) in fall_starts {
        for &from in &sources[index] {
            let ends = searches[from].unsolved_flip_ends.remove(fall_start);
            if !ends.is_empty() {
                seeds[from].push((steps, terrain.flip_starts(searches[from].layer, ends)));
            }
        }
    }
    seeds
}

/// The search's progress in one layer.
struct LayerSearch<'a> {
    terrain: &'a Terrain,
    layer: &'a StateLayer,
    costs: LayerCosts,
    /// The centres that a fall from a ledge can pass. The search for the step that began a fall
    /// looks only here, which skips most of the air.
    below_ledges: BitGrid,
    /// Where flips from the unsolved centres leave the body, before it falls.
    unsolved_flip_ends: BitGrid,
    /// Centres one step further from the crystal than those last solved.
    frontier: RowQueue,
}

impl<'a> LayerSearch<'a> {
    fn new(terrain: &'a Terrain, layer: &'a StateLayer) -> Self {
        let level_axes = layer.up.direction.across().filter(|way| way.positive);
        let beside_floor = level_axes.fold(layer.rows.empty_set(), |set, way| {
            set.or(&layer.stands.map_neighbours(way, |behind, _, ahead| behind | ahead))
        });
        Self {
            terrain,
            layer,
            costs: LayerCosts::new(layer),
            below_ledges: layer.falls(beside_floor.and(&layer.fits).without(&layer.stands)),
            unsolved_flip_ends: terrain.all_flip_ends(layer),
            frontier: RowQueue::new(&layer.rows),
        }
    }

    /// Solves every centre that needs exactly `flips` flips, and returns them appended to `solved`.
    /// The search spreads from `solved`, and each seed joins at its own step count.
    fn walk_back(&mut self, flips: u32, seeds: &[(u32, RowBits)], mut solved: BySteps) -> BySteps {
        let ways: Vec<_> = self.layer.up.direction.across().collect();
        let mut seeds = seeds.iter().peekable();
        let (mut steps, mut expanded_count) = (0, 0);
        loop {
            for &(_, ends) in &solved[mem::replace(&mut expanded_count, solved.len())..] {
                self.step_back(&ways, ends);
            }
            steps = match seeds.peek() {
                _ if !self.frontier.is_empty() => steps + 1,
                Some(seed) => seed.0,
                None => return solved,
            };
            while let Some(&(_, seed)) = seeds.next_if(|seed| seed.0 == steps) {
                self.frontier.push(self.costs.unsolved.within(seed));
            }
            while let Some(new) = self.frontier.pop() {
                self.costs.solve(self.layer, new, Cost { flips, steps });
                self.unsolved_flip_ends.remove(self.terrain.flip_ends(self.layer, new));
                solved.push((steps, new));
            }
        }
    }

    /// Queues the unsolved centres from which a step ends at `ends`.
    #[inline]
    fn step_back(&mut self, ways: &[Direction], ends: RowBits) {
        let (StateLayer { rows, fits, .. }, unsolved) = (self.layer, &self.costs.unsolved);
        let up = self.layer.up.direction;
        // A step climbs only where the box does not fit on the level.
        let ledge = fits.outside(rows.moved(ends, -up));
        for &way in ways {
            let below = unsolved.within(rows.moved(ledge, way));
            if !below.is_empty() {
                let headroom = fits.within(rows.moved(below, up));
                self.frontier.push(rows.moved(headroom, -up));
            }
        }
        for at in trace_up(self.layer, ends, &self.below_ledges) {
            for &way in ways {
                self.frontier.push(unsolved.within(rows.moved(at, way)));
            }
        }
    }
}

/// `ends`, and then the centres above that fall to them, as far up as those are in `within`.
fn trace_up(layer: &StateLayer, ends: RowBits, within: &BitGrid) -> impl Iterator<Item = RowBits> {
    let non_empty = |centres: RowBits| (!centres.is_empty()).then_some(centres);
    iter::successors(non_empty(ends), move |&at| {
        non_empty(layer.wins.outside(within.within(layer.rows.moved(at, layer.up.direction))))
    })
}
