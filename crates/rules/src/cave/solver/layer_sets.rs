//! A set of centres for each layer of a search, in little memory.
//!
//! A cave with pearls has thousands of layers and at most 192 footings. So each footing has one whole
//! grid, which belongs to the layer that last used it. Every other layer keeps only a list of the
//! standing centres that the search has not yet come to, which is usually short.

use crate::{
    cave::footing::Footing,
    space::{BitGrid, RowBits},
};

/// How a search uses a layer's set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marking {
    /// It starts empty, and centres are added. Only those that stand are sure to be remembered.
    Adds,
    /// It starts with every standing centre, and centres are removed.
    Removes,
}

pub(super) struct LayerSets {
    marking: Marking,
    /// By footing: the layer that has its grid, and the grid.
    whole: Vec<Option<(usize, BitGrid)>>,
    /// By layer. It is `None` until the layer first gives up its grid.
    unmarked: Vec<Option<Vec<RowBits>>>,
}

impl LayerSets {
    pub fn new(marking: Marking, footing_count: usize) -> Self {
        Self { marking, whole: vec![None; footing_count], unmarked: Vec::new() }
    }

    /// The set of the layer with this number, whose footing must be given.
    pub fn get_mut(&mut self, layer: usize, footing: &Footing) -> &mut BitGrid {
        let owner = self.whole[footing.index].as_ref().map(|&(owner, _)| owner);
        if let Some(owner) = owner.filter(|&owner| owner != layer) {
            let mut list = Vec::new();
            self.for_each_unmarked(owner, footing, |centres| list.push(centres));
            self.unmarked.resize(self.unmarked.len().max(owner + 1), None);
            (self.unmarked[owner], self.whole[footing.index]) = (Some(list), None);
        }
        let unpack = || {
            let list = self.unmarked.get_mut(layer).and_then(Option::take);
            let unmarked = list.map(|list| footing.rows.set_of(list.into_iter()));
            let set = match (self.marking, unmarked) {
                (Marking::Adds, None) => footing.rows.empty_set(),
                (Marking::Adds, Some(unmarked)) => footing.stands.clone().without(&unmarked),
                (Marking::Removes, None) => footing.stands.clone(),
                (Marking::Removes, Some(unmarked)) => unmarked,
            };
            (layer, set)
        };
        &mut self.whole[footing.index].get_or_insert_with(unpack).1
    }

    /// Visits the layer's standing centres that are as they were at the start.
    pub fn for_each_unmarked(&self, layer: usize, footing: &Footing, visit: impl FnMut(RowBits)) {
        let whole = self.whole[footing.index].as_ref().filter(|(owner, _)| *owner == layer);
        match (whole, self.unmarked.get(layer).and_then(Option::as_ref)) {
            (Some((_, set)), _) if self.marking == Marking::Adds => {
                footing.stands.clone().without(set).occupied_rows().for_each(visit);
            }
            (Some((_, set)), _) => set.occupied_rows().for_each(visit),
            (None, Some(list)) => list.iter().copied().for_each(visit),
            (None, None) => footing.stands.occupied_rows().for_each(visit),
        }
    }
}
