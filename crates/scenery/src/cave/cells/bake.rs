//! Bakes a honeycomb's textures, a little at a time.

use std::{ops::Range, sync::Arc};

use glam::{DVec4, IVec4, Vec4};
use rules::cave::{Honeycomb, Lattice, Up, UpName, Voxel};

use super::{
    cast::{CellWalker, SHADOW_NUDGE},
    leaps::LeapBake,
    texels::*,
    walls::{nearest_of, smoothing_steps},
};
use crate::{
    cave::{
        appearance::is_opaque,
        furnishing::{GrowthPatch, Light},
        membranes::{pack_colour, piece_code, tile},
        scenery::{BakeInput, WORK_PER_CALL},
        surface::*,
        texture::{Textures, VoxelTexture},
    },
    colour::{NO_WALL_GREY, srgb_to_linear},
    glyph::{Glyph, NO_GLYPH},
};

/// Voxels below a standing body's centre at which its floor's cell is sought.
const FLOOR_DEPTHS: [f64; 3] = [2.4, 3.0, 3.6];
/// Cells whose kinds are written in one call.
const KINDS_BATCH: usize = 1 << 14;

/// What is being baked, and what is left of that.
enum BakeStage {
    /// By the cells' numbers.
    Kinds(Range<usize>),
    /// By places in `surface_rock`.
    Walls(Range<usize>),
    /// By places in `surface_air`, as are the shadows.
    Neighbours(Range<usize>),
    Growth,
    Leaps(Box<LeapBake>),
    Shadows(ShadowRange, Range<usize>),
    Done,
}

pub struct CellBake {
    lattice: Lattice,
    honeycomb: Arc<Honeycomb>,
    /// The numbers of the rock cells that share a face with an open one, and the other way about.
    surface_rock: Vec<usize>,
    surface_air: Vec<usize>,
    /// The place of rock among the cave's kinds.
    rock: u8,
    /// The offset of the cell across each face.
    faces: Vec<isize>,
    /// The offsets of [`smoothing_steps`], with their pulls.
    smoothing: Vec<(isize, Vec4)>,
    /// Each up's vector, and the details of a cell of its floor.
    ups: Vec<Vec4>,
    walls: Vec<u32>,
    walker: CellWalker,
    stage: BakeStage,
}

impl CellBake {
    pub fn new(lattice: Lattice, honeycomb: Arc<Honeycomb>) -> (Self, Textures) {
        let layout = honeycomb.layout();
        let wall = |(place, up): (u32, UpName)| {
            let glyph = Glyph::of(lattice, up.wall());
            pack_colour(srgb_to_linear(glyph.colour))
                | place << WALL_SHIFT
                | glyph.number() << CELL_GLYPH_SHIFT
        };
        let smoothing =
            smoothing_steps(layout.shape).map(|(step, pull)| (layout.offset(step), pull));
        let bake = Self {
            lattice,
            surface_rock: honeycomb.bordering(|kind| !is_opaque(kind)),
            surface_air: honeycomb.bordering(is_opaque),
            rock: honeycomb.kinds().iter().take_while(|&&kind| !is_opaque(kind)).count() as u8,
            faces: layout.shape.faces.iter().map(|&step| layout.offset(step)).collect(),
            smoothing: smoothing.collect(),
            ups: lattice.ups().map(|up| up.vector().as_vec4()).collect(),
            walls: (0..).zip(lattice.ups()).map(wall).collect(),
            walker: CellWalker::new(layout.shape),
            stage: BakeStage::Kinds(0..layout.count()),
            honeycomb: honeycomb.clone(),
        };
        // The first texel of the lighting is left blank, for the cells that have none.
        let sizes = [layout.count(), bake.surface_air.len() + 1, layout.count()].map(size_for);
        (bake, Textures::zeroed(sizes))
    }

    pub fn is_drawable(&self) -> bool {
        matches!(self.stage, BakeStage::Leaps(_) | BakeStage::Shadows(..) | BakeStage::Done)
    }

