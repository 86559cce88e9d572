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
const ROW: usize = LAND_SAMPLES.x as usize;
const LAYER: usize = ROW * LAND_SAMPLES.y as usize;
const LAYERS: usize = LAND_SAMPLES.z as usize;
const STEPS_A_METRE: f32 = 512.0;
/// The remoteness past which nothing is drawn, nor read for a normal.
const OUTSIDE: f64 = 1.1;
/// The remoteness past which no sample of the undulation has a share in anything nearer.
const UNREAD: f64 = OUTSIDE + 0.08;
/// Metres along x and z between samples of the valley's undulation.
const STRIDE: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Heightfield {
    /// x runs fastest, then z.
    steps: Vec<i16>,
}

impl Heightfield {
    pub fn is_whole(&self) -> bool {
        self.steps.len() == LAYER * LAYERS
    }

    /// Bakes the valley at the next w.
    pub fn bake_layer(&mut self) {
        self.steps.reserve_exact(LAYER * LAYERS - self.steps.len());
        let w = (self.steps.len() / LAYER) as i32;
        let place = |x: usize, z: usize| (IVec3::new(x as i32, z as i32, w) - MIDDLE).as_dvec3();
        let undulations = |z: usize| -> Vec<DVec2> {
            let sample =
                |place| (ground::remoteness(place) < UNREAD).then(|| hills::undulation(place));
            (0..ROW + STRIDE)
                .step_by(STRIDE)
                .map(|x| sample(place(x, z)).unwrap_or_default())
                .collect()
        };
        let (mut near, mut far) = (Vec::new(), undulations(0));
        let share = |sample: usize| (sample % STRIDE) as f64 / STRIDE as f64;
        for z in 0..LAND_SAMPLES.y as usize {
            if z % STRIDE == 0 {
                near = std::mem::replace(&mut far, undulations(z + STRIDE));
            }
            let row: Vec<_> =
                near.iter().zip(&far).map(|(near, far)| near.lerp(*far, share(z))).collect();
            self.steps.extend((0..ROW).map(|x| {
                let place = place(x, z);
                if (place * ground::SEMI_AXES.recip()).length_squared() > OUTSIDE * OUTSIDE {
                    return to_steps(hills::BEACH as f32);
                }
                let undulation = row[x / STRIDE].lerp(row[x / STRIDE + 1], share(x));
                to_steps(hills::shaped(place, undulation) as f32)
            }));
        }
    }

    /// Adds `island`, and gives the highest ground round it, in metres.
    pub fn raise(&mut self, island: &Island) -> f32 {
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
        f32::from(highest) / STEPS_A_METRE
    }

    /// Of the ground under `point`, blended as the shader blends it.
    pub fn height(&self, point: Vec4) -> f32 {
        let cell =
            (point.xzw() + MIDDLE.as_vec3()).clamp(Vec3::ZERO, LAND_SAMPLES.as_vec3() - 1.001);
        let (first, share) = (index(cell.as_ivec3()), cell.fract());
        let square = |at: usize| {
            Vec4::from([0, 1, ROW, ROW + 1].map(|corner| f32::from(self.steps[at + corner])))
        };
        let corners = square(first).lerp(square(first + LAYER), share.z);
        let row = corners.xy().lerp(corners.zw(), share.y);
        (row.x + (row.y - row.x) * share.x) / STEPS_A_METRE
    }

    /// Each texel holds a height and the next one toward ana, so one fetch blends all three ways.
    pub fn texels(&self) -> Texels {
        let size = LAND_SAMPLES.truncate().as_uvec2() * UVec2::splat(LAND_TILES as u32);
        let mut bytes = vec![0; size.element_product() as usize * 4];
        let rows: Vec<&[i16]> = self.steps.chunks(ROW).collect();
        let down = LAND_SAMPLES.y as usize;
        let table = &HALF_FLOATS[..=usize::from(u16::MAX)];
        let half_float = |steps: i16| u32::from(table[usize::from(steps.cast_unsigned())]);
        for (number, texels) in bytes.chunks_mut(ROW * 4).enumerate() {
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
    sample.x as usize + sample.y as usize * ROW + sample.z as usize * LAYER
}

fn to_steps(metres: f32) -> i16 {
    (metres * STEPS_A_METRE) as i16
}

/// The bits of a half float of metres, for each count of steps as a `u16`. Looking up millions of
/// samples is several times as quick as converting them.
static HALF_FLOATS: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let metres = |steps: u16| f32::from(steps.cast_signed()) / STEPS_A_METRE;
    (0..=u16::MAX).map(|steps| half::f16::from_f32(metres(steps)).to_bits()).collect()
});
