//! Gives each air voxel a large empty box round it, which a ray crosses in one leap.
//!
//! An air voxel's word holds how many voxels its box reaches in each of the eight directions, four
//! bits each. Zero is the voxel alone, so the words are right at every stage of the bake.

use glam::{IVec3, IVec4, Vec4Swizzles};
use rules::space::{Axis, Direction};

use super::{
    rock::{Rock, in_row, span},
    volume::Volume,
};

/// Bits of a word for each direction.
pub const LEAP_BITS: u32 = 4;
/// The most that a word says. Four set bits at the top of a word mean rock.
const MOST_REACH: i32 = 14;
/// Boxes are seeded in air this many voxels from rock first, then in ever tighter places.
const LAYERS: usize = 4;

pub struct Leaps {
    /// The rock, thickened layer by layer. The air left in the last is being seeded.
    layers: Vec<Rock>,
    seeding: bool,
    next_row: usize,
    /// For each row, the voxels that have a box.
    boxed: Vec<u64>,
    /// For each voxel, the worth of its box.
    worths: Vec<u32>,
}

impl Leaps {
    pub fn new(rock: &Rock) -> Self {
        Self {
            layers: vec![rock.clone()],
            seeding: false,
            next_row: 0,
            boxed: vec![0; rock.rows.len()],
            worths: vec![0; rock.size.element_product() as usize],
        }
    }

    /// Does the next small piece of the bake, and gives its cost in rows. `None` when all is done.
    pub fn advance(&mut self, rock: &Rock, words: &mut Volume<1>) -> Option<usize> {
        let layer = self.layers.last()?;
        if !self.seeding {
            self.layers.push(layer.thickened());
            self.seeding = self.layers.len() > LAYERS;
            return Some(rock.rows.len());
        }
        let Some(taken) = layer.rows.get(self.next_row) else {
            self.layers.pop();
            self.next_row = 0;
            return Some(1);
        };
        let seeds = !(taken | self.boxed[self.next_row]);
        if seeds == 0 {
            self.next_row += 1;
            return Some(1);
        }
        let seed = in_row(seeds.trailing_zeros() as i32, rock.name(self.next_row));
        Some(self.offer(grow(rock, seed), rock, words))
    }

    /// Gives the box to each voxel in it that has no better, and returns how many rows it has.
    fn offer(
        &mut self,
        (least, most): (IVec4, IVec4),
        rock: &Rock,
        words: &mut Volume<1>,
    ) -> usize {
        let sides = most - least + 1;
        let worth = sides.element_product() as u32;
        let along = least.x as usize..most.x as usize + 1;
        let reach = |voxels: i32| voxels.min(MOST_REACH) as u32;
        let mut along_x = [0; 64];
        for x in least.x..=most.x {
            along_x[x as usize] = reach(most.x - x) | reach(x - least.x) << LEAP_BITS;
        }
        each_row(least.yzw(), most.yzw(), |row| {
            let index = rock.index(row);
            let (ahead, behind) = (most.yzw() - row, row - least.yzw());
            let across = (0..3).fold(0, |word, axis| {
                let both_ways = reach(ahead[axis]) | reach(behind[axis]) << LEAP_BITS;
                word | both_ways << (2 * LEAP_BITS * (axis as u32 + 1))
            });
            self.boxed[index] |= span(least.x, most.x + 1);
            let worths = &mut self.worths[index * rock.size.x as usize..][along.clone()];
            let words = &mut words.row_mut(index)[along.clone()];
            for ((best, [word]), along) in worths.iter_mut().zip(words).zip(&along_x[along.clone()])
            {
                *word = if worth > *best { across | along } else { *word };
                *best = worth.max(*best);
            }
        });
        sides.yzw().element_product() as usize
    }
}

/// An empty box round `seed`, grown a voxel at a time on each side in turn: its least and greatest
/// voxels.
fn grow(rock: &Rock, seed: IVec4) -> (IVec4, IVec4) {
    let (mut least, mut most) = (seed, seed);
    // The rock in any of the box's rows.
    let mut in_rows = rock.rows[rock.index(seed.yzw())];
    let mut open = [true; 8];
    for _ in 0..MOST_REACH {
        for (to, open) in Direction::ALL.iter().zip(&mut open).filter(|(_, open)| **open) {
            let axis = to.axis.index();
            let next = if to.positive { most[axis] + 1 } else { least[axis] - 1 };
            let (mut from, mut until) = (least, most);
            (from[axis], until[axis]) = (next, next);
            let mut in_slab = in_rows;
            *open = (0..rock.size[axis]).contains(&next);
            if *open && to.axis != Axis::X {
                each_row(from.yzw(), until.yzw(), |row| in_slab |= rock.rows[rock.index(row)]);
            }
            *open &= in_slab & span(from.x, until.x + 1) == 0;
            if *open {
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
