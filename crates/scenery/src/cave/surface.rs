//! What the shader looks up where a ray lands: `voxels.wgsl` reads what this writes.
//!
//! Lighting is baked only for a row's `skin`: its air that shares a face with rock. No other air is
//! ever shaded.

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

/// The bits that mark a word as rock; any smaller word is air. Below them, a rock voxel's word has
/// 16 bits for its overgrown corners, 3 from [`GROWTH_SHIFT`] for the kind of growth, and 8 from
/// [`ROOM_SHIFT`] for the ups that have room to flip on it.
pub const ROCK: u32 = 0xf000_0000;
pub const GROWTH_SHIFT: u32 = 16;
pub const GROWTH_MASK: u32 = 7;
pub const ROOM_SHIFT: usize = 19;

/// The kinds of growth. Gemstone is `FIRST_GEMSTONE` plus the index of its hue.
pub const MOSS: u32 = 0;
pub const FIRST_GEMSTONE: u32 = 1;

/// The words of an air voxel's lighting. The first three have a bit for each light, and the last a
/// bit for each neighbour that is rock.
pub const DARK_WORD: usize = 0;
pub const LIT_WORD: usize = 1;
pub const FAR_WORD: usize = 2;
pub const NEIGHBOURS_WORD: usize = 3;

pub fn mark_rock(open: &BitGrid, row: IVec3, words: &mut VoxelTexture<1>) {
    let rock = !open.word(row);
    for (x, [word]) in words.row_mut(row).iter_mut().enumerate() {
        *word |= ROCK * (rock >> x & 1) as u32;
    }
}

/// Marks the voxel corners inside a patch on the rock round them, so that the shader's blend of a
/// voxel's corners carries on into the next voxel. The first growth on a voxel keeps it.
pub fn overgrow(open: &BitGrid, patch: &GrowthPatch, words: &mut VoxelTexture<1>) {
    let kind = match patch.growth {
        Growth::Moss => MOSS,
        Growth::Gemstone { hue } => FIRST_GEMSTONE + hue as u32,
    };
    let least = (patch.centre - patch.radius).ceil().as_ivec4();
    let corners = Grid::positions(least, (patch.centre + patch.radius).as_ivec4() + 1)
        .filter(|corner| corner.as_vec4().distance_squared(patch.centre) < patch.radius.powi(2));
    for corner in corners {
        for bit in 0..16 {
            let voxel = corner - (IVec4::splat(bit) >> IVec4::new(0, 1, 2, 3) & 1);
            if let Some(word) = rock_word(open, voxel, words)
                && (*word & 0xffff == 0 || *word >> GROWTH_SHIFT & GROWTH_MASK == kind)
            {
                *word |= 1 << bit | kind << GROWTH_SHIFT;
            }
        }
    }
}

/// The word of `voxel`, if that is rock inside the grid.
pub fn rock_word<'a>(
    open: &BitGrid,
    voxel: IVec4,
    words: &'a mut VoxelTexture<1>,
) -> Option<&'a mut u32> {
    let inside = voxel.cmpge(IVec4::ZERO).all() && voxel.cmplt(open.size()).all();
    (inside && !open.contains(voxel)).then(|| &mut words.row_mut(voxel.yzw())[voxel.x as usize][0])
}

/// Notes which of the 8 neighbours across a face, and the 24 across an edge, are rock.
pub fn mark_neighbours(open: &BitGrid, row: IVec3, skin: u64, lighting: &mut VoxelTexture<4>) {
    let step = |axis: usize, back: usize| Direction::ALL[2 * axis + back].step();
    let edges = [(0, 1), (1, 2), (2, 3), (3, 0), (0, 2), (1, 3)]
        .into_iter()
        .flat_map(|(a, b)| (0..4).map(move |signs| step(a, signs & 1) + step(b, signs >> 1)));
    let texels = lighting.row_mut(row);
    for (bit, offset) in Direction::ALL.map(Direction::step).into_iter().chain(edges).enumerate() {
        for x in set_bits(skin & !open.word_beside(row, offset)) {
            texels[x][NEIGHBOURS_WORD] |= 1 << bit;
        }
    }
}

/// Notes the lights whose pools do not reach a voxel.
pub fn mark_pools(row: IVec3, skin: u64, lights: &[Light], lighting: &mut VoxelTexture<4>) {
    let texels = lighting.row_mut(row);
    set_bits(skin).for_each(|x| texels[x][FAR_WORD] = !0);
    for (bit, light) in lights.iter().enumerate() {
        set_bits(skin & pool(light, row)).for_each(|x| texels[x][FAR_WORD] ^= 1 << bit);
    }
}

/// The voxels of `row` that a light's pool reaches into.
fn pool(light: &Light, row: IVec3) -> u64 {
    let across = light.at.yzw();
    let gap = across.clamp(row.as_vec3(), row.as_vec3() + 1.0).distance_squared(across);
    let left = light.pool * light.pool - gap;
    if left < 0.0 {
        return 0;
    }
    bit_span((light.at.x - left.sqrt()) as i32, (light.at.x + left.sqrt()) as i32 + 1)
}

/// Which voxels' shadows to bake. Only the undecorated picture needs those beyond a light's pool.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShadowRange {
    InPool,
    Beyond,
}

/// Notes the lights that leave a voxel wholly dark or wholly lit, and returns how many it tested.
pub fn mark_shadows(
    open: &BitGrid,
    row: IVec3,
    skin: u64,
    lights: &[Light],
    range: ShadowRange,
    lighting: &mut VoxelTexture<4>,
) -> usize {
    let mut tested = 0;
    for (bit, light) in lights.iter().enumerate().take_while(|_| skin != 0) {
        let asked =
            skin & if range == ShadowRange::InPool { pool(light, row) } else { !pool(light, row) };
        if asked != 0 {
            let shadows = shadows::classify(open, row, asked, light.at);
            let texels = lighting.row_mut(row);
            set_bits(shadows.dark).for_each(|x| texels[x][DARK_WORD] |= 1 << bit);
            set_bits(shadows.lit).for_each(|x| texels[x][LIT_WORD] |= 1 << bit);
            tested += 1;
        }
    }
    tested
}
