//! Each palette's colours, in linear light. None is the teal or the rose that mean ana and kata.

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4, vec3};

use crate::cave::Palette;

/// How many hues a palette's lights come in.
pub const HUES: usize = 4;
/// The goal is white gold in every cave.
pub const GOAL: Vec3 = vec3(1.0, 0.72, 0.3);
pub const WISP: Vec3 = vec3(0.85, 1.0, 0.75);

/// `Colours` in `bindings.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Colours {
    /// The rock's two shades.
    rock: Vec4,
    vein: Vec4,
    /// The fill light on floors, and on ceilings.
    above: Vec4,
    below: Vec4,
    haze: Vec4,
    moss: Vec4,
    hues: [Vec4; HUES],
}

impl Colours {
    /// A hue of the palette, or the goal's.
    pub fn hue(&self, hue: Option<usize>) -> Vec3 {
        hue.map_or(GOAL, |hue| self.hues[hue].truncate())
    }
}

impl From<Palette> for Colours {
    fn from(palette: Palette) -> Self {
        let (surfaces, hues) = match palette {
            Palette::Fae => (
                [0x9a94b4, 0x706c9c, 0x8c94dc, 0x5a3c8c, 0x2a2460, 0x58d070],
                [0xb45cff, 0x3c9cff, 0xffa05c, 0x7c78ff],
            ),
            Palette::Ember => (
                [0xa89490, 0x7c6468, 0x9888b8, 0x88402c, 0x3c1c2c, 0xd8b030],
                [0xff6a28, 0xffa040, 0xff4430, 0x8c6cff],
            ),
            Palette::Frost => (
                [0xa4b4c8, 0x6c88ac, 0x80a4d8, 0x344c90, 0x183058, 0xb8d8ff],
                [0x48a8ff, 0xb8dcff, 0x5470ff, 0xb090ff],
            ),
            Palette::Verdant => (
                [0x98a094, 0x687868, 0x80a4b0, 0x385838, 0x142e2c, 0x80d838],
                [0x88ff48, 0xf0e050, 0x48a0ff, 0x50f078],
            ),
        };
        let [rock, vein, above, below, haze, moss] = surfaces.map(linear);
        Self { rock, vein, above, below, haze, moss, hues: hues.map(linear) }
    }
}

fn linear(srgb: u32) -> Vec4 {
    let [_, rgb @ ..] = srgb.to_be_bytes();
    Vec3::from(rgb.map(|channel| (f32::from(channel) / 255.0).powf(2.2))).extend(0.0)
}
