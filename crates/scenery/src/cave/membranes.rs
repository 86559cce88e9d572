//! Veils, gates, keys and sockets as voxels: what is baked of them, and how each kind looks now.
//!
//! Nothing baked depends on the up or on the open signs. A ray passes through every piece and notes
//! the faces that it enters, and each frame's uniforms say how those look and which stop light. So
//! a flip, an opening or an undo changes no texture.

use bytemuck::{Pod, Zeroable};
use glam::{IVec3, IVec4, Vec3, Vec4};
use rules::{
    cave::{Grid, MAX_VEIL_KINDS, ShownPieces, Sign, UpSet, Voxel},
    space::{BitGrid, Direction, set_bits},
};

use super::texture::{VoxelTexture, voxel_in_row};
use crate::colour::{DIRECTION_COLOURS, SIGN_COLOURS, srgb_to_linear};

/// A code from this up to `ROCK` is a piece's. Its low 16 bits are its leap box. Then come 6 bits
/// for its place among the grid's kinds, and 5 for its *group*.
pub const PIECE: u32 = 0xe000_0000;
pub const KIND_SHIFT: u32 = 16;
pub const KIND_MASK: u32 = 63;
pub const GROUP_SHIFT: u32 = 22;
/// Air, rock, crystal, three pieces of each sign, and the veils.
pub const MOST_KINDS: usize = 3 + 3 * Sign::ALL.len() + MAX_VEIL_KINDS;
/// A gate's voxels are dealt into this many groups, which let light through one after another.
const GATE_GROUPS: u32 = 8;
/// Glyphs are numbered: the eight directions, then the signs, and then none.
pub const FIRST_SIGN_GLYPH: u32 = 8;
pub const NO_GLYPH: u32 = 15;

/// A sign's keys are one group, and its gates [`GATE_GROUPS`] more. All else is group 0.
fn key_group(sign: Sign) -> u32 {
    1 + sign.index() as u32
}

fn first_gate_group(sign: Sign) -> u32 {
    GATE_GROUPS * (1 + sign.index() as u32)
}

pub fn sign_colour(sign: Sign) -> Vec3 {
    srgb_to_linear(SIGN_COLOURS[sign.index()])
}

/// The voxels of one kind of piece.
pub struct Membrane {
    pub kind: Voxel,
    /// Its place among the grid's kinds.
    index: usize,
    /// A byte for each axis, 0 or 1: where its tiles begin, so that they fit its first voxel.
    tile_origin: u32,
    pub voxels: BitGrid,
}

impl Membrane {
    pub fn all_in(grid: &Grid) -> Vec<Self> {
        let pieces = grid.kinds().iter().enumerate().filter(|(_, kind)| kind.is_piece());
        let of = |(index, &kind)| {
            let voxels = grid.select(|it| it == kind);
            let first = voxels.points().next().unwrap_or_default() % 2;
            Self { kind, index, tile_origin: u32::from_le_bytes(first.as_u8vec4().into()), voxels }
        };
        pieces.map(of).collect()
    }

    /// Writes each voxel's code, and in `ends` a bit for each direction in which the piece ends.
    pub fn write_row(&self, row: IVec3, codes: &mut VoxelTexture<1>, ends: &mut VoxelTexture<1>) {
        let voxels = self.voxels.word(row);
        for x in set_bits(voxels) {
            let group = match self.kind {
                Voxel::Key(sign) => key_group(sign),
                Voxel::Gate(sign) => {
                    let scatter = voxel_in_row(x as i32, row).dot(IVec4::new(1, 3, 5, 2));
                    first_gate_group(sign) + scatter as u32 % GATE_GROUPS
                }
                _ => 0,
            };
            codes.row_mut(row)[x] =
                [PIECE | group << GROUP_SHIFT | (self.index as u32) << KIND_SHIFT];
        }
        for way in Direction::ALL {
            set_bits(voxels & !self.voxels.word_beside(row, way.step()))
                .for_each(|x| ends.row_mut(row)[x][0] |= 1 << way.index());
        }
    }

    /// The colour that it gives the air, to an eye that is inside it.
    pub fn tint_within(&self, eye: Vec4, shown: &ShownPieces) -> Vec3 {
        let look = Look::of(self.kind, shown);
        let is_inside = self.voxels.contains(eye.floor().as_ivec4());
        look.colour * f32::from(is_inside) * (0.1 * look.ghost + 0.25 * look.solid)
    }
}

