//! Where trees grow, and which of them the slice cuts.

use glam::{UVec4, Vec2, Vec3, Vec4};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::lake::{Island, ground};

use super::{
    Uniforms,
    heightfield::Heightfield,
    uniforms::{GROVES, TREES},
    view::{FrameView, ease},
};

/// Metres that a tree reaches ana and kata. It is generous, since a turn into w sweeps the slice
/// along the far shore at tens of metres a second, and thin trees would flicker.
const DEPTH: f32 = 9.0;
const SHORE_TREES: u32 = 2600;
/// Remoteness.
const SHORE: std::ops::Range<f32> = 0.945..1.055;
/// Cubic metres of an island's dry ground for each of its trees.
const ISLAND_ROOM: f32 = 70.0;
/// Half a tree's width, in heights.
const SPREAD: f32 = 0.38;
const GROVE_TREES: usize = 12;
pub const TREE_KINDS: u8 = 16;
/// A tree's kind times this is added to its height, so no tree may be this many metres tall.
pub const TREE_KIND_STEP: f32 = 32.0;

#[derive(Clone, Copy, Debug)]
struct Tree {
    root: Vec4,
    height: f32,
    /// The ana and kata that it reaches.
    depth: f32,
    /// Below [`TREE_KINDS`]. `trees.wgsl` gives each its look.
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
                let root = ground::to_world(place.as_dvec3());
                let (height, kind) =
                    (tallest * random.random_range(0.6..1.0), random.random_range(0..TREE_KINDS));
                if heights.height(root) > 0.8 {
                    trees.push(Tree { root, height, depth, kind });
                }
            };
        for _ in 0..SHORE_TREES {
            plant(Vec3::ZERO, ground::SEMI_AXES.as_vec3(), SHORE, 9.5, DEPTH);
        }
        for island in islands {
            let dry = island.radius as f32 * 0.55;
            for _ in 0..((4.2 * dry.powi(3) / ISLAND_ROOM) as u32).clamp(6, 60) {
                plant(island.centre.as_vec3(), Vec3::splat(dry), 0.2..1.0, 5.0, dry.min(DEPTH));
            }
        }
        Self { trees }
    }

    /// Lists the trees in the slice, nearest first, and sorts them into groves by bearing.
    pub fn write(&self, view: &FrameView, heights: &Heightfield, out: &mut Uniforms) {
        // The level view is at the waterline, below every root.
        let standing = ease(0.12, 0.0, view.swing);
        if standing == 0.0 {
            return;
        }
        let eye = view.slice.eye;
        let mut seen: Vec<(f32, Vec4, u8)> = (self.trees.iter())
            .filter_map(|tree| {
                let offset = view.off_slice(tree.root) / tree.depth;
                if offset.abs() >= 1.0 {
                    return None;
                }
                let place = Vec2::new(
                    (tree.root - eye).dot(view.slice.right),
                    (tree.root - eye).dot(view.ahead),
                );
                if place.y < 0.3 * place.x.abs() {
                    return None;
                }
                let root = view.onto_slice(tree.root);
                let (ground, distance) = (heights.height(root), place.length());
                let inland = ease(0.5, 1.0, ground)
                    * ease(1.07, 1.05, ground::remoteness(ground::from_world(root)) as f32);
                let cut = ease(1.0, 0.6, offset.abs());
                // Trees shrink from the camera rather than fill the view.
                let height = tree.height * cut * inland * standing * ease(3.0, 9.0, distance);
                (height > 0.2)
                    .then(|| (distance, place.extend(ground - 0.2).extend(height), tree.kind))
            })
            .collect();
        seen.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));

        let mut groves = [Grove::default(); GROVES];
        for (index, &(distance, tree, kind)) in seen.iter().take(TREES).enumerate() {
            out.trees[index] = tree + Vec4::W * TREE_KIND_STEP * f32::from(kind);
            let (place, height) = (Vec2::new(tree.x, tree.y), tree.w);
            let half = place.perp() * (SPREAD * height / distance);
            for grove in &mut groves
                [grove_at(place + half)..=grove_at(place - half).max(grove_at(place + half))]
            {
                grove.add(index, distance - SPREAD * height, tree.z + height);
            }
        }
        out.groves = groves.map(Grove::packed);
    }
}

/// As in `cast_trees`: a bearing that needs no arctangent.
fn grove_at(place: Vec2) -> usize {
    let turn = place.x / place.abs().element_sum();
    (((turn + 1.0) * GROVES as f32 / 2.0) as usize).min(GROVES - 1)
}

#[derive(Clone, Copy, Default)]
struct Grove {
    names: [u8; GROVE_TREES],
    count: usize,
    nearest: u16,
    tallest: u16,
}

impl Grove {
    /// Trees come nearest first, so a full grove drops only the most hidden.
    fn add(&mut self, index: usize, distance: f32, top: f32) {
        let Some(name) = self.names.get_mut(self.count) else { return };
        *name = index as u8 + 1;
        if self.count == 0 {
            self.nearest = distance as u16;
        }
        self.tallest = self.tallest.max(top.ceil() as u16);
        self.count += 1;
    }

    fn packed(self) -> UVec4 {
        let [first, second, third]: [u32; 3] = bytemuck::cast(self.names);
        UVec4::new(first, second, third, u32::from(self.nearest) | u32::from(self.tallest) << 16)
    }
}