    /// Marks the rock under bodies that have these centres as having room to flip.
    pub fn mark_flip_room(
        &self,
        up: Up,
        centres: impl Iterator<Item = DVec4>,
        textures: &mut Textures,
    ) {
        let (shape, up) = (self.honeycomb.shape(), up.vector());
        for centre in centres {
            // The body's own centre line runs along the edges of cells.
            let mut below =
                FLOOR_DEPTHS.iter().map(|&depth| shape.cell_at(centre + 0.01 - up * depth));
            if let Some(cell) = below.find(|&cell| self.honeycomb.get(cell) != Voxel::Air)
                && is_opaque(self.honeycomb.get(cell))
                && let Some([details]) =
                    textures.details.all_mut().get_mut(self.honeycomb.layout().number(cell))
            {
                *details |= HAS_ROOM;
            }
        }
    }

    /// Does the next small piece of the bake, and returns its cost, or `None` if it is done.
    pub fn advance(&mut self, input: BakeInput, textures: &mut Textures) -> Option<usize> {
        let (lights, all_air) = (&input.furnishing.lights, 0..self.surface_air.len());
        let (next_stage, cost) = match &mut self.stage {
            BakeStage::Kinds(numbers) if numbers.start < numbers.end => {
                let batch = numbers.start..(numbers.start + KINDS_BATCH).min(numbers.end);
                numbers.start = batch.end;
                self.write_kinds(batch, textures);
                return Some(KINDS_BATCH / 16);
            }
            BakeStage::Kinds(_) => (BakeStage::Walls(0..self.surface_rock.len()), 0),
            BakeStage::Walls(places) => match places.next() {
                Some(place) => {
                    self.write_wall(self.surface_rock[place], textures);
                    return Some(6);
                }
                None => (BakeStage::Neighbours(all_air), 0),
            },
            BakeStage::Neighbours(places) => match places.next() {
                Some(place) => {
                    self.write_neighbours(place, lights, textures);
                    return Some(4);
                }
                None => (BakeStage::Growth, 0),
            },
            BakeStage::Growth => {
                self.write_growth(input.furnishing.patches(), &mut textures.details);
                textures.publish_all();
                let leaps = LeapBake::new(&self.honeycomb);
                (BakeStage::Leaps(Box::new(leaps)), WORK_PER_CALL)
            }
            BakeStage::Leaps(leaps) => {
                if let Some(cost) = leaps.advance(&self.honeycomb, &mut textures.codes) {
                    return Some(cost);
                }
                textures.codes.publish();
                (BakeStage::Shadows(ShadowRange::InPool, all_air), 0)
            }
            BakeStage::Shadows(range, places) => {
                let range = *range;
                if let Some(place) = places.next() {
                    return Some(self.write_shadows(place, lights, range, &mut textures.lighting));
                }
                textures.lighting.publish();
                let beyond = BakeStage::Shadows(ShadowRange::BeyondPool, all_air);
                (if range == input.last_shadow_range { BakeStage::Done } else { beyond }, 0)
            }
            BakeStage::Done => return None,
        };
        self.stage = next_stage;
        Some(cost)
    }

    /// A number that is out of range is rock.
    #[inline]
    fn is_rock_at(&self, number: usize, offset: isize) -> bool {
        let kind = self.honeycomb.kind_indices().get(number.wrapping_add_signed(offset));
        kind.is_none_or(|&kind| kind == self.rock)
    }

    fn write_kinds(&self, numbers: Range<usize>, textures: &mut Textures) {
        for number in numbers {
            let index = usize::from(self.honeycomb.kind_indices()[number]);
            let kind = self.honeycomb.kinds()[index];
            if is_opaque(kind) {
                textures.codes.all_mut()[number] = [ROCK];
            } else if kind.is_piece() {
                let scattered = (number as u32).wrapping_mul(0x9e37_79b1) >> 16;
                let (colour, glyph) = tile(kind, self.lattice, scattered as usize);
                textures.codes.all_mut()[number] =
                    [piece_code(kind, index, scattered >> 4) | pack_colour(colour)];
                textures.details.all_mut()[number] = [glyph << CELL_GLYPH_SHIFT];
            }
        }
    }

