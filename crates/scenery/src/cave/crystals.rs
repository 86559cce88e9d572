//! Crystals as faceted 4D solids, and their slices for a frame.
//!
//! Every shard is a 24-cell, `|a| + |b| ≤ 1` for each pair of its own coordinates, with the facets
//! at either end of its first axis moved out to `tip`. That makes a prism with a point at each end.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec4, Vec4Swizzles};
use rand::RngExt;
use rand_pcg::Pcg32;
use rules::space::Slice;

use super::{
    colours::{Colours, GOAL},
    sight::{MOST_SEEN, SightBins, Sliced},
};
use crate::Viewpoint;

/// From the goal's middle to its corners, in voxels.
const GOAL_RADIUS: f32 = 1.35;
/// Shards in orbit round the goal.
const ORBITERS: usize = 14;
/// Crystals are not solid, so they shrink away from an eye within this many voxels.
const SHRINK_DISTANCE: f32 = 1.0;
/// The goal shrinks as the eye comes within this many voxels, so that all of it stays in view.
const GOAL_SHRINK_DISTANCE: f32 = 4.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shard {
    centre: Vec4,
    /// Orthonormal columns. The first runs from the middle to a point.
    axes: Mat4,
    /// Voxels from the middle to a point, and to the prism's furthest edge.
    length: f32,
    width: f32,
    /// `length` divided by the length of one pointed end. At 1 there is no prism between the ends.
    tip: f32,
}

/// Shards that spring from one place on the rock.
#[derive(Clone, Debug, PartialEq)]
pub struct Cluster {
    pub root: Vec4,
    /// No shard shows when the slice is further than this from the root.
    radius: f32,
    hue: usize,
    shards: Vec<Shard>,
}

/// `Shard` in `bindings.wgsl`: the eye and the slice's axes in the shard's own coordinates.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct ShardUniform {
    eye: Vec4,
    right: Vec4,
    up: Vec4,
    forward: Vec4,
    /// Colour, then `tip`.
    look: Vec4,
}

impl Cluster {
    pub fn grow(
        root: Vec4,
        out: Vec4,
        length: f32,
        count: usize,
        hue: usize,
        rng: &mut Pcg32,
    ) -> Self {
        let shards = (0..count).map(|nth| {
            let mut scatter = || Vec4::from_array(rng.random()) * 2.0 - 1.0;
            let lean = scatter().reject_from(out) * if nth == 0 { 0.15 } else { 0.55 };
            let axes = orthonormal([out + lean, scatter(), scatter(), scatter()]);
            let tall = length * if nth == 0 { 1.0 } else { rng.random_range(0.45..0.85) };
            // The lower half is buried.
            let centre = root + lean * length * 0.45;
            Shard { centre, axes, length: tall, width: tall * 0.32, tip: 2.6 }
        });
        Self { root, radius: length * 0.8, hue, shards: shards.collect() }
    }
}

impl Shard {
    fn sliced(&self, slice: &Slice, colour: Vec3, size: f32) -> Option<Sliced<ShardUniform>> {
        let located = slice.locate(self.centre);
        let size = ((located.length() - self.length * 0.6) / SHRINK_DISTANCE).min(size);
        // A shard on the rock shortens as its root leaves the slice, or its point would seem to
        // float.
        let rooted = if self.tip > 1.0 { 2.6 * (1.0 - located.w.abs() / self.width) } else { 1.0 };
        let length = self.length * rooted.min(1.0);
        let extent = Vec4::new(length, self.width, self.width, self.width) * size;
        let inward = self.axes.transpose();
        // The shard's extent toward ana is that of one of its vertices: a point, or one of the two
        // kinds of vertex where a point meets the prism.
        let lean = (inward * slice.ana).abs() * extent;
        let shoulder = |out: f32, across: f32| lean.x * (1.0 - out / self.tip) + across * out;
        let reach =
            shoulder(1.0, lean.yzw().max_element()).max(shoulder(0.5, lean.yzw().element_sum()));
        if size < 0.02 || rooted < 0.02 || located.w.abs() >= reach.max(lean.x) {
            return None;
        }
        let scale = Vec4::new(self.tip, 1.0, 1.0, 1.0) / extent;
        let [eye, right, up, forward] =
            [slice.eye - self.centre, slice.right, slice.up, slice.forward]
                .map(|vector| inward * vector * scale);
        Some(Sliced {
            thing: ShardUniform { eye, right, up, forward, look: colour.extend(self.tip) },
            centre: located.truncate(),
            radius: (extent.max_element().powi(2) - located.w.powi(2)).max(0.0).sqrt(),
        })
    }
}

