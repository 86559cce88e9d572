//! Where the lights, shards, gemstone and moss go, from the cave and a seed.

use glam::Vec4;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::cave::LightFile;

use super::{
    anchors::{Anchor, AnchorFinder},
    colours::HUES,
    goal::Goal,
    packed::snap_for_packing,
    shards::Cluster,
};

/// The shader has a 32-bit mask of lights, and keeps the last bit for the wisp. Each pearl takes
/// one of the others.
pub const MOST_LIGHTS: usize = 31;
/// Voxels between any two lights, at least.
const LIGHT_SPACING: f32 = 5.0;
/// The radius in voxels of a light's pool, in a cave with up to [`USUAL_AIR_VOXELS`] voxels of air.
/// A larger cave has no more lights, so its pools grow with the gaps between them.
const POOL_RADIUS: f32 = 8.5;
const USUAL_AIR_VOXELS: f32 = 110_000.0;
/// Each light goes at the candidate furthest from other lights, which spreads them evenly.
const CANDIDATES_PER_LIGHT: usize = 24;
/// Candidates more than this many voxels from any light count as equally far.
const GAP_CAP: f32 = 11.0;
/// Few of a 4D cave's clusters lie in any one slice, so this many are tried in the first view.
const LIGHTS_IN_START_VIEW: usize = 6;
const SMALL_CLUSTERS_IN_START_VIEW: usize = 22;
/// Voxels of air for each small cluster of shards, and for each patch of moss.
const AIR_PER_SMALL_CLUSTER: usize = 150;
const AIR_PER_MOSS: usize = 600;
/// This limits the work in a frame, which tests every cluster against the slice.
const MOST_SMALL_CLUSTERS: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub at: Vec4,
    pub power: f32,
    /// In voxels.
    pub pool_radius: f32,
    /// An index into the palette's hues. The goal's light has `None`, and its own colour.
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

/// What grows from one anchor: a light with its gemstone and shards, a small cluster of shards
/// alone, or moss.
#[derive(Clone, Debug, PartialEq)]
struct Ornament {
    anchor: Vec4,
    light: Option<Light>,
    patch: Option<GrowthPatch>,
    cluster: Option<Cluster>,
}

/// The lights that a cave's file decides, and its seed does not.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Given {
    pub goal: Option<Goal>,
    pub lights: Vec<LightFile>,
}

/// A cave's decoration. None of it blocks the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Furnishing {
    /// The goal's light, if the cave has a goal, then the file's, and then those of the ornaments.
    pub lights: Vec<Light>,
    pub(super) given: Given,
    /// The radius, in voxels, that the ornaments' lights reach.
    pool_radius: f32,
    most_lights: usize,
    ornaments: Vec<Ornament>,
}

impl Furnishing {
    /// Released caves must keep their looks, so the order of the random draws here must not change.
    pub(super) fn new(anchors: &AnchorFinder, given: Given, pearls: usize, seed: u64) -> Self {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let pool_radius = POOL_RADIUS
            * (anchors.air_voxels as f32 / USUAL_AIR_VOXELS).sqrt().sqrt().clamp(1.0, 2.0);
        let mut furnishing = Self::with_given_only(given, pool_radius, MOST_LIGHTS - pearls);
        for nth in furnishing.lights.len()..furnishing.most_lights {
            let candidate = |_| anchors.for_cluster(nth <= LIGHTS_IN_START_VIEW, rng);
            let candidates = (0..CANDIDATES_PER_LIGHT).filter_map(candidate).collect();
            furnishing.add_light(candidates, anchors, rng);
        }
        let small_clusters = (anchors.air_voxels / AIR_PER_SMALL_CLUSTER).min(MOST_SMALL_CLUSTERS);
        for nth in (0..small_clusters).filter(|_| anchors.bears_shards()) {
            if let Some(anchor) = anchors.for_cluster(nth < SMALL_CLUSTERS_IN_START_VIEW, rng) {
                furnishing.add_small_cluster(anchor, rng);
            }
        }
        for _ in 0..anchors.air_voxels / AIR_PER_MOSS {
            if let Some(anchor) = anchors.anywhere(rng) {
                furnishing.add_moss(anchor, rng);
            }
        }
        furnishing
    }

    /// Merges this furnishing of an edited cave with the one from `before` the edit. It takes the
    /// new ornaments where the rock `has_changed`, and the old ones everywhere else.
    pub(super) fn merged_with(
        &self,
        before: &Self,
        anchors: &AnchorFinder,
        has_changed: impl Fn(Vec4) -> bool,
    ) -> Self {
        let mut merged =
            Self::with_given_only(self.given.clone(), self.pool_radius, self.most_lights);
        let new = self.ornaments.iter().filter(|new| has_changed(new.anchor));
        let kept = before.ornaments.iter().filter(|old| {
            !has_changed(old.anchor)
                && (old.cluster.is_none() || anchors.is_clear_of_start(old.anchor))
        });
        // New ornaments go first, so that a new chamber is lit even if the cave had all its lights.
        new.chain(kept).for_each(|ornament| merged.add_if_it_fits(ornament, anchors));
        // Lights that the edit removed are replaced, or each edit would leave the cave darker.
        for spare in self.ornaments.iter().filter(|new| new.light.is_some()) {
            if merged.lights.len() < before.lights.len() {
                merged.add_if_it_fits(spare, anchors);
            }
        }
        merged
    }

