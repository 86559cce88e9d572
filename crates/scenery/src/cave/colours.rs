//! Each palette's colours, in linear light. None is the teal or the rose that mean ana and kata.

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4, vec3};
use rules::cave::{Lattice, Palette};

use crate::colour::{ANA_TEAL, KATA_ROSE};

/// How many hues a palette's lights come in. It is a power of two, since the shader masks by it.
pub const HUES: usize = rules::cave::LIGHT_HUES as usize;
/// The goal is white gold in every cave.
pub const GOAL_COLOUR: Vec3 = vec3(1.0, 0.58, 0.18);
pub const WISP_COLOUR: Vec3 = vec3(0.85, 1.0, 0.75);

/// The teal or rose of whatever lies `offset` ana of the slice.
pub fn side_colour(offset: f32) -> Vec3 {
    gamma_to_linear(if offset > 0.0 { ANA_TEAL } else { KATA_ROSE }).truncate()
}

/// `Colours` in `bindings.wesl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Colours {
    /// The rock's two shades.
    rock: Vec4,
    vein: Vec4,
    floor_fill: Vec4,
    ceiling_fill: Vec4,
    haze: Vec4,
    moss: Vec4,
    hues: [Vec4; HUES],
}

impl Colours {
    pub fn with_more_haze(self, colour: Vec3) -> Self {
        Self { haze: self.haze + colour.extend(0.0), ..self }
    }

    /// The palette's hue of that index, or the goal's colour for `None`.
    pub fn hue(&self, hue: Option<usize>) -> Vec3 {
        hue.map_or(GOAL_COLOUR, |hue| self.hues[hue].truncate())
    }

    pub fn of(palette: Palette, lattice: Lattice) -> Self {
        let (surfaces, hues) = match palette {
            Palette::Fae => (
                [0xa8a4b4, 0x6c6c88, 0x8890c8, 0x605080, 0x282858, 0x68d890],
                [0xb868ff, 0x4890ff, 0xff9068, 0x68a8ff],
            ),
            Palette::Ember => (
                [0xa4a0a0, 0x686870, 0x8c98c0, 0x786478, 0x382844, 0xc8b848],
                [0xff7038, 0xf07850, 0x9088ff, 0xff6048],
            ),
            Palette::Frost => (
                [0xa8b4c4, 0x587090, 0x7090c0, 0x405484, 0x182c54, 0xc0e8ff],
                [0x48a4ff, 0x90c4f0, 0x6878ff, 0xc098ff],
            ),
            Palette::Verdant => (
                [0xa8a89c, 0x687070, 0x90a8b8, 0x58746c, 0x203840, 0x88d048],
                [0xa0dc58, 0xb090ff, 0x68a8ff, 0x60d470],
            ),
        };
        let [rock, vein, floor_fill, ceiling_fill, haze, moss] = surfaces.map(gamma_to_linear);
        let colours = Self {
            rock,
            vein,
            floor_fill,
            ceiling_fill,
            haze,
            moss,
            hues: hues.map(gamma_to_linear),
        };
        match lattice {
            Lattice::Cubic => colours,
            // A cold light would turn the golden walls olive.
            Lattice::TwentyFour => colours.paler(vec3(1.0, 0.88, 0.74), 0.72),
            // Light is scattered about in foam, so its air is milky.
            Lattice::Kelvin => Self { haze: haze * 0.9 + floor_fill * 0.04, ..colours }
                .paler(Vec3::splat(0.85), 0.5),
        }
    }

    /// A honeycomb's walls are known by their colours, which strongly coloured light would hide.
    fn paler(self, white: Vec3, share: f32) -> Self {
        let pale = |colour: Vec4| colour.lerp((white * colour.max_element()).extend(0.0), share);
        let (floor_fill, ceiling_fill) = (pale(self.floor_fill), pale(self.ceiling_fill) * 1.25);
        Self {
            floor_fill,
            ceiling_fill,
            haze: self.haze.lerp(pale(self.haze), 0.65) * 0.7,
            hues: self.hues.map(pale),
            ..self
        }
    }
}

/// Converts `0xrrggbb` with a gamma of 2.2, which only approximates sRGB's curve.
fn gamma_to_linear(srgb: u32) -> Vec4 {
    let [_, rgb @ ..] = srgb.to_be_bytes();
    Vec3::from(rgb.map(|channel| (f32::from(channel) / 255.0).powf(2.2))).extend(0.0)
}
