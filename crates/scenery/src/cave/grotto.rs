//! Where the lights, crystals, gemstone and moss go, from the cave and a seed.

use glam::Vec4;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::cave::Grid;

use super::{
    colours::HUES,
    crystals::Cluster,
    goal::Goal,
    packed::snapped,
    rock::Rock,
    roots::{Root, Roots},
};

/// A mask has 32 bits, and the last is the wisp's.
pub const MOST_LIGHTS: usize = 31;
/// Voxels between any two lights, at least.
const LIGHT_SPACING: f32 = 5.0;
/// A pool's radius in a cave with this many voxels of air. A larger cave has no more lights, so its
/// pools grow with the gaps between them.
const POOL: f32 = 8.5;
const USUAL_AIR: f32 = 110_000.0;
/// Each light takes the loneliest of this many places, which spreads them evenly.
const PLACES_TRIED: usize = 24;
/// Places further than this from any light are all as good.
const LONELY: f32 = 11.0;
/// How many of each are tried in sight of the start.
const LIGHTS_IN_SIGHT: usize = 6;
const SPRIGS_IN_SIGHT: usize = 22;
/// Voxels of air for each sprig of crystal, and for each patch of moss.
const AIR_PER_SPRIG: usize = 150;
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
    pub(super) goal: Option<Goal>,
    pub(super) clusters: Vec<Cluster>,
}

impl Grotto {
    /// Few of a 4D cave's crystals lie in any one slice, so the first are grown in sight of `start`.
    pub(super) fn new(grid: &Grid, rock: &Rock, seed: u64, start: Option<Vec4>) -> Self {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let roots = Roots::new(grid, rock, start);
        let goal = Goal::find(grid);
        let pool = POOL * (roots.air as f32 / USUAL_AIR).sqrt().sqrt().clamp(1.0, 2.0);
        let light =
            goal.map(|goal| Light { at: goal.centre, power: 2.2, pool: pool * 1.15, hue: None });
        let mut grotto =
            Self { lights: Vec::from_iter(light), patches: vec![], goal, clusters: vec![] };
        for nth in grotto.lights.len()..MOST_LIGHTS {
            let places: Vec<_> =
                (0..PLACES_TRIED).filter_map(|_| roots.firm(nth <= LIGHTS_IN_SIGHT, rng)).collect();
            grotto.add_light(places, pool, &roots, rng);
        }
        for nth in 0..(roots.air / AIR_PER_SPRIG).min(MOST_SPRIGS) {
            if let Some(root) = roots.firm(nth < SPRIGS_IN_SIGHT, rng) {
                grotto.add_sprig(root, rng);
            }
        }
        for _ in 0..roots.air / AIR_PER_MOSS {
            let Some(root) = roots.anywhere(rng) else { continue };
            let radius = rng.random_range(1.6..2.8);
            if grotto.nearest_light(root.at).is_none_or(|(gap, _)| gap > radius + 2.0) {
                grotto.patches.push(Patch { centre: root.at, radius, growth: Growth::Moss });
            }
        }
        grotto
    }

    fn nearest_light(&self, to: Vec4) -> Option<(f32, &Light)> {
        let gaps = self.lights.iter().map(|light| (light.at.distance(to), light));
        gaps.min_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn add_light(&mut self, places: Vec<Root>, pool: f32, roots: &Roots, rng: &mut Pcg32) {
        let places = places.into_iter().filter_map(|root| {
            let at = snapped(root.at + root.out * 1.9);
            let gap = self.nearest_light(at).map_or(f32::MAX, |(gap, _)| gap);
            let liking = gap.min(LONELY) * if root.out == Vec4::Y { 1.2 } else { 1.0 };
            (gap >= LIGHT_SPACING && roots.is_open(at)).then_some((liking, at, root))
        });
        let Some((_, at, root)) = places.max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
        let hue = self.lights.len() % HUES;
        let power = rng.random_range(1.3..2.0);
        self.lights.push(Light { at, power, pool, hue: Some(hue) });
        self.patches.push(Patch { centre: root.at, radius: 2.1, growth: Growth::Gemstone { hue } });
        self.clusters.push(Cluster::grow(root.at, root.out, 3.6, 8, hue, rng));
    }

    /// A few small shards, in the hue of the light that they grow nearest to.
    fn add_sprig(&mut self, root: Root, rng: &mut Pcg32) {
        if let Some((3.5.., &Light { hue: Some(hue), .. })) = self.nearest_light(root.at) {
            let length = rng.random_range(1.1..2.2);
            self.clusters.push(Cluster::grow(root.at, root.out, length, 4, hue, rng));
        }
    }
}
