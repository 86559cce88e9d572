//! The forward search: all that can be reached with no flip, then with one, and so on. It finds the
//! cave's layers as it goes.

use std::{collections::BTreeMap, mem, sync::Arc};

use super::{
    Reach,
    layer_sets::{LayerSets, Marking},
    row_queue::RowQueue,
};
use crate::{
    cave::{
        Arrangement, CaveError, CaveState, Handicap, Terrain, Up,
        file::max_arrangements,
        footing::Footing,
        hashing::{HashMap, HashSet},
        state::{Layer, Layers},
    },
    job::{finish, pause},
    space::{Axis, BitGrid, Direction, RowBits},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::cave) enum AllowedMoves {
    All,
    /// No flip makes ±w up.
    NoWallInW,
    /// The flips that this allows anywhere.
    FlipsUnder(Handicap),
    /// No flips, and no steps along w.
    InSlice,
}

impl AllowedMoves {
    fn allows_flip(self, from: Up, up: Up) -> bool {
        match self {
            Self::All => true,
            Self::NoWallInW => up.direction.axis != Axis::W,
            Self::FlipsUnder(handicap) => handicap.allows_flip(from.name, up.name),
            Self::InSlice => false,
        }
    }

    fn allows_step(self, way: Direction) -> bool {
        self != Self::InSlice || way.axis != Axis::W
    }
}

/// Centres at which the body enters a layer: those of the list that are also in the grid.
type Arrival<'a> = (Arc<Vec<RowBits>>, &'a BitGrid);

pub(in crate::cave) struct Flood<'a> {
    terrain: &'a Terrain,
    allowed: AllowedMoves,
    layers: Layers,
    arrangements: HashSet<Arrangement>,
    seen: LayerSets,
    /// What has yet to be flooded in this round, by the index of its footing and then of its layer.
    /// A key leads to a later footing, so each layer is flooded once a round.
    arrivals: BTreeMap<(usize, usize), Vec<Arrival<'a>>>,
    /// The pivots of flips from the centres found since the last round of flips.
    pivots: Vec<(Layer, Arc<Vec<RowBits>>)>,
    /// Empty between layers.
    unexpanded: RowQueue,
    has_won: bool,
}

impl<'a> Flood<'a> {
    /// Finds every state that `start` reaches with no flip. The box must fit at `start`, and the
    /// pearls must be settled.
    pub fn new(terrain: &'a Terrain, start: CaveState, allowed: AllowedMoves) -> Self {
        let Footing { rows, fits, .. } = terrain.footing(start.layer());
        let mut flood = Self {
            terrain,
            allowed,
            layers: Layers::default(),
            arrangements: HashSet::default(),
            seen: LayerSets::new(Marking::Adds, terrain.footing_count()),
            arrivals: BTreeMap::new(),
            pivots: Vec::new(),
            unexpanded: RowQueue::new(terrain),
            has_won: false,
        };
        flood.arrive(start.layer(), (Arc::new(vec![rows.point(start.stance.centre)]), fits));
        finish(flood.spread(false));
        flood
    }

    /// Fails if the flood has met more arrangements than a cave may have, and so has stopped short.
    pub fn check_limit(&self) -> Result<(), CaveError> {
        let limit = max_arrangements(self.terrain.cells().largest_frame().size);
        if self.arrangements.len() > limit {
            Err(CaveError::TooManyArrangements(limit))
        } else {
            Ok(())
        }
    }

    /// Every centre that the box has been at in this layer, falling or at rest. It is for a cave
    /// with one arrangement: in any other, falls may have been forgotten.
    pub fn seen(&mut self, layer: Layer) -> BitGrid {
        let index = self.layers.insert_full(layer).0;
        self.seen.get_mut(index, self.terrain.footing(layer)).clone()
    }

    /// Returns false if there was nowhere new to flip from.
    pub fn allow_one_more_flip(&mut self) -> bool {
        finish(self.flip(false))
    }

    /// Flips until the crystal is won, and counts the flips.
    pub async fn flips_to_win(&mut self) -> Option<u32> {
        let mut flips = 0;
        while !self.has_won {
            flips += self.flip(true).await.then_some(1)?;
        }
        Some(flips)
    }

    /// All that any number of flips lead to.
    pub async fn reach(mut self) -> Result<Reach, CaveError> {
        while self.flip(false).await {}
        self.check_limit()?;
        Ok(Reach::of(self.terrain, self.layers, &self.seen).await)
    }

