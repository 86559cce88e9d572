//! Places on the rock for things to grow from.

use glam::{IVec3, IVec4, Vec4};
use rand::{RngExt, seq::IndexedRandom};
use rand_pcg::Pcg32;
use rules::{
    cave::Grid,
    space::{BitGrid, Direction, set_bits},
};

use super::{
    appearance::Appearance,
    cast::cast,
    texture::{TextureRows, in_row},
};

/// No crystal grows within this many voxels of the eye at the start.
const START_CLEARANCE: f32 = 7.0;

/// A point on a face of the rock.
pub struct Root {
    pub at: Vec4,
    /// The unit normal of the face that it is on.
    pub out: Vec4,
}

pub struct RootFinder<'a> {
    grid: &'a Grid,
    open: &'a BitGrid,
    /// The eye at the start.
    start: Option<Vec4>,
    /// Each row that has air, after the number of air voxels in the rows before it.
    rows: Vec<(usize, IVec3)>,
    /// The number of air voxels.
    pub air: usize,
}

impl<'a> RootFinder<'a> {
    /// Indices of [`Direction::ALL`], repeated by weight. The floor is always in the slice and so
    /// is chosen most, and the walls in w seldom are.
    const WAYS: [usize; 15] = [0, 0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7];

    pub fn new(grid: &'a Grid, open: &'a BitGrid, start: Option<Vec4>) -> Self {
        let mut air = 0;
        let count = |row| {
            let before = air;
            air += open.word(row).count_ones() as usize;
            (before, row)
        };
        let rows = TextureRows::new(open.size()).filter(|&row| open.word(row) != 0);
        Self { grid, open, start, rows: rows.map(count).collect(), air }
    }

    /// The place where a line from a random air voxel, in a random grid direction, meets rock.
    pub fn anywhere(&self, rng: &mut Pcg32) -> Option<Root> {
        let nth = rng.random_range(0..self.air.max(1) as u32) as usize;
        let index = self.rows.partition_point(|&(before, _)| before <= nth).checked_sub(1)?;
        let (before, row) = self.rows[index];
        let mut voxel = in_row(set_bits(self.open.word(row)).nth(nth - before)? as i32, row);
        let way = Direction::ALL[*Self::WAYS.choose(rng)?];
        while self.open.contains(voxel + way.step()) {
            voxel += way.step();
        }
        let on_face = Vec4::from_array(rng.random()) * 0.6 - 0.3;
        let at = voxel.as_vec4() + 0.5 + way.vector() * 0.5 + on_face.reject_from(way.vector());
        Some(Root { at, out: -way.vector() })
    }

    /// A place for crystal: clear of the start, and with rock under it on every side, since on a
    /// narrow ledge it would hang in the air in most of its slices. Not every try finds one.
    pub fn for_crystal(&self, in_sight: bool, rng: &mut Pcg32) -> Option<Root> {
        let root = match self.start.filter(|_| in_sight) {
            Some(eye) => self.in_sight(eye, rng)?,
            None => self.anywhere(rng)?,
        };
        let under = (root.at - root.out * 0.5).floor().as_ivec4();
        let held =
            |to: &Direction| to.vector() == root.out || !self.open.contains(under + to.step());
        (self.is_clear_of_start(root.at) && Direction::ALL.iter().all(held)).then_some(root)
    }

    pub fn is_clear_of_start(&self, at: Vec4) -> bool {
        self.start.is_none_or(|eye| eye.distance(at) > START_CLEARANCE)
    }

    /// A place in the first view, to one side of the way ahead.
    fn in_sight(&self, eye: Vec4, rng: &mut Pcg32) -> Option<Root> {
        let ray = Vec4::new(rng.random_range(-1.0..1.0), rng.random_range(-0.55..0.5), 1.0, 0.0);
        let hit = cast(self.grid, eye, ray);
        let at = eye + ray * hit.distance + Vec4::W * rng.random_range(0.01..0.3);
        ((at.x - eye.x).abs() > 2.5).then_some(Root { at, out: hit.face.vector() })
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
