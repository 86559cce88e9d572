//! The textures of a cubic cave.

use std::vec;

use glam::{IVec4, Vec4Swizzles};
use rules::space::{BitGrid, Direction};

use super::{
    furnishing::GrowthPatch,
    leaps::{LEAP_BITS, LeapBake, PIECE_LEAP_BITS},
    pieces::PieceScenery,
    scenery::{BakeInput, WORK_PER_CALL},
    surface::{self, ShadowRange},
    texture::{TextureRows, Textures},
    wall_ends::WallEndFinder,
};

/// What is being baked, and what is left of that.
enum BakeStage {
    /// Finds the rock, each air voxel's neighbours, and the pools that do not reach it.
    Surface(TextureRows),
    /// Finds the walls that end nearby, for the wall tints.
    WallEnds(Box<WallEndFinder>, TextureRows),
    Growth(vec::IntoIter<GrowthPatch>),
    /// Of the air, and then of each kind of piece. The number is that of the next kind.
    Leaps(Box<LeapBake>, usize),
    Shadows(ShadowRange, TextureRows),
    Done,
}

pub struct VoxelBake {
    /// The open voxels that share a face with rock.
    surface_air: BitGrid,
    open_but_gates: Option<BitGrid>,
    stage: BakeStage,
}

impl VoxelBake {
    pub fn new(open: &BitGrid, pieces: Option<&PieceScenery>) -> (Self, Textures) {
        let bake = Self {
            surface_air: open.clone().without(&open.interior()),
            open_but_gates: pieces.and_then(|pieces| pieces.with_gates_shut(open)),
            stage: BakeStage::Surface(TextureRows::new(open.size())),
        };
        (bake, Textures::zeroed([open.size(); 3]))
    }

    pub fn is_drawable(&self) -> bool {
        matches!(self.stage, BakeStage::Leaps(..) | BakeStage::Shadows(..) | BakeStage::Done)
    }

    /// Does the next small piece of the bake, and returns its cost, or `None` if it is done.
    pub fn advance(&mut self, input: BakeInput, textures: &mut Textures) -> Option<usize> {
        let BakeInput { open, furnishing, pieces, last_shadow_range } = input;
        let (surface_air, Textures { codes, lighting, details: wall_ends }) =
            (&self.surface_air, &mut *textures);
        let (lights, size) = (&furnishing.lights, open.size());
        let all_rows = TextureRows::new(size);
        let membranes = pieces.map_or(&[][..], |pieces| &pieces.membranes);
        let (next_stage, cost) = match &mut self.stage {
            BakeStage::Surface(rows) => {
                if let Some(row) = rows.next() {
                    surface::write_rock(open, row, codes);
                    membranes.iter().for_each(|it| it.write_row(row, codes, wall_ends));
                    if surface_air.word(row) != 0 {
                        surface::write_neighbours(open, row, surface_air.word(row), lighting);
                        surface::write_out_of_pool(row, surface_air.word(row), lights, lighting);
                    }
                    return Some(40 + 2 * membranes.len());
                }
                (BakeStage::WallEnds(Box::new(WallEndFinder::new(open)), all_rows), 0)
            }
            BakeStage::WallEnds(finder, rows) => {
                if let Some(row) = rows.next() {
                    finder.write_row(open, row, wall_ends);
                    return Some(15);
                }
                (BakeStage::Growth(Vec::from_iter(furnishing.patches().copied()).into_iter()), 0)
            }
            BakeStage::Growth(patches) => {
                if let Some(patch) = patches.next() {
                    surface::write_growth(open, &patch, codes);
                    return Some(600);
                }
                textures.publish_all();
                let air = membranes.iter().fold(open.clone(), |air, it| air.without(&it.voxels));
                (BakeStage::Leaps(Box::new(LeapBake::new(&air, LEAP_BITS)), 0), WORK_PER_CALL)
            }
            BakeStage::Leaps(leaps, next) => {
                if let Some(cost) = leaps.advance(codes) {
                    return Some(cost);
                }
                if let Some(membrane) = membranes.get(*next) {
                    (**leaps, *next) =
                        (LeapBake::new(&membrane.voxels, PIECE_LEAP_BITS), *next + 1);
                    return Some(size.yzw().element_product() as usize);
                }
                codes.publish();
                (BakeStage::Shadows(ShadowRange::InPool, all_rows), 0)
            }
            BakeStage::Shadows(range, rows) => {
                if let Some(row) = rows.next() {
                    let tested = surface::write_shadows(
                        (open, self.open_but_gates.as_ref()),
                        row,
                        surface_air.word(row),
                        lights,
                        *range,
                        lighting,
                    );
                    return Some(3 + tested * size.element_sum() as usize / 3);
                }
                lighting.publish();
                let beyond = BakeStage::Shadows(ShadowRange::BeyondPool, all_rows);
                (if *range == last_shadow_range { BakeStage::Done } else { beyond }, 0)
            }
            BakeStage::Done => return None,
        };
        self.stage = next_stage;
        Some(cost)
    }
}

/// Marks each rock voxel of `floor` as having room to flip on its face toward `up`.
pub fn mark_flip_room(
    open: &BitGrid,
    up: Direction,
    floor: impl Iterator<Item = IVec4>,
    textures: &mut Textures,
) {
    for voxel in floor {
        if let Some(code) = surface::rock_code(open, voxel, &mut textures.codes) {
            *code |= 1 << (surface::FLIP_ROOM_SHIFT + up.index());
        }
    }
}
