//! Where the lights, crystals, gemstone and moss go, from the cave and a seed.

use glam::Vec4;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{
    colours::HUES,
    crystals::Cluster,
    goal::Goal,
    packed::snapped,
    roots::{Root, RootFinder},
};

/// The shader has a 32-bit mask of lights, and keeps the last bit for the wisp.
pub const MOST_LIGHTS: usize = 31;
/// Voxels between any two lights, at least.
const LIGHT_SPACING: f32 = 5.0;
/// The radius in voxels of a light's pool, in a cave with up to [`USUAL_AIR`] voxels of air. A
/// larger cave has no more lights, so its pools grow with the gaps between them.
const POOL: f32 = 8.5;
const USUAL_AIR: f32 = 110_000.0;
/// Each light takes the furthest from other lights of this many places, which spreads them evenly.
const PLACES_TRIED: usize = 24;
/// Places more than this many voxels from any light count as equally far.
const WIDE_GAP: f32 = 11.0;
/// Few of a 4D cave's crystals lie in any one slice, so this many are tried in sight of the start.
const LIGHTS_IN_SIGHT: usize = 6;
const SPRIGS_IN_SIGHT: usize = 22;
/// Voxels of air for each sprig of crystal, and for each patch of moss.
const AIR_PER_SPRIG: usize = 150;
const AIR_PER_MOSS: usize = 600;
/// A limit on the work in a frame, which tests every sprig against the slice.
const MOST_SPRIGS: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub at: Vec4,
    pub power: f32,
    /// The radius of the pool that it lights, in voxels.
    pub pool: f32,
    /// Which of the palette's hues it has. None for the goal, which has its own colour.
    pub hue: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Moss,
    Gemstone { hue: usize },
}

/// A ball in which the rock is overgrown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GrowthPatch {
    pub centre: Vec4,
    pub radius: f32,
    pub growth: Growth,
}

/// All that grows from one place on the rock: a light with its gemstone and crystals, a sprig of
/// crystals alone, or moss.
#[derive(Clone, Debug, PartialEq)]
struct Ornament {
    root: Vec4,
    light: Option<Light>,
    patch: Option<GrowthPatch>,
    cluster: Option<Cluster>,
}

/// A cave's decoration. None of it is solid.
#[derive(Clone, Debug, PartialEq)]
pub struct Furnishing {
    /// The goal's light, if the cave has a crystal, and then those of the ornaments.
    pub lights: Vec<Light>,
    pub(super) goal: Option<Goal>,
    /// The radius, in voxels, that the ornaments' lights reach.
    pool: f32,
    ornaments: Vec<Ornament>,
}

impl Furnishing {
    /// Released caves must keep their looks, so the order of the random draws here must not change.
    pub(super) fn new(roots: &RootFinder, goal: Option<Goal>, seed: u64) -> Self {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let pool = POOL * (roots.air as f32 / USUAL_AIR).sqrt().sqrt().clamp(1.0, 2.0);
        let mut furnishing = Self::bare(goal, pool);
        for nth in furnishing.lights.len()..MOST_LIGHTS {
            let place = |_| roots.for_crystal(nth <= LIGHTS_IN_SIGHT, rng);
            let places = (0..PLACES_TRIED).filter_map(place).collect();
            furnishing.add_light(places, roots, rng);
        }
        for nth in 0..(roots.air / AIR_PER_SPRIG).min(MOST_SPRIGS) {
            if let Some(root) = roots.for_crystal(nth < SPRIGS_IN_SIGHT, rng) {
                furnishing.add_sprig(root, rng);
            }
        }
        for _ in 0..roots.air / AIR_PER_MOSS {
            if let Some(root) = roots.anywhere(rng) {
                furnishing.add_moss(root, rng);
            }
        }
        furnishing
    }

    /// Merges this furnishing of an edited cave with the one from `before` the edit. It takes the
    /// new ornaments where the rock `has_changed`, and the old ones everywhere else.
    pub(super) fn merged_with(
        &self,
        before: &Self,
        roots: &RootFinder,
        has_changed: impl Fn(Vec4) -> bool,
    ) -> Self {
        let mut merged = Self::bare(self.goal, self.pool);
        let new = self.ornaments.iter().filter(|new| has_changed(new.root));
        let kept = before.ornaments.iter().filter(|old| {
            !has_changed(old.root) && (old.cluster.is_none() || roots.is_clear_of_start(old.root))
        });
        // The new come first, so that a new chamber is lit even if the cave had all its lights.
        new.chain(kept).for_each(|ornament| merged.adopt(ornament, roots));
        // Lights that the edit removed are replaced, or each edit would leave the cave darker.
        for spare in self.ornaments.iter().filter(|new| new.light.is_some()) {
            if merged.lights.len() < before.lights.len() {
                merged.adopt(spare, roots);
            }
        }
        merged
    }