    async fn flip(&mut self, stop_at_win: bool) -> bool {
        let (terrain, allowed) = (self.terrain, self.allowed);
        let waiting = mem::take(&mut self.pivots);
        let any = !waiting.is_empty();
        for (from, pivots) in waiting {
            // The ends in each other frame, which all its ups share unless a veil tells them apart.
            let mut turned = HashMap::default();
            for up in terrain.flips_from(from.up).filter(|&up| allowed.allows_flip(from.up, up)) {
                pause().await;
                let (ends, within) = if up.frame() == from.up.frame() {
                    (pivots.clone(), terrain.pivots_under(from, up))
                } else {
                    let kinds = terrain.solid_kinds(up, from.arrangement.open);
                    let ends = turned.entry((up.frame(), kinds)).or_insert_with(|| {
                        let turn = terrain.turn(from, up);
                        Arc::new(
                            pivots.iter().flat_map(|&row| turn.ends(row)).map(|it| it.1).collect(),
                        )
                    });
                    (Arc::clone(ends), &*terrain.footing(Layer { up, ..from }).fits)
                };
                if ends.iter().any(|&ends| within.contains_any(ends)) {
                    self.arrive(terrain.after_flip(from, up), (ends, within));
                }
            }
        }
        self.spread(stop_at_win).await;
        any
    }

    fn arrive(&mut self, layer: Layer, arrival: Arrival<'a>) {
        let place = (self.terrain.footing(layer).index, self.layers.insert_full(layer).0);
        self.arrangements.insert(layer.arrangement);
        self.arrivals.entry(place).or_default().push(arrival);
    }

    /// Floods the layers that have arrivals, one at a time, which keeps the work in the cache.
    async fn spread(&mut self, stop_at_win: bool) {
        while !(self.check_limit().is_err() || stop_at_win && self.has_won)
            && let Some(((_, index), arrivals)) = self.arrivals.pop_first()
        {
            let (terrain, layer) = (self.terrain, self.layers[index]);
            let footing = terrain.footing(layer);
            let mut flood = LayerFlood {
                footing,
                seen: self.seen.get_mut(index, footing),
                unexpanded: &mut self.unexpanded,
                exits: Vec::new(),
            };
            flood.enter(&arrivals);
            let pivots = flood.walk(self.allowed);
            let exits = Arc::new(flood.exits);
            if !pivots.is_empty() {
                self.pivots.push((layer, Arc::new(pivots)));
            }
            let reaches = |centres: &BitGrid| exits.iter().any(|&at| centres.contains_any(at));
            self.has_won |= reaches(&footing.wins);
            for (signs, centres) in footing.keys.iter().filter(|(_, centres)| reaches(centres)) {
                self.arrive(terrain.after_keys(layer, *signs), (exits.clone(), centres));
            }
            pause().await;
        }
    }
}

/// One round of the flood in one layer.
struct LayerFlood<'a> {
    footing: &'a Footing,
    seen: &'a mut BitGrid,
    /// Standing centres that have not yet been stepped from.
    unexpanded: &'a mut RowQueue,
    /// The footing's exits that have been reached.
    exits: Vec<RowBits>,
}

impl LayerFlood<'_> {
    fn enter(&mut self, arrivals: &[Arrival]) {
        let footing = self.footing;
        let starts =
            arrivals.iter().flat_map(|(list, grid)| list.iter().map(|&at| grid.within(at)));
        if footing.rows.full_pass_is_faster(arrivals.iter().map(|(list, _)| list.len()).sum()) {
            let passed = footing.falls(footing.rows.set_of(starts)).without(self.seen);
            passed.occupied_rows().for_each(|row| _ = self.visit(row));
        } else {
            starts.for_each(|start| self.fall(start));
        }
    }

    /// Adds `at` to the centres seen, and returns the ones that are new.
    #[inline]
    fn visit(&mut self, at: RowBits) -> RowBits {
        let new = self.seen.add(at);
        if !new.is_empty() {
            if self.footing.exits.contains_any(new) {
                self.exits.push(new);
            }
            self.unexpanded.push(self.footing.stands.within(new));
        }
        new
    }

    #[inline]
    fn fall(&mut self, mut at: RowBits) {
        while !at.is_empty() {
            at = self.footing.fall_one_voxel(self.visit(at));
        }
    }

    /// Takes every step from the centres that have landed, and from where those steps land. Returns
    /// the pivots of flips from all of them.
    fn walk(&mut self, allowed: AllowedMoves) -> Vec<RowBits> {
        let (footing, up) = (self.footing, self.footing.up.direction);
        let ways: Vec<_> = up.across().filter(|&way| allowed.allows_step(way)).collect();
        let mut pivots = Vec::new();
        while let Some(mut from) = self.unexpanded.pop() {
            // Level floor along x lies in one word, so it is crossed here without the queue.
            let mut frontier = from;
            while up.axis != Axis::X && !frontier.is_empty() {
                let beside = RowBits { bits: frontier.bits << 1 | frontier.bits >> 1, ..frontier };
                frontier = self.seen.add(footing.stands.within(beside));
                from.bits |= frontier.bits;
            }
            for &way in &ways {
                // Most steps lead to centres already seen, which is cheaper to test than to step.
                if !self.seen.outside(footing.rows.moved(from, way)).is_empty() {
                    for target in footing.step(from, way) {
                        self.fall(target);
                    }
                }
            }
            pivots.extend(footing.pivots_of(from).filter(|pivots| !pivots.is_empty()));
        }
        pivots
    }
}
