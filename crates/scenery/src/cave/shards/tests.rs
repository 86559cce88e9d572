//! No shard may hold the eye or fill its view. Shards are read from their uniforms, as in the
//! shader.

use std::collections::HashSet;

use glam::{IVec4, Vec2, Vec4, Vec4Swizzles};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::{
    cave::{Cave, EYE_HEIGHT, Grid, reachable_states},
    level::{self, World, shipped},
    space::{Lens, Slice},
};

use super::*;
use crate::cave::{Scenery, appearance::Appearance};

/// Voxels. It is more than a body can stray from its state: half a voxel on each of three axes.
const LEAST_GAP: f32 = 0.9;
/// Degrees: the narrowest field of view in the settings.
const NARROWEST_VIEW: f32 = 50.0;

/// The distance at which a unit ray, as (right, up, forward), enters the shard. It is 0 from
/// inside.
fn entry(shard: &ShardUniform, ray: Vec3) -> Option<f32> {
    let slabs = |v: Vec4| [v.x + v.yzw(), v.x - v.yzw(), v.yzw() + v.zwy(), v.yzw() - v.zwy()];
    let starts = slabs(shard.eye);
    let rates = slabs(shard.right * ray.x + shard.up * ray.y + shard.forward * ray.z);
    let (mut near, mut far) = (0.0_f32, f32::MAX);
    for (i, half_width) in [shard.tip_ratio, shard.tip_ratio, 1.0, 1.0].into_iter().enumerate() {
        let inverse = (rates[i] + 1e-12).recip();
        let (middle, half) = (-starts[i] * inverse, inverse.abs() * half_width);
        near = near.max((middle - half).max_element());
        far = far.min((middle + half).min_element());
    }
    (near < far).then_some(near)
}

/// A slice that looks straight at the shard's centre, which is where it cuts the most of it.
fn facing(shard: &Shard, eye: Vec4, rng: &mut Pcg32) -> Slice {
    let mut any = || Vec4::from_array(rng.random()) - 0.5;
    let axes = orthonormal([shard.centre - eye, any(), any(), any()]);
    Slice { eye, forward: axes.x_axis, right: axes.y_axis, up: axes.z_axis, ana: axes.w_axis }
}

/// Whether the shard holds the eye, comes close to it, or covers the middles of all the view's
/// edges.
fn crowds_the_eye(shard: &ShardUniform, lens: Lens) -> bool {
    let hit = |screen: Vec2| entry(shard, (screen * lens.tan_half_fov).extend(1.0).normalize());
    hit(Vec2::ZERO).is_some_and(|distance| distance < LEAST_GAP)
        || [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].into_iter().all(|edge| hit(edge).is_some())
}

fn cell(grid: &Grid, voxel: IVec4) -> usize {
    let size = grid.size();
    (voxel.x + size.x * (voxel.y + size.y * (voxel.z + size.z * voxel.w))) as usize
}

/// For each voxel, the eyes of the reachable states in it. Every open voxel also has one at random,
/// since a fall or a flip can carry the eye through it.
fn eyes_by_voxel(cave: &Cave, rng: &mut Pcg32) -> Vec<Vec<Vec4>> {
    let grid = cave.grid();
    let mut eyes = vec![Vec::new(); grid.size().element_product() as usize];
    for voxel in grid.select(|voxel| !Appearance::of(voxel).is_opaque()).points() {
        eyes[cell(grid, voxel)].push(voxel.as_vec4() + Vec4::from_array(rng.random()));
    }
    let mut stances = HashSet::new();
    for state in reachable_states(cave).into_iter().filter(|it| stances.insert(it.stance)) {
        let height = EYE_HEIGHT - cave.lattice().hover();
        let eye = cave.place(state) + (state.stance.up.vector() * height).as_vec4();
        eyes[cell(grid, eye.as_ivec4())].push(eye);
    }
    eyes
}

#[test]
fn no_shard_crowds_the_eye_anywhere_in_a_shipped_cave() {
    let rng = &mut Pcg32::seed_from_u64(1);
    let lens = Lens::new(NARROWEST_VIEW, Vec2::ONE);
    for shipped in shipped::all(World::Cave) {
        let cave = Cave::build(&level::parse(shipped.text).unwrap()).unwrap();
        let (grid, scenery, eyes) = (cave.grid(), Scenery::of(&cave), eyes_by_voxel(&cave, rng));
        let furnishing = scenery.furnishing();
        let decorative = furnishing.clusters().flat_map(|cluster| cluster.shards.clone());
        let goal =
            [0.0, 3.0].map(|time| goal_shards(furnishing.given.goal.unwrap().centre, time, 0.0));
        for shard in decorative.chain(goal.into_iter().flatten()) {
            // From further off, even a full-sized shard is clear of the eye.
            let range = shard.length.max(shard.width * 1.5) + LEAST_GAP;
            let least = (shard.centre - range).as_ivec4().max(IVec4::ZERO);
            let end = ((shard.centre + range).as_ivec4() + 1).min(grid.size());
            let nearby = Grid::positions(least, end).flat_map(|voxel| &eyes[cell(grid, voxel)]);
            for &eye in nearby.filter(|eye| eye.distance(shard.centre) < range) {
                let sliced = shard.sliced(&facing(&shard, eye, rng), Vec3::ONE, 1.0);
                assert!(
                    sliced.is_none_or(|sliced| !crowds_the_eye(&sliced.uniform, lens)),
                    "in {}, at {eye}: {shard:?}",
                    shipped.name
                );
            }
        }
    }
}

#[test]
fn a_shard_grows_smoothly_as_the_eye_leaves_and_is_whole_a_few_voxels_off() {
    let rng = &mut Pcg32::seed_from_u64(2);
    for shard in Cluster::grow(Vec4::ZERO, Vec4::Y, 3.6, 8, 0, rng).shards {
        for _ in 0..50 {
            let away = (Vec4::from_array(rng.random()) - 0.5).normalize();
            let scales = Vec::from_iter((0..=600).map(|step| {
                let slice = facing(&shard, shard.centre + away * step as f32 / 100.0, rng);
                shard.sliced(&slice, Vec3::ONE, 1.0).map_or(0.0, |it| it.radius / shard.length)
            }));
            assert!(scales.array_windows().all(|[a, b]| (-1e-4..0.04).contains(&(b - a))));
            assert!(scales[0] == 0.0 && (scales[600] - 1.0).abs() < 1e-4);
        }
    }
}