    pub fn patches(&self) -> impl Iterator<Item = &GrowthPatch> {
        self.ornaments.iter().filter_map(|ornament| ornament.patch.as_ref())
    }

    /// The points on the rock that clusters of shards grow from.
    pub fn cluster_anchors(&self) -> impl Iterator<Item = Vec4> {
        self.clusters().map(|cluster| cluster.anchor)
    }

    pub(super) fn clusters(&self) -> impl Iterator<Item = &Cluster> {
        self.ornaments.iter().filter_map(|ornament| ornament.cluster.as_ref())
    }

    fn with_given_only(given: Given, pool_radius: f32, most_lights: usize) -> Self {
        let goal = given.goal.map(|goal| Light {
            at: goal.centre,
            power: 2.2,
            pool_radius: pool_radius * 1.15,
            hue: None,
        });
        let placed = given.lights.iter().map(|light| Light {
            at: snap_for_packing(light.at.as_vec4()),
            power: 2.4,
            pool_radius,
            hue: Some(light.hue as usize - 1),
        });
        Self {
            lights: goal.into_iter().chain(placed).collect(),
            given,
            pool_radius,
            most_lights,
            ornaments: Vec::new(),
        }
    }

    fn push(&mut self, ornament: Ornament) {
        self.lights.extend(ornament.light);
        self.ornaments.push(ornament);
    }

    /// Adds an ornament of another furnishing, unless it has a light that does not fit here.
    fn add_if_it_fits(&mut self, ornament: &Ornament, anchors: &AnchorFinder) {
        let light = ornament.light.map(|light| Light { pool_radius: self.pool_radius, ..light });
        if light.is_none_or(|light| self.gap_for_light(light.at, anchors).is_some()) {
            self.push(Ornament { light, ..ornament.clone() });
        }
    }

    fn nearest_light(&self, to: Vec4) -> Option<(f32, &Light)> {
        let gaps = self.lights.iter().map(|light| (light.at.distance(to), light));
        gaps.min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// The distance from `at` to the nearest light, if one more light may hang there.
    fn gap_for_light(&self, at: Vec4, anchors: &AnchorFinder) -> Option<f32> {
        let gap = self.nearest_light(at).map_or(f32::MAX, |(gap, _)| gap);
        (self.lights.len() < self.most_lights
            && gap >= LIGHT_SPACING
            && anchors.has_room_for_light(at))
        .then_some(gap)
    }

    /// Puts a light at whichever of `candidates` is furthest from the others, with a bias toward
    /// floors.
    fn add_light(&mut self, candidates: Vec<Anchor>, anchors: &AnchorFinder, rng: &mut Pcg32) {
        let candidates = candidates.into_iter().filter_map(|anchor| {
            let at = snap_for_packing(anchor.at + anchor.normal * 1.9);
            let gap = self.gap_for_light(at, anchors)?.min(GAP_CAP);
            Some((gap * if anchor.normal == Vec4::Y { 1.2 } else { 1.0 }, at, anchor))
        });
        let Some((_, at, anchor)) = candidates.max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
        let hue = self.lights.len() % HUES;
        let power = rng.random_range(1.3..2.0);
        self.push(Ornament {
            anchor: anchor.at,
            light: Some(Light { at, power, pool_radius: self.pool_radius, hue: Some(hue) }),
            patch: Some(GrowthPatch {
                centre: anchor.at,
                radius: 2.1,
                growth: Growth::Gemstone { hue },
            }),
            cluster: anchors
                .bears_shards()
                .then(|| Cluster::grow(anchor.at, anchor.normal, 3.6, 8, hue, rng)),
        });
    }

    /// Adds a few small shards in the hue of the nearest light, unless that is close or the goal's.
    fn add_small_cluster(&mut self, anchor: Anchor, rng: &mut Pcg32) {
        if let Some((3.5.., &Light { hue: Some(hue), .. })) = self.nearest_light(anchor.at) {
            let length = rng.random_range(1.1..2.2);
            let cluster = Some(Cluster::grow(anchor.at, anchor.normal, length, 4, hue, rng));
            self.push(Ornament { anchor: anchor.at, light: None, patch: None, cluster });
        }
    }

    fn add_moss(&mut self, anchor: Anchor, rng: &mut Pcg32) {
        let radius = rng.random_range(1.6..2.8);
        if self.nearest_light(anchor.at).is_none_or(|(gap, _)| gap > radius + 2.0) {
            let patch = Some(GrowthPatch { centre: anchor.at, radius, growth: Growth::Moss });
            self.push(Ornament { anchor: anchor.at, light: None, patch, cluster: None });
        }
    }
}
