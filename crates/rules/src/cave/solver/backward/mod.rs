//! The backward search, which finds every state's cost in increasing order: first the states that
//! win with no flip, fewest steps first, then those that need one flip, and so on.

mod flips;

use std::{cmp::Reverse, collections::BTreeSet, mem};

use super::{
    Chart, Cost,
    layer_sets::{LayerSets, Marking},
    row_queue::RowQueue,
    walk_back::{BySteps, WalkBack, below_ledges},
};
use crate::{
    cave::{CaveState, Terrain, hashing::HashMap, state::Layers, terrain::SolidKinds},
    space::{BitGrid, RowBits},
};

/// Flips into a layer are traced back as late as can be, when fewest centres are left to start
/// from. Past this many waiting layers they are traced at once, to bound the memory.
const MOST_WAITING: usize = 24;

/// The layers that one layer is joined to, by their numbers.
#[derive(Clone, Default)]
struct Links {
    flips_from: Vec<usize>,
    keys_from: Vec<usize>,
    /// Where each of its footing's sets of keys leads, if the body can get there.
    keys_to: Vec<Option<usize>>,
}

/// A chart that is being built, a layer at a time.
pub struct ChartSearch {
    chart: Chart,
    links: Vec<Links>,
    unsolved: LayerSets,
    /// By footing.
    below_ledges: Vec<Option<BitGrid>>,
    frontier: RowQueue,
    /// The flips that this round's centres need.
    flips: u32,
    /// The layers to search in this round, and in the next. A key leads to a later footing, and
    /// what it leads to must be solved first.
    due: [BTreeSet<(Reverse<usize>, usize)>; 2],
    /// By layer, the centres that have a cost by way of a flip. A walk may yet better it.
    offered: Vec<Vec<RowBits>>,
    /// The centres solved in this round whose flips have yet to be traced back.
    waiting: Vec<(usize, BySteps)>,
    /// By the footing that they leave, and the frame and the solid kinds that they come to.
    turned_flips: HashMap<(usize, usize, SolidKinds), Vec<flips::TurnedFlip>>,
}

impl ChartSearch {
    /// A move that leaves `layers` is taken to lead nowhere. There must be at least one.
    pub(in crate::cave) fn new(terrain: &Terrain, layers: Layers) -> Self {
        let mut links = vec![Links::default(); layers.len()];
        for (from, &layer) in layers.iter().enumerate() {
            let flips = terrain.flips_from(layer.up).map(|up| terrain.after_flip(layer, up));
            for to in flips.filter_map(|to| layers.get_index_of(&to)) {
                links[to].flips_from.push(from);
            }
            for &(signs, _) in &terrain.footing(layer).keys {
                let to = layers.get_index_of(&terrain.after_keys(layer, signs));
                links[from].keys_to.push(to);
                to.into_iter().for_each(|to| links[to].keys_from.push(from));
            }
        }
        let mut search = Self {
            links,
            unsolved: LayerSets::new(Marking::Removes, terrain.footing_count()),
            below_ledges: vec![None; terrain.footing_count()],
            frontier: RowQueue::new(terrain),
            flips: 0,
            due: Default::default(),
            offered: vec![Vec::new(); layers.len()],
            waiting: Vec::new(),
            turned_flips: HashMap::default(),
            chart: Chart::unsolved(layers),
        };
        (0..search.links.len()).for_each(|layer| search.make_due(terrain, layer, 0));
        search
    }

    /// Makes these standing states count as won, so that the chart leads to them.
    pub(super) fn with_goals(mut self, terrain: &Terrain, goals: &[CaveState]) -> Self {
        for goal in goals {
            let footing = terrain.footing(goal.layer());
            let layer = self.chart.layers.get_index_of(&goal.layer()).expect("a goal is reachable");
            let centre = footing.rows.point(goal.stance.centre);
            self.chart.costs_mut(layer, footing)[footing.rank(centre)] = Cost::default();
            self.offered[layer].push(centre);
        }
        self
    }

