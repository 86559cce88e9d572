//! The walk back to a slice that the player has drifted out of.

use glam::{IVec4, Vec3};

use crate::{
    cave::{CaveState, Move, Run, solver::search},
    space::Direction,
};

/// Steps by which the walk may be longer than a straight line.
const MOST_DETOUR: u32 = 8;

/// A slice that the view can be squared up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridSlice {
    /// Its normal, in the body's frame.
    pub ana: IVec4,
    /// How far along `ana` the body's centre is, while the body is in this slice.
    depth: i32,
}

impl GridSlice {
    pub fn through(state: CaveState, ana: IVec4) -> Self {
        Self { ana, depth: state.stance.centre.dot(ana) }
    }

    /// Steps by which the body is ana of this slice.
    pub fn drift(self, state: CaveState) -> i32 {
        Self::through(state, self.ana).depth - self.depth
    }
}

/// Steps for the body to follow, each with the state that it starts from.
#[derive(Clone, Debug)]
pub struct WayBack(Vec<(CaveState, Direction)>);

impl WayBack {
    /// The shortest walk into `slice` that costs no flip, takes no key and has no drop too deep to
    /// climb back.
    pub fn find(run: &Run, slice: GridSlice) -> Option<Self> {
        let (cave, start) = (run.cave(), run.state());
        let flips_left = |at| cave.cost(at).map_or(u32::MAX, |cost| cost.flips);
        let harmless = |from: CaveState, action, to: CaveState| {
            matches!(action, Move::Step(_))
                && from.height_above(to) <= 1
                && from.arrangement == to.arrangement
                && flips_left(to) <= flips_left(start)
        };
        let most_steps = slice.drift(start).unsigned_abs() + MOST_DETOUR;
        let route = search(cave.terrain(), start, most_steps, harmless, |at| slice.drift(at) == 0)?;
        let starts = [start].into_iter().chain(route.iter().map(|&(_, to)| to));
        let steps = starts.zip(&route).filter_map(|(from, &(action, _))| match action {
            Move::Step(way) => Some((from, way)),
            Move::Flip(_) => None,
        });
        Some(Self(steps.collect()))
    }

    /// The walk to intend in this tick; none once the body has arrived, or has left the way.
    pub fn walk(&self, run: &Run) -> Option<Vec3> {
        let (_, way) = self.0.iter().find(|&&(from, _)| from == run.state())?;
        Some(run.facing().locate(run.up().basis.along(*way)).as_vec3())
    }
}
