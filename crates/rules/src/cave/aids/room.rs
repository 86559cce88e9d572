//! Whether there is room to flip, why not, and where there is.

use crate::{
    cave::{FLIP_RADIUS_SQUARED, Flip, Grid, Move, Route, Run, Stance, Terrain, solver::search},
    space::Direction,
};

/// Level steps that the body takes by itself to find room.
const SHUFFLE_STEPS: u32 = 2;
/// Steps within which the nearest room is looked for.
const SEARCH_STEPS: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    Here,
    /// Asked to flip, the body will take a step or two and then do so.
    Near,
    Tight,
}

/// A direction, named by the way the player faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Wall(Flip),
    Above,
    Below,
}

impl Side {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wall(flip) => flip.name(),
            Self::Above => "above",
            Self::Below => "below",
        }
    }
}

/// The level steps, if two will do, to a stance with room.
pub(in crate::cave) fn steps_to_room(terrain: &Terrain, from: Stance) -> Option<Route> {
    let level = |from: Stance, action, to: Stance| is_step(action) && to.height_above(from) == 0;
    search(terrain, from, SHUFFLE_STEPS, level, |at| can_flip(terrain, at))
}

impl Run {
    pub fn room(&self) -> Room {
        match steps_to_room(self.cave().terrain(), self.stance()).as_deref() {
            Some([]) => Room::Here,
            Some(_) => Room::Near,
            None => Room::Tight,
        }
    }

    /// Where this flip would end if it were asked for now; none if it would be refused.
    pub fn landing(&self, flip: Flip) -> Option<Stance> {
        let terrain = self.cave().terrain();
        let from = end(self.stance(), &steps_to_room(terrain, self.stance())?);
        terrain.after(from, Move::Flip(self.facing().orientation().flipped(flip).up))
    }

    /// The sides on which rock is too near for a flip here, the nearest first.
    pub fn tight_sides(&self) -> Vec<Side> {
        let (pivot, orientation) = (self.stance().pivot(), self.facing().orientation());
        // Twice the way to each voxel's middle, which keeps to whole numbers.
        let mut rock: Vec<_> = Grid::positions(pivot - 3, pivot + 3)
            .filter(|&at| self.cave().grid().is_rock(at))
            .map(|at| (at - pivot) * 2 + 1)
            .filter(|&way| (way.abs() / 2).length_squared() < FLIP_RADIUS_SQUARED)
            .collect();
        let mut sides = Vec::new();
        while let Some(&nearest) = rock.iter().min_by_key(|way| way.length_squared()) {
            let way = Direction::nearest(nearest.as_vec4());
            // A wall reaches into the ball's other sides too, but is one cause.
            rock.retain(|other| other.dot(way.step()) < nearest.dot(way.step()));
            let vertical = if way == self.up() { Side::Above } else { Side::Below };
            let side = orientation.flip_onto(way).map_or(vertical, Side::Wall);
            if !sides.contains(&side) {
                sides.push(side);
            }
        }
        sides
    }

    /// The stance with room that is the fewest steps away, by a walk that costs no extra flip.
    /// This searches the floor, so ask when a flip is refused and not every frame.
    pub fn nearest_room(&self) -> Option<Stance> {
        let (cave, from) = (self.cave(), self.stance());
        let flips_left = |at| cave.cost(at).map_or(u32::MAX, |cost| cost.flips);
        let harmless = |_, action, to| is_step(action) && flips_left(to) <= flips_left(from);
        let roomy = |at| can_flip(cave.terrain(), at);
        search(cave.terrain(), from, SEARCH_STEPS, harmless, roomy).map(|route| end(from, &route))
    }
}

fn can_flip(terrain: &Terrain, at: Stance) -> bool {
    terrain.stands(at) && terrain.has_room(at)
}

fn is_step(action: Move) -> bool {
    matches!(action, Move::Step(_))
}

fn end(from: Stance, route: &Route) -> Stance {
    route.last().map_or(from, |&(_, at)| at)
}
