//! The moves that a cave allows from each state, and where they end.

mod pearls;
mod turn;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use glam::{DVec4, IVec4};

use self::turn::FrameTurn;
use super::{
    CaveState, Cells, Frame, Lattice, Move, Sign, Signs, Stance, Up, UpName, Voxel,
    footing::{Clearance, Footing, cubes_within},
    hashing::HashMap,
    state::Layer,
};
use crate::{
    job::{finish, pause},
    space::{BitGrid, Direction},
};

/// A bit for each of a cave's kinds, set if it is solid.
pub(super) type SolidKinds = u64;

/// A cave as the body and the pearls meet it. Every question about it is asked for a state, because
/// what is solid is decided by [`Voxel::is_solid`] for that state's up and open signs.
#[derive(Debug)]
pub struct Terrain {
    cells: Cells,
    ups: Vec<Up>,
    /// By frame, the centres of the 2×2×2×2 boxes that hold no crystal.
    clear_of_crystal: Vec<BitGrid>,
    /// The same for each sign that has a key, and for each that has a socket.
    clear_of_keys: Vec<(Sign, Vec<BitGrid>)>,
    clear_of_sockets: Vec<(Sign, Vec<BitGrid>)>,
    /// One for each set of open signs and each up. Each is worked out when it is first needed, since
    /// most sets of signs never come about.
    footings: Vec<(SolidKinds, OnceLock<Footing>)>,
    /// A clearance is most of the work, so those for each set of solid kinds are shared.
    clearances: Mutex<HashMap<SolidKinds, Clearances>>,
}

/// Each frame's is worked out when it is first needed, which spreads the work over a search's steps.
#[derive(Debug)]
struct Clearances {
    border: Vec<DVec4>,
    by_frame: Vec<Option<Arc<Clearance>>>,
}

impl Terrain {
    pub fn new(cells: Cells) -> Self {
        finish(Self::building(cells))
    }

    /// [`Self::new`], a little at a time.
    pub async fn building(cells: Cells) -> Self {
        let clear_of_crystal = clear_of(&cells, Voxel::Crystal).await;
        let (mut clear_of_keys, mut clear_of_sockets) = (Vec::new(), Vec::new());
        for sign in Sign::ALL {
            let pieces = [Voxel::Key(sign), Voxel::Socket(sign)];
            for (piece, list) in pieces.into_iter().zip([&mut clear_of_keys, &mut clear_of_sockets])
            {
                if cells.kinds().contains(&piece) {
                    list.push((sign, clear_of(&cells, piece).await));
                }
            }
        }
        let ups = cells.ups();
        let footing = |(up, open): (Up, Signs)| {
            let kinds = cells.kinds().iter().enumerate();
            (kinds.map(|(bit, it)| u64::from(it.is_solid(up, open)) << bit).sum(), OnceLock::new())
        };
        let all = Signs::every_set().flat_map(|open| ups.iter().map(move |&up| (up, open)));
        Self {
            clear_of_crystal,
            clear_of_keys,
            clear_of_sockets,
            footings: all.map(footing).collect(),
            clearances: Mutex::default(),
            ups,
            cells,
        }
    }

    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    pub fn lattice(&self) -> Lattice {
        self.cells.lattice()
    }

    /// In the order of [`Lattice::ups`].
    pub fn ups(&self) -> &[Up] {
        &self.ups
    }

    /// None if the lattice has no up of that name.
    pub fn up_named(&self, name: UpName) -> Option<Up> {
        self.ups.iter().copied().find(|up| up.name == name)
    }

    /// The ups that one flip can lead to.
    pub fn flips_from(&self, from: Up) -> impl Iterator<Item = Up> + Clone {
        self.ups.iter().copied().filter(move |to| from.name.can_flip_to(to.name))
    }

    pub fn frame(&self, up: Up) -> &Frame {
        &self.cells.frames()[up.frame()]
    }

    /// The body's centre, in the cave's coordinates.
    pub fn place(&self, stance: Stance) -> DVec4 {
        self.frame(stance.up).to_cave(stance.centre.as_dvec4())
    }

    /// The stance in which a flip to `up` leaves the body, before it falls.
    pub fn flipped(&self, from: Stance, up: Up) -> Stance {
        let pivot = Stance { centre: self.lattice().pivot(from), ..from };
        let is_turned = up.frame() != from.up.frame();
        let centre =
            if is_turned { self.frame(up).nearest(self.place(pivot)) } else { pivot.centre };
        Stance { centre, up }
    }

    /// Whether this voxel of the state's frame stops the body. Every voxel outside the grid does.
    pub fn is_solid(&self, state: CaveState, voxel: IVec4) -> bool {
        self.footing(state.layer()).is_solid(voxel)
    }

    /// Whether this voxel of the state's frame would stop the body under another up.
    pub fn is_solid_under(&self, state: CaveState, up: Up, voxel: IVec4) -> bool {
        !self.clearance_under(state.layer(), up).non_solid.contains(voxel)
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
        self.footing(state.layer()).pivots().contains(self.lattice().pivot(state.stance))
    }

