//! Where the lights, crystals, gemstone and moss go, from the cave and a seed.

use glam::{IVec4, Vec4};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use super::{
    cast::inset,
    colours::HUES,
    crystals::Cluster,
    rock::{Rock, in_row, ones},
};
use crate::{
    cave::{Grid, Voxel},
    space::Direction,
};

/// A mask has 32 bits, and the last is the wisp's.
pub const MOST_LIGHTS: usize = 31;
/// Voxels between any two lights, at least.
const LIGHT_SPACING: f32 = 5.0;
/// Each light takes the loneliest of this many places, which spreads them evenly.
const PLACES_TRIED: usize = 12;
/// Voxels of air for each sprig of crystal, and for each patch of moss.
const AIR_PER_SPRIG: usize = 330;
const AIR_PER_MOSS: usize = 600;
/// Every sprig is looked at in every frame.
const MOST_SPRIGS: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub at: Vec4,
    pub power: f32,
    /// The radius of the pool that it lights, in voxels.
    pub pool: f32,
    /// Which of the palette's hues it has. The goal has its own.
    pub hue: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Moss,
    Gemstone { hue: usize },
}

/// A ball in which the rock is overgrown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub centre: Vec4,
    pub radius: f32,
    pub growth: Growth,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grotto {
    /// The goal's comes first, if the cave has a crystal.
    pub lights: Vec<Light>,
    pub patches: Vec<Patch>,
    pub(super) clusters: Vec<Cluster>,
}

/// A place on the rock, and the way out of it.
struct Root {
    at: Vec4,
    out: Vec4,
}

impl Grotto {
    pub(super) fn new(grid: &Grid, rock: &Rock, seed: u64) -> Self {
        let mut rng = Pcg32::seed_from_u64(seed);
        let roots = Roots::new(grid, rock);
        let goal = heart(grid).map(|at| Light { at, power: 2.2, pool: 13.0, hue: None });
        let mut grotto = Self { lights: Vec::from_iter(goal), patches: vec![], clusters: vec![] };
        for _ in grotto.lights.len()..MOST_LIGHTS {
            grotto.add_light(&roots, &mut rng);
        }
        for _ in 0..(roots.air / AIR_PER_SPRIG).min(MOST_SPRIGS) {
            grotto.add_sprig(&roots, &mut rng);
        }
        for _ in 0..roots.air / AIR_PER_MOSS {
            let Some(root) = roots.pick(&mut rng) else { continue };
            let radius = rng.random_range(1.6..2.8);
            if grotto.nearest_light(root.at).is_none_or(|(gap, _)| gap > radius + 2.0) {
                grotto.patches.push(Patch { centre: root.at, radius, growth: Growth::Moss });
            }
        }
        grotto
    }

    pub fn goal(&self) -> Option<&Light> {
        self.lights.first().filter(|light| light.hue.is_none())
    }

    fn nearest_light(&self, to: Vec4) -> Option<(f32, &Light)> {
        let gaps = self.lights.iter().map(|light| (light.at.distance(to), light));
        gaps.min_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn add_light(&mut self, roots: &Roots, rng: &mut Pcg32) {
        let places = (0..PLACES_TRIED).filter_map(|_| roots.pick(rng)).filter_map(|root| {
            let at = root.at + root.out * 1.9;
            let gap = self.nearest_light(at).map_or(f32::MAX, |(gap, _)| gap);
            (gap >= LIGHT_SPACING && roots.is_open(at)).then_some((gap, at, root))
        });
        let Some((_, at, root)) = places.max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
        let hue = self.lights.len() % HUES;
        self.lights.push(Light {
            at,
            power: rng.random_range(1.3..2.0),
            pool: 9.5,
            hue: Some(hue),
        });
        self.patches.push(Patch { centre: root.at, radius: 2.1, growth: Growth::Gemstone { hue } });
        self.clusters.push(Cluster::grow(root.at, root.out, 3.6, 8, hue, rng));
    }

    /// A few small shards, in the hue of the light that they grow nearest to.
    fn add_sprig(&mut self, roots: &Roots, rng: &mut Pcg32) {
        let Some(root) = roots.pick(rng) else { return };
        if let Some((3.0.., &Light { hue: Some(hue), .. })) = self.nearest_light(root.at) {
            let length = rng.random_range(1.3..2.4);
            self.clusters.push(Cluster::grow(root.at, root.out, length, 4, hue, rng));
        }
    }
}

/// The middle of the crystal, or if that is not crystal, the nearest voxel that is.
fn heart(grid: &Grid) -> Option<Vec4> {
    let size = grid.size();
    let strides = IVec4::new(1, size.x, size.x * size.y, size.x * size.y * size.z);
    let centres = || {
        let crystal = grid.voxels().iter().enumerate().filter(|(_, v)| **v == Voxel::Crystal);
        crystal.map(|(index, _)| (IVec4::splat(index as i32) / strides % size).as_vec4() + 0.5)
    };
    let (least, most) = centres().map(|at| (at, at)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
    let middle = least.midpoint(most);
    if grid.get(middle.as_ivec4()) == Voxel::Crystal {
        return Some(inset(middle));
    }
    centres().min_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)))
}

/// Picks places on the rock by setting off from random air.
struct Roots<'a> {
    grid: &'a Grid,
    rock: &'a Rock,
    /// How much air comes before each row.
    before: Vec<usize>,
    air: usize,
}

impl<'a> Roots<'a> {
    /// Indices of [`Direction::ALL`]. Walls in w are seldom in the slice, and the floor always is.
    const WAYS: [usize; 15] = [0, 0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7];

    fn new(grid: &'a Grid, rock: &'a Rock) -> Self {
        let mut air = 0;
        let mut count = |row: &u64| {
            let before = air;
            air += row.count_zeros() as usize;
            before
        };
        let before = rock.rows.iter().map(&mut count).collect();
        Self { grid, rock, before, air }
    }

    fn pick(&self, rng: &mut Pcg32) -> Option<Root> {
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

    /// Whether the voxel at `point` and its eight neighbours are air.
    fn is_open(&self, point: Vec4) -> bool {
        let voxel = point.floor().as_ivec4();
        let steps = Direction::ALL.map(Direction::step).into_iter().chain([IVec4::ZERO]);
        steps.into_iter().all(|step| self.grid.get(voxel + step) == Voxel::Air)
    }
}
