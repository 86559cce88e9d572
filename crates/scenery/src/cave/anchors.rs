//! Picks random points on the rock for lights, shards and moss to grow from.

use glam::{IVec3, IVec4, Vec4};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_pcg::Pcg32;
use rules::{
    cave::{Cells, Grid},
    space::{BitGrid, Direction, set_bits},
};

use super::{
    appearance::{Appearance, is_opaque},
    cast::sight,
    texture::{TextureRows, voxel_in_row},
};

/// No shard grows within this many voxels of the eye at the start.
const START_CLEARANCE: f32 = 7.0;
/// Nor within this many voxels of a piece, along any axis, since it would hide the piece.
const PIECE_CLEARANCE: i32 = 3;

/// A point on a face of the rock.
pub struct Anchor {
    pub at: Vec4,
    /// The unit normal of the face that it is on.
    pub normal: Vec4,
}

pub struct AnchorFinder<'a> {
    cells: &'a Cells,
    grid: &'a Grid,
    open: &'a BitGrid,
    start_eye: Option<Vec4>,
    /// For each row that has air: the number of air voxels in earlier rows, and the row.
    rows: Vec<(usize, IVec3)>,
    pub air_voxels: usize,
}

impl<'a> AnchorFinder<'a> {
    /// Indices of [`Direction::ALL`], repeated by weight. The floor is always in the slice and so
    /// is chosen most, and the walls in w seldom are.
    const WEIGHTED_DIRECTIONS: [usize; 15] = [0, 0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7];

    pub fn new(cells: &'a Cells, open: &'a BitGrid, start_eye: Option<Vec4>) -> Self {
        let mut air_voxels = 0;
        let count = |row| {
            let before = air_voxels;
            air_voxels += open.word(row).count_ones() as usize;
            (before, row)
        };
        let rows = TextureRows::new(open.size()).filter(|&row| open.word(row) != 0);
        Self {
            cells,
            grid: cells.grid(),
            open,
            start_eye,
            rows: rows.map(count).collect(),
            air_voxels,
        }
    }

    /// The point where a line from a random air voxel, toward a random wall, meets rock.
    pub fn anywhere(&self, rng: &mut Pcg32) -> Option<Anchor> {
        let nth = rng.random_range(0..self.air_voxels.max(1) as u32) as usize;
        let index = self.rows.partition_point(|&(before, _)| before <= nth).checked_sub(1)?;
        let (before, row) = self.rows[index];
        let mut voxel = voxel_in_row(set_bits(self.open.word(row)).nth(nth - before)? as i32, row);
        if self.cells.honeycomb().is_some() {
            return self.on_cells(voxel.as_vec4() + 0.5, rng);
        }
        let direction = Direction::ALL[*Self::WEIGHTED_DIRECTIONS.choose(rng)?];
        while self.open.contains(voxel + direction.step()) {
            voxel += direction.step();
        }
        let on_face = Vec4::from_array(rng.random()) * 0.6 - 0.3;
        let at = voxel.as_vec4()
            + 0.5
            + direction.vector() * 0.5
            + on_face.reject_from(direction.vector());
        Some(Anchor { at, normal: -direction.vector() })
    }

    /// The point where a fall from `from` ends, under a random up.
    fn on_cells(&self, from: Vec4, rng: &mut Pcg32) -> Option<Anchor> {
        let down = -self.cells.lattice().ups().choose(rng)?.vector().as_vec4();
        let landing = sight(self.cells, from, down, is_opaque);
        Some(Anchor { at: from + down * landing.distance, normal: landing.normal })
    }

    /// They do not grow on a honeycomb, where they would be lost among its own facets.
    pub fn bears_shards(&self) -> bool {
        self.cells.honeycomb().is_none()
    }

    /// Tries once to find an anchor for shards. It must be clear of the start and have rock under
    /// it on every side, since on a narrow ledge shards would hang in the air in most slices.
    pub fn for_cluster(&self, in_start_view: bool, rng: &mut Pcg32) -> Option<Anchor> {
        let anchor = match self.start_eye.filter(|_| in_start_view) {
            Some(eye) => self.in_start_view(eye, rng)?,
            None => self.anywhere(rng)?,
        };
        let under = (anchor.at - anchor.normal * 0.5).floor().as_ivec4();
        let is_supported =
            |to: &Direction| to.vector() == anchor.normal || !self.open.contains(under + to.step());
        let is_supported =
            self.cells.honeycomb().is_some() || Direction::ALL.iter().all(is_supported);
        let is_clear = self.is_clear_of_start(anchor.at) && self.is_clear_of_pieces(&anchor);
        (is_clear && is_supported).then_some(anchor)
    }

    fn is_clear_of_pieces(&self, anchor: &Anchor) -> bool {
        let air = (anchor.at + anchor.normal * 0.5).floor().as_ivec4();
        let around = (0..=PIECE_CLEARANCE).flat_map(|far| Direction::ALL.map(|to| to.step() * far));
        !self.grid.has_pieces() || around.into_iter().all(|by| !self.grid.get(air + by).is_piece())
    }

    pub fn is_clear_of_start(&self, at: Vec4) -> bool {
        self.start_eye.is_none_or(|eye| eye.distance(at) > START_CLEARANCE)
    }

    /// A point in the first view, to one side of the way ahead.
    fn in_start_view(&self, eye: Vec4, rng: &mut Pcg32) -> Option<Anchor> {
        let ray = Vec4::new(rng.random_range(-1.0..1.0), rng.random_range(-0.55..0.5), 1.0, 0.0);
        let hit = sight(self.cells, eye, ray, is_opaque);
        let at = eye + ray * hit.distance + Vec4::W * rng.random_range(0.01..0.3);
        ((at.x - eye.x).abs() > 2.5).then_some(Anchor { at, normal: hit.normal })
    }

    /// Whether the voxel at `point` and its eight neighbours are air.
    pub fn has_room_for_light(&self, point: Vec4) -> bool {
        let voxel = point.floor().as_ivec4();
        let steps = Direction::ALL.map(Direction::step).into_iter().chain([IVec4::ZERO]);
        steps
            .into_iter()
            .all(|step| Appearance::of(self.grid.get(voxel + step)) == Appearance::Empty)
    }
}
