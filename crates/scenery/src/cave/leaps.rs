//! Gives each air voxel a large empty box round it, which a ray crosses in one leap.
//!
//! An air voxel's code holds how many voxels its box reaches in each of the eight directions, four
//! bits each. A piece's box is all of that piece, and has two bits each. Zero is the voxel alone, so
//! the codes are right at every stage of the bake.

use std::iter::Peekable;

use glam::{IVec3, IVec4, Vec4Swizzles};
use rules::space::{Axis, BitGrid, Direction, RowBits, bit_span};

use super::texture::{TextureRows, VoxelTexture, voxel_in_row};

/// Bits of a code for each direction.
pub const LEAP_BITS: u32 = 4;
pub const PIECE_LEAP_BITS: u32 = LEAP_BITS / 2;
/// The longest reach. In the top four bits, 15 would read as rock and 14 as a piece, so the reach
/// there is one less.
const MOST_REACH: i32 = 14;
/// Boxes are seeded in air this many voxels from rock first, then in ever tighter places.
const MOST_DEPTH: usize = 4;

pub struct LeapBake {
    /// The voxels that the boxes may hold.
    open: BitGrid,
    /// Bits of their codes for each direction.
    bits: u32,
    /// Entry `n` is the air at least `n` voxels from rock. Boxes are seeded in the last entry.
    by_depth: Vec<BitGrid>,
    /// False while `by_depth` is still being built.
    is_seeding: bool,
    /// The rows of that last set that have yet to be seeded.
    rows: Peekable<TextureRows>,
    has_box: BitGrid,
    /// For each voxel, how many voxels its box holds.
    volumes: VoxelTexture<1>,
}

impl LeapBake {
    pub fn new(open: &BitGrid, bits: u32) -> Self {
        Self {
            open: open.clone(),
            bits,
            by_depth: vec![open.clone()],
            is_seeding: false,
            rows: TextureRows::new(open.size()).peekable(),
            has_box: open.index().empty_set(),
            volumes: VoxelTexture::zeroed(open.size()),
        }
    }

    /// Does the next small piece of the bake, and returns its cost in rows, or `None` if it is
    /// done.
    pub fn advance(&mut self, codes: &mut VoxelTexture<1>) -> Option<usize> {
        let (open, deepest) = (&self.open, self.by_depth.last()?);
        if !self.is_seeding {
            self.by_depth.push(deepest.interior());
            self.is_seeding = self.by_depth.len() > MOST_DEPTH;
            return Some(open.size().yzw().element_product() as usize);
        }
        let Some(&row) = self.rows.peek() else {
            self.by_depth.pop();
            self.rows = TextureRows::new(open.size()).peekable();
            return Some(1);
        };
        let seeds = deepest.word(row) & !self.has_box.word(row);
        if seeds == 0 {
            self.rows.next();
            return Some(1);
        }
        Some(self.assign(grow_box(open, voxel_in_row(seeds.trailing_zeros() as i32, row)), codes))
    }

    /// Gives the box to each voxel in it that has no larger one, and returns how many rows it has.
    fn assign(&mut self, (least, most): (IVec4, IVec4), codes: &mut VoxelTexture<1>) -> usize {
        let sides = most - least + 1;
        let volume = sides.element_product() as u32;
        let along = least.x as usize..most.x as usize + 1;
        let bits = self.bits;
        let reach = |voxels: i32| voxels.min(MOST_REACH).min((1 << bits) - 1) as u32;
        let other_bits = u32::MAX.unbounded_shl(8 * bits);
        let x_bits = bit_span(least.x, most.x + 1);
        let mut x_reaches = [0; 64];
        for x in least.x..=most.x {
            x_reaches[x as usize] = reach(most.x - x) | reach(x - least.x) << bits;
        }
        each_row(least.yzw(), most.yzw(), |row| {
            let (ahead, behind) = (most.yzw() - row, row - least.yzw());
            let behind = behind.with_z(behind.z.min(MOST_REACH - 1));
            let yzw_reaches = (0..3).fold(0, |code, axis| {
                let both_ways = reach(ahead[axis]) | reach(behind[axis]) << bits;
                code | both_ways << (2 * bits * (axis as u32 + 1))
            });
            self.has_box.add(RowBits { row: self.has_box.index().row(row), bits: x_bits });
            let volumes = &mut self.volumes.row_mut(row)[along.clone()];
            let codes = &mut codes.row_mut(row)[along.clone()];
            for (([best_volume], [code]), along) in
                volumes.iter_mut().zip(codes).zip(&x_reaches[along.clone()])
            {
                *code = if volume > *best_volume {
                    *code & other_bits | yzw_reaches | along
                } else {
                    *code
                };
                *best_volume = volume.max(*best_volume);
            }
        });
        sides.yzw().element_product() as usize
    }
}

/// An empty box round `seed`, grown a voxel at a time on each side in turn: its least and greatest
/// voxels.
fn grow_box(open: &BitGrid, seed: IVec4) -> (IVec4, IVec4) {
    let (mut least, mut most) = (seed, seed);
    // Bit x is set if any of the box's rows has rock at x.
    let mut rock_in_rows = !open.word(seed.yzw());
    let mut growing = [true; 8];
    for _ in 0..MOST_REACH {
        for (to, grows) in Direction::ALL.iter().zip(&mut growing).filter(|(_, grows)| **grows) {
            let axis = to.axis.index();
            let next = if to.positive { most[axis] + 1 } else { least[axis] - 1 };
            let (mut from, mut until) = (least, most);
            (from[axis], until[axis]) = (next, next);
            let mut rock_in_slab = rock_in_rows;
            *grows = (0..open.size()[axis]).contains(&next);
            if *grows && to.axis != Axis::X {
                each_row(from.yzw(), until.yzw(), |row| rock_in_slab |= !open.word(row));
            }
            *grows &= rock_in_slab & bit_span(from.x, until.x + 1) == 0;
            if *grows {
                (least, most, rock_in_rows) = (least.min(from), most.max(until), rock_in_slab);
            }
        }
    }
    (least, most)
}

fn each_row(least: IVec3, most: IVec3, mut visit: impl FnMut(IVec3)) {
    for w in least.z..most.z + 1 {
        for y in least.x..most.x + 1 {
            for z in least.y..most.y + 1 {
                visit(IVec3::new(y, z, w));
            }
        }
    }
}
