//! A cave's picture, baked a little at a time so that frames keep coming.

use std::{sync::OnceLock, vec};

use glam::{IVec4, Vec4, Vec4Swizzles};
use rules::{
    cave::{Cave, EYE_HEIGHT, Grid, Palette},
    space::{BitGrid, Direction, bit_span},
};

use super::{
    anchors::AnchorFinder,
    appearance::Appearance,
    colours::Colours,
    furnishing::{Furnishing, GrowthPatch},
    glows::Motes,
    goal::Goal,
    leaps::{LEAP_BITS, LeapBake, PIECE_LEAP_BITS},
    map::{self, AirBounds, MapSlice, MapUniform},
    overlay::Overlay,
    pieces::PieceScenery,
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

pub struct Scenery {
    /// The voxels that light passes through.
    open: BitGrid,
    open_but_gates: Option<BitGrid>,
    pieces: Option<PieceScenery>,
    /// The open voxels that share a face with rock.
    surface_air: BitGrid,
    /// These two are worked out when the map first needs them; the second, for each axis left out.
    air_bounds: OnceLock<AirBounds>,
    sorted_rock: [OnceLock<map::SortedRock>; 4],
    seed: u64,
    furnishing: Furnishing,
    motes: Motes,
    colours: Colours,
    stage: BakeStage,
    /// The bake ends once the shadows of this range are done.
    last_shadow_range: ShadowRange,
    /// For air, its leap box; for a piece, its kind too. For rock, its growth and its room to flip.
    codes: VoxelTexture<1>,
    lighting: VoxelTexture<4>,
    wall_ends: VoxelTexture<1>,
}

impl Scenery {
    /// A cave as the game shows it: with shards in the first view, and its room to flip marked.
    pub fn of(cave: &Cave) -> Self {
        Self::for_cave(cave, None)
    }

    /// The scenery for `cave`, which is an edit of the cave that this scenery shows. If the seed is
    /// the same, the lights, shards and moss stay where they are, except beside rock that changed.
    pub fn after_edit(&self, cave: &Cave) -> Self {
        Self::for_cave(cave, Some(self))
    }

    /// Scenery for a bare grid. With no player's start to go by, it places nothing for the first
    /// view and marks no room to flip. The grid must be within the level files' limits, and have
    /// no pieces.
    pub fn new(grid: &Grid, seed: u64, palette: Palette) -> Self {
        Self::furnished(grid, seed, palette, None, None, None)
    }

    fn for_cave(cave: &Cave, before: Option<&Self>) -> Self {
        let (start, terrain) = (cave.start(), cave.terrain());
        let eye = start.stance.centre.as_vec4() + Vec4::Y * EYE_HEIGHT as f32;
        let mut scenery = Self::furnished(
            cave.grid(),
            cave.scenery_seed(),
            cave.file().palette,
            Some(eye),
            PieceScenery::of(cave),
            before,
        );
        for up in terrain.lattice().ups() {
            scenery.mark_flip_room(
                up.direction,
                terrain.floor_with_room(up, start.arrangement.open).into_iter(),
            );
        }
        scenery
    }

    fn furnished(
        grid: &Grid,
        seed: u64,
        palette: Palette,
        start_eye: Option<Vec4>,
        pieces: Option<PieceScenery>,
        before: Option<&Self>,
    ) -> Self {
        let (open, size) = (grid.select(|voxel| !Appearance::of(voxel).is_opaque()), grid.size());
        let anchors = AnchorFinder::new(grid, &open, start_eye);
        let pearls = pieces.as_ref().map_or(0, PieceScenery::pearl_count);
        let mut furnishing = Furnishing::new(&anchors, Goal::find(grid), pearls, seed);
        if let Some(before) = before.filter(|before| before.seed == seed) {
            let has_changed = |at| differ_near(&before.open, &open, at);
            furnishing = furnishing.merged_with(&before.furnishing, &anchors, has_changed);
        }
        Self {
            surface_air: open.clone().without(&open.interior()),
            open_but_gates: pieces.as_ref().and_then(|pieces| pieces.with_gates_shut(&open)),
            pieces,
            open,
            air_bounds: OnceLock::new(),
            sorted_rock: Default::default(),
            seed,
            furnishing,
            motes: Motes::new(seed),
            colours: palette.into(),
            stage: BakeStage::Surface(TextureRows::new(size)),
            last_shadow_range: ShadowRange::BeyondPool,
            codes: VoxelTexture::zeroed(size),
            lighting: VoxelTexture::zeroed(size),
            wall_ends: VoxelTexture::zeroed(size),
        }
    }

    /// Skips the shadows beyond the lights' pools. They are most of the bake, and only the
    /// undecorated picture uses them.
    pub fn for_decorated_only(self) -> Self {
        Self { last_shadow_range: ShadowRange::InPool, ..self }
    }

    /// What its shaders must be built with, beyond their style.
    pub fn shader_defs(&self) -> &'static [&'static str] {
        if self.pieces.is_some() { &["PIECES"] } else { &[] }
    }

    pub fn furnishing(&self) -> &Furnishing {
        &self.furnishing
    }

    /// Marks each rock voxel of `floor` as having room to flip on its face toward `up`.
    pub fn mark_flip_room(&mut self, up: Direction, floor: impl Iterator<Item = IVec4>) {
        for voxel in floor {
            if let Some(code) = surface::rock_code(&self.open, voxel, &mut self.codes) {
                *code |= 1 << (surface::FLIP_ROOM_SHIFT + up.index());
            }
        }
        if self.is_drawable() {
            self.codes.publish();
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

    /// Whether enough is baked for a correct picture. The rest only makes drawing faster.
    pub fn is_drawable(&self) -> bool {
        matches!(self.stage, BakeStage::Leaps(..) | BakeStage::Shadows(..) | BakeStage::Done)
    }

    /// The textures that have changed since the last call, by slot.
    pub fn take_texels(&mut self) -> Vec<(usize, Texels)> {
        let slots = [
            self.codes.take_if_published(TexelFormat::R32Uint),
            self.lighting.take_if_published(TexelFormat::Rgba32Uint),
            self.wall_ends.take_if_published(TexelFormat::R32Uint),
        ];
        slots.into_iter().enumerate().filter_map(|(slot, texels)| Some((slot, texels?))).collect()
    }

    /// The box round the cave's air.
    pub fn air_bounds(&self) -> AirBounds {
        *self.air_bounds.get_or_init(|| AirBounds::of(&self.open))
    }

    /// The texture that the map needs for this slice, and its slot.
    pub fn map_texels(&self, slice: MapSlice) -> (usize, Texels) {
        let hidden = slice.axes.ana.axis;
        let rock = self.sorted_rock[hidden.index()]
            .get_or_init(|| map::SortedRock::of(&self.open, hidden));
        (3, map::cells(&self.open, rock, self.air_bounds(), slice, &self.codes))
    }

    pub fn uniforms(&self, view: &Viewpoint, overlay: &Overlay) -> Uniforms {
        self.uniforms_with(view, overlay, None)
    }

    /// For the map's shader. `view` should come from a [`MapCamera`](super::MapCamera).
    pub fn map_uniforms(&self, view: &Viewpoint, overlay: &Overlay, slice: MapSlice) -> Uniforms {
        let map = MapUniform::new(self.air_bounds(), slice, overlay.slice_alone);
        self.uniforms_with(view, overlay, Some(map))
    }

    fn uniforms_with(
        &self,
        view: &Viewpoint,
        overlay: &Overlay,
        map: Option<MapUniform>,
    ) -> Uniforms {
        let [eye_code] = self.codes.get(view.slice.eye.floor().as_ivec4());
        Uniforms::new(
            (self.open.size(), eye_code),
            (&self.furnishing, self.pieces.as_ref()),
            &self.motes,
            &self.colours,
            view,
            overlay,
            map,
        )
    }

    /// Does the next small piece of the bake, and returns its cost, or `None` if it is done.
    fn advance(&mut self) -> Option<usize> {
        let Self { open, surface_air, furnishing, codes, lighting, wall_ends, .. } = self;
        let (lights, size) = (&furnishing.lights, open.size());
        let all_rows = TextureRows::new(size);
        let membranes = self.pieces.as_ref().map_or(&[][..], |pieces| &pieces.membranes);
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
                codes.publish();
                lighting.publish();
                wall_ends.publish();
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
                (if *range == self.last_shadow_range { BakeStage::Done } else { beyond }, 0)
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
