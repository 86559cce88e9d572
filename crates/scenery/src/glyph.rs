//! The glyph and the colour by which each up and each wall is known, in the cave and on the HUD.

use rules::cave::{Lattice, Sign, UpName};

use crate::colour::{DIRECTION_COLOURS, KELVIN_COLOURS, TWENTY_FOUR_COLOURS};

/// The shaders number the glyphs: four shapes, each solid and then hollow; the signs; the pentagon;
/// and none. The number of bars follows, from [`BARS_SHIFT`].
pub const FIRST_SIGN_GLYPH: u32 = 8;
pub const PENTAGON_GLYPH: u32 = FIRST_SIGN_GLYPH + Sign::ALL.len() as u32;
pub const NO_GLYPH: u32 = 15;
pub const BARS_SHIFT: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GlyphShape {
    Square,
    Triangle,
    Circle,
    Diamond,
    Pentagon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    /// A shape stands for an axis, and is hollow for its negative way.
    pub shape: GlyphShape,
    pub is_hollow: bool,
    /// Among 24-cells, the number of its frame. One bar goes under the shape, and a second over it.
    pub bars: u32,
    /// As sRGB `0xrrggbb`.
    pub colour: u32,
}

impl Glyph {
    /// The lattice must have this up.
    pub fn of(lattice: Lattice, up: UpName) -> Self {
        use GlyphShape::*;
        let index = lattice.index_of(up);
        if lattice == Lattice::Kelvin {
            let shape = [Pentagon, Square, Triangle, Circle, Diamond][index];
            return Self { shape, is_hollow: false, bars: 0, colour: KELVIN_COLOURS[index] };
        }
        Self {
            shape: [Square, Triangle, Circle, Diamond][index / 2 % 4],
            is_hollow: index % 2 == 1,
            bars: lattice.frame_of(up) as u32,
            colour: match lattice.is_cubic() {
                true => DIRECTION_COLOURS[index],
                false => TWENTY_FOUR_COLOURS[index / 8][index / 2 % 4],
            },
        }
    }

    pub(crate) fn number(self) -> u32 {
        match self.shape {
            GlyphShape::Pentagon => PENTAGON_GLYPH,
            shape => (2 * shape as u32 + u32::from(self.is_hollow)) | self.bars << BARS_SHIFT,
        }
    }
}
