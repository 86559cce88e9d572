//! The moves that a cave allows from each state, and where they end.

use std::sync::Arc;

use glam::IVec4;
use strum::VariantArray;

use super::{
    Arrangement, CaveState, Grid, Lattice, Move, Up, Voxel,
    layer::{Clearance, StateLayer},
};
use crate::space::{BitGrid, Direction, RowBits};

/// A cave as the body meets it. Every question about it is asked for a state, because what is solid
/// is decided by [`Voxel::is_solid`] for that state's up and arrangement.
#[derive(Clone, Debug)]
pub struct Terrain {
    lattice: Lattice,
    /// These are numbered by [`Self::layer_index`].
    layers: Vec<StateLayer>,
}

impl Terrain {
    /// `grid` holds the voxels of the lattice's first frame.
    pub fn new(lattice: Lattice, grid: &Grid) -> Self {
        let (frames, arrangement) = (lattice.frames(grid), Arrangement::default());
        // A clearance is most of the work, so one is built for each frame and set of solid kinds.
        let mut clearances: Vec<(_, Arc<Clearance>)> = Vec::new();
        let layer = |up: Up| {
            let is_solid = |voxel: Voxel| voxel.is_solid(up, arrangement);
            let key = (up.frame(), Vec::from_iter(Voxel::VARIANTS.iter().map(|&v| is_solid(v))));
            let index =
                clearances.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
                    clearances.push((key, Arc::new(Clearance::new(&frames[up.frame()], is_solid))));
                    clearances.len() - 1
                });
            StateLayer::new(up, arrangement, clearances[index].1.clone())
        };
        Self { lattice, layers: lattice.ups().into_iter().map(layer).collect() }
    }

    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// Whether this voxel of the state's frame stops the body. Every voxel outside the grid does.
    pub fn is_solid(&self, state: CaveState, voxel: IVec4) -> bool {
        self.layer(state).is_solid(voxel)
    }

    /// Whether the box holds nothing solid.
    pub fn fits(&self, state: CaveState) -> bool {
        self.layer(state).fits.contains(state.stance.centre)
    }

    /// Whether the box fits and overlaps the crystal.
    pub fn wins(&self, state: CaveState) -> bool {
        self.layer(state).wins.contains(state.stance.centre)
    }

    /// Whether the box rests, and has not won.
    pub fn stands(&self, state: CaveState) -> bool {
        self.layer(state).stands.contains(state.stance.centre)
    }

    /// Whether the ball that a flip from here would sweep holds nothing that is solid for this
    /// state.
    pub fn has_room(&self, state: CaveState) -> bool {
        self.layer(state).pivots().contains(self.lattice.pivot(state.stance))
    }

    /// Where a box that fits comes to rest, or first overlaps the crystal on the way.
    pub fn fall(&self, mut state: CaveState) -> CaveState {
        let layer = self.layer(state);
        let mut centre = layer.fits.within(layer.rows.point(state.stance.centre));
        loop {
            centre = layer.fall_one_voxel(centre);
            if centre.is_empty() {
                return state;
            }
            state = state.moved(-state.stance.up.step());
        }
    }

    /// The moves to try from a state: the flips, then the steps. [`Self::after`] may refuse any.
    pub fn moves(&self, from: CaveState) -> impl Iterator<Item = Move> {
        let flips = self.flips_from(self.layer_index(from)).map(|to| self.layers[to].up);
        flips.map(Move::Flip).chain(from.stance.up.direction.across().map(Move::Step))
    }

    /// Where a move and the fall after it end, if the rules allow it.
    pub fn after(&self, from: CaveState, action: Move) -> Option<CaveState> {
        if !self.stands(from) {
            return None;
        }
        let stance = from.stance;
        let moved = match action {
            Move::Flip(up) if self.lattice.can_flip(stance.up, up) && self.has_room(from) => {
                let to = CaveState { stance: self.lattice.flipped(stance, up), ..from };
                self.flip_arrivals(self.layer(to)).contains(to.stance.centre).then_some(to)?
            }
            Move::Step(way) if way.axis != stance.up.direction.axis => {
                let layer = self.layer(from);
                let targets = layer.step(layer.rows.point(stance.centre), way);
                let rise = targets.iter().position(|target| !target.is_empty())?;
                from.moved(way.step() + stance.up.step() * rise as i32)
            }
            Move::Flip(_) | Move::Step(_) => return None,
        };
        Some(self.fall(moved))
    }

    /// The solid voxels underfoot wherever a body with this up has room to flip, each given once.
    /// Some may lie just outside the grid.
    pub fn floor_with_room(&self, up: Up, arrangement: Arrangement) -> Vec<IVec4> {
        let layer = &self.layers[self.index_of(up, arrangement)];
        let level_axes = up.direction.across().filter(|way| way.positive);
        let footprints = level_axes.fold(self.standing_with_room(layer), |set, way: Direction| {
            set.map_neighbours(way, |_, here, ahead| here | ahead)
        });
        // The feet are 2 below the centre. A voxel is named by its least corner, which for the one
        // underfoot is a voxel further from the centre when up is positive.
        let down = up.step() * if up.direction.positive { -3 } else { -2 };
        footprints.points().map(|at| at + down).filter(|&at| layer.is_solid(at)).collect()
    }

    /// A copy in which these standing states also win, so that a chart of it leads to them.
    pub(super) fn with_extra_wins(&self, states: &[CaveState]) -> Self {
        let mut copy = self.clone();
        for &state in states {
            let layer = &mut copy.layers[self.layer_index(state)];
            let centre = layer.stands.remove(layer.rows.point(state.stance.centre));
            Arc::make_mut(&mut layer.wins).add(centre);
        }
        copy
    }

    pub(super) fn layers(&self) -> &[StateLayer] {
        &self.layers
    }

    /// Where the layer that holds `state` is in [`Self::layers`].
    #[inline]
    pub(super) fn layer_index(&self, state: CaveState) -> usize {
        self.index_of(state.stance.up, state.arrangement)
    }

    /// The layers that a flip from this one can end in.
    pub(super) fn flips_from(&self, from: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.layers.len()).filter(move |&to| self.can_flip(from, to))
    }

    /// The layers from which a flip can end in this one.
    pub(super) fn flips_into(&self, to: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.layers.len()).filter(move |&from| self.can_flip(from, to))
    }

    /// Where flips from these standing centres leave the body before it falls. Centres with no room
    /// to flip are dropped.
    #[inline]
    pub(super) fn flip_ends(&self, layer: &StateLayer, centres: RowBits) -> RowBits {
        layer.pivots().within(self.lattice.flipped_row(&layer.rows, centres, layer.up))
    }

    /// The centres at which a flip may leave the body in this layer. What is solid can depend on
    /// up, so the ball must be clear for the new up as well as the old.
    #[inline]
    pub(super) fn flip_arrivals<'a>(&self, layer: &'a StateLayer) -> &'a BitGrid {
        match self.lattice {
            Lattice::Cubic => layer.pivots(),
        }
    }

    /// The centres of `layer` from which a flip leaves the body at `ends`.
    #[inline]
    pub(super) fn flip_starts(&self, layer: &StateLayer, ends: RowBits) -> RowBits {
        self.lattice.unflipped_row(&layer.rows, ends, layer.up)
    }

    /// [`Self::flip_ends`] for all of a layer's standing centres.
    pub(super) fn all_flip_ends(&self, layer: &StateLayer) -> BitGrid {
        let ends = layer.stands.occupied_rows().map(|centres| self.flip_ends(layer, centres));
        layer.rows.set_of(ends.filter(|ends| !ends.is_empty()))
    }

    /// The standing centres that have room to flip.
    pub(super) fn standing_with_room(&self, layer: &StateLayer) -> BitGrid {
        let ends = self.all_flip_ends(layer);
        layer.rows.set_of(ends.occupied_rows().map(|ends| self.flip_starts(layer, ends)))
    }

    #[inline]
    fn layer(&self, state: CaveState) -> &StateLayer {
        &self.layers[self.layer_index(state)]
    }

    /// The pattern stops compiling when an arrangement gains a field, which then needs layers.
    #[inline]
    fn index_of(&self, up: Up, Arrangement {}: Arrangement) -> usize {
        self.lattice.index_of(up)
    }

    #[inline]
    fn can_flip(&self, from: usize, to: usize) -> bool {
        self.lattice.can_flip(self.layers[from].up, self.layers[to].up)
    }
}
