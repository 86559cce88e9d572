//! Everything that the shader is told afresh each frame.

use bytemuck::{Pod, Zeroable};
use glam::{IVec4, Vec3, Vec4};

use super::{
    colours::{Colours, WISP},
    crystals::{ShardUniform, goal_shards, slice_shards},
    furnishing::{Furnishing, Light, MOST_LIGHTS},
    glows::{Glow, Motes, sparks, wisp},
    goal::StarUniform,
    marks::{AidsUniform, Marks},
    packed::PackedPair,
    sight::{BinKind, MOST_SEEN, SightBins},
};
use crate::{CameraUniform, Viewpoint};

/// Lights traced in the undecorated picture, the goal's among them.
pub const TRACED: usize = 8;
/// The wisp's bit among the lights'. It casts no shadows.
pub const WISP_BIT: u32 = 1 << MOST_LIGHTS;
/// A light stores this divided by its pool's radius, which suits the range of a packed number.
pub const POOL_SCALE: f32 = 10.0;
/// A traced light is at full power once it is this many voxels nearer than the first one left out.
const FADE: f32 = 2.0;

/// `Traced` in `bindings.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct TracedUniform {
    at: Vec4,
    colour: Vec3,
    /// The light's bit in the masks, or 0 in a spare place.
    bit: u32,
}

/// `Cave` in `bindings.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Uniforms {
    camera: CameraUniform,
    size: IVec4,
    up: Vec4,
    /// A bit for each entry of `lights` that is in use.
    shining: u32,
    /// Seconds, held still when calm.
    time: f32,
    /// The leap box of the eye's voxel.
    eye_word: u32,
    /// Padding to 16 bytes.
    spare: u32,
    star: StarUniform,
    aids: AidsUniform,
    colours: Colours,
    traced: [TracedUniform; TRACED],
    /// Each light's place; then its colour, and [`POOL_SCALE`] over its pool's radius. The wisp's
    /// comes last.
    lights: [PackedPair; MOST_LIGHTS + 1],
    sight: SightBins,
    /// The centre and radius of each glow's slice; then its colour and its core's radius.
    glows: [PackedPair; MOST_SEEN],
    shards: [ShardUniform; MOST_SEEN],
}

impl Uniforms {
    pub(super) fn new(
        (size, eye_word): (IVec4, u32),
        furnishing: &Furnishing,
        motes: &Motes,
        colours: &Colours,
        view: &Viewpoint,
        marks: &Marks,
    ) -> Self {
        let slice = &view.slice;
        let time = if marks.calm { 0.0 } else { view.time };
        let colour = |light: &Light| colours.hue(light.hue).lerp(Vec3::ONE, 0.04) * light.power;

        let mut lights = [PackedPair::zeroed(); MOST_LIGHTS + 1];
        let pooled =
            |at, colour: Vec3, pool: f32| PackedPair::new(at, colour.extend(POOL_SCALE / pool));
        for (packed, light) in lights.iter_mut().zip(&furnishing.lights) {
            *packed = pooled(light.at, colour(light), light.pool);
        }
        let mut shining = (1 << furnishing.lights.len()) - 1;
        if let Some(at) = marks.wisp {
            lights[MOST_LIGHTS] = pooled(at, WISP * 0.5, 5.0);
            shining |= WISP_BIT;
        }

        let mut traced = [TracedUniform::zeroed(); TRACED];
        for (uniform, (index, share)) in traced.iter_mut().zip(furnishing.traced(slice.eye)) {
            let light = &furnishing.lights[index];
            *uniform =
                TracedUniform { at: light.at, colour: colour(light) * share, bit: 1 << index };
        }

        let mut sight = SightBins::new(view, marks.up);
        let goal = furnishing.goal.map(|goal| goal.nearest(slice));
        let halos = furnishing.lights.iter().map(|light| match (light.hue, goal) {
            (None, Some(at)) => Glow { at, colour: colour(light) * 0.24, core: 1.2, radius: 5.5 },
            _ => Glow { at: light.at, colour: colour(light) * 0.55, core: 0.6, radius: 3.8 },
        });
        let burst = if marks.calm { 0.0 } else { marks.won };
        let sparks = goal.into_iter().flat_map(|goal| sparks(goal, slice, burst));
        let wisp = marks.wisp.into_iter().flat_map(|at| wisp(at, slice, time));
        let glows = halos.chain(sparks).chain(motes.near(slice, time, colours));
        let glows =
            sight.admit(BinKind::Glow, wisp.chain(glows.filter_map(|glow| glow.sliced(slice))));
        let star = goal.into_iter().flat_map(|at| goal_shards(at, time, burst));
        let shards = slice_shards(furnishing.clusters(), star, colours, view, &sight);
        let shards = sight.admit(BinKind::Shard, shards.into_iter());

        Self {
            camera: view.into(),
            size,
            up: marks.up,
            shining,
            time,
            eye_word,
            spare: 0,
            star: goal.map_or(StarUniform::zeroed(), |at| StarUniform::new(at, slice, time, marks)),
            aids: AidsUniform::new(marks, view),
            colours: *colours,
            traced,
            lights,
            sight,
            glows,
            shards,
        }
    }
}

impl Furnishing {
    /// The goal's light and the nearest others, each with its share of full power. A light's share
    /// reaches 0 just as another takes its place, so no light appears suddenly.
    pub fn traced(&self, eye: Vec4) -> Vec<(usize, f32)> {
        let gap = |light: &Light| if light.hue.is_some() { light.at.distance(eye) } else { -FADE };
        let mut nearest: Vec<_> = self.lights.iter().map(gap).enumerate().collect();
        nearest.sort_unstable_by(|a, b| a.1.total_cmp(&b.1));
        let left_out = nearest.get(TRACED).map_or(f32::MAX, |&(_, gap)| gap);
        let share = |(index, gap): (usize, f32)| (index, ((left_out - gap) / FADE).min(1.0));
        nearest.into_iter().take(TRACED).map(share).collect()
    }
}
