//! A cave's picture, baked a little at a time so that frames keep coming.

use std::vec;

use glam::{IVec4, Vec4, Vec4Swizzles};
use rules::{
    cave::{Cave, EYE_HEIGHT, Grid, Palette},
    space::{BitGrid, Direction, bit_span},
};

use super::{
    appearance::Appearance,
    colours::Colours,
    furnishing::{Furnishing, GrowthPatch},
    glows::Motes,
    goal::Goal,
    leaps::Leaps,
    marks::Marks,
    roots::RootFinder,
    surface::{self, ShadowRange},
    texture::{TextureRows, VoxelTexture},
    uniforms::Uniforms,
    wall_ends::WallEndFinder,
};
use crate::{TexelFormat, Texels, Viewpoint};

/// The work that one call of [`Scenery::refine`] does. A unit is one row of one leap box, which
/// takes about 30 ns.
const WORK_PER_CALL: usize = 50_000;

/// What is being baked, and what is left of that.
enum BakeStage {
    Surface(TextureRows),
    WallEnds(Box<WallEndFinder>, TextureRows),
    Growth(vec::IntoIter<GrowthPatch>),
    Leaps(Box<Leaps>),
    Shadows(ShadowRange, TextureRows),
    Done,
}

pub struct Scenery {
    /// The voxels that light passes through.
    open: BitGrid,
    /// Those of them that share a face with rock.
    skin: BitGrid,
    seed: u64,
    furnishing: Furnishing,
    motes: Motes,
    colours: Colours,
    stage: BakeStage,
    last_range: ShadowRange,
    words: VoxelTexture<1>,
    lighting: VoxelTexture<4>,
    wall_ends: VoxelTexture<1>,
}

impl Scenery {
    /// A cave as the game shows it: with crystals in sight of the start, and its room to flip
    /// marked.
    pub fn of(cave: &Cave) -> Self {
        Self::of_cave(cave, None)
    }

    /// The scenery for `cave`, which is an edit of the cave that this scenery shows. If the seed is
    /// the same, the lights, crystals and moss stay where they are, except beside rock that
    /// changed.
    pub fn after_edit(&self, cave: &Cave) -> Self {
        Self::of_cave(cave, Some(self))
    }

    /// Scenery for voxels that have no start. The grid must be within the level files' limits.
    pub fn new(grid: &Grid, seed: u64, palette: Palette) -> Self {
        Self::furnished(grid, seed, palette, None, None)
    }

    fn of_cave(cave: &Cave, before: Option<&Self>) -> Self {
        let (start, terrain) = (cave.start(), cave.terrain());
        let eye = start.stance.centre.as_vec4() + Vec4::Y * EYE_HEIGHT as f32;
        let mut scenery = Self::furnished(
            cave.grid(),
            cave.scenery_seed(),
            cave.file().palette,
            Some(eye),
            before,
        );
        for up in terrain.lattice().ups() {
            scenery.mark_room(
                up.direction,
                terrain.floor_with_room(up, start.arrangement).into_iter(),
            );
        }
        scenery
    }

    fn furnished(
        grid: &Grid,
        seed: u64,
        palette: Palette,
        start_eye: Option<Vec4>,
        before: Option<&Self>,
    ) -> Self {
        let (open, size) = (grid.select(|voxel| !Appearance::of(voxel).is_opaque()), grid.size());
        let roots = RootFinder::new(grid, &open, start_eye);
        let mut furnishing = Furnishing::new(&roots, Goal::find(grid), seed);
        if let Some(before) = before.filter(|before| before.seed == seed) {
            let has_changed = |at| differ_near(&before.open, &open, at);
            furnishing = furnishing.merged_with(&before.furnishing, &roots, has_changed);
        }
        Self {
            skin: open.clone().without(&open.interior()),
            open,
            seed,
            furnishing,
            motes: Motes::new(seed),
            colours: palette.into(),
            stage: BakeStage::Surface(TextureRows::new(size)),
            last_range: ShadowRange::Beyond,
            words: VoxelTexture::zeroed(size),
            lighting: VoxelTexture::zeroed(size),
            wall_ends: VoxelTexture::zeroed(size),
        }
    }

    /// Skips the shadows beyond the lights' pools. They are most of the bake, and only the
    /// undecorated picture uses them.
    pub fn for_decorated_only(self) -> Self {
        Self { last_range: ShadowRange::InPool, ..self }
    }

    pub fn furnishing(&self) -> &Furnishing {
        &self.furnishing
    }

