//! The moves that a cave allows from each state, and where they end.

use std::sync::{Arc, OnceLock};

use glam::IVec4;

use super::{
    Arrangement, CaveState, Grid, Lattice, Move, Sign, Signs, Up, Voxel,
    footing::{Clearance, Footing, cubes_within},
    hashing::IndexSet,
    state::Layer,
};
use crate::space::{BitGrid, Direction, RowBits};

/// A cave as the body and the pearls meet it. Every question about it is asked for a state, because
/// what is solid is decided by [`Voxel::is_solid`] for that state's up and open signs.
#[derive(Clone, Debug)]
pub struct Terrain {
    lattice: Lattice,
    ups: Vec<Up>,
    frames: Vec<Grid>,
    /// For each sign that has a key, the centres of the 2×2×2×2 boxes that hold none of it.
    clear_of_keys: Vec<(Sign, BitGrid)>,
    /// The same for sockets.
    clear_of_sockets: Vec<(Sign, BitGrid)>,
    /// One for each set of open signs and each up, with the index of its clearance. Each is worked
    /// out when it is first needed, since most sets of signs never come about.
    footings: Vec<(usize, OnceLock<Arc<Footing>>)>,
    /// A clearance is most of the work, so there is one for each frame and set of solid kinds.
    clearances: Vec<OnceLock<Arc<Clearance>>>,
}

impl Terrain {
    /// `grid` holds the voxels of the lattice's first frame.
    pub fn new(lattice: Lattice, grid: Grid) -> Self {
        let clear_of = |piece: fn(Sign) -> Voxel| {
            let present = Sign::ALL.into_iter().filter(|&sign| grid.kinds().contains(&piece(sign)));
            let clear = |sign| cubes_within(&grid.select(|voxel| voxel != piece(sign)));
            present.map(|sign| (sign, clear(sign))).collect()
        };
        let (clear_of_keys, clear_of_sockets) = (clear_of(Voxel::Key), clear_of(Voxel::Socket));
        let (ups, mut solid_sets) = (lattice.ups(), IndexSet::default());
        let footing = |(up, open): (Up, Signs)| {
            let solid = Vec::from_iter(grid.kinds().iter().map(|kind| kind.is_solid(up, open)));
            (solid_sets.insert_full((up.frame(), solid)).0, OnceLock::new())
        };
        let all = Signs::every_set().flat_map(|open| ups.iter().map(move |&up| (up, open)));
        let footings = all.map(footing).collect();
        let (clearances, frames) = (vec![OnceLock::new(); solid_sets.len()], lattice.frames(grid));
        Self { lattice, ups, frames, clear_of_keys, clear_of_sockets, footings, clearances }
    }

    /// The voxels as each of the lattice's frames sees them.
    pub fn frames(&self) -> &[Grid] {
        &self.frames
    }

    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// Whether this voxel of the state's frame stops the body. Every voxel outside the grid does.
    pub fn is_solid(&self, state: CaveState, voxel: IVec4) -> bool {
        self.footing(state.layer()).is_solid(voxel)
    }

    /// Whether the box holds nothing solid.
    pub fn fits(&self, state: CaveState) -> bool {
        self.footing(state.layer()).fits.contains(state.stance.centre)
    }

    /// Whether the box fits and overlaps the crystal.
    pub fn wins(&self, state: CaveState) -> bool {
        self.footing(state.layer()).wins.contains(state.stance.centre)
    }

    /// Whether the box rests, and has neither won nor a key to take.
    pub fn stands(&self, state: CaveState) -> bool {
        self.footing(state.layer()).stands.contains(state.stance.centre)
    }

    /// The signs that the body would open here, by the keys that it overlaps.
    pub fn keys_at(&self, state: CaveState) -> Signs {
        let footing = self.footing(state.layer());
        footing.keys_at(footing.rows.point(state.stance.centre))
    }

    /// Whether the ball that a flip from here would sweep holds nothing that is solid for this
    /// state. A veil may still refuse the flip to a particular up.
    pub fn has_room(&self, state: CaveState) -> bool {
        self.footing(state.layer()).pivots().contains(self.lattice.pivot(state.stance))
    }

