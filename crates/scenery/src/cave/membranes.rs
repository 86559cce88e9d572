//! Veils, gates, keys and sockets as voxels: what is baked of them, and how each kind looks now.
//!
//! Nothing baked depends on the up or on the open signs. A ray passes through every piece and notes
//! the faces that it enters, and each frame's uniforms say how those look and which stop light. So
//! a flip, an opening or an undo changes no texture.

use bytemuck::{Pod, Zeroable};
use glam::{FloatExt, IVec3, IVec4, Vec3, Vec4};
use rules::{
    cave::{Cells, Lattice, MAX_VEIL_KINDS, ShownPieces, Sign, Voxel},
    space::{BitGrid, Direction, set_bits},
};

use super::texture::{VoxelTexture, voxel_in_row};
use crate::{
    colour::{SIGN_COLOURS, srgb_to_linear},
    glyph::{FIRST_SIGN_GLYPH, Glyph, NO_GLYPH},
};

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
/// See [`Membrane::write_row`].
pub const HALVES_SHIFT: u32 = 8;
pub const GLYPH_SHIFT: u32 = 12;
pub const COLOUR_SHIFT: u32 = 16;
const GLASS_COLOUR: Vec3 = Vec3::new(0.62, 0.72, 0.8);
/// An axis with more than this of its length along ana is not in the slice, to speak of.
const HIDDEN_AXIS: f32 = 0.85;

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

/// The code of a piece with this place among the cave's kinds, less its low 16 bits. `scatter` is any
/// number that differs from one voxel or cell to the next.
pub fn piece_code(kind: Voxel, index: usize, scatter: u32) -> u32 {
    let group = match kind {
        Voxel::Key(sign) => key_group(sign),
        Voxel::Gate(sign) => first_gate_group(sign) + scatter % GATE_GROUPS,
        _ => 0,
    };
    PIECE | group << GROUP_SHIFT | (index as u32) << KIND_SHIFT
}

/// Five bits for the square root of each channel.
pub fn pack_colour(colour: Vec3) -> u32 {
    let [r, g, b] = colour.to_array().map(|channel| (channel.sqrt() * 31.0).round() as u32);
    r | g << 5 | b << 10
}

/// The colour and the glyph of the piece's tile with this number. A tile is one cell of a honeycomb,
/// or else is 2 voxels on every side.
pub fn tile(kind: Voxel, lattice: Lattice, number: usize) -> (Vec3, u32) {
    let sign_glyph = |sign: Sign| FIRST_SIGN_GLYPH + sign.index() as u32;
    match kind {
        Voxel::Veil(ups) if !kind.is_glass(lattice) => {
            let up = ups.iter().nth(number % ups.iter().count().max(1));
            let glyph = up.map(|up| Glyph::of(lattice, up));
            glyph.map_or((GLASS_COLOUR, NO_GLYPH), |it| (srgb_to_linear(it.colour), it.number()))
        }
        // Every other tile of a gate is a window.
        Voxel::Gate(sign) if number % 2 == 1 => (sign_colour(sign), NO_GLYPH),
        Voxel::Gate(sign) | Voxel::Socket(sign) => (sign_colour(sign), sign_glyph(sign)),
        Voxel::Key(sign) => (sign_colour(sign), NO_GLYPH),
        Voxel::Veil(_) | Voxel::Air | Voxel::Rock | Voxel::Crystal => (GLASS_COLOUR, NO_GLYPH),
    }
}

/// The voxels of one kind of piece.
pub struct Membrane {
    pub kind: Voxel,
    lattice: Lattice,
    /// Its place among the grid's kinds.
    index: usize,
    pub voxels: BitGrid,
    /// Added to a voxel's place, so that the first voxel begins a tile.
    tile_shift: IVec4,
}

impl Membrane {
    pub fn all_in(cells: &Cells) -> Vec<Self> {
        let (grid, lattice) = (cells.grid(), cells.lattice());
        let pieces = cells.kinds().iter().enumerate().filter(|(_, kind)| kind.is_piece());
        let of = |(index, &kind)| {
            let voxels = grid.select(|it| it == kind);
            let tile_shift = voxels.points().next().unwrap_or_default() % 2;
            Self { kind, lattice, index, voxels, tile_shift }
        };
        pieces.map(of).collect()
    }

