//! A cave's picture, baked a little at a time so that frames keep coming.

use std::sync::OnceLock;

use bytemuck::Zeroable;
use glam::{IVec4, Vec4, Vec4Swizzles};
use rules::{
    cave::{
        Cave, Cells, CrystalBounds, EYE_HEIGHT, Frame, Grid, Lattice, LightFile, Palette, Sketch,
        Voxel,
    },
    space::{BitGrid, Direction, bit_span},
};

use super::{
    anchors::AnchorFinder,
    appearance::is_opaque,
    cells::{CellBake, CellsUniform},
    colours::Colours,
    furnishing::{Furnishing, Given},
    glows::Motes,
    goal::Goal,
    map::{AirBounds, MapRock, MapSlice, MapUniform},
    overlay::Overlay,
    pieces::PieceScenery,
    surface::ShadowRange,
    texture::Textures,
    uniforms::{Uniforms, WalkStart},
    voxel_bake::{self, VoxelBake},
};
use crate::{Texels, Viewpoint};

/// The work that one call of [`Scenery::refine`] does. A unit is one row of one leap box, which
/// takes about 30 ns.
pub(super) const WORK_PER_CALL: usize = 50_000;

enum Bake {
    Voxels(VoxelBake),
    Cells(Box<CellBake>),
}

/// What either bake reads.
#[derive(Clone, Copy)]
pub(super) struct BakeInput<'a> {
    pub open: &'a BitGrid,
    pub furnishing: &'a Furnishing,
    pub pieces: Option<&'a PieceScenery>,
    /// The bake ends once the shadows of this range are done.
    pub last_shadow_range: ShadowRange,
}

pub struct Scenery {
    cells: Cells,
    /// The voxels of the first frame that light passes through.
    open: BitGrid,
    pieces: Option<PieceScenery>,
    /// The first frame's, and then the others'. Each is worked out when the map first needs it, and the
    /// editor needs only the first.
    map_rock: (OnceLock<MapRock>, OnceLock<Vec<MapRock>>),
    seed: u64,
    furnishing: Furnishing,
    motes: Motes,
    colours: Colours,
    bake: Bake,
    last_shadow_range: ShadowRange,
    textures: Textures,
}

impl Scenery {
    /// A cave as the game shows it: with shards in the first view, and its room to flip marked.
    pub fn of(cave: &Cave) -> Self {
        Self::of_sketch(cave.sketch(), cave.scenery_seed(), None).with_flip_room(cave)
    }

    /// The scenery for `cave`, which is an edit of the cave that this scenery shows. If the seed is
    /// the same, the lights, shards and moss stay where they are, except beside rock that changed.
    pub fn after_edit(&self, cave: &Cave) -> Self {
        Self::of_sketch(cave.sketch(), cave.scenery_seed(), Some(self)).with_flip_room(cave)
    }

    /// Scenery for a bare grid. With no player's start to go by, it places nothing for the first
    /// view and marks no room to flip. The grid must be within the level files' limits, and have
    /// no pieces.
    pub fn new(grid: &Grid, seed: u64, palette: Palette) -> Self {
        let crystal = CrystalBounds::of(&grid.select(Voxel::wins));
        Self::furnished((grid.clone().into(), crystal), seed, (palette, &[]), None, None, None)
    }

    /// Scenery for a cave that may not yet be fit to play. It marks no room to flip. See
    /// [`Self::after_edit`] for what is kept from `before`.
    pub fn of_sketch(sketch: &Sketch, seed: u64, before: Option<&Self>) -> Self {
        let (file, start) = (sketch.file(), sketch.terrain().place(sketch.start().stance));
        Self::furnished(
            (sketch.cells().clone(), sketch.crystal()),
            seed,
            (file.palette, &file.lights),
            Some(start.as_vec4() + Vec4::Y * EYE_HEIGHT as f32),
            PieceScenery::of(sketch),
            before.filter(|before| before.cells.lattice() == file.lattice),
        )
    }

