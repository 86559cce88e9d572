//! What the shader looks up where a ray lands: `voxels.wgsl` reads what this writes.

use glam::{IVec3, IVec4, Vec4Swizzles};
use rules::{cave::Grid, space::Direction};

use super::{
    grotto::{Growth, Light, Patch},
    rock::{Rock, ones, span},
    shadows,
    volume::Volume,
};

/// A rock voxel's word: 16 bits for the corners that are overgrown, 3 for what by, 8 from
/// [`ROOM_SHIFT`] for the ups that have room to flip on it, and these. Any lesser word is air.
pub const ROCK: u32 = 0xf000_0000;
pub const GROWTH_SHIFT: u32 = 16;
pub const GROWTH_MASK: u32 = 7;
pub const ROOM_SHIFT: usize = 19;

/// What rock is overgrown by: moss, or gemstone in one of the hues, which count up.
pub const MOSS: u32 = 0;
pub const FIRST_GEMSTONE: u32 = 1;

/// An air voxel's texel of lighting: a bit a light in the first three words, then its neighbours.
pub const DARK_WORD: usize = 0;
pub const LIT_WORD: usize = 1;
pub const FAR_WORD: usize = 2;
pub const NEIGHBOURS_WORD: usize = 3;

pub fn mark_rock(rock: &Rock, index: usize, words: &mut Volume<1>) {
    for (x, [word]) in words.row_mut(index).iter_mut().enumerate() {
        *word |= ROCK * (rock.rows[index] >> x & 1) as u32;
    }
}

/// Marks the lattice corners inside a patch on the rock round them, so that the shader's blend of a
/// voxel's corners carries on into the next voxel. The first growth on a voxel keeps it.
pub fn overgrow(rock: &Rock, patch: &Patch, words: &mut Volume<1>) {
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
            if let Some(word) = rock_word(rock, voxel, words)
                && (*word & 0xffff == 0 || *word >> GROWTH_SHIFT & GROWTH_MASK == kind)
            {
                *word |= 1 << bit | kind << GROWTH_SHIFT;
            }
        }
    }
}

/// The word of `voxel`, if that is rock inside the grid.
pub fn rock_word<'a>(rock: &Rock, voxel: IVec4, words: &'a mut Volume<1>) -> Option<&'a mut u32> {
    let inside = voxel.cmpge(IVec4::ZERO).all() && voxel.cmplt(rock.size).all();
    let index = inside.then(|| rock.index(voxel.yzw()))?;
    (rock.rows[index] >> voxel.x & 1 == 1).then(|| &mut words.row_mut(index)[voxel.x as usize][0])
}

/// Notes which of the 8 neighbours across a face, and the 24 across an edge, are rock.
pub fn mark_neighbours(rock: &Rock, index: usize, lighting: &mut Volume<4>) {
    let (row, skin) = (rock.name(index), rock.skin(index));
    if skin == 0 {
        return;
    }
    let step = |axis: usize, back: usize| Direction::ALL[2 * axis + back].step();
    let edges = [(0, 1), (1, 2), (2, 3), (3, 0), (0, 2), (1, 3)]
        .into_iter()
        .flat_map(|(a, b)| (0..4).map(move |signs| step(a, signs & 1) + step(b, signs >> 1)));
    let texels = lighting.row_mut(index);
    for (bit, offset) in Direction::ALL.map(Direction::step).into_iter().chain(edges).enumerate() {
        for x in ones(skin & rock.beside(row, offset)) {
            texels[x][NEIGHBOURS_WORD] |= 1 << bit;
        }
    }
}

/// Notes the lights whose pools do not reach a voxel.
pub fn mark_pools(rock: &Rock, index: usize, lights: &[Light], lighting: &mut Volume<4>) {
    let (row, skin) = (rock.name(index), rock.skin(index));
    if skin == 0 {
        return;
    }
    let texels = lighting.row_mut(index);
    ones(skin).for_each(|x| texels[x][FAR_WORD] = !0);
    for (bit, light) in lights.iter().enumerate() {
        ones(skin & pool(light, row)).for_each(|x| texels[x][FAR_WORD] ^= 1 << bit);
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
    span((light.at.x - left.sqrt()) as i32, (light.at.x + left.sqrt()) as i32 + 1)
}

/// Which voxels' shadows to judge. Only the undecorated picture needs those beyond a light's pool.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Range {
    InPool,
    Beyond,
}

/// Notes the lights that leave a voxel wholly dark or wholly lit, and returns how many it judged.
pub fn mark_shadows(
    rock: &Rock,
    index: usize,
    lights: &[Light],
    range: Range,
    lighting: &mut Volume<4>,
) -> usize {
    let (row, skin) = (rock.name(index), rock.skin(index));
    let mut judged = 0;
    for (bit, light) in lights.iter().enumerate().take_while(|_| skin != 0) {
        let asked =
            skin & if range == Range::InPool { pool(light, row) } else { !pool(light, row) };
        if asked != 0 {
            let verdict = shadows::judge(rock, row, asked, light.at);
            let texels = lighting.row_mut(index);
            ones(verdict.dark).for_each(|x| texels[x][DARK_WORD] |= 1 << bit);
            ones(verdict.lit).for_each(|x| texels[x][LIT_WORD] |= 1 << bit);
            judged += 1;
        }
    }
    judged
}
