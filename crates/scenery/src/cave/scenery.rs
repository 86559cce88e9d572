//! A cave's picture, baked a slice at a time.

use glam::{IVec4, Vec4};
use rules::{
    cave::{Cave, EYE_HEIGHT, Grid, Palette},
    space::Direction,
};

use super::{
    colours::Colours,
    glows::Motes,
    grotto::Grotto,
    leaps::Leaps,
    marks::Marks,
    rock::Rock,
    surface::{self, Range},
    uniforms::Uniforms,
    volume::Volume,
    wall_ends::Barriers,
};
use crate::{TexelFormat, Texels, Viewpoint};

/// The work in one slice of baking, in units of about 30 ns: one row of one leap box.
const SLICE: usize = 50_000;

/// What is being baked, and the next row or patch of it.
enum BakeStage {
    Surface(usize),
    WallEnds(usize),
    Growth(usize),
    Leaps(Leaps),
    Shadows(Range, usize),
    Done,
}

pub struct Scenery {
    rock: Rock,
    grotto: Grotto,
    motes: Motes,
    colours: Colours,
    barriers: Barriers,
    stage: BakeStage,
    last_range: Range,
    words: Volume<1>,
    lighting: Volume<4>,
    wall_ends: Volume<1>,
}

impl Scenery {
    /// A cave as the game shows it: its first view well furnished, and its room to flip marked.
    pub fn of(cave: &Cave) -> Self {
        let eye = cave.start().centre.as_vec4() + Vec4::Y * EYE_HEIGHT as f32;
        let mut scenery =
            Self::seen_from(Some(eye), cave.grid(), cave.fingerprint().into(), cave.file().palette);
        for up in Direction::ALL {
            scenery.mark_room(up, cave.floor_with_room(up).into_iter());
        }
        scenery
    }

    /// The grid must be within the level files' limits.
    pub fn new(grid: &Grid, seed: u64, palette: Palette) -> Self {
        Self::seen_from(None, grid, seed, palette)
    }

    fn seen_from(start: Option<Vec4>, grid: &Grid, seed: u64, palette: Palette) -> Self {
        let rock = Rock::new(grid);
        Self {
            grotto: Grotto::new(grid, &rock, seed, start),
            motes: Motes::new(seed),
            colours: palette.into(),
            barriers: Barriers::new(&rock),
            stage: BakeStage::Surface(0),
            last_range: Range::Beyond,
            words: Volume::zeroed(rock.size),
            lighting: Volume::zeroed(rock.size),
            wall_ends: Volume::zeroed(rock.size),
            rock,
        }
    }

    /// Leaves out the greater part of the bake, which speeds up only the undecorated picture.
    pub fn for_decorated_only(self) -> Self {
        Self { last_range: Range::InPool, ..self }
    }

    pub fn grotto(&self) -> &Grotto {
        &self.grotto
    }

    /// Notes the rock voxels whose face toward `up` is floor with room to flip.
    pub fn mark_room(&mut self, up: Direction, floor: impl Iterator<Item = IVec4>) {
        for voxel in floor {
            if let Some(word) = surface::rock_word(&self.rock, voxel, &mut self.words) {
                *word |= 1 << (surface::ROOM_SHIFT + up.index());
            }
        }
        if self.is_drawable() {
            self.words.publish();
        }
    }

    /// Does one slice of baking, and says whether more remains.
    pub fn refine(&mut self) -> bool {
        let mut work = 0;
        while work < SLICE {
            let Some(cost) = self.advance() else { return false };
            work += cost;
        }
        true
    }

    /// Whether the picture is right already. The rest of the bake only makes it faster.
    pub fn is_drawable(&self) -> bool {
        !matches!(self.stage, BakeStage::Surface(_) | BakeStage::WallEnds(_) | BakeStage::Growth(_))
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
            (self.rock.size, eye_word),
            &self.grotto,
            &self.motes,
            &self.colours,
            view,
            marks,
        )
    }

    /// Does the next small piece of the bake, and gives its cost. `None` when all is done.
    fn advance(&mut self) -> Option<usize> {
        let Self { rock, grotto, .. } = self;
        let (stage, cost) = match &mut self.stage {
            BakeStage::Surface(row) if *row < rock.rows.len() => {
                surface::mark_rock(rock, *row, &mut self.words);
                surface::mark_neighbours(rock, *row, &mut self.lighting);
                surface::mark_pools(rock, *row, &grotto.lights, &mut self.lighting);
                self.barriers.survey(rock, *row);
                (BakeStage::Surface(*row + 1), 40)
            }
            BakeStage::Surface(_) => (BakeStage::WallEnds(0), 0),
            BakeStage::WallEnds(row) if *row < rock.rows.len() => {
                self.barriers.mark_ends(rock, *row, &mut self.wall_ends);
                (BakeStage::WallEnds(*row + 1), 15)
            }
            BakeStage::WallEnds(_) => (BakeStage::Growth(0), 0),
            BakeStage::Growth(patch) if *patch < grotto.patches.len() => {
                surface::overgrow(rock, &grotto.patches[*patch], &mut self.words);
                (BakeStage::Growth(*patch + 1), 600)
            }
            BakeStage::Growth(_) => {
                self.words.publish();
                self.lighting.publish();
                self.wall_ends.publish();
                (BakeStage::Leaps(Leaps::new(rock)), SLICE)
            }
            BakeStage::Leaps(leaps) => match leaps.advance(rock, &mut self.words) {
                Some(cost) => return Some(cost),
                None => {
                    self.words.publish();
                    (BakeStage::Shadows(Range::InPool, 0), 0)
                }
            },
            BakeStage::Shadows(range, row) if *row < rock.rows.len() => {
                let judged =
                    surface::mark_shadows(rock, *row, &grotto.lights, *range, &mut self.lighting);
                (
                    BakeStage::Shadows(*range, *row + 1),
                    3 + judged * rock.size.element_sum() as usize / 3,
                )
            }
            BakeStage::Shadows(range, _) => {
                self.lighting.publish();
                let last = *range == self.last_range;
                (if last { BakeStage::Done } else { BakeStage::Shadows(Range::Beyond, 0) }, 0)
            }
            BakeStage::Done => return None,
        };
        self.stage = stage;
        Some(cost)
    }
}
