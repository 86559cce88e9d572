//! How a cell's texels are laid out.
//!
//! | cell | its code, in slot 0 | its details, in slot 2 |
//! |---|---|---|
//! | air | the radius of its leap | the place of its lighting |
//! | a piece | its colour, kind and group | the same, and its glyph |
//! | rock | its wall's normal | its wall's colour, up and glyph; its growth; whether it has room to flip |

use glam::{IVec4, Vec4};
use rules::cave::MAX_TEXTURE_SIDE;

use crate::cave::surface::ROCK;

/// Texels in a row of each texture.
pub const CELL_ROW: u32 = MAX_TEXTURE_SIDE as u32;
/// An air cell's code is the radius of an empty ball round its centre, in these parts of a voxel.
pub const LEAP_STEPS: f32 = 64.0;
/// Bits of a rock cell's code for each coordinate of its normal.
pub const NORMAL_BITS: u32 = 7;
pub const LIGHTING_PLACE_MASK: u32 = (1 << 22) - 1;
/// A rock cell's details begin with 15 bits of colour. Then comes the place of its wall's up among the
/// lattice's.
pub const WALL_SHIFT: u32 = 15;
pub const NO_WALL: u32 = 31;
pub const HAS_ROOM: u32 = 1 << 20;
/// Three bits: 0 if it is bare, and otherwise one more than the kind of growth.
pub const CELL_GROWTH_SHIFT: u32 = 21;
pub const CELL_GLYPH_SHIFT: u32 = 26;

/// The size that a texture with this many texels is given.
pub fn size_for(texels: usize) -> IVec4 {
    IVec4::new(CELL_ROW as i32, texels.div_ceil(CELL_ROW as usize).max(1) as i32, 1, 1)
}

pub fn code_of_rock(normal: Vec4) -> u32 {
    let half = ((1 << (NORMAL_BITS - 1)) - 1) as f32;
    let steps = (normal * half + half + 0.5).as_uvec4().to_array();
    ROCK | steps.iter().rev().fold(0, |code, steps| code << NORMAL_BITS | steps)
}
