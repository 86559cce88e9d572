//! The rules of stepping and falling for one up and one set of open signs, worked out for every
//! position of the body at once.

use std::sync::{Arc, OnceLock};

use glam::IVec4;

use super::{Lattice, Sign, Signs, Up};
use crate::space::{Axis, BitGrid, Direction, RowBits, RowIndex};

/// The square of half the body's diagonal: nothing solid may lie nearer than this to a flip's
/// pivot.
pub const FLIP_RADIUS_SQUARED: i32 = 7;

/// Where the body's box and the flip ball are clear of one set of solid kinds, in one frame. Footings
/// in which the same voxels are solid share one `Clearance`.
#[derive(Debug)]
pub(super) struct Clearance {
    pub non_solid: BitGrid,
    /// The centres at which a pearl's box holds nothing solid.
    pub pearl_fits: BitGrid,
    /// By the axis of up, the centres at which the box holds nothing solid, and those of them at which
    /// it overlaps the crystal.
    fits_and_wins: [OnceLock<[Arc<BitGrid>; 2]>; 4],
    /// The points that a flip may turn about, since the ball round them holds nothing solid.
    pub pivots: BitGrid,
}

impl Clearance {
    pub fn new(lattice: Lattice, non_solid: BitGrid) -> Self {
        let pearl_fits = cubes_within(&non_solid);
        let pivots = flip_balls_within(&pearl_fits);
        let pivots = if lattice.hops().count() > 1 { pivots.with_even_sums() } else { pivots };
        Self { non_solid, pearl_fits, fits_and_wins: Default::default(), pivots }
    }
}

