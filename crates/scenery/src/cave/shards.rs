//! Shards: the faceted 4D solids that decorate the rock and make up the goal, and their slices.
//!
//! Every shard is a 24-cell, `|a| + |b| ≤ 1` for each pair of its own coordinates, with the facets
//! at either end of its first axis moved out to `tip_ratio`. That makes a prism with a point at
//! each end.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec4, Vec4Swizzles};
use rand::RngExt;
use rand_pcg::Pcg32;
use rules::{cave::Sign, space::Slice};

use super::{
    bins::{MOST_BINNED, Sliced, ViewBins},
    colours::{Colours, GOAL_COLOUR},
};
use crate::Viewpoint;

/// From the goal's middle to its corners, in voxels.
const GOAL_RADIUS: f32 = 1.35;
/// Shards in orbit round the goal.
const ORBITERS: usize = 14;
/// Shards do not block the player, so they shrink to stay at least this many voxels from the eye.
const EYE_CLEARANCE: f32 = 1.0;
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
    tip_ratio: f32,
}

/// Decorative shards that grow from one point on the rock.
#[derive(Clone, Debug, PartialEq)]
pub struct Cluster {
    pub anchor: Vec4,
    /// No shard shows when the slice is further than this from the anchor.
    radius: f32,
    hue: usize,
    shards: Vec<Shard>,
}

/// `Shard` in `bindings.wesl`: the eye and the slice's axes in the shard's own coordinates.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct ShardUniform {
    eye: Vec4,
    right: Vec4,
    up: Vec4,
    forward: Vec4,
    colour: Vec3,
    tip_ratio: f32,
}

impl ShardUniform {
    /// A key of this sign, or else a pearl. It lies within the unit ball of its own coordinates,
    /// whose axes are the slice's. Its tip is 0 for a pearl, and below that for each sign in turn.
    pub fn token(centre: Vec3, radii: Vec3, colour: Vec3, sign: Option<Sign>) -> Self {
        let [eye, right, up, forward] =
            [-centre, Vec3::X, Vec3::Y, Vec3::Z].map(|vector| (vector / radii).extend(0.0));
        let tip_ratio = sign.map_or(0.0, |sign| -1.0 - sign.index() as f32);
        Self { eye, right, up, forward, colour, tip_ratio }
    }
}

impl Cluster {
    pub fn grow(
        anchor: Vec4,
        normal: Vec4,
        length: f32,
        count: usize,
        hue: usize,
        rng: &mut Pcg32,
    ) -> Self {
        let shards = (0..count).map(|nth| {
            let mut random_vector = || Vec4::from_array(rng.random()) * 2.0 - 1.0;
            let lean = random_vector().reject_from(normal) * if nth == 0 { 0.15 } else { 0.55 };
            let axes =
                orthonormal([normal + lean, random_vector(), random_vector(), random_vector()]);
            let shard_length = length * if nth == 0 { 1.0 } else { rng.random_range(0.45..0.85) };
            // The lower half is buried.
            let centre = anchor + lean * length * 0.45;
            Shard { centre, axes, length: shard_length, width: shard_length * 0.32, tip_ratio: 2.6 }
        });
        Self { anchor, radius: length * 0.8, hue, shards: shards.collect() }
    }
}

impl Shard {
    /// How far the shard reaches from its centre along a unit `direction`, when it reaches `extent`
    /// along its own axes. The furthest vertex is a point, or one of the two kinds of vertex where
    /// a point meets the prism.
    fn reach_along(&self, direction: Vec4, extent: Vec4) -> f32 {
        let lean = (self.axes.transpose() * direction).abs() * extent;
        let shoulder =
            |width: f32, across: f32| lean.x * (1.0 - width / self.tip_ratio) + across * width;
        let shoulders =
            shoulder(1.0, lean.yzw().max_element()).max(shoulder(0.5, lean.yzw().element_sum()));
        shoulders.max(lean.x)
    }

    /// The scale at which the gap to `eye` is [`EYE_CLEARANCE`] plus more than the shard's scaled
    /// width, which keeps a wide shard from filling the view. The gap is measured in 4D, so it holds in
    /// any slice.
    fn largest_scale_near(&self, eye: Vec4) -> f32 {
        let (direction, distance) = (eye - self.centre).normalize_and_length();
        let reach = self.reach_along(direction, Vec4::splat(self.width).with_x(self.length));
        (distance - EYE_CLEARANCE) / (reach + 1.3 * self.width)
    }

