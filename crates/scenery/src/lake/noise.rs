//! The shader's noise texture: two fields of cloudy 3D noise that repeat.

use glam::{UVec2, Vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::{TexelFormat, Texels};

/// Texels along each axis.
pub const NOISE_SIDE: usize = 64;
/// A tile repeats its first row and column, so that it blends across the seam.
pub const NOISE_TILE_SIDE: usize = NOISE_SIDE + 1;
/// The texture is a square of this many tiles each way, one for each layer.
pub const NOISE_TILES: usize = 8;
/// Each octave is this much stronger than the next finer one.
const GAIN: f32 = 1.9;

pub fn bake() -> Texels {
    let mut random = Pcg32::seed_from_u64(4);
    let (mut field, mut side, mut strength) = (vec![Vec2::ZERO; 64], 4, 0.72);
    while side < NOISE_SIDE {
        for value in &mut field {
            *value += (Vec2::new(random.random(), random.random()) - 0.5) * strength;
        }
        for stride in [side * side, side, 1] {
            field = doubled(&field, side, stride);
        }
        side *= 2;
        strength /= GAIN;
    }
    let mean = field.iter().sum::<Vec2>() / field.len() as f32;
    let field: Vec<[u8; 2]> =
        field.iter().map(|value| ((value - mean + 0.5) * 255.0).as_u8vec2().into()).collect();

    let width = NOISE_TILE_SIDE * NOISE_TILES;
    let texel = |number: usize| {
        let (across, down) = (number % width, number / width);
        let layer = down / NOISE_TILE_SIDE * NOISE_TILES + across / NOISE_TILE_SIDE;
        let place = down % NOISE_TILE_SIDE % NOISE_SIDE * NOISE_SIDE
            + across % NOISE_TILE_SIDE % NOISE_SIDE;
        [layer, (layer + 1) % NOISE_SIDE]
            .map(|layer| field[layer * NOISE_SIDE * NOISE_SIDE + place])
    };
    let texels: Vec<_> = (0..width * width).map(texel).collect();
    Texels {
        size: UVec2::splat(width as u32),
        format: TexelFormat::Rgba8Unorm,
        bytes: bytemuck::cast_slice(&texels).to_vec(),
    }
}

/// `field` with twice the samples on the axis that has `side` of them, `stride` apart. Cutting
/// corners, as Chaikin's curves do, leaves no trace of the lattice.
fn doubled(field: &[Vec2], side: usize, stride: usize) -> Vec<Vec2> {
    let mut finer = Vec::with_capacity(2 * field.len());
    for block in field.chunks(side * stride) {
        for at in 0..side {
            let [here, next] = [at, (at + 1) % side].map(|at| &block[at * stride..][..stride]);
            for share in [0.25, 0.75] {
                finer.extend(here.iter().zip(next).map(|(here, next)| here.lerp(*next, share)));
            }
        }
    }
    finer
}
