//! Where trees grow, and which of them the slice cuts.

use glam::{UVec4, Vec2, Vec3, Vec4};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::lake::{Island, ground};

use super::{
    Uniforms,
    heightfield::Heightfield,
    uniforms::{TREE_BINS, TREES},
    view::{FrameView, smoothstep},
};

/// Metres that a tree reaches ana and kata. It is generous, since a turn into w sweeps the slice
/// along the far shore at tens of metres a second, and thin trees would flicker.
const TREE_DEPTH: f32 = 9.0;
const SHORE_TREES: u32 = 2600;
const SHORE_REMOTENESS: std::ops::Range<f32> = 0.945..1.055;
/// Cubic metres of an island's dry ground for each of its trees.
const ISLAND_VOLUME_PER_TREE: f32 = 70.0;
const HALF_WIDTH_PER_HEIGHT: f32 = 0.38;
const TREES_PER_BIN: usize = 12;
pub const TREE_KINDS: u8 = 16;
/// A tree's kind times this is added to its height, so no tree may be this many metres tall.
pub const TREE_KIND_STEP: f32 = 32.0;

#[derive(Clone, Copy, Debug)]
struct Tree {
    base: Vec4,
    height: f32,
    /// Metres that it reaches ana and kata.
    depth: f32,
    /// Below [`TREE_KINDS`]. `trees.wesl` gives each its look.
    kind: u8,
}

#[derive(Clone, Debug)]
pub struct Woods {
    trees: Vec<Tree>,
}

impl Woods {
    pub fn plant(heights: &Heightfield, islands: &[Island]) -> Self {
        let mut random = Pcg32::seed_from_u64(7);
        let mut trees = Vec::new();
        let mut plant =
            |centre: Vec3, reach: Vec3, out: std::ops::Range<f32>, tallest: f32, depth: f32| {
                let (rise, turn) = (
                    random.random_range(-1.0..1.0_f32),
                    random.random_range(0.0..std::f32::consts::TAU),
                );
                let direction = (Vec2::from_angle(turn) * (1.0 - rise * rise).sqrt()).extend(rise);
                let place = centre + direction * reach * random.random_range(out);
                let base = ground::to_world(place.as_dvec3());
                let (height, kind) =
                    (tallest * random.random_range(0.6..1.0), random.random_range(0..TREE_KINDS));
                if heights.height(base) > 0.8 {
                    trees.push(Tree { base, height, depth, kind });
                }
            };
        for _ in 0..SHORE_TREES {
            plant(Vec3::ZERO, ground::SEMI_AXES.as_vec3(), SHORE_REMOTENESS, 9.5, TREE_DEPTH);
        }
        for island in islands {
            let dry_radius = island.radius as f32 * 0.55;
            for _ in 0..((4.2 * dry_radius.powi(3) / ISLAND_VOLUME_PER_TREE) as u32).clamp(6, 60) {
                plant(
                    island.centre.as_vec3(),
                    Vec3::splat(dry_radius),
                    0.2..1.0,
                    5.0,
                    dry_radius.min(TREE_DEPTH),
                );
            }
        }
        Self { trees }
    }

    /// Lists the trees in the slice, nearest first, and sorts them into bins by bearing.
    pub fn write(&self, view: &FrameView, heights: &Heightfield, out: &mut Uniforms) {
        // The level view is at the waterline, below every tree.
        let swing_scale = smoothstep(0.12, 0.0, view.swing);
        if swing_scale == 0.0 {
            return;
        }
        let eye = view.slice.eye;
        let mut visible: Vec<(f32, Vec4, u8)> = (self.trees.iter())
            .filter_map(|tree| {
                let offset = view.ana_offset(tree.base) / tree.depth;
                if offset.abs() >= 1.0 {
                    return None;
                }
                let place = Vec2::new(
                    (tree.base - eye).dot(view.slice.right),
                    (tree.base - eye).dot(view.ahead),
                );
                if place.y < 0.3 * place.x.abs() {
                    return None;
                }
                let base = view.onto_slice(tree.base);
                let (ground, distance) = (heights.height(base), place.length());
                let inland_scale = smoothstep(0.5, 1.0, ground)
                    * smoothstep(1.07, 1.05, ground::remoteness(ground::from_world(base)) as f32);
                let slice_scale = smoothstep(1.0, 0.6, offset.abs());
                // Trees shrink from the camera rather than fill the view.
                let height = tree.height
                    * slice_scale
                    * inland_scale
                    * swing_scale
                    * smoothstep(3.0, 9.0, distance);
                (height > 0.2)
                    .then(|| (distance, place.extend(ground - 0.2).extend(height), tree.kind))
            })
            .collect();
        visible.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));

        let mut tree_bins = [TreeBin::default(); TREE_BINS];
        for (index, &(distance, tree, kind)) in visible.iter().take(TREES).enumerate() {
            out.trees[index] = tree + Vec4::W * TREE_KIND_STEP * f32::from(kind);
            let (place, height) = (Vec2::new(tree.x, tree.y), tree.w);
            let half = place.perp() * (HALF_WIDTH_PER_HEIGHT * height / distance);
            for bin in &mut tree_bins
                [bin_at(place + half)..=bin_at(place - half).max(bin_at(place + half))]
            {
                bin.add(index, distance - HALF_WIDTH_PER_HEIGHT * height, tree.z + height);
            }
        }
        out.tree_bins = tree_bins.map(TreeBin::packed);
    }
}

/// The bin of a bearing, found with no arctangent. `cast_trees` in the shader must agree.
fn bin_at(place: Vec2) -> usize {
    let turn = place.x / place.abs().element_sum();
    (((turn + 1.0) * TREE_BINS as f32 / 2.0) as usize).min(TREE_BINS - 1)
}

#[derive(Clone, Copy, Default)]
struct TreeBin {
    /// Each tree's index plus 1, so that 0 ends the list.
    tree_numbers: [u8; TREES_PER_BIN],
    count: usize,
    nearest_distance: u16,
    highest_top: u16,
}

impl TreeBin {
    /// Trees come nearest first, so a full bin drops only the most hidden.
    fn add(&mut self, index: usize, distance: f32, top: f32) {
        let Some(slot) = self.tree_numbers.get_mut(self.count) else { return };
        *slot = index as u8 + 1;
        if self.count == 0 {
            self.nearest_distance = distance as u16;
        }
        self.highest_top = self.highest_top.max(top.ceil() as u16);
        self.count += 1;
    }

    fn packed(self) -> UVec4 {
        let [first, second, third]: [u32; 3] = bytemuck::cast(self.tree_numbers);
        UVec4::new(
            first,
            second,
            third,
            u32::from(self.nearest_distance) | u32::from(self.highest_top) << 16,
        )
    }
}