    fn with_flip_room(mut self, cave: &Cave) -> Self {
        let (start, terrain, scenery) = (cave.start(), cave.terrain(), &mut self);
        for &up in terrain.ups() {
            let open = start.arrangement.open;
            match &scenery.bake {
                Bake::Voxels(_) => {
                    scenery.mark_flip_room(
                        up.direction,
                        terrain.floor_with_room(up, open).into_iter(),
                    );
                }
                Bake::Cells(bake) => {
                    let centres =
                        terrain.stances_with_room(up, open).into_iter().map(|it| terrain.place(it));
                    bake.mark_flip_room(up, centres, &mut scenery.textures);
                }
            }
        }
        self
    }

    fn furnished(
        (cells, crystal): (Cells, Option<CrystalBounds>),
        seed: u64,
        (palette, lights): (Palette, &[LightFile]),
        start_eye: Option<Vec4>,
        pieces: Option<PieceScenery>,
        before: Option<&Self>,
    ) -> Self {
        let open = cells.grid().select(|voxel| !is_opaque(voxel));
        let anchors = AnchorFinder::new(&cells, &open, start_eye);
        let pearls = pieces.as_ref().map_or(0, PieceScenery::pearl_count);
        let goal = crystal.map(|crystal| Goal::new(&cells, crystal));
        let shining = lights.iter().filter(|light| !is_opaque(cells.kind_at(light.at)));
        let given = Given { goal, lights: shining.copied().collect() };
        let mut furnishing = Furnishing::new(&anchors, given, pearls, seed);
        if let Some(before) = before.filter(|before| before.seed == seed) {
            let has_changed = |at| differ_near(&before.open, &open, at);
            furnishing = furnishing.merged_with(&before.furnishing, &anchors, has_changed);
        }
        let (bake, textures) = match cells.honeycomb() {
            Some(honeycomb) => {
                let (bake, textures) = CellBake::new(cells.lattice(), honeycomb.clone());
                (Bake::Cells(bake.into()), textures)
            }
            None => {
                let (bake, textures) = VoxelBake::new(&open, pieces.as_ref());
                (Bake::Voxels(bake), textures)
            }
        };
        Self {
            colours: Colours::of(palette, cells.lattice()),
            cells,
            pieces,
            open,
            map_rock: Default::default(),
            seed,
            furnishing,
            motes: Motes::new(seed),
            bake,
            last_shadow_range: ShadowRange::BeyondPool,
            textures,
        }
    }

    /// Skips the shadows beyond the lights' pools. They are most of the bake, and only the
    /// undecorated picture uses them.
    pub fn for_decorated_only(self) -> Self {
        Self { last_shadow_range: ShadowRange::InPool, ..self }
    }

