//! Finds the walls that end nearby, so that the shader can tint those that end just off the slice.

use glam::IVec4;
use rules::space::{Axis, Direction};

use super::{
    rock::{Rock, ones},
    volume::Volume,
};

/// Bits of a word for the wall across each axis: one for each direction.
pub const WALL_END_BITS: usize = Direction::ALL.len();
/// How far a wall's end shows, in voxels.
const END_SHOWS: i32 = 3;
/// A wall has ended where air runs this far each way through it: deeper than erosion digs.
const THROUGH: i32 = 4;
/// Rock that ends within this many voxels on both sides is a pillar, with a plain way round it.
const PILLAR: i32 = 6;
/// Rock that stands this many voxels further out, as many voxels back, is a slope and not a wall.
const SLOPE: i32 = 2;

/// For each axis, where there is no way through along it.
pub struct Barriers([Rock; 4]);

impl Barriers {
    pub fn new(rock: &Rock) -> Self {
        Self(std::array::from_fn(|_| rock.clone()))
    }

    pub fn survey(&mut self, rock: &Rock, index: usize) {
        if rock.rows[index] == !0 {
            return;
        }
        let row = rock.name(index);
        for (barrier, across) in self.0.iter_mut().zip(IVec4::AXES) {
            let layers = (-THROUGH..=THROUGH).map(|depth| rock.beside(row, across * depth));
            barrier.rows[index] = layers.fold(0, |bits, layer| bits | layer);
        }
    }

    /// Sets bit `8 × axis + direction` of a rock voxel if the wall that it shows across that axis
    /// ends within [`END_SHOWS`] voxels in that direction. Every row must have been surveyed.
    pub fn mark_ends(&self, rock: &Rock, index: usize, ends: &mut Volume<1>) {
        let row = rock.name(index);
        for (barrier, axis) in self.0.iter().zip(Axis::ALL) {
            let across = Direction::along(axis).step();
            let wall = rock.rows[index] & !(rock.beside(row, across) & rock.beside(row, -across));
            let ends_within = |voxels: i32, to: Direction| {
                let (step, along_wall) = (to.step(), if to.axis == axis { 0 } else { wall });
                (1..=voxels).fold(0, |bits, gap| bits | !barrier.beside(row, step * gap))
                    & along_wall
            };
            if wall == 0 {
                continue;
            }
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
                // The steps of a slope end too, but behind each is another that stands further out.
                let behind = |out: i32| rock.beside(row, (across * out - to.step()) * SLOPE);
                for x in ones(near[to.index()] & !pillar & !(behind(1) & behind(-1))) {
                    if let Some([word]) = ends.row_mut(index).get_mut(x) {
                        *word |= 1 << (WALL_END_BITS * axis.index() + to.index());
                    }
                }
            }
        }
    }
}
