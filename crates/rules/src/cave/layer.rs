//! The rules of stepping and falling for one up and one arrangement, worked out for every position
//! of the body at once.

use std::sync::Arc;

use glam::IVec4;

use super::{Arrangement, CaveState, Grid, Stance, Up, Voxel};
use crate::space::{Axis, BitGrid, Direction, RowBits, RowIndex};

/// The square of half the body's diagonal: nothing solid may lie nearer than this to a flip's
/// pivot.
pub const FLIP_RADIUS_SQUARED: i32 = 7;

/// Where the body's box and the flip ball are clear of one set of solid voxels. Layers in which the
/// same voxels are solid share one `Clearance`.
#[derive(Debug)]
pub(super) struct Clearance {
    non_solid: BitGrid,
    /// By the axis of up, the centres at which the box holds nothing solid.
    fits: [Arc<BitGrid>; 4],
    /// By the axis of up, the centres at which the box fits and overlaps the crystal.
    wins: [Arc<BitGrid>; 4],
    /// The pivots round which the flip ball holds nothing solid.
    pivots: BitGrid,
}

impl Clearance {
    pub fn new(grid: &Grid, is_solid: impl Fn(Voxel) -> bool) -> Self {
        let non_solid = grid.select(|voxel| !is_solid(voxel));
        let non_solid_cubes = cubes_within(&non_solid);
        let air_cubes = cubes_within(&grid.select(|voxel| !is_solid(voxel) && !voxel.wins()));
        let fits = Axis::ALL.map(|axis| non_solid_cubes.narrowed(axis));
        let wins =
            Axis::ALL.map(|axis| fits[axis.index()].clone().without(&air_cubes.narrowed(axis)));
        let pivots = flip_balls_within(&non_solid_cubes);
        Self { non_solid, fits: fits.map(Arc::new), wins: wins.map(Arc::new), pivots }
    }
}

/// The centres of the 2×2×2×2 boxes that hold only these voxels. Narrowing the result along an axis
/// gives the same for a box that is 2 voxels longer on that axis.
fn cubes_within(voxels: &BitGrid) -> BitGrid {
    let pairs = |set: &BitGrid, way| set.map_neighbours(way, |behind, here, _| behind & here);
    [Direction::Y, Direction::Z, Direction::W]
        .into_iter()
        .fold(pairs(voxels, Direction::X), |set, way| pairs(&set, way))
}

/// The voxels nearer than √7 to a whole point make up thirteen boxes centred on it: 4×4×4×4, and
/// 6×4×4×2 in every order. So the ball is clear where all of those are.
fn flip_balls_within(cubes: &BitGrid) -> BitGrid {
    let mut pivots = cubes.clone();
    for thin in Axis::ALL {
        let others = Axis::ALL.into_iter().filter(|&axis| axis != thin);
        let slab = others.fold(cubes.clone(), |set, axis| set.narrowed(axis));
        pivots = Axis::ALL.into_iter().fold(pivots, |set, axis| set.and(&slab.narrowed(axis)));
    }
    pivots
}

/// All the states that have one up and one arrangement. They differ only in the body's centre, so a
/// set of them is a [`BitGrid`] of centres. Steps and falls stay in a layer, and flips leave it.
#[derive(Clone, Debug)]
pub(super) struct StateLayer {
    pub up: Up,
    pub arrangement: Arrangement,
    pub rows: RowIndex,
    /// The centres at which the box holds nothing solid.
    pub fits: Arc<BitGrid>,
    /// The centres at which the box fits and overlaps the crystal.
    pub wins: Arc<BitGrid>,
    /// The centres at which the box rests and has not won. Every move starts from one of them.
    pub stands: BitGrid,
    clearance: Arc<Clearance>,
}

impl StateLayer {
    pub fn new(up: Up, arrangement: Arrangement, clearance: Arc<Clearance>) -> Self {
        let axis = up.direction.axis.index();
        let (fits, wins) = (clearance.fits[axis].clone(), clearance.wins[axis].clone());
        let stands =
            fits.map_neighbours(up.direction, |below, here, _| here & !below).without(&wins);
        Self { up, arrangement, rows: *fits.index(), fits, wins, stands, clearance }
    }

    pub fn state_at(&self, centre: IVec4) -> CaveState {
        CaveState { stance: Stance { centre, up: self.up }, arrangement: self.arrangement }
    }

    pub fn is_solid(&self, voxel: IVec4) -> bool {
        !self.clearance.non_solid.contains(voxel)
    }

    /// The pivots round which the flip ball holds nothing solid.
    pub fn pivots(&self) -> &BitGrid {
        &self.clearance.pivots
    }

    /// Where steps from standing centres arrive, before any fall: level, and one voxel up.
    #[inline]
    pub fn step(&self, from: RowBits, way: Direction) -> [RowBits; 2] {
        let Self { rows, fits, .. } = self;
        let ahead = rows.moved(from, way);
        if fits.outside(ahead).is_empty() {
            return [ahead, RowBits { bits: 0, ..ahead }];
        }
        let blocked = rows.moved(fits.outside(ahead), -way);
        let raised = fits.within(rows.moved(blocked, self.up.direction));
        [fits.within(ahead), fits.within(rows.moved(raised, way))]
    }

    /// Every centre that a fall from `starts`, which must fit, passes or ends at.
    pub fn falls(&self, starts: BitGrid) -> BitGrid {
        starts.swept(-self.up.direction, &self.stands.clone().or(&self.wins))
    }

    /// Moves `at` down one voxel, and drops the centres that rest or win. The box must fit at `at`.
    #[inline]
    pub fn fall_one_voxel(&self, at: RowBits) -> RowBits {
        self.rows.moved(self.wins.outside(self.stands.outside(at)), -self.up.direction)
    }
}
