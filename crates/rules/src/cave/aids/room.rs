//! Whether there is room to flip, why not, and where there is.

use glam::IVec4;

use crate::{
    cave::{
        CaveState, FLIP_RADIUS_SQUARED, Flip, Grid, Move, Refusal, Route, Run, Stance, Terrain, Up,
        solver::search,
    },
    space::Direction,
};

/// Level steps that the body takes by itself to find room.
const SHUFFLE_STEPS: u32 = 2;
/// Steps within which the nearest room is looked for.
const SEARCH_STEPS: u32 = 32;

/// Whether there is room to flip where the body is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlipRoom {
    Here,
    /// Asked to flip, the body will take a step or two and then do so.
    Near,
    /// A flip will be refused.
    Tight,
}

/// A flip that has not been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FlipPreview {
    /// Whether the body would first take a step or two, to find room.
    pub steps_aside: bool,
    /// The point that the body would turn about, and then fall from.
    pub pivot: IVec4,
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

/// The level steps to a state with room to flip, if [`SHUFFLE_STEPS`] are enough. They take no key.
/// With no `up`, the veils that a flip would close are not counted.
pub(in crate::cave) fn steps_to_room(
    terrain: &Terrain,
    from: CaveState,
    up: Option<Up>,
) -> Option<Route> {
    let level = |from: CaveState, action, to: CaveState| {
        is_step(action) && to.height_above(from) == 0 && to.arrangement == from.arrangement
    };
    search(terrain, from, SHUFFLE_STEPS, level, |at| can_flip(terrain, at, up))
}

impl Run {
    pub fn room(&self) -> FlipRoom {
        match steps_to_room(self.cave().terrain(), self.state(), None).as_deref() {
            Some([]) => FlipRoom::Here,
            Some(_) => FlipRoom::Near,
            None => FlipRoom::Tight,
        }
    }

    /// What a flip onto the wall toward `wall` would do if it were asked for now.
    pub fn preview(&self, wall: Direction) -> Result<FlipPreview, Refusal> {
        let (terrain, up) = (self.cave().terrain(), self.up_toward(-wall));
        let preview = steps_to_room(terrain, self.state(), Some(up)).and_then(|steps| {
            let from = end(self.state(), &steps);
            let (pivot, steps_aside) = (terrain.lattice().pivot(from.stance), !steps.is_empty());
            Some(FlipPreview { steps_aside, pivot, landing: terrain.after(from, Move::Flip(up))? })
        });
        preview.ok_or_else(|| self.refusal_of(up))
    }

    /// Why a flip to `up` cannot be made from the ground here.
    pub(in crate::cave) fn refusal_of(&self, up: Up) -> Refusal {
        let is_a_flip = self.cave().terrain().lattice().can_flip(self.stance().up, up);
        if is_a_flip && self.room() != FlipRoom::Tight {
            Refusal::Veil(up)
        } else {
            Refusal::NoRoom
        }
    }

    /// Where this flip would end if it were asked for now; none if it would be refused.
    pub fn landing(&self, flip: Flip) -> Option<CaveState> {
        Some(self.preview(self.facing().orientation().wall(flip)).ok()?.landing)
    }

    /// The sides on which something solid is too near for a flip here, the nearest first. With an
    /// `up`, it is what would be solid under that, and there is no side if the body is inside it.
    pub fn tight_sides(&self, up: Option<Up>) -> Vec<RelativeSide> {
        let (terrain, state) = (self.cave().terrain(), self.state());
        let (pivot, orientation) =
            (terrain.lattice().pivot(state.stance), self.facing().orientation());
        let state = CaveState {
            stance: Stance { up: up.unwrap_or(state.stance.up), ..state.stance },
            ..state
        };
        // Vectors from the pivot to each voxel's middle, doubled so that they are whole numbers.
        let mut rock: Vec<_> = Grid::positions(pivot - 3, pivot + 3)
            .filter(|&at| terrain.is_solid(state, at))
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
            let vertical = if way == self.up() { RelativeSide::Above } else { RelativeSide::Below };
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