    fn sliced(&self, slice: &Slice, colour: Vec3, scale: f32) -> Option<Sliced<ShardUniform>> {
        let located = slice.locate(self.centre);
        let scale = self.largest_scale_near(slice.eye).min(scale);
        // A shard on the rock shortens as its base leaves the slice, or its point would seem to
        // float.
        let length_scale =
            if self.tip_ratio > 1.0 { 2.6 * (1.0 - located.w.abs() / self.width) } else { 1.0 };
        let length = self.length * length_scale.min(1.0);
        let extent = Vec4::new(length, self.width, self.width, self.width) * scale;
        let to_local = self.axes.transpose();
        let is_off_slice = located.w.abs() >= self.reach_along(slice.ana, extent);
        if scale < 0.02 || length_scale < 0.02 || is_off_slice {
            return None;
        }
        let per_extent = Vec4::new(self.tip_ratio, 1.0, 1.0, 1.0) / extent;
        let [eye, right, up, forward] =
            [slice.eye - self.centre, slice.right, slice.up, slice.forward]
                .map(|vector| to_local * vector * per_extent);
        Some(Sliced {
            uniform: ShardUniform { eye, right, up, forward, colour, tip_ratio: self.tip_ratio },
            centre: located.truncate(),
            radius: (extent.max_element().powi(2) - located.w.powi(2)).max(0.0).sqrt(),
        })
    }
}

/// The shards that show, after the `tokens` and with the goal's first. Where there are too many, the least prominent shrink
/// smoothly. The level view is for seeing what stops a walk, so it shows only the goal.
pub fn slice_shards<'a>(
    clusters: impl Iterator<Item = &'a Cluster>,
    goal: impl Iterator<Item = Shard>,
    tokens: Vec<Sliced<ShardUniform>>,
    colours: &Colours,
    Viewpoint { slice, swing, .. }: &Viewpoint,
    bins: &ViewBins,
) -> Vec<Sliced<ShardUniform>> {
    let goal_scale =
        |shard: Shard| (shard.centre.distance(slice.eye) / GOAL_SHRINK_DISTANCE).min(1.0);
    let mut visible = tokens;
    visible.extend(goal.filter_map(|shard| shard.sliced(slice, GOAL_COLOUR, goal_scale(shard))));

    let mut candidates = Vec::new();
    let is_near_slice =
        |cluster: &&Cluster| (cluster.anchor - slice.eye).dot(slice.ana).abs() < cluster.radius;
    for cluster in clusters.filter(is_near_slice) {
        let colour = colours.hue(Some(cluster.hue));
        candidates.extend(cluster.shards.iter().filter_map(|shard| {
            let sliced = shard.sliced(slice, colour, 1.0).filter(|sliced| bins.may_show(sliced))?;
            Some((sliced.radius / sliced.centre.length(), shard, colour))
        }));
    }
    candidates.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
    let free_slots = MOST_BINNED - visible.len();
    let cutoff = candidates.get(free_slots).map_or(0.0, |&(prominence, ..)| prominence);
    visible.extend(candidates.into_iter().take(free_slots).filter_map(
        |(prominence, shard, colour)| {
            let scale = (4.0 * (1.0 - cutoff / prominence)).min(1.0 - swing);
            shard.sliced(slice, colour, scale)
        },
    ));
    visible
}

/// The goal is a star in a slow double rotation: a regular 24-cell with a spike through it along
/// each of its axes, and small shards in orbit. A win spins it up and flings those outward.
pub fn goal_shards(centre: Vec4, time: f32, seconds_since_win: f32) -> impl Iterator<Item = Shard> {
    let burst = 1.0 - (-1.5 * seconds_since_win).exp();
    let time = time + 9.0 * burst;
    let frame = double_rotation(0.4 + time * 0.35, 0.16 * (time * 0.27).sin());
    let shard = move |centre, first: usize, length, width| {
        let [a, b, c, d] = std::array::from_fn(|axis| frame[(first + axis) % 4]);
        let axes = Mat4::from_cols(a, b, c, d);
        Shard { centre, axes, length, width, tip_ratio: 1.0 }
    };
    let spikes = (0..4).map(move |axis| shard(centre, axis, [2.2, 3.0][axis % 2], 0.9));
    let orbiters = (0..ORBITERS).map(move |nth| {
        let phase = nth as f32 / ORBITERS as f32 * TAU;
        let [around, over, ..] = double_rotation(phase - time * 0.2, 2.0 * phase + time * 0.3);
        let orbit = (around + over * 0.25) * (2.7 + 5.0 * burst);
        shard(centre + orbit, 1, 0.55, 0.36)
    });
    std::iter::once(shard(centre, 0, GOAL_RADIUS, GOAL_RADIUS)).chain(spikes).chain(orbiters)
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

#[cfg(test)]
mod tests;