    /// Notes the rock voxels whose face toward `up` is floor with room to flip.
    pub fn mark_room(&mut self, up: Direction, floor: impl Iterator<Item = IVec4>) {
        for voxel in floor {
            if let Some(word) = surface::rock_word(&self.open, voxel, &mut self.words) {
                *word |= 1 << (surface::ROOM_SHIFT + up.index());
            }
        }
        if self.is_drawable() {
            self.words.publish();
        }
    }

    /// Bakes for a millisecond or two, and says whether more remains.
    pub fn refine(&mut self) -> bool {
        let mut work = 0;
        while work < WORK_PER_CALL {
            let Some(cost) = self.advance() else { return false };
            work += cost;
        }
        true
    }

    /// Whether the picture is right already. The rest of the bake only makes it faster.
    pub fn is_drawable(&self) -> bool {
        matches!(self.stage, BakeStage::Leaps(_) | BakeStage::Shadows(..) | BakeStage::Done)
    }

    /// The textures that have changed since the last call, by slot.
    pub fn take_texels(&mut self) -> Vec<(usize, Texels)> {
        let slots = [
            self.words.take(TexelFormat::R32Uint),
            self.lighting.take(TexelFormat::Rgba32Uint),
            self.wall_ends.take(TexelFormat::R32Uint),
        ];
        slots.into_iter().enumerate().filter_map(|(slot, texels)| Some((slot, texels?))).collect()
    }

    pub fn uniforms(&self, view: &Viewpoint, marks: &Marks) -> Uniforms {
        let [eye_word] = self.words.get(view.slice.eye.floor().as_ivec4());
        Uniforms::new(
            (self.open.size(), eye_word),
            &self.furnishing,
            &self.motes,
            &self.colours,
            view,
            marks,
        )
    }

    /// Does the next small piece of the bake, and gives its cost. `None` when all is done.
    fn advance(&mut self) -> Option<usize> {
        let Self { open, skin, furnishing, words, lighting, wall_ends, .. } = self;
        let (lights, size) = (&furnishing.lights, open.size());
        let all_rows = TextureRows::new(size);
        let (next_stage, cost) = match &mut self.stage {
            BakeStage::Surface(rows) => {
                if let Some(row) = rows.next() {
                    surface::mark_rock(open, row, words);
                    if skin.word(row) != 0 {
                        surface::mark_neighbours(open, row, skin.word(row), lighting);
                        surface::mark_pools(row, skin.word(row), lights, lighting);
                    }
                    return Some(40);
                }
                (BakeStage::WallEnds(Box::new(WallEndFinder::new(open)), all_rows), 0)
            }
            BakeStage::WallEnds(finder, rows) => {
                if let Some(row) = rows.next() {
                    finder.mark(open, row, wall_ends);
                    return Some(15);
                }
                (BakeStage::Growth(Vec::from_iter(furnishing.patches().copied()).into_iter()), 0)
            }
            BakeStage::Growth(patches) => {
                if let Some(patch) = patches.next() {
                    surface::overgrow(open, &patch, words);
                    return Some(600);
                }
                words.publish();
                lighting.publish();
                wall_ends.publish();
                (BakeStage::Leaps(Box::new(Leaps::new(open))), WORK_PER_CALL)
            }
            BakeStage::Leaps(leaps) => {
                if let Some(cost) = leaps.advance(open, words) {
                    return Some(cost);
                }
                words.publish();
                (BakeStage::Shadows(ShadowRange::InPool, all_rows), 0)
            }
            BakeStage::Shadows(range, rows) => {
                if let Some(row) = rows.next() {
                    let tested =
                        surface::mark_shadows(open, row, skin.word(row), lights, *range, lighting);
                    return Some(3 + tested * size.element_sum() as usize / 3);
                }
                lighting.publish();
                let beyond = BakeStage::Shadows(ShadowRange::Beyond, all_rows);
                (if *range == self.last_range { BakeStage::Done } else { beyond }, 0)
            }
            BakeStage::Done => return None,
        };
        self.stage = next_stage;
        Some(cost)
    }
}

/// Whether two sets differ in the 3×3×3×3 voxels round `at`. Their grids may differ in size.
fn differ_near(old: &BitGrid, new: &BitGrid, at: Vec4) -> bool {
    let voxel = at.floor().as_ivec4();
    let (row, along_x) = (voxel.yzw(), bit_span(voxel.x - 1, voxel.x + 2));
    Grid::positions(IVec4::new(0, -1, -1, -1), IVec4::new(1, 2, 2, 2))
        .any(|by| (old.word_beside(row, by) ^ new.word_beside(row, by)) & along_x != 0)
}