    /// Writes each voxel's code, and its texel of `faces`: a bit for each direction in which the
    /// piece ends, a bit for each axis on which it is in its tile's far half, four bits of glyph, and
    /// five for the square root of each channel of colour.
    pub fn write_row(&self, row: IVec3, codes: &mut VoxelTexture<1>, faces: &mut VoxelTexture<1>) {
        let voxels = self.voxels.word(row);
        if voxels == 0 {
            return;
        }
        let beside = Direction::ALL.map(|way| self.voxels.word_beside(row, way.step()));
        for x in set_bits(voxels) {
            let place = voxel_in_row(x as i32, row) + self.tile_shift;
            let scatter = place.dot(IVec4::new(1, 3, 5, 2)) as u32;
            codes.row_mut(row)[x] = [piece_code(self.kind, self.index, scatter)];
            let ends =
                beside.iter().rev().fold(0, |bits, word| bits << 1 | (!word >> x & 1) as u32);
            let halves = (place % 2).cmpeq(IVec4::ONE).bitmask();
            // The strides have no factor up to 8, so a row along any axis bears every glyph in turn.
            let number = (place / 2).dot(IVec4::new(1, 11, 13, 17)) as usize;
            let (colour, glyph) = tile(self.kind, self.lattice, number);
            faces.row_mut(row)[x] = [ends
                | halves << HALVES_SHIFT
                | glyph << GLYPH_SHIFT
                | pack_colour(colour) << COLOUR_SHIFT];
        }
    }

    /// The colour that it gives the air, to an eye that is inside it.
    pub fn tint_within(&self, eye: Vec4, shown: &ShownPieces) -> Vec3 {
        let look = Look::of(self, shown);
        let is_inside = self.voxels.contains(eye.floor().as_ivec4());
        tile(self.kind, self.lattice, 0).0
            * f32::from(is_inside)
            * (0.2 * look.ghost + 0.25 * look.solid)
    }
}

/// How a kind of piece looks in one frame. Each number runs from 0 to 1.
#[derive(Clone, Copy, Default)]
struct Look {
    /// How much of it has its solid look, which spreads in patches.
    solid: f32,
    /// How much of what is behind it the solid look hides. At 1 it is a pierced plate.
    cover: f32,
    /// How strongly the rest of it shows, in dashes, as all does that can be passed through.
    ghost: f32,
    /// How strongly its threads show.
    weave: f32,
}

impl Look {
    fn of(&Membrane { kind, lattice, .. }: &Membrane, shown: &ShownPieces) -> Self {
        let (none, shut) = (Self::default(), |sign: Sign| 1.0 - shown.opened[sign.index()]);
        match kind {
            Voxel::Veil(_) if kind.is_glass(lattice) => Self { solid: 1.0, cover: 0.12, ..none },
            Voxel::Veil(ups) => {
                let [before, after] = shown.ups.map(|up| f32::from(ups.contains(up.name)));
                Self {
                    solid: before.lerp(after, shown.share),
                    // A ray that grazes a veil of cells enters it several times.
                    cover: if lattice.is_cubic() { 0.55 } else { 0.3 },
                    ghost: 0.33,
                    weave: 1.0,
                }
            }
            Voxel::Gate(sign) => Self { solid: shut(sign), cover: 1.0, ..none },
            Voxel::Key(sign) => Self { ghost: 0.12 * shut(sign), ..none },
            Voxel::Socket(_) => Self { ghost: 1.0, ..none },
            Voxel::Air | Voxel::Rock | Voxel::Crystal => none,
        }
    }

    /// Lavapipe pays dearly for each number that a pixel picks from a list, so this is one.
    fn packed(self) -> u32 {
        let shares = [self.solid, self.cover, self.ghost, self.weave];
        u32::from_le_bytes(shares.map(|share| (share * 255.0).round() as u8))
    }
}

/// `Membranes` in `bindings.wesl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct MembranesUniform {
    /// A bit for each group that stops light, and for each that has gone from sight.
    opaque_groups: u32,
    gone_groups: u32,
    /// A bit for each direction in which a piece's end shows as a rim.
    rim_directions: u32,
    padding: u32,
    /// Only the first number of each is used. A uniform's list cannot have smaller entries.
    looks: [[u32; 4]; MOST_KINDS],
}

impl MembranesUniform {
    pub fn new(membranes: &[Membrane], shown: &ShownPieces, ana: Vec4) -> Self {
        let in_slice =
            Direction::ALL.into_iter().filter(|way| way.vector().dot(ana).abs() < HIDDEN_AXIS);
        let rim_directions = in_slice.map(|way| 1 << way.index()).sum();
        let mut uniform = Self { rim_directions, ..Self::zeroed() };
        for membrane in membranes {
            uniform.looks[membrane.index][0] = Look::of(membrane, shown).packed();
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
