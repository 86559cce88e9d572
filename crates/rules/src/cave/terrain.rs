//! The rules of stepping, flipping and falling, worked out for every centre of a cave at once.

use glam::IVec4;

use super::{
    Grid, Move, Stance, Voxel,
    bits::{Bits, Patch, RowIndex},
};
use crate::space::{Axis, Direction};

/// The square of half the body's diagonal: no rock may lie nearer than this to a flip's pivot.
pub const FLIP_RADIUS_SQUARED: i32 = 7;

/// Sets of the body's centres. The arrays of four go by up's axis, and those of eight by up.
#[derive(Clone, Debug)]
pub struct Terrain {
    pub(super) layout: RowIndex,
    /// The box holds no rock.
    fits: [Bits; 4],
    /// The box fits and overlaps the crystal.
    wins: [Bits; 4],
    /// The box rests and has not won: the states that moves start from.
    stands: [Bits; 8],
    /// The flip ball round this pivot holds no rock.
    room: Bits,
}

impl Terrain {
    pub fn new(grid: &Grid) -> Self {
        let layout = RowIndex::new(grid.size());
        // The centres of the 2×2×2×2 boxes whose voxels all pass a test. Narrowing such a set
        // along an axis makes its box 2 longer.
        let cores = |voxels: Bits| {
            Axis::ALL.into_iter().fold(voxels, |set, axis| {
                layout.blend(&set, Direction::along(axis), |behind, here, _| behind & here)
            })
        };
        let open = cores(layout.voxels(grid, |voxel| voxel != Voxel::Rock));
        let air = cores(layout.voxels(grid, |voxel| voxel == Voxel::Air));
        let fits = Axis::ALL.map(|axis| layout.narrowed(&open, axis));
        let wins =
            Axis::ALL.map(|axis| fits[axis.index()].clone().without(&layout.narrowed(&air, axis)));
        let stands = Direction::ALL.map(|up| {
            let axis = up.axis.index();
            layout.blend(&fits[axis], up, |below, here, _| here & !below).without(&wins[axis])
        });
        Self { layout, fits, wins, stands, room: flip_room(&layout, &open) }
    }

    pub fn fits(&self, stance: Stance) -> bool {
        self.fitting(stance.up).meets(self.layout.patch(stance.centre))
    }

    /// Whether the box fits and overlaps the crystal.
    pub fn wins(&self, stance: Stance) -> bool {
        self.winning(stance.up).meets(self.layout.patch(stance.centre))
    }

    /// Whether the box rests, and has not won.
    pub fn stands(&self, stance: Stance) -> bool {
        self.standing(stance.up).meets(self.layout.patch(stance.centre))
    }

    pub fn has_room(&self, stance: Stance) -> bool {
        !self.pivots(self.layout.patch(stance.centre), stance.up).is_empty()
    }

    /// Where a box that fits comes to rest, or first overlaps the crystal on the way.
    pub fn fall(&self, mut stance: Stance) -> Stance {
        while self.fits(stance) && !self.stands(stance) && !self.wins(stance) {
            stance = stance.moved(-stance.up.step());
        }
        stance
    }

    /// Where a move and the fall after it end, if the rules allow it.
    pub fn after(&self, from: Stance, action: Move) -> Option<Stance> {
        let (Move::Step(way) | Move::Flip(way)) = action;
        if way.axis == from.up.axis || !self.stands(from) {
            return None;
        }
        let target = match action {
            Move::Flip(up) => self.has_room(from).then(|| Stance { centre: from.pivot(), up }),
            Move::Step(_) => {
                let targets = self.step(self.layout.patch(from.centre), from.up, way);
                let rise = targets.iter().position(|target| !target.is_empty())?;
                Some(from.moved(way.step() + from.up.step() * rise as i32))
            }
        };
        target.map(|target| self.fall(target))
    }

    /// The rock voxels underfoot wherever there is room to flip, in no order and without repeats.
    pub fn floor_with_room(&self, grid: &Grid, up: Direction) -> Vec<IVec4> {
        let layout = &self.layout;
        let centres = self.with_room(up);
        let soles =
            Axis::ALL.into_iter().filter(|&axis| axis != up.axis).fold(centres, |set, axis| {
                layout.blend(&set, Direction::along(axis), |_, here, ahead| here | ahead)
            });
        // A voxel is named by its least corner, so the one underfoot is further off along +up.
        let down = up.step() * if up.positive { -3 } else { -2 };
        let under = layout.points(&soles).map(|at| at + down);
        under.filter(|&at| grid.is_rock(at)).collect()
    }

    pub(super) fn room(&self) -> &Bits {
        &self.room
    }

    pub(super) fn fitting(&self, up: Direction) -> &Bits {
        &self.fits[up.axis.index()]
    }

    pub(super) fn winning(&self, up: Direction) -> &Bits {
        &self.wins[up.axis.index()]
    }

    pub(super) fn standing(&self, up: Direction) -> &Bits {
        &self.stands[up.index()]
    }

    /// Where steps from standing centres arrive, before any fall: level, and one voxel up.
    #[inline]
    pub(super) fn step(&self, from: Patch, up: Direction, way: Direction) -> [Patch; 2] {
        let (layout, fits) = (&self.layout, self.fitting(up));
        let ahead = layout.moved(from, way);
        if fits.outside(ahead).is_empty() {
            return [ahead, Patch { bits: 0, ..ahead }];
        }
        let blocked = layout.moved(fits.outside(ahead), -way);
        let raised = fits.within(layout.moved(blocked, up));
        [fits.within(ahead), fits.within(layout.moved(raised, way))]
    }

    /// The standing centres that have room to flip.
    pub(super) fn with_room(&self, up: Direction) -> Bits {
        self.layout.shifted(&self.room, -up).and(self.standing(up))
    }

    /// Every centre that falls from `tops`, which must fit, pass or end at.
    pub(super) fn falls(&self, tops: Bits, up: Direction) -> Bits {
        self.layout.swept(tops, -up, &self.standing(up).clone().or(self.winning(up)))
    }

    /// The next voxel of a fall, for those of these fitting centres that neither rest nor win.
    #[inline]
    pub(super) fn sunk(&self, at: Patch, up: Direction) -> Patch {
        self.layout.moved(self.winning(up).outside(self.standing(up).outside(at)), -up)
    }

    /// The pivots of those standing centres that have room to flip.
    #[inline]
    pub(super) fn pivots(&self, from: Patch, up: Direction) -> Patch {
        self.room.within(self.layout.moved(from, up))
    }
}

/// The voxels nearer than √7 to a whole point make up thirteen boxes round it: 4×4×4×4, and
/// 6×4×4×2 in every order.
fn flip_room(layout: &RowIndex, cores: &Bits) -> Bits {
    let mut room = cores.clone();
    for thin in Axis::ALL {
        let others = Axis::ALL.into_iter().filter(|&axis| axis != thin);
        let slab = others.fold(cores.clone(), |set, axis| layout.narrowed(&set, axis));
        room = Axis::ALL.into_iter().fold(room, |set, axis| set.and(&layout.narrowed(&slab, axis)));
    }
    room
}
