//! Each palette's colours, in linear light. None is the teal or the rose that mean ana and kata.

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4, vec3};

use crate::cave::Palette;

/// How many hues a palette's lights come in.
pub const HUES: usize = 4;
/// The goal is white gold in every cave.
pub const GOAL: Vec3 = vec3(1.0, 0.62, 0.2);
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
                [0xa8a4b4, 0x6c6c88, 0x8890c8, 0x605080, 0x282858, 0x70d878],
                [0xc070ff, 0x48a8ff, 0xffa868, 0x70c8ff],
            ),
            Palette::Ember => (
                [0xaca09c, 0x706870, 0x8088b4, 0x70505c, 0x30243c, 0xc8b848],
                [0xff8038, 0xffac58, 0xff6444, 0x8890ff],
            ),
            Palette::Frost => (
                [0xb4c0cc, 0x6c849c, 0x7898c0, 0x445880, 0x1c3454, 0xd8ecff],
                [0x58b4ff, 0xd0e8ff, 0x7488ff, 0xc8a0ff],
            ),
            Palette::Verdant => (
                [0xa8a89c, 0x687070, 0x7c98b0, 0x48605c, 0x1c3038, 0x88d048],
                [0xb0ff68, 0xffd868, 0x68b0ff, 0x78f090],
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
