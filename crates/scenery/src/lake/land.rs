//! The valley with one course's islands in it, and the bounds that let rays leap over open water.

use glam::Vec4;
use rules::lake::{Island, ground};

use super::{
    Uniforms,
    heightfield::Heightfield,
    hills,
    trees::Woods,
    uniforms::fill_slots,
    view::{FrameView, xzw_and},
};
use crate::Texels;

/// The slope that the march allows for. The few steeper cliffs are too thick to step through.
const STEEPEST_SLOPE: f32 = 3.0;

#[derive(Clone, Debug)]
pub struct Land {
    heights: Heightfield,
    woods: Woods,
    /// Each island's centre, and how far its dry land reaches.
    island_balls: Vec<(Vec4, f32)>,
    /// The highest ground that any island has a part in, in metres.
    highest_island: f32,
}

impl Land {
    pub fn new(valley: &Heightfield, islands: &[Island]) -> Self {
        let mut heights = valley.clone();
        let highest_island =
            islands.iter().map(|island| heights.add_island(island)).fold(0.0, f32::max);
        let bound =
            |island: &Island| (ground::to_world(island.centre), dry_radius(island, islands));
        let island_balls = islands.iter().map(bound).collect();
        Self { woods: Woods::plant(&heights, islands), heights, island_balls, highest_island }
    }

    pub fn texels(&self) -> Texels {
        self.heights.texels()
    }

    pub fn write(&self, view: &FrameView, out: &mut Uniforms) {
        // A slice part way to the level view leans, and can cut a summit while missing its foot.
        let lean = view.slice.ana.y.abs() * self.highest_island;
        let in_slice = self
            .island_balls
            .iter()
            .filter(|(at, reach)| view.ana_offset(*at).abs() < reach + lean);
        out.counts.islands =
            fill_slots(&mut out.islands, in_slice.map(|&(at, reach)| xzw_and(at, reach)));
        out.highest_island = self.highest_island;
        out.highest_land = self.highest_island.max(hills::HIGHEST_HILL);
        out.steepest_slope = STEEPEST_SLOPE;
        self.woods.write(view, &self.heights, out);
    }
}

/// No dry land that `island`, one of `islands`, helps to raise is farther from its centre.
fn dry_radius(island: &Island, islands: &[Island]) -> f32 {
    let touches = |it: &&Island| it.centre.distance(island.centre) < it.radius + island.radius;
    let is_alone = islands.iter().filter(touches).count() == 1
        && ground::is_open(&[], island.centre, island.radius);
    let submerged_share =
        (ground::MEAN_DEPTH - ground::LUMP_HEIGHT) / (ground::MEAN_DEPTH + island.height);
    let share = if is_alone { (1.0 - submerged_share.sqrt()).max(0.0).sqrt() } else { 1.0 };
    // Blending between samples can spread it a little.
    (island.radius * share) as f32 + 0.5
}
