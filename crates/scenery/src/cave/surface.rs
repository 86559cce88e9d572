//! What the shader looks up where a ray lands: `voxels.wesl` reads what this writes.
//!
//! Lighting is baked only for a row's `surface_air`: its air that shares a face with rock. No other
//! air is ever shaded.

use glam::{IVec3, IVec4, Vec4Swizzles};
use rules::{
    cave::Grid,
    space::{BitGrid, Direction, bit_span, set_bits},
};

use super::{
    furnishing::{Growth, GrowthPatch, Light},
    shadows,
    texture::VoxelTexture,
};

/// These bits are set in a rock voxel's code; any smaller code is air or a piece. Below them, the code has 16
/// bits for its overgrown corners, 3 from [`GROWTH_SHIFT`] for the kind of growth, and 8 from
/// [`FLIP_ROOM_SHIFT`] for the ups that have room to flip on it.
pub const ROCK: u32 = 0xf000_0000;
pub const GROWTH_SHIFT: u32 = 16;
pub const GROWTH_MASK: u32 = 7;
pub const FLIP_ROOM_SHIFT: usize = 19;

/// The kinds of growth. Gemstone is `FIRST_GEMSTONE` plus the index of its hue.
pub const MOSS: u32 = 0;
pub const FIRST_GEMSTONE: u32 = 1;

/// The channels of the lighting texture. The first three have a bit for each light, and the last a
/// bit for each neighbour that is rock.
pub const DARK_CHANNEL: usize = 0;
pub const LIT_CHANNEL: usize = 1;
pub const OUT_OF_POOL_CHANNEL: usize = 2;
pub const NEIGHBOURS_CHANNEL: usize = 3;

pub fn growth_number(growth: Growth) -> u32 {
    match growth {
        Growth::Moss => MOSS,
        Growth::Gemstone { hue } => FIRST_GEMSTONE + hue as u32,
    }
}

pub fn write_rock(open: &BitGrid, row: IVec3, codes: &mut VoxelTexture<1>) {
    let rock = !open.word(row);
    for (x, [code]) in codes.row_mut(row).iter_mut().enumerate() {
        *code |= ROCK * (rock >> x & 1) as u32;
    }
}

/// Sets each voxel corner inside the patch in all the rock voxels that share it, so that the
/// shader's blend of corners is continuous. A voxel keeps the first kind of growth that it gets.
pub fn write_growth(open: &BitGrid, patch: &GrowthPatch, codes: &mut VoxelTexture<1>) {
    let kind = growth_number(patch.growth);
    let least = (patch.centre - patch.radius).ceil().as_ivec4();
    let corners = Grid::positions(least, (patch.centre + patch.radius).as_ivec4() + 1)
        .filter(|corner| corner.as_vec4().distance_squared(patch.centre) < patch.radius.powi(2));
    for corner in corners {
        for bit in 0..16 {
            let voxel = corner - (IVec4::splat(bit) >> IVec4::new(0, 1, 2, 3) & 1);
            if let Some(code) = rock_code(open, voxel, codes)
                && (*code & 0xffff == 0 || *code >> GROWTH_SHIFT & GROWTH_MASK == kind)
            {
                *code |= 1 << bit | kind << GROWTH_SHIFT;
            }
        }
    }
}

/// The code of `voxel`, if that is rock inside the grid.
pub fn rock_code<'a>(
    open: &BitGrid,
    voxel: IVec4,
    codes: &'a mut VoxelTexture<1>,
) -> Option<&'a mut u32> {
    let inside = voxel.cmpge(IVec4::ZERO).all() && voxel.cmplt(open.size()).all();
    (inside && !open.contains(voxel)).then(|| &mut codes.row_mut(voxel.yzw())[voxel.x as usize][0])
}

/// Sets a bit for each rock neighbour: 8 across a face, and 24 across an edge.
pub fn write_neighbours(
    open: &BitGrid,
    row: IVec3,
    surface_air: u64,
    lighting: &mut VoxelTexture<4>,
) {
    let step = |axis: usize, back: usize| Direction::ALL[2 * axis + back].step();
    let edges = [(0, 1), (1, 2), (2, 3), (3, 0), (0, 2), (1, 3)]
        .into_iter()
        .flat_map(|(a, b)| (0..4).map(move |signs| step(a, signs & 1) + step(b, signs >> 1)));
    let texels = lighting.row_mut(row);
    for (bit, offset) in Direction::ALL.map(Direction::step).into_iter().chain(edges).enumerate() {
        for x in set_bits(surface_air & !open.word_beside(row, offset)) {
            texels[x][NEIGHBOURS_CHANNEL] |= 1 << bit;
        }
    }
}

/// Sets a bit for each light whose pool does not reach the voxel.
pub fn write_out_of_pool(
    row: IVec3,
    surface_air: u64,
    lights: &[Light],
    lighting: &mut VoxelTexture<4>,
) {
    let texels = lighting.row_mut(row);
    set_bits(surface_air).for_each(|x| texels[x][OUT_OF_POOL_CHANNEL] = !0);
    for (bit, light) in lights.iter().enumerate() {
        set_bits(surface_air & voxels_in_pool(light, row))
            .for_each(|x| texels[x][OUT_OF_POOL_CHANNEL] ^= 1 << bit);
    }
}

/// The voxels of `row` that a light's pool reaches into.
fn voxels_in_pool(light: &Light, row: IVec3) -> u64 {
    let across = light.at.yzw();
    let gap_squared = across.clamp(row.as_vec3(), row.as_vec3() + 1.0).distance_squared(across);
    let half_chord_squared = light.pool_radius * light.pool_radius - gap_squared;
    if half_chord_squared < 0.0 {
        return 0;
    }
    bit_span(
        (light.at.x - half_chord_squared.sqrt()) as i32,
        (light.at.x + half_chord_squared.sqrt()) as i32 + 1,
    )
}

/// Which voxels' shadows to bake. Only the undecorated picture needs those beyond a light's pool.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShadowRange {
    InPool,
    BeyondPool,
}

/// Sets a bit for each light that leaves a voxel wholly dark or wholly lit, and returns how many
/// lights it tested. Dark is judged with every gate open and lit with every gate shut, so both hold
/// whichever are open. `open_but_gates` is `None` in a cave with no gates.
pub fn write_shadows(
    (open, open_but_gates): (&BitGrid, Option<&BitGrid>),
    row: IVec3,
    surface_air: u64,
    lights: &[Light],
    range: ShadowRange,
    lighting: &mut VoxelTexture<4>,
) -> usize {
    let mut tested = 0;
    for (bit, light) in lights.iter().enumerate().take_while(|_| surface_air != 0) {
        let queried = surface_air
            & if range == ShadowRange::InPool {
                voxels_in_pool(light, row)
            } else {
                !voxels_in_pool(light, row)
            };
        if queried != 0 {
            let mut shadows = shadows::classify(open, row, queried, light.at);
            if let Some(open) = open_but_gates.filter(|_| shadows.lit != 0) {
                shadows.lit = shadows::classify(open, row, shadows.lit, light.at).lit;
                tested += 1;
            }
            let texels = lighting.row_mut(row);
            set_bits(shadows.dark).for_each(|x| texels[x][DARK_CHANNEL] |= 1 << bit);
            set_bits(shadows.lit).for_each(|x| texels[x][LIT_CHANNEL] |= 1 << bit);
            tested += 1;
        }
    }
    tested
}