    /// Whether that ball would also be clear under this new up, and the box would fit when it has
    /// turned. The signs are as they were before the flip.
    pub fn has_room_for(&self, state: CaveState, up: Up) -> bool {
        self.has_room(state)
            && self
                .clearance_under(state.layer(), up)
                .pivots
                .contains(self.lattice().pivot(state.stance))
            && self.fits(CaveState { stance: self.flipped(state.stance, up), ..state })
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
            Move::Flip(up) if stance.up.name.can_flip_to(up.name) => {
                let flipped =
                    || self.carried(from.layer(), up).state_at(self.flipped(stance, up).centre);
                self.has_room_for(from, up).then(flipped)
            }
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

    /// The stances with this up that have room to flip.
    pub fn stances_with_room(&self, up: Up, open: Signs) -> Vec<Stance> {
        let centres = self.footing_for(up, open).standing_with_room();
        centres.points().map(|centre| Stance { centre, up }).collect()
    }

    /// The solid voxels underfoot wherever a body with this up has room to flip, each given once.
    /// Some may lie just outside the grid.
    pub fn floor_with_room(&self, up: Up, open: Signs) -> Vec<IVec4> {
        let footing = self.footing_for(up, open);
        let level_axes = up.direction.across().filter(|way| way.positive);
        let footprints = level_axes.fold(footing.standing_with_room(), |set, way: Direction| {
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

    /// The layer that a flip from this one ends in.
    pub(super) fn after_flip(&self, from: Layer, up: Up) -> Layer {
        self.settled(self.carried(from, up))
    }

    /// The layer that the keys of these signs lead to.
    pub(super) fn after_keys(&self, mut layer: Layer, signs: Signs) -> Layer {
        layer.arrangement.open = layer.arrangement.open | signs;
        self.settled(layer)
    }

    /// For a flip that keeps its frame, the pivots that are clear under the new up. The signs are as
    /// they were before the flip.
    #[inline]
    pub(super) fn pivots_under(&self, from: Layer, up: Up) -> &BitGrid {
        self.footing(Layer { up, ..from }).pivots()
    }

    /// For a flip that changes frame.
    pub(super) fn turn(&self, from: Layer, up: Up) -> FrameTurn {
        FrameTurn::new(self.clearance_under(from, up), self.frame(from.up), self.frame(up))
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
    fn footing_index(&self, up: Up, open: Signs) -> usize {
        open.index() * self.ups.len() + self.lattice().index_of(up.name)
    }

    pub(super) fn solid_kinds(&self, up: Up, open: Signs) -> SolidKinds {
        self.footings[self.footing_index(up, open)].0
    }

    #[inline]
    fn footing_for(&self, up: Up, open: Signs) -> &Footing {
        let index = self.footing_index(up, open);
        let (solid, footing) = &self.footings[index];
        footing.get_or_init(|| {
            let (frame, clearance) = (up.frame(), self.clearance(up.frame(), *solid));
            let untaken = self.clear_of_keys.iter().filter(|(sign, _)| !open.contains(*sign));
            let untaken = untaken.map(|(sign, clear)| (*sign, &clear[frame]));
            Footing::new(index, up, clearance, &self.clear_of_crystal[frame], untaken)
        })
    }

    /// The clearance in a layer's frame, of what would be solid under another up.
    fn clearance_under(&self, layer: Layer, up: Up) -> Arc<Clearance> {
        match self.solid_kinds(up, layer.arrangement.open) {
            solid if solid == self.solid_kinds(layer.up, layer.arrangement.open) => {
                self.footing(layer).clearance.clone()
            }
            solid => self.clearance(layer.up.frame(), solid),
        }
    }

    fn clearance(&self, frame: usize, solid: SolidKinds) -> Arc<Clearance> {
        let mut clearances = self.clearances.lock().unwrap_or_else(PoisonError::into_inner);
        let bit = |kind| self.cells.kinds().iter().position(|&other| other == kind);
        let is_clear = |kind| bit(kind).is_some_and(|bit| solid >> bit & 1 == 0);
        let Clearances { border, by_frame } =
            clearances.entry(solid).or_insert_with(|| Clearances {
                border: self.cells.border(is_clear),
                by_frame: vec![None; self.cells.frames().len()],
            });
        let new = || Clearance::new(self.lattice(), self.cells.voxels_in(frame, border, is_clear));
        by_frame[frame].get_or_insert_with(|| new().into()).clone()
    }
}

/// By frame, the centres of the 2×2×2×2 boxes that hold none of this kind.
async fn clear_of(cells: &Cells, kind: Voxel) -> Vec<BitGrid> {
    pause().await;
    Vec::from_iter(cells.voxels_within(|other| other != kind).iter().map(cubes_within))
}