/// The centres of the 2×2×2×2 boxes that hold only these voxels. Narrowing the result along an axis
/// gives the same for a box that is 2 voxels longer on that axis.
pub(super) fn cubes_within(voxels: &BitGrid) -> BitGrid {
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

/// What the body can do under one up, with one set of signs open. Pearls block nothing, so layers
/// that differ only in their pearls share a footing.
#[derive(Debug)]
pub(super) struct Footing {
    /// Its number among the cave's footings.
    pub index: usize,
    pub up: Up,
    pub rows: RowIndex,
    /// The centres at which the box holds nothing solid.
    pub fits: Arc<BitGrid>,
    /// The centres at which the box fits and overlaps the crystal.
    pub wins: Arc<BitGrid>,
    /// The other centres at which it fits and overlaps keys, by the signs that those would open.
    pub keys: Vec<(Signs, BitGrid)>,
    /// The centres of `wins` and `keys`. The body leaves its layer there, even in a fall.
    pub exits: Arc<BitGrid>,
    /// The centres at which the box rests, other than exits. Every move starts from one of them.
    pub stands: BitGrid,
    /// For each row, the standing centres before it; and last, all of them.
    ranks: OnceLock<Vec<u32>>,
    pub clearance: Arc<Clearance>,
}

impl Footing {
    /// `clear_of_crystal` has the centres of the 2×2×2×2 boxes that hold no crystal, and
    /// `clear_of_keys` the same for each sign that a key could open.
    pub fn new<'a>(
        index: usize,
        up: Up,
        clearance: Arc<Clearance>,
        clear_of_crystal: &BitGrid,
        clear_of_keys: impl Iterator<Item = (Sign, &'a BitGrid)>,
    ) -> Self {
        let axis = up.direction.axis;
        let shared = clearance.fits_and_wins[axis.index()].get_or_init(|| {
            let fits = clearance.pearl_fits.narrowed(axis);
            let wins = fits.clone().without(&clear_of_crystal.narrowed(axis));
            [fits, wins].map(Arc::new)
        });
        let [fits, wins] = shared.clone();
        let (mut keys, mut exits) = (Vec::<(Signs, BitGrid)>::new(), wins.clone());
        for (sign, clear) in clear_of_keys {
            let touching = BitGrid::clone(&fits).without(&clear.narrowed(axis));
            let mut split = vec![(Signs::from(sign), touching.clone().without(&exits))];
            for (signs, centres) in keys {
                split.push((signs | Signs::from(sign), centres.clone().and(&touching)));
                split.push((signs, centres.without(&touching)));
            }
            split.retain(|(_, centres)| centres.count() > 0);
            (keys, exits) = (split, Arc::new(touching.or(&exits)));
        }
        let stands =
            fits.map_neighbours(up.direction, |below, here, _| here & !below).without(&exits);
        let (rows, ranks) = (*fits.index(), OnceLock::new());
        Self { index, up, rows, fits, wins, keys, exits, stands, ranks, clearance }
    }

    /// The signs that a body opens at this one centre.
    #[inline]
    pub fn keys_at(&self, centre: RowBits) -> Signs {
        let touched = self.keys.iter().find(|(_, centres)| centres.contains_any(centre));
        touched.map_or(Signs::NONE, |&(signs, _)| signs)
    }

    /// Numbers the standing centres from 0. `centre` must be a single one of them.
    #[inline]
    pub fn rank(&self, centre: RowBits) -> usize {
        self.ranked(centre).next().map_or(0, |(rank, _)| rank)
    }

    /// Each of these standing centres, with its [rank](Self::rank).
    #[inline]
    pub fn ranked(&self, centres: RowBits) -> impl Iterator<Item = (usize, RowBits)> {
        let (row, first) = (self.stands.row(centres.row).bits, self.ranks().get(centres.row));
        let first = first.map_or(0, |&first| first as usize);
        // Under an up along x a row seldom has two, and counting bits is slow on some processors.
        let before = move |bit: u64| if row == bit { 0 } else { (row & (bit - 1)).count_ones() };
        centres.single_points().map(move |centre| (first + before(centre.bits) as usize, centre))
    }

    pub fn standing_count(&self) -> usize {
        self.ranks().last().map_or(0, |&count| count as usize)
    }

    #[inline]
    fn ranks(&self) -> &[u32] {
        self.ranks.get_or_init(|| {
            let totals = self.stands.rows().scan(0, |count, row| {
                *count += row.bits.count_ones();
                Some(*count)
            });
            [0].into_iter().chain(totals).collect()
        })
    }

    pub fn is_solid(&self, voxel: IVec4) -> bool {
        !self.clearance.non_solid.contains(voxel)
    }

    /// The pivots round which the flip ball holds nothing solid.
    pub fn pivots(&self) -> &BitGrid {
        &self.clearance.pivots
    }

    /// The pivots of flips from these standing centres, for each height of hop. Centres with no room
    /// to flip are dropped.
    #[inline]
    pub fn pivots_of(&self, mut centres: RowBits) -> impl Iterator<Item = RowBits> {
        self.up.lattice.hops().map(move |_| {
            centres = self.rows.moved(centres, self.up.direction);
            self.pivots().within(centres)
        })
    }

    /// The standing centres whose flips turn about these points, for each height of hop.
    #[inline]
    pub fn flipping_about(&self, points: RowBits) -> impl Iterator<Item = RowBits> {
        let mut below = self.pivots().within(points);
        self.up.lattice.hops().map(move |_| {
            below = self.rows.moved(below, -self.up.direction);
            self.stands.within(below)
        })
    }

    /// The standing centres that have room to flip.
    pub fn standing_with_room(&self) -> BitGrid {
        let pivots = self.stands.occupied_rows().flat_map(|centres| self.pivots_of(centres));
        let starts = pivots.flat_map(|pivots| self.flipping_about(pivots));
        self.rows.set_of(starts.filter(|starts| !starts.is_empty()))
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
        starts.swept(-self.up.direction, &self.stands.clone().or(&self.exits))
    }

    /// Every centre from which a fall ends at one of `landings`.
    pub fn falling_to(&self, landings: BitGrid) -> BitGrid {
        let falling = BitGrid::clone(&self.fits).without(&self.exits);
        let tops = falling.map_neighbours(self.up.direction, |_, _, above| !above);
        landings.swept(self.up.direction, &tops)
    }

    /// Where one centre that fits comes to rest or exits, and how many voxels it falls.
    #[inline]
    pub fn landing(&self, mut centre: RowBits) -> (RowBits, i32) {
        let mut drop = 0;
        loop {
            let below = self.fall_one_voxel(centre);
            if below.is_empty() {
                return (centre, drop);
            }
            (centre, drop) = (below, drop + 1);
        }
    }

    /// Moves `at` down one voxel, and drops the centres that rest or exit. The box must fit at `at`.
    #[inline]
    pub fn fall_one_voxel(&self, at: RowBits) -> RowBits {
        self.rows.moved(self.exits.outside(self.stands.outside(at)), -self.up.direction)
    }
}
