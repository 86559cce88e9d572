//! How far the crystal is from every state of a cave.

use std::iter;

use glam::DVec4;

use crate::{
    cave::{
        CaveState, Move, Terrain,
        footing::Footing,
        state::{Layer, Layers},
    },
    space::RowBits,
};

/// The fewest flips that win, and the fewest steps that win with so few flips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub flips: u32,
    pub steps: u32,
}

impl Cost {
    /// Dearer than any real cost.
    pub(super) const UNSOLVED: Self = Self { flips: u32::MAX, steps: u32::MAX };
}

/// The [`Cost`] of every standing state in some layers. It is exact for every state that can be
/// reached from the start, and in a cave with one arrangement for all the others too.
#[derive(Clone, Debug)]
pub struct Chart {
    pub(super) layers: Layers,
    /// By layer, and then by [`Footing::rank`]. A layer in which nothing wins may have none.
    costs: Vec<Vec<Cost>>,
}

impl Chart {
    pub(super) fn unsolved(layers: Layers) -> Self {
        Self { costs: vec![Vec::new(); layers.len()], layers }
    }

    /// The result is `None` in a trap, and for a state that neither stands nor wins.
    pub fn cost(&self, terrain: &Terrain, state: CaveState) -> Option<Cost> {
        let (layer, footing) = (state.layer(), terrain.footing(state.layer()));
        let centre = footing.rows.point(state.stance.centre);
        self.cost_at(self.layers.get_index_of(&layer)?, footing, centre)
    }

    /// The cost of one centre in the layer with this number, whose footing must be given.
    #[inline]
    pub(super) fn cost_at(&self, layer: usize, footing: &Footing, centre: RowBits) -> Option<Cost> {
        if footing.stands.contains_any(centre) {
            self.costs[layer].get(footing.rank(centre)).copied().filter(|&it| it != Cost::UNSOLVED)
        } else {
            footing.wins.contains_any(centre).then(Cost::default)
        }
    }

    pub(super) fn costs(&self, layer: usize) -> &[Cost] {
        &self.costs[layer]
    }

    /// Says of each rank of a layer's standing centres whether that cannot win.
    pub(super) fn traps_in(&self, layer: Layer) -> impl Fn(usize) -> bool {
        let costs = self.layers.get_index_of(&layer).map_or(&[][..], |index| &self.costs[index]);
        move |rank| costs.get(rank).is_none_or(|&cost| cost == Cost::UNSOLVED)
    }

    pub(super) fn costs_mut(&mut self, layer: usize, footing: &Footing) -> &mut [Cost] {
        self.costs[layer].resize(footing.standing_count(), Cost::UNSOLVED);
        &mut self.costs[layer]
    }

    /// The cheapest moves to the crystal. The route from a trap is empty.
    pub fn route(
        &self,
        terrain: &Terrain,
        from: CaveState,
        tie_break_target: DVec4,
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
        tie_break_target: DVec4,
    ) -> Option<(Move, CaveState)> {
        self.cost(terrain, from).filter(|&cost| cost != Cost::default())?;
        let ranked = terrain.moves(from).filter_map(|action| {
            let to = terrain.after(from, action)?;
            let Cost { flips, steps } = self.cost(terrain, to)?;
            let rank = match action {
                Move::Flip(_) => (flips + 1, steps, 0),
                Move::Step(_) => (flips, steps + 1, 1),
            };
            let gap = terrain.place(to.stance).distance_squared(tie_break_target).round() as i32;
            Some(((rank, gap), (action, to)))
        });
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, best)| best)
    }
}
