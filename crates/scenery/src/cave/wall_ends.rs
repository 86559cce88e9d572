//! Finds the walls that end nearby, so that the shader can tint those that end just off the slice.

use glam::IVec3;
use rules::space::{Axis, BitGrid, Direction, set_bits};

use super::texture::VoxelTexture;

/// Bits of a texel for the wall across each axis: one for each direction.
pub const WALL_END_BITS: usize = Direction::ALL.len();
/// A wall is tinted within this many voxels of its end.
const TINT_REACH: i32 = 3;
/// A wall has ended where air runs this many voxels each way through it. Erosion digs less deep.
const OPENING_DEPTH: i32 = 4;
/// Rock that ends within this many voxels on both sides is a pillar, which needs no tint.
const PILLAR_REACH: i32 = 6;
/// A wall is one step of a slope if there is rock this many voxels back from its end and as many
/// further out.
const SLOPE_STEP: i32 = 2;

pub struct WallEndFinder {
    /// For each axis, the voxels from which air runs [`OPENING_DEPTH`] voxels both ways along it.
    openings: [BitGrid; 4],
}

impl WallEndFinder {
    pub fn new(open: &BitGrid) -> Self {
        let opening = |axis| (0..OPENING_DEPTH).fold(open.clone(), |set, _| set.narrowed(axis));
        Self { openings: Axis::ALL.map(opening) }
    }

    /// Sets bit `8 × axis + direction` of each rock voxel in `row` if the wall that it shows across
    /// that axis ends within [`TINT_REACH`] voxels in that direction.
    pub fn write_row(&self, open: &BitGrid, row: IVec3, ends: &mut VoxelTexture<1>) {
        for (opening, axis) in self.openings.iter().zip(Axis::ALL) {
            let across = Direction::along(axis).step();
            let beside_air = open.word_beside(row, across) | open.word_beside(row, -across);
            let wall = beside_air & !open.word(row);
            if wall == 0 {
                continue;
            }
            let ends_within = |voxels: i32, to: Direction| {
                let (step, along_wall) = (to.step(), if to.axis == axis { 0 } else { wall });
                (1..=voxels).fold(0, |bits, gap| bits | opening.word_beside(row, step * gap))
                    & along_wall
            };
            let ends_near = Direction::ALL.map(|to| ends_within(TINT_REACH, to));
            if ends_near == [0; 8] {
                continue;
            }
            let narrow = Axis::ALL
                .map(Direction::along)
                .map(|to| ends_within(PILLAR_REACH, to) & ends_within(PILLAR_REACH, -to));
            for to in Direction::ALL {
                let others = Axis::ALL.into_iter().filter(|&other| other != to.axis);
                let pillar = others.fold(0, |bits, other| bits | narrow[other.index()]);
                let air_behind =
                    |out| open.word_beside(row, (across * out - to.step()) * SLOPE_STEP);
                for x in
                    set_bits(ends_near[to.index()] & !pillar & (air_behind(1) | air_behind(-1)))
                {
                    if let Some([texel]) = ends.row_mut(row).get_mut(x) {
                        *texel |= 1 << (WALL_END_BITS * axis.index() + to.index());
                    }
                }
            }
        }
    }
}