/// How a kind of piece looks in one frame. Each number runs from 0 to 1.
#[derive(Clone, Copy, Default)]
struct Look {
    colour: Vec3,
    /// How much of it has its solid look, which spreads in patches.
    solid: f32,
    /// How much of what is behind it the solid look hides.
    cover: f32,
    /// How strongly the rest of it shows.
    ghost: f32,
    /// How much it is a woven sheet, and how much a pierced plate.
    weave: f32,
    plate: f32,
    /// Its tiles bear these in turn.
    glyphs: [u32; 8],
}

impl Look {
    fn of(kind: Voxel, shown: &ShownPieces) -> Self {
        let of_sign = |sign: Sign| Self {
            colour: sign_colour(sign),
            glyphs: [FIRST_SIGN_GLYPH + sign.index() as u32; 8],
            ..Self::default()
        };
        let shut = |sign: Sign| 1.0 - shown.opened[sign.index()];
        match kind {
            Voxel::Veil(UpSet::ALL) => Self {
                colour: Vec3::new(0.55, 0.72, 0.9),
                solid: 1.0,
                cover: 0.1,
                glyphs: [NO_GLYPH; 8],
                ..Self::default()
            },
            Voxel::Veil(ups) => {
                let [before, after] = shown.ups.map(|up| f32::from(ups.contains(up)));
                let colours =
                    ups.directions().map(|up| srgb_to_linear(DIRECTION_COLOURS[up.index()]));
                let mut glyphs = ups.directions().map(|up| up.index() as u32).cycle();
                Self {
                    colour: colours.sum::<Vec3>() / ups.directions().count().max(1) as f32,
                    solid: before + (after - before) * shown.share,
                    cover: 0.55,
                    ghost: 1.0,
                    weave: 1.0,
                    plate: 0.0,
                    glyphs: [(); 8].map(|()| glyphs.next().unwrap_or(NO_GLYPH)),
                }
            }
            Voxel::Gate(sign) => {
                Self { solid: shut(sign), cover: 1.0, plate: 1.0, ..of_sign(sign) }
            }
            Voxel::Key(sign) => {
                Self { ghost: 0.25 * shut(sign), glyphs: [NO_GLYPH; 8], ..of_sign(sign) }
            }
            Voxel::Socket(sign) => Self { solid: 1.0, cover: 0.34, ..of_sign(sign) },
            Voxel::Air | Voxel::Rock | Voxel::Crystal => Self::default(),
        }
    }

    /// A byte for each number, and four bits for each glyph.
    fn packed(self, tile_origin: u32) -> [u32; 4] {
        let bytes = |shares: Vec4| u32::from_le_bytes((shares * 255.0).round().as_u8vec4().into());
        let glyphs = self.glyphs.iter().rev().fold(0, |bits, glyph| bits << 4 | glyph);
        let style = Vec4::new(self.cover, self.ghost, self.weave, self.plate);
        [bytes(self.colour.extend(self.solid)), bytes(style), glyphs, tile_origin]
    }
}

/// `Membranes` in `bindings.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct MembranesUniform {
    /// A bit for each group that stops light, and for each that has gone from sight.
    opaque_groups: u32,
    gone_groups: u32,
    padding: [u32; 2],
    looks: [[u32; 4]; MOST_KINDS],
}

impl MembranesUniform {
    pub fn new(membranes: &[Membrane], shown: &ShownPieces) -> Self {
        let mut uniform = Self::zeroed();
        for membrane in membranes {
            uniform.looks[membrane.index] = Look::of(membrane.kind, shown).packed(membrane.tile_origin);
        }
        for sign in Sign::ALL {
            let opened = shown.opened[sign.index()];
            let all = (1 << GATE_GROUPS) - 1;
            let shut = all >> (opened * GATE_GROUPS as f32) as u32;
            uniform.opaque_groups |= shut << first_gate_group(sign);
            if opened == 1.0 {
                uniform.gone_groups |= all << first_gate_group(sign) | 1 << key_group(sign);
            }
        }
        uniform
    }
}