/// The shards that show, the goal's first. Where there are too many, the least prominent shrink
/// smoothly. The level view is for seeing what stops a walk, so it shows only the goal.
pub fn slice_shards<'a>(
    clusters: impl Iterator<Item = &'a Cluster>,
    goal: impl Iterator<Item = Shard>,
    colours: &Colours,
    Viewpoint { slice, swing, .. }: &Viewpoint,
    sight: &SightBins,
) -> Vec<Sliced<ShardUniform>> {
    let goal_size =
        |shard: Shard| (shard.centre.distance(slice.eye) / GOAL_SHRINK_DISTANCE).min(1.0);
    let mut seen: Vec<_> =
        goal.filter_map(|shard| shard.sliced(slice, GOAL, goal_size(shard))).collect();

    let mut grown = Vec::new();
    let is_near =
        |cluster: &&Cluster| (cluster.root - slice.eye).dot(slice.ana).abs() < cluster.radius;
    for cluster in clusters.filter(is_near) {
        let colour = colours.hue(Some(cluster.hue));
        grown.extend(cluster.shards.iter().filter_map(|shard| {
            let seen = shard.sliced(slice, colour, 1.0).filter(|seen| sight.faces(seen))?;
            Some((seen.radius / seen.centre.length(), shard, colour))
        }));
    }
    grown.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
    let room = MOST_SEEN - seen.len();
    let left_out = grown.get(room).map_or(0.0, |&(prominence, ..)| prominence);
    seen.extend(grown.into_iter().take(room).filter_map(|(prominence, shard, colour)| {
        let size = (4.0 * (1.0 - left_out / prominence)).min(1.0 - swing);
        shard.sliced(slice, colour, size)
    }));
    seen
}

/// A star in a slow double rotation: a regular 24-cell with a spike through it along each of its
/// axes, and small ones in orbit. A win spins it up and flings those outward.
pub fn goal_shards(centre: Vec4, time: f32, won: f32) -> impl Iterator<Item = Shard> {
    let burst = 1.0 - (-1.5 * won).exp();
    let time = time + 9.0 * burst;
    let frame = double_rotation(0.4 + time * 0.35, 0.16 * (time * 0.27).sin());
    let gem = move |centre, first: usize, length, width| {
        let [a, b, c, d] = std::array::from_fn(|axis| frame[(first + axis) % 4]);
        let axes = Mat4::from_cols(a, b, c, d);
        Shard { centre, axes, length, width, tip: 1.0 }
    };
    let spikes = (0..4).map(move |axis| gem(centre, axis, [2.2, 3.0][axis % 2], 0.9));
    let orbiters = (0..ORBITERS).map(move |nth| {
        let phase = nth as f32 / ORBITERS as f32 * TAU;
        let [around, over, ..] = double_rotation(phase - time * 0.2, 2.0 * phase + time * 0.3);
        let orbit = (around + over * 0.25) * (2.7 + 5.0 * burst);
        gem(centre + orbit, 1, 0.55, 0.36)
    });
    std::iter::once(gem(centre, 0, GOAL_RADIUS, GOAL_RADIUS)).chain(spikes).chain(orbiters)
}

/// The axes x, y, z and w, turned by one angle in the xz plane and another in the yw plane.
fn double_rotation(xz: f32, yw: f32) -> [Vec4; 4] {
    let ((sin_xz, cos_xz), (sin_yw, cos_yw)) = (xz.sin_cos(), yw.sin_cos());
    [
        Vec4::new(cos_xz, 0.0, sin_xz, 0.0),
        Vec4::new(0.0, cos_yw, 0.0, sin_yw),
        Vec4::new(-sin_xz, 0.0, cos_xz, 0.0),
        Vec4::new(0.0, -sin_yw, 0.0, cos_yw),
    ]
}

/// Gram–Schmidt.
fn orthonormal(mut axes: [Vec4; 4]) -> Mat4 {
    for i in 0..4 {
        let rest = axes[..i].iter().fold(axes[i], |v, &done| v.reject_from_normalized(done));
        axes[i] = rest.normalize_or_zero();
    }
    Mat4::from_cols(axes[0], axes[1], axes[2], axes[3])
}