    /// What its shaders must be built with, beyond their style.
    pub fn shader_defs(&self) -> &'static [&'static str] {
        &self.shader_defs_for_any_pieces()[usize::from(self.pieces.is_none())..]
    }

    /// These draw the same picture, and go on doing so if an edit adds a piece.
    pub fn shader_defs_for_any_pieces(&self) -> &'static [&'static str] {
        match self.cells.lattice() {
            Lattice::Cubic => &["PIECES"],
            Lattice::TwentyFour => &["PIECES", "CELLS"],
            Lattice::Kelvin => &["PIECES", "CELLS", "KELVIN"],
        }
    }

    pub fn furnishing(&self) -> &Furnishing {
        &self.furnishing
    }

    /// In a cubic cave, marks each rock voxel of `floor` as having room to flip on its face toward `up`.
    pub fn mark_flip_room(&mut self, up: Direction, floor: impl Iterator<Item = IVec4>) {
        voxel_bake::mark_flip_room(&self.open, up, floor, &mut self.textures);
        if self.is_drawable() {
            self.textures.codes.publish();
        }
    }

    /// Bakes for a millisecond or two, and says whether more remains.
    pub fn refine(&mut self) -> bool {
        let Self { open, furnishing, bake, textures, .. } = self;
        let (pieces, last_shadow_range) = (self.pieces.as_ref(), self.last_shadow_range);
        let (input, mut work) = (BakeInput { open, furnishing, pieces, last_shadow_range }, 0);
        while work < WORK_PER_CALL {
            let cost = match bake {
                Bake::Voxels(bake) => bake.advance(input, textures),
                Bake::Cells(bake) => bake.advance(input, textures),
            };
            let Some(cost) = cost else { return false };
            work += cost;
        }
        true
    }

    /// Whether enough is baked for a correct picture. The rest only makes drawing faster.
    pub fn is_drawable(&self) -> bool {
        match &self.bake {
            Bake::Voxels(bake) => bake.is_drawable(),
            Bake::Cells(bake) => bake.is_drawable(),
        }
    }

    /// The textures that have changed since the last call, by slot.
    pub fn take_texels(&mut self) -> Vec<(usize, Texels)> {
        self.textures.take_published()
    }

    /// The box round the cave's air, in one of its frames.
    pub fn air_bounds(&self, frame: Frame) -> AirBounds {
        self.map_rock(frame).bounds
    }

    /// The texture that the map needs for this slice, and its slot.
    pub fn map_texels(&self, slice: MapSlice) -> (usize, Texels) {
        let codes = matches!(self.bake, Bake::Voxels(_)).then_some(&self.textures.codes);
        (3, self.map_rock(slice.frame).cells(slice, codes))
    }

    fn map_rock(&self, frame: Frame) -> &MapRock {
        let turned = || {
            let open = self.cells.voxels_within(|kind| !is_opaque(kind));
            open.into_iter().skip(1).map(MapRock::new).collect()
        };
        match self.cells.frames()[1..].iter().position(|it| it.basis == frame.basis) {
            Some(index) => &self.map_rock.1.get_or_init(turned)[index],
            None => self.map_rock.0.get_or_init(|| MapRock::new(self.open.clone())),
        }
    }

    pub fn uniforms(&self, view: &Viewpoint, overlay: &Overlay) -> Uniforms {
        self.uniforms_with(view, overlay, None)
    }

    /// For the map's shader. `view` should come from a [`MapCamera`](super::MapCamera).
    pub fn map_uniforms(&self, view: &Viewpoint, overlay: &Overlay, slice: MapSlice) -> Uniforms {
        let map = MapUniform::new(self.air_bounds(slice.frame), slice, overlay.slice_alone);
        self.uniforms_with(view, overlay, Some(map))
    }

    fn uniforms_with(
        &self,
        view: &Viewpoint,
        overlay: &Overlay,
        map: Option<MapUniform>,
    ) -> Uniforms {
        let (eye, codes) = (view.slice.eye, &self.textures.codes);
        let (code, cells) = match self.cells.honeycomb() {
            None => (codes.get(eye.floor().as_ivec4())[0], CellsUniform::zeroed()),
            Some(it) => CellsUniform::new((self.cells.lattice(), it.layout()), eye, overlay, codes),
        };
        Uniforms::new(
            WalkStart { grid_size: self.open.size(), code, cells },
            (&self.furnishing, self.pieces.as_ref()),
            &self.motes,
            &self.colours,
            view,
            overlay,
            map,
        )
    }
}

/// Whether two sets differ in the 3×3×3×3 voxels round `at`. Their grids may differ in size.
fn differ_near(old: &BitGrid, new: &BitGrid, at: Vec4) -> bool {
    let voxel = at.floor().as_ivec4();
    let (row, along_x) = (voxel.yzw(), bit_span(voxel.x - 1, voxel.x + 2));
    Grid::positions(IVec4::new(0, -1, -1, -1), IVec4::new(1, 2, 2, 2))
        .any(|by| (old.word_beside(row, by) ^ new.word_beside(row, by)) & along_x != 0)
}
