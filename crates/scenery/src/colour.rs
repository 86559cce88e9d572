//! The colours that the interface and the pictures share, as sRGB `0xrrggbb`.

use glam::Vec3;

pub const ANA_TEAL: u32 = 0x3fd8c8;
pub const KATA_ROSE: u32 = 0xff7fa8;
/// What the picture fades to, and the interface's darkest shade.
pub const INK: u32 = 0x110d24;

/// For +x, −x, +y and so on. None is the teal or rose of ana and kata, which turn with the player.
pub const DIRECTION_COLOURS: [u32; 8] =
    [0xff9d4d, 0xffd2a1, 0x9be564, 0xd7f5a8, 0x5fb0ff, 0xb5dcff, 0xc58bff, 0xe6cfff];

/// For the axes of each of the 24-cell lattice's frames: golds, then blues, then violets. Walls that
/// meet are of different frames, and so never of one family.
pub const TWENTY_FOUR_COLOURS: [[u32; 4]; 3] = [
    [0xffab4a, 0xfcd67c, 0xffc828, 0xe6dc58],
    [0x4f94ff, 0x8fd0ff, 0x6c78ff, 0x45b8f5],
    [0xb070ff, 0xe0b0ff, 0xe070f0, 0x9468e8],
];
/// Kelvin's ups are named after these: ivory, amber, jade, azure and violet.
pub const KELVIN_COLOURS: [u32; 5] = [0xf4ecd8, 0xffb340, 0x72dc6a, 0x58aaff, 0xc084ff];
/// Rock that is no up's floor.
pub const NO_WALL_GREY: u32 = 0x7c7890;

/// For the sun, the moon and the star.
pub const SIGN_COLOURS: [u32; 3] = [0xffb52e, 0x8ab4ff, 0xff5f56];
pub const PEARL_WHITE: u32 = 0xfff0f6;

/// Converts `0xrrggbb` to linear light, by sRGB's exact curve.
pub(crate) fn srgb_to_linear(srgb: u32) -> Vec3 {
    let [_, rgb @ ..] = srgb.to_be_bytes();
    Vec3::from(rgb.map(f32::from)).map(|channel| match channel / 255.0 {
        share @ ..=0.04045 => share / 12.92,
        share => ((share + 0.055) / 1.055).powf(2.4),
    })
}
