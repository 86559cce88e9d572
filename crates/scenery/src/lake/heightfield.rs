//! The ground's height at every metre of (x, z, w), and its texture.

use std::sync::LazyLock;

use glam::{DVec2, IVec3, UVec2, Vec3, Vec4, Vec4Swizzles};
use rules::lake::{Island, ground};

use super::hills;
use crate::{TexelFormat, Texels};

/// Samples along (x, z, w), a metre apart.
pub const LAND_SAMPLES: IVec3 = IVec3::new(161, 201, 97);
/// The texture is a square of this many tiles each way, one for each w.
pub const LAND_TILES: usize = 10;
const MIDDLE: IVec3 = IVec3::new(LAND_SAMPLES.x / 2, LAND_SAMPLES.y / 2, LAND_SAMPLES.z / 2);
const ROW_LEN: usize = LAND_SAMPLES.x as usize;
const LAYER_LEN: usize = ROW_LEN * LAND_SAMPLES.y as usize;
const LAYERS: usize = LAND_SAMPLES.z as usize;
const STEPS_PER_METRE: f32 = 512.0;
/// Past this [`ground::remoteness`] nothing is drawn, or read for a normal.
const DRAWN_REMOTENESS: f64 = 1.1;
/// Past this remoteness, a sample of the undulation affects nothing that is drawn.
const SAMPLED_REMOTENESS: f64 = DRAWN_REMOTENESS + 0.08;
/// Metres along x and z between samples of the valley's undulation.
const UNDULATION_SPACING: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Heightfield {
    /// Heights, in units of 1 / [`STEPS_PER_METRE`]. x runs fastest, then z.
    steps: Vec<i16>,
}

impl Heightfield {
    pub fn is_baked(&self) -> bool {
        self.steps.len() == LAYER_LEN * LAYERS
    }

    /// Bakes the valley at the next w.
    pub fn bake_layer(&mut self) {
        self.steps.reserve_exact(LAYER_LEN * LAYERS - self.steps.len());
        let w = (self.steps.len() / LAYER_LEN) as i32;
        let place = |x: usize, z: usize| (IVec3::new(x as i32, z as i32, w) - MIDDLE).as_dvec3();
        let undulations = |z: usize| -> Vec<DVec2> {
            let sample = |place| {
                (ground::remoteness(place) < SAMPLED_REMOTENESS).then(|| hills::undulation(place))
            };
            (0..ROW_LEN + UNDULATION_SPACING)
                .step_by(UNDULATION_SPACING)
                .map(|x| sample(place(x, z)).unwrap_or_default())
                .collect()
        };
        let (mut near, mut far) = (Vec::new(), undulations(0));
        let share =
            |sample: usize| (sample % UNDULATION_SPACING) as f64 / UNDULATION_SPACING as f64;
        for z in 0..LAND_SAMPLES.y as usize {
            if z % UNDULATION_SPACING == 0 {
                near = std::mem::replace(&mut far, undulations(z + UNDULATION_SPACING));
            }
            let row: Vec<_> =
                near.iter().zip(&far).map(|(near, far)| near.lerp(*far, share(z))).collect();
            self.steps.extend((0..ROW_LEN).map(|x| {
                let place = place(x, z);
                if (place * ground::SEMI_AXES.recip()).length_squared()
                    > DRAWN_REMOTENESS * DRAWN_REMOTENESS
                {
                    return to_steps(hills::BEACH_HEIGHT as f32);
                }
                let undulation =
                    row[x / UNDULATION_SPACING].lerp(row[x / UNDULATION_SPACING + 1], share(x));
                to_steps(hills::height_with(place, undulation) as f32)
            }));
        }
    }

    /// Adds `island`, and gives the highest ground round it, in metres.
    pub fn add_island(&mut self, island: &Island) -> f32 {
        let corner = |out: f64| {
            ((island.centre + out).as_ivec3() + MIDDLE).clamp(IVec3::ZERO, LAND_SAMPLES - 1)
        };
        let (least, most) = (corner(-island.radius - 1.0), corner(island.radius + 1.0));
        let mut highest = i16::MIN;
        for w in least.z..=most.z {
            for z in least.y..=most.y {
                let row = &mut self.steps[index(IVec3::new(least.x, z, w))..];
                for (x, step) in (least.x..=most.x).zip(row) {
                    let rise = island.rise((IVec3::new(x, z, w) - MIDDLE).as_dvec3());
                    *step = step.saturating_add(to_steps(rise as f32));
                    highest = highest.max(*step);
                }
            }
        }
        f32::from(highest) / STEPS_PER_METRE
    }

    /// The height of the ground under `point`, blended as the shader blends it.
    pub fn height(&self, point: Vec4) -> f32 {
        let cell =
            (point.xzw() + MIDDLE.as_vec3()).clamp(Vec3::ZERO, LAND_SAMPLES.as_vec3() - 1.001);
        let (first, share) = (index(cell.as_ivec3()), cell.fract());
        let square = |at: usize| {
            Vec4::from(
                [0, 1, ROW_LEN, ROW_LEN + 1].map(|corner| f32::from(self.steps[at + corner])),
            )
        };
        let corners = square(first).lerp(square(first + LAYER_LEN), share.z);
        let row = corners.xy().lerp(corners.zw(), share.y);
        (row.x + (row.y - row.x) * share.x) / STEPS_PER_METRE
    }

    /// Each texel holds a height and the next one toward ana, so one fetch blends all three ways.
    pub fn texels(&self) -> Texels {
        let size = LAND_SAMPLES.truncate().as_uvec2() * UVec2::splat(LAND_TILES as u32);
        let mut bytes = vec![0; size.element_product() as usize * 4];
        let rows: Vec<&[i16]> = self.steps.chunks(ROW_LEN).collect();
        let down = LAND_SAMPLES.y as usize;
        let table = &HALF_FLOATS[..=usize::from(u16::MAX)];
        let half_float = |steps: i16| u32::from(table[usize::from(steps.cast_unsigned())]);
        for (number, texels) in bytes.chunks_mut(ROW_LEN * 4).enumerate() {
            let (column, line) = (number % LAND_TILES, number / LAND_TILES);
            let (w, z) = (line / down * LAND_TILES + column, line % down);
            let [here, next] = [w, w + 1].map(|w| rows[w.min(LAYERS - 1) * down + z]);
            for ((texel, &here), &next) in texels.as_chunks_mut().0.iter_mut().zip(here).zip(next) {
                *texel = (half_float(here) | half_float(next) << 16).to_le_bytes();
            }
        }
        Texels { size, format: TexelFormat::Rg16Float, bytes }
    }
}

fn index(sample: IVec3) -> usize {
    sample.x as usize + sample.y as usize * ROW_LEN + sample.z as usize * LAYER_LEN
}

fn to_steps(metres: f32) -> i16 {
    (metres * STEPS_PER_METRE) as i16
}

/// The bits of a half float of metres, for each count of steps as a `u16`. Looking up millions of
/// samples is several times as quick as converting them.
static HALF_FLOATS: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let metres = |steps: u16| f32::from(steps.cast_signed()) / STEPS_PER_METRE;
    (0..=u16::MAX).map(|steps| half::f16::from_f32(metres(steps)).to_bits()).collect()
});
