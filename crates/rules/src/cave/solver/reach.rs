//! The standing states that play can lead to.

use fixedbitset::FixedBitSet;

use super::layer_sets::LayerSets;
use crate::{
    cave::{
        CaveState, Terrain,
        state::{Layer, Layers},
    },
    job::pause,
    space::{BitGrid, RowBits},
};

pub(in crate::cave) struct Reach {
    /// Every layer that the body can enter.
    pub layers: Layers,
    /// By layer, a bit for each rank of a standing centre that it cannot get to.
    unreached: Vec<FixedBitSet>,
}

impl Reach {
    pub(super) async fn of(terrain: &Terrain, layers: Layers, seen: &LayerSets) -> Self {
        let mut unreached = Vec::new();
        for (index, &layer) in layers.iter().enumerate() {
            let footing = terrain.footing(layer);
            let mut ranks = FixedBitSet::with_capacity(footing.standing_count());
            seen.for_each_unmarked(index, footing, |row| {
                footing.ranked(row).for_each(|(rank, _)| ranks.insert(rank));
            });
            unreached.push(ranks);
            pause().await;
        }
        Self { layers, unreached }
    }

    /// `state` must be one that stands.
    pub fn contains(&self, terrain: &Terrain, state: CaveState) -> bool {
        self.layers.get_index_of(&state.layer()).is_some_and(|index| {
            let footing = terrain.footing(state.layer());
            !self.unreached[index][footing.rank(footing.rows.point(state.stance.centre))]
        })
    }

    /// Each layer, with its bits for the centres that are not reached.
    pub fn by_layer(&self) -> impl Iterator<Item = (Layer, &FixedBitSet)> {
        self.layers.iter().copied().zip(&self.unreached)
    }

    /// Each centre that is reached in a layer, with its rank.
    pub fn ranked<'a>(
        &'a self,
        terrain: &'a Terrain,
        layer: Layer,
    ) -> impl Iterator<Item = (usize, RowBits)> {
        let footing = terrain.footing(layer);
        let unreached = self.layers.get_index_of(&layer).map(|index| &self.unreached[index]);
        let standing = footing.stands.occupied_rows().flat_map(|row| footing.ranked(row));
        standing.filter(move |&(rank, _)| unreached.is_some_and(|unreached| !unreached[rank]))
    }

    /// The centres that are reached in a layer.
    pub fn centres(&self, terrain: &Terrain, layer: Layer) -> BitGrid {
        terrain.footing(layer).rows.set_of(self.ranked(terrain, layer).map(|(_, centre)| centre))
    }
}