    pub fn patches(&self) -> impl Iterator<Item = &GrowthPatch> {
        self.ornaments.iter().filter_map(|ornament| ornament.patch.as_ref())
    }

    /// The places on the rock that crystals grow from.
    pub fn crystal_roots(&self) -> impl Iterator<Item = Vec4> {
        self.clusters().map(|cluster| cluster.root)
    }

    pub(super) fn clusters(&self) -> impl Iterator<Item = &Cluster> {
        self.ornaments.iter().filter_map(|ornament| ornament.cluster.as_ref())
    }

    fn bare(goal: Option<Goal>, pool: f32) -> Self {
        let light =
            goal.map(|goal| Light { at: goal.centre, power: 2.2, pool: pool * 1.15, hue: None });
        Self { lights: Vec::from_iter(light), goal, pool, ornaments: Vec::new() }
    }

    fn push(&mut self, ornament: Ornament) {
        self.lights.extend(ornament.light);
        self.ornaments.push(ornament);
    }

    /// Adds an ornament of another furnishing, unless it has a light for which there is no place.
    fn adopt(&mut self, ornament: &Ornament, roots: &RootFinder) {
        let light = ornament.light.map(|light| Light { pool: self.pool, ..light });
        if light.is_none_or(|light| self.gap_for_light(light.at, roots).is_some()) {
            self.push(Ornament { light, ..ornament.clone() });
        }
    }

    fn nearest_light(&self, to: Vec4) -> Option<(f32, &Light)> {
        let gaps = self.lights.iter().map(|light| (light.at.distance(to), light));
        gaps.min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// The distance from `at` to the nearest light, if one more light may hang there.
    fn gap_for_light(&self, at: Vec4, roots: &RootFinder) -> Option<f32> {
        let gap = self.nearest_light(at).map_or(f32::MAX, |(gap, _)| gap);
        (self.lights.len() < MOST_LIGHTS && gap >= LIGHT_SPACING && roots.has_room_for_light(at))
            .then_some(gap)
    }

    /// Puts a light at whichever of `places` is furthest from the others, with a bias toward
    /// floors.
    fn add_light(&mut self, places: Vec<Root>, roots: &RootFinder, rng: &mut Pcg32) {
        let places = places.into_iter().filter_map(|root| {
            let at = snapped(root.at + root.out * 1.9);
            let gap = self.gap_for_light(at, roots)?.min(WIDE_GAP);
            Some((gap * if root.out == Vec4::Y { 1.2 } else { 1.0 }, at, root))
        });
        let Some((_, at, root)) = places.max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
        let hue = self.lights.len() % HUES;
        let power = rng.random_range(1.3..2.0);
        self.push(Ornament {
            root: root.at,
            light: Some(Light { at, power, pool: self.pool, hue: Some(hue) }),
            patch: Some(GrowthPatch {
                centre: root.at,
                radius: 2.1,
                growth: Growth::Gemstone { hue },
            }),
            cluster: Some(Cluster::grow(root.at, root.out, 3.6, 8, hue, rng)),
        });
    }

    /// A few small shards, in the hue of the light that they grow nearest to.
    fn add_sprig(&mut self, root: Root, rng: &mut Pcg32) {
        if let Some((3.5.., &Light { hue: Some(hue), .. })) = self.nearest_light(root.at) {
            let length = rng.random_range(1.1..2.2);
            let cluster = Some(Cluster::grow(root.at, root.out, length, 4, hue, rng));
            self.push(Ornament { root: root.at, light: None, patch: None, cluster });
        }
    }

    fn add_moss(&mut self, root: Root, rng: &mut Pcg32) {
        let radius = rng.random_range(1.6..2.8);
        if self.nearest_light(root.at).is_none_or(|(gap, _)| gap > radius + 2.0) {
            let patch = Some(GrowthPatch { centre: root.at, radius, growth: Growth::Moss });
            self.push(Ornament { root: root.at, light: None, patch, cluster: None });
        }
    }
}
