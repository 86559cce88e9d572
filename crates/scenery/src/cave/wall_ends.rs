//! Finds the walls that end nearby, so that the shader can tint those that end just off the slice.

use glam::IVec3;
use rules::space::{Axis, BitGrid, Direction, set_bits};

use super::texture::VoxelTexture;

/// Bits of a word for the wall across each axis: one for each direction.
pub const WALL_END_BITS: usize = Direction::ALL.len();
/// A wall is tinted within this many voxels of its end.
const END_SHOWS: i32 = 3;
/// A wall has ended where air runs this many voxels each way through it. Erosion digs less deep.
const THROUGH: i32 = 4;
/// Rock that ends within this many voxels on both sides is a pillar, which needs no tint.
const PILLAR: i32 = 6;
/// A wall is one step of a slope if there is rock this many voxels back from its end and as many
/// further out.
const SLOPE: i32 = 2;

pub struct WallEndFinder {
    /// For each axis, the voxels from which air runs [`THROUGH`] voxels both ways along it.
    ways_through: [BitGrid; 4],
}

impl WallEndFinder {
    pub fn new(open: &BitGrid) -> Self {
        let way_through = |axis| (0..THROUGH).fold(open.clone(), |set, _| set.narrowed(axis));
        Self { ways_through: Axis::ALL.map(way_through) }
    }

    /// Sets bit `8 × axis + direction` of each rock voxel in `row` if the wall that it shows across
    /// that axis ends within [`END_SHOWS`] voxels in that direction.
    pub fn mark(&self, open: &BitGrid, row: IVec3, ends: &mut VoxelTexture<1>) {
        for (way_through, axis) in self.ways_through.iter().zip(Axis::ALL) {
            let across = Direction::along(axis).step();
            let beside_air = open.word_beside(row, across) | open.word_beside(row, -across);
            let wall = beside_air & !open.word(row);
            if wall == 0 {
                continue;
            }
            let ends_within = |voxels: i32, to: Direction| {
                let (step, along_wall) = (to.step(), if to.axis == axis { 0 } else { wall });
                (1..=voxels).fold(0, |bits, gap| bits | way_through.word_beside(row, step * gap))
                    & along_wall
            };
            let near = Direction::ALL.map(|to| ends_within(END_SHOWS, to));
            if near == [0; 8] {
                continue;
            }
            let narrow = Axis::ALL
                .map(Direction::along)
                .map(|to| ends_within(PILLAR, to) & ends_within(PILLAR, -to));
            for to in Direction::ALL {
                let others = Axis::ALL.into_iter().filter(|&other| other != to.axis);
                let pillar = others.fold(0, |bits, other| bits | narrow[other.index()]);
                let air_behind = |out| open.word_beside(row, (across * out - to.step()) * SLOPE);
                for x in set_bits(near[to.index()] & !pillar & (air_behind(1) | air_behind(-1))) {
                    if let Some([word]) = ends.row_mut(row).get_mut(x) {
                        *word |= 1 << (WALL_END_BITS * axis.index() + to.index());
                    }
                }
            }
        }
    }
}
