//! Gives each air voxel a large empty box round it, which a ray crosses in one leap.
//!
//! An air voxel's word holds how many voxels its box reaches in each of the eight directions, four
//! bits each. Zero is the voxel alone, so the words are right at every stage of the bake.

use std::iter::Peekable;

use glam::{IVec3, IVec4, Vec4Swizzles};
use rules::space::{Axis, BitGrid, Direction, RowBits, bit_span};

use super::texture::{TextureRows, VoxelTexture, in_row};

/// Bits of a word for each direction.
pub const LEAP_BITS: u32 = 4;
/// The longest reach. A reach of 15 in the top four bits would read as rock.
const MOST_REACH: i32 = 14;
/// Boxes are seeded in air this many voxels from rock first, then in ever tighter places.
const MOST_DEPTH: usize = 4;

/// The state of the bake.
pub struct Leaps {
    /// The air at least 0, 1, 2 and so on voxels from rock. Boxes are being seeded in the last.
    by_depth: Vec<BitGrid>,
    seeding: bool,
    /// The rows of that last set that have yet to be seeded.
    rows: Peekable<TextureRows>,
    /// The voxels that have a box.
    boxed: BitGrid,
    /// For each voxel, how many voxels its box holds.
    volumes: VoxelTexture<1>,
}

impl Leaps {
    pub fn new(open: &BitGrid) -> Self {
        Self {
            by_depth: vec![open.clone()],
            seeding: false,
            rows: TextureRows::new(open.size()).peekable(),
            boxed: open.index().empty_set(),
            volumes: VoxelTexture::zeroed(open.size()),
        }
    }

    /// Does the next small piece of the bake, and gives its cost in rows. `None` when all is done.
    pub fn advance(&mut self, open: &BitGrid, words: &mut VoxelTexture<1>) -> Option<usize> {
        let deepest = self.by_depth.last()?;
        if !self.seeding {
            self.by_depth.push(deepest.interior());
            self.seeding = self.by_depth.len() > MOST_DEPTH;
            return Some(open.size().yzw().element_product() as usize);
        }
        let Some(&row) = self.rows.peek() else {
            self.by_depth.pop();
            self.rows = TextureRows::new(open.size()).peekable();
            return Some(1);
        };
        let seeds = deepest.word(row) & !self.boxed.word(row);
        if seeds == 0 {
            self.rows.next();
            return Some(1);
        }
        Some(self.assign(grow(open, in_row(seeds.trailing_zeros() as i32, row)), words))
    }

    /// Gives the box to each voxel in it that has no larger one, and returns how many rows it has.
    fn assign(&mut self, (least, most): (IVec4, IVec4), words: &mut VoxelTexture<1>) -> usize {
        let sides = most - least + 1;
        let volume = sides.element_product() as u32;
        let along = least.x as usize..most.x as usize + 1;
        let reach = |voxels: i32| voxels.min(MOST_REACH) as u32;
        let bits = bit_span(least.x, most.x + 1);
        let mut along_x = [0; 64];
        for x in least.x..=most.x {
            along_x[x as usize] = reach(most.x - x) | reach(x - least.x) << LEAP_BITS;
        }
        each_row(least.yzw(), most.yzw(), |row| {
            let (ahead, behind) = (most.yzw() - row, row - least.yzw());
            let across = (0..3).fold(0, |word, axis| {
                let both_ways = reach(ahead[axis]) | reach(behind[axis]) << LEAP_BITS;
                word | both_ways << (2 * LEAP_BITS * (axis as u32 + 1))
            });
            self.boxed.add(RowBits { row: self.boxed.index().row(row), bits });
            let volumes = &mut self.volumes.row_mut(row)[along.clone()];
            let words = &mut words.row_mut(row)[along.clone()];
            for (([best], [word]), along) in
                volumes.iter_mut().zip(words).zip(&along_x[along.clone()])
            {
                *word = if volume > *best { across | along } else { *word };
                *best = volume.max(*best);
            }
        });
        sides.yzw().element_product() as usize
    }
}

/// An empty box round `seed`, grown a voxel at a time on each side in turn: its least and greatest
/// voxels.
fn grow(open: &BitGrid, seed: IVec4) -> (IVec4, IVec4) {
    let (mut least, mut most) = (seed, seed);
    // Bit x is set if any of the box's rows has rock at x.
    let mut in_rows = !open.word(seed.yzw());
    let mut growing = [true; 8];
    for _ in 0..MOST_REACH {
        for (to, grows) in Direction::ALL.iter().zip(&mut growing).filter(|(_, grows)| **grows) {
            let axis = to.axis.index();
            let next = if to.positive { most[axis] + 1 } else { least[axis] - 1 };
            let (mut from, mut until) = (least, most);
            (from[axis], until[axis]) = (next, next);
            let mut in_slab = in_rows;
            *grows = (0..open.size()[axis]).contains(&next);
            if *grows && to.axis != Axis::X {
                each_row(from.yzw(), until.yzw(), |row| in_slab |= !open.word(row));
            }
            *grows &= in_slab & bit_span(from.x, until.x + 1) == 0;
            if *grows {
                (least, most, in_rows) = (least.min(from), most.max(until), in_slab);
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