    fn write_wall(&self, number: usize, textures: &mut Textures) {
        let pull =
            |&(offset, pull): &(isize, Vec4)| pull * f32::from(!self.is_rock_at(number, offset));
        let normal = self.smoothing.iter().map(pull).sum::<Vec4>().normalize_or(Vec4::Y);
        let no_wall = || {
            pack_colour(srgb_to_linear(NO_WALL_GREY))
                | NO_WALL << WALL_SHIFT
                | NO_GLYPH << CELL_GLYPH_SHIFT
        };
        textures.codes.all_mut()[number] = [code_of_rock(normal)];
        textures.details.all_mut()[number][0] |=
            nearest_of(&self.ups, normal).map_or_else(no_wall, |up| self.walls[up]);
    }

    /// Also marks the lights whose pools do not reach the cell.
    fn write_neighbours(&self, place: usize, lights: &[Light], textures: &mut Textures) {
        let (number, layout) = (self.surface_air[place], self.honeycomb.layout());
        let centre = layout.shape.centre(layout.cell(number)).as_vec4();
        let mut texel = [0; 4];
        for (bit, &offset) in self.faces.iter().enumerate() {
            texel[NEIGHBOURS_CHANNEL] |= u32::from(self.is_rock_at(number, offset)) << bit;
        }
        texel[OUT_OF_POOL_CHANNEL] = !0;
        for (bit, light) in lights.iter().enumerate() {
            let reach = light.pool_radius + layout.shape.circumradius as f32;
            texel[OUT_OF_POOL_CHANNEL] ^=
                u32::from(light.at.distance_squared(centre) < reach * reach) << bit;
        }
        textures.lighting.all_mut()[place + 1] = texel;
        textures.details.all_mut()[number][0] |= place as u32 + 1;
    }

    /// A cell keeps the first kind of growth that it gets.
    fn write_growth<'a>(
        &self,
        patches: impl Iterator<Item = &'a GrowthPatch>,
        details: &mut VoxelTexture<1>,
    ) {
        let (layout, shape) = (self.honeycomb.layout(), self.honeycomb.shape());
        let steps = Vec::from_iter(smoothing_steps(shape).map(|it| it.0).chain([IVec4::ZERO]));
        for &GrowthPatch { centre, radius, growth } in patches {
            let middle = shape.cell_at(centre.as_dvec4());
            let is_within = |cell: &IVec4| shape.centre(*cell).as_vec4().distance(centre) < radius;
            for number in steps
                .iter()
                .map(|&step| middle + step)
                .filter(is_within)
                .map(|it| layout.number(it))
            {
                if self.is_rock_at(number, 0)
                    && let Some([details]) = details.all_mut().get_mut(number)
                    && *details >> CELL_GROWTH_SHIFT & GROWTH_MASK == 0
                {
                    *details |= (1 + growth_number(growth)) << CELL_GROWTH_SHIFT;
                }
            }
        }
    }

    /// A cell is lit or dark as its centre is. One that a gate alone shades is left to be traced.
    /// Returns the cost.
    fn write_shadows(
        &self,
        place: usize,
        lights: &[Light],
        range: ShadowRange,
        lighting: &mut VoxelTexture<4>,
    ) -> usize {
        let (layout, texel) = (self.honeycomb.layout(), &mut lighting.all_mut()[place + 1]);
        let cell = layout.cell(self.surface_air[place]);
        let (centre, mut steps) = (layout.shape.centre(cell).as_vec4() + SHADOW_NUDGE, 1);
        for (bit, light) in lights.iter().enumerate() {
            if (texel[OUT_OF_POOL_CHANNEL] >> bit & 1 == 0) != (range == ShadowRange::InPool) {
                continue;
            }
            let mut meets_a_gate = false;
            let hit = self.walker.cast(cell, centre, light.at - centre, |cell, distance| {
                let kind = self.honeycomb.numbered(layout.number(cell));
                meets_a_gate |= distance < 1.0 && matches!(kind, Voxel::Gate(_));
                steps += 1;
                distance >= 1.0 || is_opaque(kind)
            });
            texel[DARK_CHANNEL] |= u32::from(hit.distance < 1.0) << bit;
            texel[LIT_CHANNEL] |= u32::from(hit.distance >= 1.0 && !meets_a_gate) << bit;
        }
        steps
    }
}
