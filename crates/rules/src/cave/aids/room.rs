//! Whether there is room to flip, why not, and where there is.

use glam::IVec4;

use crate::{
    cave::{
        CaveState, FLIP_RADIUS_SQUARED, Flip, Grid, Lattice, Move, Refusal, Route, Run, Stance,
        Terrain, Up, solver::search,
    },
    space::Direction,
};

/// The steps that the body takes by itself to find room, and the voxels by which each may rise or drop.
/// A honeycomb's walls lean and its floors are uneven, so room is scarcer there.
const fn shuffle(lattice: Lattice) -> (u32, i32) {
    match lattice {
        Lattice::Cubic => (2, 0),
        Lattice::TwentyFour | Lattice::Kelvin => (4, 1),
    }
}

/// Steps within which the nearest room is looked for.
const SEARCH_STEPS: u32 = 32;

/// Whether there is room to flip where the body is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlipRoom {
    Here,
    /// Asked to flip, the body will take a few steps and then do so.
    Near,
    /// A flip will be refused.
    Tight,
}

/// A flip that has not been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FlipPreview {
    /// Whether the body would first take a few steps, to find room.
    pub steps_aside: bool,
    /// Where the body would be when it has turned, and would then fall from.
    pub top: Stance,
    pub landing: CaveState,
}

/// A direction, named by the way the player faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelativeSide {
    Wall(Flip),
    Above,
    Below,
}

impl RelativeSide {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wall(flip) => flip.name(),
            Self::Above => "above",
            Self::Below => "below",
        }
    }
}

/// The steps to a state with room to flip, if a [`shuffle`] is enough. They take no key, and each can be
/// walked back.
/// With no `up`, the veils that a flip would close are not counted.
pub(in crate::cave) fn steps_to_room(
    terrain: &Terrain,
    from: CaveState,
    up: Option<Up>,
) -> Option<Route> {
    let (most_steps, most_drop) = shuffle(terrain.lattice());
    let level = |from: CaveState, action, to: CaveState| {
        is_step(action)
            && to.height_above(from).abs() <= most_drop
            && to.arrangement == from.arrangement
    };
    search(terrain, from, most_steps, level, |at| can_flip(terrain, at, up))
}

impl Run {
    pub fn room(&self) -> FlipRoom {
        match steps_to_room(self.cave().terrain(), self.state(), None).as_deref() {
            Some([]) => FlipRoom::Here,
            Some(_) => FlipRoom::Near,
            None => FlipRoom::Tight,
        }
    }

    /// What the flip to `up` would do if it were asked for now.
    pub fn preview(&self, up: Up) -> Result<FlipPreview, Refusal> {
        let terrain = self.cave().terrain();
        let preview = steps_to_room(terrain, self.state(), Some(up)).and_then(|steps| {
            let from = end(self.state(), &steps);
            let (top, steps_aside) = (terrain.flipped(from.stance, up), !steps.is_empty());
            Some(FlipPreview { steps_aside, top, landing: terrain.after(from, Move::Flip(up))? })
        });
        preview.ok_or_else(|| self.refusal_of(up))
    }

    /// Why a flip to `up` cannot be made from the ground here.
    pub(in crate::cave) fn refusal_of(&self, up: Up) -> Refusal {
        let closes_a_veil =
            self.up().name.can_flip_to(up.name) && self.cave().closes_a_veil(self.up(), up);
        if closes_a_veil && self.room() != FlipRoom::Tight {
            Refusal::Veil(up)
        } else {
            Refusal::NoRoom
        }
    }

    /// Where this flip would end if it were asked for now; none if it would be refused.
    pub fn landing(&self, flip: Flip) -> Option<CaveState> {
        Some(self.preview(self.named(flip)).ok()?.landing)
    }

    /// The sides on which something solid is too near for a flip here, the nearest first. With an
    /// `up`, it is what would be solid under that, and there is no side if the body is inside it.
    pub fn tight_sides(&self, up: Option<Up>) -> Vec<RelativeSide> {
        let (terrain, state) = (self.cave().terrain(), self.state());
        let (pivot, orientation) =
            (terrain.lattice().pivot(state.stance), self.facing().orientation());
        // Vectors from the pivot to each voxel's middle, doubled so that they are whole numbers.
        let mut rock: Vec<_> = Grid::positions(pivot - 3, pivot + 3)
            .filter(|&at| terrain.is_solid_under(state, up.unwrap_or(self.up()), at))
            .map(|at| (at - pivot) * 2 + 1)
            .filter(|&way| (way.abs() / 2).length_squared() < FLIP_RADIUS_SQUARED)
            .collect();
        if rock.iter().any(|way| way.abs() == IVec4::ONE) {
            return Vec::new();
        }
        let mut sides = Vec::new();
        while let Some(&nearest) = rock.iter().min_by_key(|way| way.length_squared()) {
            let way = Direction::nearest(nearest.as_vec4());
            // The rest of that wall is dropped, so that it is not blamed on other sides too.
            rock.retain(|other| other.dot(way.step()) < nearest.dot(way.step()));
            let vertical =
                if way == self.up().direction { RelativeSide::Above } else { RelativeSide::Below };
            let side = orientation.flip_onto(way).map_or(vertical, RelativeSide::Wall);
            if !sides.contains(&side) {
                sides.push(side);
            }
        }
        sides
    }

    /// The state with room that is the fewest steps away, by a walk that costs no extra flip.
    /// This searches the floor, so ask when a flip is refused and not every frame. With an
    /// `up`, it is room for the flip to that, clear of the veils that it would close.
    pub fn nearest_room(&self, up: Option<Up>) -> Option<CaveState> {
        let (cave, from) = (self.cave(), self.state());
        let flips_left = |at| cave.cost(at).map_or(u32::MAX, |cost| cost.flips);
        let harmless = |_, action, to| is_step(action) && flips_left(to) <= flips_left(from);
        let roomy = |at| can_flip(cave.terrain(), at, up);
        search(cave.terrain(), from, SEARCH_STEPS, harmless, roomy).map(|route| end(from, &route))
    }
}

fn can_flip(terrain: &Terrain, at: CaveState, up: Option<Up>) -> bool {
    terrain.stands(at) && terrain.has_room_for(at, up.unwrap_or(at.stance.up))
}

fn is_step(action: Move) -> bool {
    matches!(action, Move::Step(_))
}

fn end(from: CaveState, route: &Route) -> CaveState {
    route.last().map_or(from, |&(_, at)| at)
}
