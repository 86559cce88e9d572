//! Places on the rock for things to grow from.

use glam::{IVec4, Vec4};
use rand::{RngExt, seq::IndexedRandom};
use rand_pcg::Pcg32;
use rules::{
    cave::{Grid, Voxel},
    space::Direction,
};

use super::{
    cast::cast,
    rock::{Rock, in_row, ones},
};

/// No crystal grows within this many voxels of the eye at the start.
const ELBOW_ROOM: f32 = 7.0;

pub struct Root {
    pub at: Vec4,
    /// The way out of the rock.
    pub out: Vec4,
}

pub struct Roots<'a> {
    grid: &'a Grid,
    rock: &'a Rock,
    /// The eye at the start.
    start: Option<Vec4>,
    /// How much air comes before each row.
    before: Vec<usize>,
    pub air: usize,
}

impl<'a> Roots<'a> {
    /// Indices of [`Direction::ALL`]. Walls in w are seldom in the slice, and the floor always is.
    const WAYS: [usize; 15] = [0, 0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7];

    pub fn new(grid: &'a Grid, rock: &'a Rock, start: Option<Vec4>) -> Self {
        let mut air = 0;
        let mut count = |row: &u64| {
            let before = air;
            air += row.count_zeros() as usize;
            before
        };
        let before = rock.rows.iter().map(&mut count).collect();
        Self { grid, rock, start, before, air }
    }

    /// Where a walk from random air along a random axis ends.
    pub fn anywhere(&self, rng: &mut Pcg32) -> Option<Root> {
        let nth = rng.random_range(0..self.air.max(1) as u32) as usize;
        let index = self.before.partition_point(|&before| before <= nth).checked_sub(1)?;
        let x = ones(!self.rock.rows[index]).nth(nth - self.before[index])?;
        let mut voxel = in_row(x as i32, self.rock.name(index));
        let way = Direction::ALL[*Self::WAYS.choose(rng)?];
        while !self.grid.is_rock(voxel + way.step()) {
            voxel += way.step();
        }
        let on_face = Vec4::from_array(rng.random()) * 0.6 - 0.3;
        let at = voxel.as_vec4() + 0.5 + way.vector() * 0.5 + on_face.reject_from(way.vector());
        Some(Root { at, out: -way.vector() })
    }

    /// A place for crystal: clear of the start, and with rock under it on every side, since on a
    /// narrow ledge it would hang in the air in most of its slices. Not every try finds one.
    pub fn firm(&self, in_sight: bool, rng: &mut Pcg32) -> Option<Root> {
        let root = match self.start.filter(|_| in_sight) {
            Some(eye) => self.in_sight(eye, rng)?,
            None => self.anywhere(rng)?,
        };
        let under = (root.at - root.out * 0.5).floor().as_ivec4();
        let held = |to: &Direction| to.vector() == root.out || self.grid.is_rock(under + to.step());
        let clear = self.start.is_none_or(|eye| eye.distance(root.at) > ELBOW_ROOM);
        (clear && Direction::ALL.iter().all(held)).then_some(root)
    }

    /// A place in the first view, to one side of the way ahead.
    fn in_sight(&self, eye: Vec4, rng: &mut Pcg32) -> Option<Root> {
        let ray = Vec4::new(rng.random_range(-1.0..1.0), rng.random_range(-0.55..0.5), 1.0, 0.0);
        let hit = cast(self.grid, eye, ray);
        let at = eye + ray * hit.distance + Vec4::W * rng.random_range(0.01..0.3);
        ((at.x - eye.x).abs() > 2.5).then_some(Root { at, out: hit.face.vector() })
    }

    /// Whether the voxel at `point` and its eight neighbours are air.
    pub fn is_open(&self, point: Vec4) -> bool {
        let voxel = point.floor().as_ivec4();
        let steps = Direction::ALL.map(Direction::step).into_iter().chain([IVec4::ZERO]);
        steps.into_iter().all(|step| self.grid.get(voxel + step) == Voxel::Air)
    }
}