    /// Does one layer's share of the work, and says whether there is more.
    pub fn advance(&mut self, terrain: &Terrain) -> bool {
        if self.waiting.len() < MOST_WAITING
            && let Some((_, layer)) = self.due[0].pop_first()
        {
            self.walk_back(terrain, layer);
        } else if let Some((layer, solved)) = self.waiting.pop() {
            self.flip_back(terrain, layer, &solved);
        } else {
            self.due.swap(0, 1);
            self.flips += 1;
            return !self.due[0].is_empty();
        }
        true
    }

    pub fn finish(mut self, terrain: &Terrain) -> Chart {
        while self.advance(terrain) {}
        self.chart
    }

    /// `round` is 0 for this one, and 1 for the next.
    fn make_due(&mut self, terrain: &Terrain, layer: usize, round: usize) {
        self.due[round].insert((Reverse(terrain.footing(self.chart.layers[layer]).index), layer));
    }

    /// Solves the layer's centres that need this round's flips.
    fn walk_back(&mut self, terrain: &Terrain, layer: usize) {
        let seeds = self.seeds(terrain, layer);
        if seeds.is_empty() {
            return;
        }
        let footing = terrain.footing(self.chart.layers[layer]);
        let walk = WalkBack {
            footing,
            below_ledges: self.below_ledges[footing.index]
                .get_or_insert_with(|| below_ledges(footing)),
            unsolved: self.unsolved.get_mut(layer, footing),
            costs: self.chart.costs_mut(layer, footing),
            frontier: &mut self.frontier,
        };
        self.waiting.push((layer, walk.solve(self.flips, &seeds)));
        for from in self.links[layer].keys_from.clone() {
            self.make_due(terrain, from, 0);
        }
    }

    /// The layer's centres that need this round's flips with no step first: where it wins, where
    /// a key leads on, and where a flip does.
    fn seeds(&mut self, terrain: &Terrain, layer: usize) -> BySteps {
        let (footing, mut seeds) = (terrain.footing(self.chart.layers[layer]), BySteps::new());
        if self.flips == 0 {
            seeds.extend(footing.wins.occupied_rows().map(|wins| (0, wins)));
        }
        let mut add = |cost: Cost, centre: RowBits| match seeds.last_mut() {
            _ if cost.flips != self.flips => {}
            Some((steps, last)) if (*steps, last.row) == (cost.steps, centre.row) => {
                last.bits |= centre.bits;
            }
            _ => seeds.push((cost.steps, centre)),
        };
        for ((_, centres), &to) in footing.keys.iter().zip(&self.links[layer].keys_to) {
            for centre in centres.occupied_rows().flat_map(RowBits::single_points) {
                self.cost_of_fall(terrain, to, centre).into_iter().for_each(|it| add(it, centre));
            }
        }
        let (mut later, costs) = (Vec::new(), self.chart.costs(layer));
        for centres in mem::take(&mut self.offered[layer]) {
            for (rank, centre) in footing.ranked(centres) {
                later.extend((costs[rank].flips > self.flips).then_some(centre));
                add(costs[rank], centre);
            }
        }
        self.offered[layer] = later;
        seeds.sort_unstable_by_key(|&(steps, _)| steps);
        seeds
    }

    /// The cost of where one centre falls to, with any keys that it takes on the way.
    fn cost_of_fall(&self, terrain: &Terrain, layer: Option<usize>, at: RowBits) -> Option<Cost> {
        let layer = layer?;
        let footing = terrain.footing(self.chart.layers[layer]);
        let (end, _) = footing.landing(at);
        match footing.keys.iter().position(|(_, centres)| centres.contains_any(end)) {
            Some(keys) => self.cost_of_fall(terrain, self.links[layer].keys_to[keys], end),
            None => self.chart.cost_at(layer, footing, end),
        }
    }
}
