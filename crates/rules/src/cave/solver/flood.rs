//! The forward search: all that can be reached with no flip, then with one, and so on.

use super::row_queue::RowQueue;
use crate::{
    cave::{CaveState, Terrain, Up, layer::StateLayer},
    space::{Axis, BitGrid, Direction, RowBits},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::cave) enum AllowedMoves {
    All,
    /// No flip makes ±w up.
    NoWallInW,
    /// No flips, and no steps along w.
    InSlice,
}

impl AllowedMoves {
    fn allows_flip_to(self, up: Up) -> bool {
        match self {
            Self::All => true,
            Self::NoWallInW => up.direction.axis != Axis::W,
            Self::InSlice => false,
        }
    }

    fn allows_step(self, way: Direction) -> bool {
        self != Self::InSlice || way.axis != Axis::W
    }
}

pub(in crate::cave) struct Flood<'a> {
    terrain: &'a Terrain,
    /// These are in the order of [`Terrain::layers`], and are flooded one at a time, which keeps
    /// the work in the cache.
    layers: Vec<LayerFlood<'a>>,
    allowed: AllowedMoves,
}

impl<'a> Flood<'a> {
    /// Finds every state that `start` reaches with no flip. The box must fit at `start`.
    pub fn new(terrain: &'a Terrain, start: CaveState, allowed: AllowedMoves) -> Self {
        let mut layers: Vec<_> = terrain.layers().iter().map(LayerFlood::new).collect();
        let first = &mut layers[terrain.layer_index(start)];
        first.fall(first.layer.rows.point(start.stance.centre));
        first.walk(terrain, allowed);
        Self { terrain, layers, allowed }
    }

    /// Each layer, with every centre that the box has been at in it, falling or at rest.
    pub fn seen(&self) -> impl Iterator<Item = (&'a StateLayer, &BitGrid)> {
        self.layers.iter().map(|flood| (flood.layer, &flood.seen))
    }

    /// Each layer, with the centres at which the box has stood in it.
    pub fn standing(&self) -> impl Iterator<Item = (&'a StateLayer, BitGrid)> {
        self.seen().map(|(layer, seen)| (layer, seen.clone().and(&layer.stands)))
    }

    /// Returns false if there was nowhere new to flip from.
    pub fn allow_one_more_flip(&mut self) -> bool {
        self.flip_until(|_| false)
    }

    /// Flips until the crystal is won, and counts the flips.
    pub fn flips_to_win(mut self) -> Option<u32> {
        let mut flips = 0;
        while !self.layers.iter().any(|flood| flood.has_won) {
            flips += self.flip_until(|flood| flood.has_won).then_some(1)?;
        }
        Some(flips)
    }

    pub fn with_unlimited_flips(mut self) -> Self {
        while self.allow_one_more_flip() {}
        self
    }

    /// Allows one more flip, but skips the layers after the first for which `should_stop` holds.
    fn flip_until(&mut self, should_stop: impl Fn(&LayerFlood) -> bool) -> bool {
        let Self { terrain, ref mut layers, allowed } = *self;
        let ends: Vec<_> =
            layers.iter_mut().map(|flood| std::mem::take(&mut flood.flip_ends)).collect();
        for (index, flood) in layers.iter_mut().enumerate() {
            let layer = flood.layer;
            if !allowed.allows_flip_to(layer.up) {
                continue;
            }
            let arriving = terrain.flips_into(index).map(|from| &ends[from]);
            let (fall_starts, arrivals) =
                (arriving.clone().flatten().copied(), terrain.flip_arrivals(layer));
            if layer.rows.full_pass_is_faster(arriving.map(Vec::len).sum()) {
                let passed = layer.falls(layer.rows.set_of(fall_starts).and(arrivals));
                passed.occupied_rows().for_each(|row| _ = flood.visit(row));
            } else {
                fall_starts.for_each(|fall_start| flood.fall(arrivals.within(fall_start)));
            }
            flood.walk(terrain, allowed);
            if should_stop(flood) {
                break;
            }
        }
        ends.iter().any(|found| !found.is_empty())
    }
}

/// What the flood has found in one layer.
struct LayerFlood<'a> {
    layer: &'a StateLayer,
    seen: BitGrid,
    /// Standing centres that have not yet been stepped from.
    unexpanded: RowQueue,
    /// Where flips leave the body, from the centres found since the last round of flips.
    flip_ends: Vec<RowBits>,
    has_won: bool,
}

impl<'a> LayerFlood<'a> {
    fn new(layer: &'a StateLayer) -> Self {
        let (seen, unexpanded) = (layer.rows.empty_set(), RowQueue::new(&layer.rows));
        Self { layer, seen, unexpanded, flip_ends: Vec::new(), has_won: false }
    }

    /// Adds `at` to the centres seen, and returns the ones that are new.
    #[inline]
    fn visit(&mut self, at: RowBits) -> RowBits {
        let new = self.seen.add(at);
        if !new.is_empty() {
            self.has_won |= self.layer.wins.contains_any(new);
            self.unexpanded.push(self.layer.stands.within(new));
        }
        new
    }

    #[inline]
    fn fall(&mut self, mut at: RowBits) {
        while !at.is_empty() {
            at = self.layer.fall_one_voxel(self.visit(at));
        }
    }

    /// Takes every step from the centres that have landed, and from where those steps land.
    fn walk(&mut self, terrain: &Terrain, allowed: AllowedMoves) {
        let (layer, up) = (self.layer, self.layer.up.direction);
        let ways: Vec<_> = up.across().filter(|&way| allowed.allows_step(way)).collect();
        while let Some(mut from) = self.unexpanded.pop() {
            // Level floor along x lies in one word, so it is crossed here without the queue.
            let mut frontier = from;
            while up.axis != Axis::X && !frontier.is_empty() {
                let beside = RowBits { bits: frontier.bits << 1 | frontier.bits >> 1, ..frontier };
                frontier = self.seen.add(layer.stands.within(beside));
                from.bits |= frontier.bits;
            }
            for &way in &ways {
                // Most steps lead to centres already seen, which is cheaper to test than to step.
                if !self.seen.outside(layer.rows.moved(from, way)).is_empty() {
                    for target in layer.step(from, way) {
                        self.fall(target);
                    }
                }
            }
            let ends = terrain.flip_ends(layer, from);
            if !ends.is_empty() {
                self.flip_ends.push(ends);
            }
        }
    }
}