    /// Whether that ball would also be clear under this new up.
    pub fn has_room_for(&self, state: CaveState, up: Up) -> bool {
        let arrival = self.lattice.flipped(state.stance, up).centre;
        self.has_room(state) && self.flip_arrivals(state.layer(), up).contains(arrival)
    }

    /// Settles the pearls, and drops a box that fits until it rests or first overlaps the crystal.
    /// It takes the keys that it passes, and the pearls settle again after each.
    pub fn fall(&self, state: CaveState) -> CaveState {
        self.fall_in(self.settled(state.layer()), state.stance.centre)
    }

    /// The moves to try from a state: the flips, then the steps. [`Self::after`] may refuse any.
    pub fn moves(&self, from: CaveState) -> impl Iterator<Item = Move> {
        let flips = self.flips_from(from.stance.up).map(Move::Flip);
        flips.chain(from.stance.up.direction.across().map(Move::Step))
    }

    /// Where a move leaves the body before anything falls, if the rules allow it.
    pub fn before_fall(&self, from: CaveState, action: Move) -> Option<CaveState> {
        let (footing, stance) = (self.footing(from.layer()), from.stance);
        let centre = footing.rows.point(stance.centre);
        match action {
            _ if !footing.stands.contains_any(centre) => None,
            Move::Flip(up) if self.lattice.can_flip(stance.up, up) => self
                .has_room_for(from, up)
                .then(|| CaveState { stance: self.lattice.flipped(stance, up), ..from }),
            Move::Step(way) if way.axis != stance.up.direction.axis => {
                let rise = footing.step(centre, way).iter().position(|to| !to.is_empty())?;
                Some(from.moved(way.step() + stance.up.step() * rise as i32))
            }
            Move::Flip(_) | Move::Step(_) => None,
        }
    }

    /// Where a move and the fall after it end, if the rules allow it.
    pub fn after(&self, from: CaveState, action: Move) -> Option<CaveState> {
        let moved = self.before_fall(from, action)?;
        Some(match action {
            Move::Flip(_) => self.fall(moved),
            Move::Step(_) => self.fall_in(moved.layer(), moved.stance.centre),
        })
    }

    /// The signs of the sockets that a pearl with this centre overlaps.
    pub fn sockets_at(&self, pearl: IVec4) -> Signs {
        let overlapped = self.clear_of_sockets.iter().filter(|(_, clear)| !clear.contains(pearl));
        overlapped.map(|&(sign, _)| sign).collect()
    }

    /// Whether a pearl with this centre holds nothing solid. One that does is held where it is.
    pub fn pearl_fits(&self, pearl: IVec4, up: Up, open: Signs) -> bool {
        self.footing_for(up, open).pearl_fits(pearl)
    }

    /// Where a pearl with this centre comes to rest, if no more signs open.
    pub fn pearl_landing(&self, mut pearl: IVec4, up: Up, open: Signs) -> IVec4 {
        let (footing, down) = (self.footing_for(up, open), -up.step());
        if footing.pearl_fits(pearl) {
            while self.sockets_at(pearl).is_empty() && footing.pearl_fits(pearl + down) {
                pearl += down;
            }
        }
        pearl
    }

    /// The solid voxels underfoot wherever a body with this up has room to flip, each given once.
    /// Some may lie just outside the grid.
    pub fn floor_with_room(&self, up: Up, open: Signs) -> Vec<IVec4> {
        let footing = self.footing_for(up, open);
        let level_axes = up.direction.across().filter(|way| way.positive);
        let footprints = level_axes
            .fold(self.standing_with_room(footing), |set, way: Direction| {
                set.map_neighbours(way, |_, here, ahead| here | ahead)
            });
        // The feet are 2 below the centre. A voxel is named by its least corner, which for the one
        // underfoot is a voxel further from the centre when up is positive.
        let down = up.step() * if up.direction.positive { -3 } else { -2 };
        footprints.points().map(|at| at + down).filter(|&at| footing.is_solid(at)).collect()
    }

    /// Whether any key could change the arrangement.
    pub(super) fn has_keys(&self) -> bool {
        !self.clear_of_keys.is_empty()
    }

