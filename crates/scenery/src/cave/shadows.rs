//! Which voxels a light reaches wholly, and which not at all, a row at a time.
//!
//! All the rays from a voxel to a light pass through a box that shrinks toward the light. The voxel
//! is lit if that box never touches rock, and dark if at some moment it lies wholly in rock. Across
//! x the box is the same for the whole row, and covers at most eight rows; a run of rock in those
//! is projected back from the light to find the voxels that it touches or swallows.

use glam::{IVec3, Vec3, Vec4, Vec4Swizzles};
use rules::space::{BitGrid, bit_span};

use super::cast::INSET;

/// Rays start [`INSET`] inside their voxel, so a graze nearer than this to its faces hides nothing.
const GRAZE: f32 = INSET / 4.0;
/// The box's progress is measured as a magnification: its first distance from the light over its
/// present distance. At this one it counts as having reached the light.
const AT_LIGHT: f32 = 1e4;

/// Bit x is for voxel x of a row. A voxel that is neither needs its rays traced.
pub struct RowShadows {
    pub lit: u64,
    pub dark: u64,
}

/// One side of the shrinking box, on one axis.
#[derive(Clone, Copy)]
struct BoxSide {
    /// The side's first coordinate, measured from the light.
    start: f32,
    light: f32,
    cell: i32,
    /// The magnification at which it enters the next cell.
    next_crossing: f32,
}

impl BoxSide {
    fn new(start: f32, light: f32) -> Self {
        Self { start: start - light, light, cell: start as i32, next_crossing: 0.0 }
            .with_next_crossing()
    }

    fn with_next_crossing(self) -> Self {
        let boundary = (self.cell + (self.start < 0.0) as i32) as f32 - self.light;
        let in_light_cell = self.cell == self.light as i32;
        Self {
            next_crossing: if in_light_cell {
                AT_LIGHT
            } else {
                (self.start / boundary).min(AT_LIGHT)
            },
            ..self
        }
    }

    fn advanced(self) -> Self {
        Self { cell: self.cell + if self.start < 0.0 { 1 } else { -1 }, ..self }
            .with_next_crossing()
    }
}

/// Finds which of the `queried` air voxels of `row` are lit and which dark. `light` must be inside
/// the grid.
pub fn classify(open: &BitGrid, row: IVec3, queried: u64, light: Vec4) -> RowShadows {
    let starts: [Vec3; 2] = [row.as_vec3() + GRAZE, row.as_vec3() + 1.0 - GRAZE];
    let mut sides: [BoxSide; 6] =
        std::array::from_fn(|i| BoxSide::new(starts[i % 2][i / 2], light.yzw()[i / 2]));
    let strides = open.index().strides();
    let (mut touched, mut dark) = (0, 0);
    let mut from = 1.0;
    while from < AT_LIGHT && queried & !dark != 0 {
        let first = (1..6).fold(0, |first, i| {
            if sides[i].next_crossing < sides[first].next_crossing { i } else { first }
        });
        let to = sides[first].next_crossing;
        let (mut rock_in_any, mut rock_in_all) = (0, !0);
        for corner in 0..8 {
            let cell = |axis: usize| sides[2 * axis + (corner >> axis & 1)].cell * strides[axis];
            let rock = !open.row((cell(0) + cell(1) + cell(2)) as usize).bits;
            (rock_in_any, rock_in_all) = (rock_in_any | rock, rock_in_all & rock);
        }
        let shadow = |(start, end): (i32, i32)| {
            let (start, end) = (start as f32 - light.x, end as f32 - light.x);
            let least = light.x + (start * from).min(start * to);
            let most = light.x + (end * from).max(end * to);
            (least.max(0.0), most.max(0.0))
        };
        for (least, most) in
            bit_runs(rock_in_any & x_span_to_light(queried & !touched, light.x)).map(shadow)
        {
            touched |= bit_span((least + GRAZE) as i32, (most + 1.0 - GRAZE) as i32);
        }
        for (least, most) in
            bit_runs(rock_in_all & x_span_to_light(queried & !dark, light.x)).map(shadow)
        {
            dark |= bit_span((least + 1.0 - GRAZE) as i32, (most + GRAZE) as i32);
        }
        sides[first] = sides[first].advanced();
        from = to;
    }
    RowShadows { lit: queried & !touched & !dark, dark: queried & dark }
}

/// The stretch of x that rays from `voxels` to a light at `x` can cross.
fn x_span_to_light(voxels: u64, x: f32) -> u64 {
    let ends = voxels | 1 << x as u32;
    if voxels == 0 {
        0
    } else {
        u64::MAX << ends.trailing_zeros() & u64::MAX >> ends.leading_zeros()
    }
}

/// Where each run of set bits starts and ends.
fn bit_runs(mut bits: u64) -> impl Iterator<Item = (i32, i32)> {
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let start = bits.trailing_zeros();
            let carried = bits.wrapping_add(1 << start);
            bits &= carried;
            (start as i32, carried.trailing_zeros() as i32)
        })
    })
}
