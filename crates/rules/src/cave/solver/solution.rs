//! What `check` tells a level's maker: how a cave is won, or how near a player can get.

use glam::IVec4;

use super::ChartSearch;
use crate::{
    cave::{Cave, CaveState, Move, Stance, Up},
    job::{finish, pause},
    space::{Axis, BitGrid},
};

/// One flip of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RouteFlip {
    /// Where the body stands when it flips.
    pub from: Stance,
    /// The up after the flip. The wall that becomes the floor lies the opposite way.
    pub up: Up,
}

/// The nearest that the body can come to rest to a crystal that it cannot win.
#[derive(Clone, Debug, PartialEq)]
pub struct NearestApproach {
    pub state: CaveState,
    /// Voxels in a straight line from the body's box to the nearest crystal, through any rock. It
    /// is 0 where they touch without overlapping.
    pub gap: f64,
    /// The flips of a route from the start to `state`.
    pub flips: Vec<RouteFlip>,
}

/// The flips of a winning route with the fewest flips, and then the fewest steps. Returns `None` if
/// the cave cannot be won.
pub fn solution_flips(cave: &Cave) -> Option<Vec<RouteFlip>> {
    cave.par().map(|_| follow(cave.start(), cave.route(cave.start())).0)
}

/// Returns `None` if the cave can be won. Among equally near states, it gives one that takes the
/// fewest flips, and then the fewest steps.
pub fn nearest_approach(cave: &Cave) -> Option<NearestApproach> {
    if cave.par().is_some() {
        return None;
    }
    let (terrain, start) = (cave.terrain(), cave.start());
    let (nearest, gap) = finish(nearest_states(cave));
    // The start cannot reach the crystal, so the cheapest win here ends at one of `nearest`.
    let search = ChartSearch::new(terrain, finish(cave.reach()).layers.clone());
    let chart = search.with_goals(terrain, &nearest).finish(terrain);
    let (flips, state) =
        follow(start, chart.route(terrain, start, terrain.place(nearest[0].stance)));
    Some(NearestApproach { state, gap, flips })
}

/// The standing states that play can lead to which are nearest the crystal, and their
/// [gap](NearestApproach::gap). There is one at least, unless the start itself wins.
pub async fn nearest_states(cave: &Cave) -> (Vec<CaveState>, f64) {
    let mut gaps = Vec::new();
    for crystal in cave.cells().crystal_voxels() {
        gaps.push(CrystalGaps::new(&crystal).await);
    }
    let (reach, mut least_squared_gap, mut nearest) = (cave.reach().await, i16::MAX, Vec::new());
    for &layer in &reach.layers {
        let centres = reach.centres(cave.terrain(), layer);
        for state in centres.points().map(|centre| layer.state_at(centre)) {
            let squared_gap = gaps[layer.up.frame()].squared_gap(state);
            if squared_gap < least_squared_gap {
                least_squared_gap = squared_gap;
                nearest.clear();
            }
            if squared_gap == least_squared_gap {
                nearest.push(state);
            }
        }
        pause().await;
    }
    (nearest, f64::from(least_squared_gap).sqrt())
}

/// A route's flips, and the state that it ends in.
fn follow(
    mut state: CaveState,
    route: impl Iterator<Item = (Move, CaveState)>,
) -> (Vec<RouteFlip>, CaveState) {
    let mut flips = Vec::new();
    for (action, next) in route {
        if let Move::Flip(up) = action {
            flips.push(RouteFlip { from: state.stance, up });
        }
        state = next;
    }
    (flips, state)
}

/// For each whole point, the squared distance to the crystal from a 2×2×2×2 box centred there.
struct CrystalGaps {
    size: IVec4,
    /// x runs fastest, then y, z and w. No two places in a cave are so far apart that an `i16` fails.
    squared: Vec<i16>,
}

impl CrystalGaps {
    /// A squared distance is a sum over the axes, so one pass along each axis finds the least. The
    /// time does not depend on how many states are then measured against how much crystal.
    async fn new(crystal: &BitGrid) -> Self {
        let size = crystal.size();
        let mut squared = vec![i16::MAX; size.element_product() as usize];
        crystal.points().for_each(|at| squared[index_in(size, at)] = 0);
        for axis in Axis::ALL {
            squared = spread_and_transpose(squared, size[axis.index()] as usize);
            pause().await;
        }
        Self { size, squared }
    }

    /// The body's box is two such boxes, one above its centre and one below. It must fit the grid.
    fn squared_gap(&self, CaveState { stance, .. }: CaveState) -> i16 {
        let of_box = |at: IVec4| self.squared[index_in(self.size, at)];
        of_box(stance.centre + stance.up.step()).min(of_box(stance.centre - stance.up.step()))
    }
}

fn index_in(size: IVec4, at: IVec4) -> usize {
    (at.x + size.x * (at.y + size.y * (at.z + size.z * at.w))) as usize
}

/// Adds the squared gap along the fastest axis, which has `side` voxels, and keeps each least sum.
/// That axis is the slowest in the result, so every pass reads whole rows, and four passes restore
/// the order.
fn spread_and_transpose(values: Vec<i16>, side: usize) -> Vec<i16> {
    let squared_gaps_from = |voxel: i16| -> Vec<i16> {
        (0..side as i16)
            .map(|centre| (voxel - centre - 1).max(centre - voxel - 2).max(0).pow(2))
            .collect()
    };
    let squared_gaps: Vec<_> = (0..side as i16).map(squared_gaps_from).collect();
    let row_count = values.len() / side;
    let (mut transposed, mut sums) = (vec![i16::MAX; values.len()], vec![0; side]);
    for (index, row) in values.chunks(side).enumerate() {
        if row.iter().all(|&value| value == i16::MAX) {
            continue;
        }
        sums.fill(i16::MAX);
        for (&value, gaps) in row.iter().zip(&squared_gaps).filter(|&(&it, _)| it < i16::MAX) {
            sums.iter_mut()
                .zip(gaps)
                .for_each(|(sum, gap)| *sum = value.saturating_add(*gap).min(*sum));
        }
        for (centre, &sum) in sums.iter().enumerate() {
            transposed[centre * row_count + index] = sum;
        }
    }
    transposed
}