    #[inline]
    pub(super) fn footing(&self, layer: Layer) -> &Footing {
        self.footing_for(layer.up, layer.arrangement.open)
    }

    /// One more than the greatest [`Footing::index`].
    pub(super) fn footing_count(&self) -> usize {
        self.footings.len()
    }

    /// The ups that one flip can lead to.
    pub(super) fn flips_from(&self, from: Up) -> impl Iterator<Item = Up> + Clone {
        self.ups.iter().copied().filter(move |&to| self.lattice.can_flip(from, to))
    }

    /// The layer that a flip from this one ends in.
    pub(super) fn after_flip(&self, from: Layer, up: Up) -> Layer {
        self.settled(Layer { up, ..from })
    }

    /// The layer that the keys of these signs lead to.
    pub(super) fn after_keys(&self, mut layer: Layer, signs: Signs) -> Layer {
        layer.arrangement.open = layer.arrangement.open | signs;
        self.settled(layer)
    }

    /// Where flips from these standing centres leave the body before it falls. Centres with no room
    /// to flip are dropped.
    #[inline]
    pub(super) fn flip_ends(&self, footing: &Footing, centres: RowBits) -> RowBits {
        footing.pivots().within(self.lattice.flipped_row(&footing.rows, centres, footing.up))
    }

    /// The centres at which a flip from this layer to `up` may leave the body. The ball must be
    /// clear for the new up as well as the old, with the signs as they were before the flip.
    #[inline]
    pub(super) fn flip_arrivals(&self, from: Layer, up: Up) -> &BitGrid {
        match self.lattice {
            Lattice::Cubic => self.footing(Layer { up, ..from }).pivots(),
        }
    }

    /// The standing centres from which a flip leaves the body at `ends`.
    #[inline]
    pub(super) fn flip_starts(&self, footing: &Footing, ends: RowBits) -> RowBits {
        let ends = footing.pivots().within(ends);
        footing.stands.within(self.lattice.unflipped_row(&footing.rows, ends, footing.up))
    }

    /// The standing centres that have room to flip.
    pub(super) fn standing_with_room(&self, footing: &Footing) -> BitGrid {
        let ends = footing.stands.occupied_rows().map(|centres| self.flip_ends(footing, centres));
        let starts = ends.map(|ends| self.flip_starts(footing, ends));
        footing.rows.set_of(starts.filter(|starts| !starts.is_empty()))
    }

    /// The same layer, once its pearls have fallen and their sockets have opened.
    fn settled(&self, Layer { up, mut arrangement }: Layer) -> Layer {
        while arrangement.pearls().next().is_some() {
            let open = arrangement.open;
            let pearls = arrangement.pearls().map(|pearl| self.pearl_landing(pearl, up, open));
            arrangement = Arrangement::new(open, pearls);
            arrangement.open = open | arrangement.pearls().map(|at| self.sockets_at(at)).collect();
            if arrangement.open == open {
                break;
            }
        }
        Layer { up, arrangement }
    }

    /// `layer` must be settled.
    fn fall_in(&self, mut layer: Layer, mut centre: IVec4) -> CaveState {
        loop {
            let footing = self.footing(layer);
            let (end, drop) = footing.landing(footing.fits.within(footing.rows.point(centre)));
            centre -= layer.up.step() * drop;
            match footing.keys_at(end) {
                Signs::NONE => return layer.state_at(centre),
                signs => layer = self.after_keys(layer, signs),
            }
        }
    }

    #[inline]
    fn footing_for(&self, up: Up, open: Signs) -> &Footing {
        let index = open.index() * self.ups.len() + self.lattice.index_of(up);
        let (clearance, footing) = &self.footings[index];
        footing.get_or_init(|| {
            let clearance = self.clearances[*clearance].get_or_init(|| {
                Arc::new(Clearance::new(&self.frames[up.frame()], |it| it.is_solid(up, open)))
            });
            let untaken = self.clear_of_keys.iter().filter(|(sign, _)| !open.contains(*sign));
            Arc::new(Footing::new(index, up, clearance.clone(), untaken))
        })
    }
}
