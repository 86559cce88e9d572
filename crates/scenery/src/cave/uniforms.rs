//! Everything that the shader is told afresh each frame.

use bytemuck::{Pod, Zeroable};
use glam::{IVec4, Vec3, Vec4};

use super::{
    bins::{BinKind, MOST_BINNED, ViewBins},
    cells::CellsUniform,
    colours::{Colours, WISP_COLOUR},
    furnishing::{Furnishing, Light, MOST_LIGHTS},
    glows::{Glow, Motes, sparks, wisp},
    goal::GoalUniform,
    map::MapUniform,
    membranes::MembranesUniform,
    overlay::{AidsUniform, Overlay},
    packed::PackedPair,
    pieces::PieceScenery,
    shards::{ShardUniform, goal_shards, slice_shards},
    tokens::{PEARL_POOL, PearlPools, Tokens, pearl_colour},
};
use crate::{CameraUniform, Viewpoint};

/// Lights traced in the undecorated picture, the goal's among them.
pub const TRACED_LIGHTS: usize = 8;
/// The wisp's bit among the lights'. It casts no shadows.
pub const WISP_BIT: u32 = 1 << MOST_LIGHTS;
/// A light stores this divided by its pool's radius, which suits the range of a packed number.
pub const POOL_SCALE: f32 = 10.0;
/// A traced light is at full power once it is this many voxels nearer than the first one left out.
const FADE_DISTANCE: f32 = 2.0;

/// `TracedLight` in `bindings.wesl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct TracedLightUniform {
    at: Vec4,
    colour: Vec3,
    /// The light's bit in the masks, or 0 in an unused entry.
    bit: u32,
}

/// `Cave` in `bindings.wesl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Uniforms {
    camera: CameraUniform,
    grid_size: IVec4,
    up: Vec4,
    /// A bit for each entry of `lights` that is in use.
    light_mask: u32,
    /// Seconds. It stays at 0 under reduced motion.
    time: f32,
    /// The code of the eye's voxel or cell, which gives every ray its first leap.
    eye_code: u32,
    /// A bit for each of `lights` that is a pearl's. Like the wisp, they cast no shadows.
    pearl_lights: u32,
    pearl_pools: PearlPools,
    goal: GoalUniform,
    aids: AidsUniform,
    map: MapUniform,
    cells: CellsUniform,
    colours: Colours,
    traced_lights: [TracedLightUniform; TRACED_LIGHTS],
    /// Each light's position; then its colour, and [`POOL_SCALE`] over its pool's radius. The
    /// wisp's comes last.
    lights: [PackedPair; MOST_LIGHTS + 1],
    bins: ViewBins,
    /// The centre and radius of each glow's slice; then its colour and its core's radius.
    glows: [PackedPair; MOST_BINNED],
    shards: [ShardUniform; MOST_BINNED],
    membranes: MembranesUniform,
}

/// What a ray needs, to begin its walk from the eye.
pub(super) struct WalkStart {
    pub grid_size: IVec4,
    /// Of the eye's voxel or cell.
    pub code: u32,
    pub cells: CellsUniform,
}

impl Uniforms {
    pub(super) fn new(
        WalkStart { grid_size, code: eye_code, cells }: WalkStart,
        (furnishing, pieces): (&Furnishing, Option<&PieceScenery>),
        motes: &Motes,
        colours: &Colours,
        view: &Viewpoint,
        overlay: &Overlay,
        map: Option<MapUniform>,
    ) -> Self {
        let slice = &view.slice;
        let time = if overlay.reduced_motion { 0.0 } else { view.time };
        let colour = |light: &Light| colours.hue(light.hue).lerp(Vec3::ONE, 0.04) * light.power;

        let mut lights = [PackedPair::zeroed(); MOST_LIGHTS + 1];
        let pack_light =
            |at, colour: Vec3, pool: f32| PackedPair::new(at, colour.extend(POOL_SCALE / pool));
        for (packed, light) in lights.iter_mut().zip(&furnishing.lights) {
            *packed = pack_light(light.at, colour(light), light.pool_radius);
        }
        let mut light_mask = (1 << furnishing.lights.len()) - 1;
        if let Some(at) = overlay.wisp {
            lights[MOST_LIGHTS] = pack_light(at, WISP_COLOUR * 0.5, 5.0);
            light_mask |= WISP_BIT;
        }

        let pieces = pieces.map(|it| (it, overlay.pieces.as_ref().unwrap_or(&it.at_start)));
        let mut pearl_lights = 0;
        let pearls = pieces.iter().flat_map(|(_, shown)| shown.pearls.iter().flatten());
        for (index, pearl) in (0..MOST_LIGHTS).rev().zip(pearls) {
            lights[index] = pack_light(pearl.at, pearl_colour(pearl) * 1.3, PEARL_POOL);
            pearl_lights |= u32::from(slice.locate(pearl.at).w.abs() < PEARL_POOL) << index;
        }
        let tokens = pieces.map(|(it, shown)| Tokens { shown, pieces: &it.pieces, slice, time });
        let tints = pieces.iter().flat_map(|(it, shown)| {
            it.membranes.iter().map(|membrane| membrane.tint_within(slice.eye, shown))
        });
        let tint = if map.is_none() { tints.sum() } else { Vec3::ZERO };

        let mut traced_lights = [TracedLightUniform::zeroed(); TRACED_LIGHTS];
        for (uniform, (index, share)) in
            traced_lights.iter_mut().zip(furnishing.traced_lights(slice.eye))
        {
            let light = &furnishing.lights[index];
            *uniform =
                TracedLightUniform { at: light.at, colour: colour(light) * share, bit: 1 << index };
        }

        let mut bins = ViewBins::new(view, overlay.up);
        let goal = furnishing.given.goal.map(|goal| goal.drawn_at(slice));
        // With no shards in it, a full halo would be only a smudge.
        let halo = if furnishing.clusters().next().is_some() { 0.55 } else { 0.14 };
        let halos = furnishing.lights.iter().map(|light| match (light.hue, goal) {
            (None, Some(at)) => {
                Glow { at, colour: colour(light) * 0.24, core_radius: 1.2, radius: 5.5 }
            }
            _ => Glow { at: light.at, colour: colour(light) * halo, core_radius: 0.6, radius: 3.8 },
        });
        let burst_seconds = if overlay.reduced_motion { 0.0 } else { overlay.seconds_since_win };
        let sparks = goal.into_iter().flat_map(|goal| sparks(goal, slice, burst_seconds));
        let wisp = overlay.wisp.into_iter().flat_map(|at| wisp(at, slice, time));
        // The map leaves out what only decorates, which from afar is clutter.
        let motes = map.is_none().then(|| motes.near_slice(slice, time, colours));
        let clusters = furnishing.clusters().filter(|_| map.is_none());
        let glows = tokens
            .iter()
            .flat_map(Tokens::halos)
            .chain(halos)
            .chain(sparks)
            .chain(motes.into_iter().flatten());
        let glows = bins
            .insert_visible(BinKind::Glow, wisp.chain(glows.filter_map(|glow| glow.sliced(slice))));
        let goal_shards = goal.into_iter().flat_map(|at| goal_shards(at, time, burst_seconds));
        let tokens = tokens.as_ref().map_or(Vec::new(), Tokens::sliced);
        let shards = slice_shards(clusters, goal_shards, tokens, colours, view, &bins);
        let shards = bins.insert_visible(BinKind::Shard, shards.into_iter());

        Self {
            camera: view.into(),
            grid_size,
            up: overlay.up,
            light_mask,
            time,
            eye_code,
            pearl_lights,
            pearl_pools: pieces.map_or(Zeroable::zeroed(), |(_, shown)| PearlPools::of(shown)),
            goal: goal
                .map_or(GoalUniform::zeroed(), |at| GoalUniform::new(at, slice, time, overlay)),
            aids: AidsUniform::new(overlay, view),
            map: map.unwrap_or(MapUniform::zeroed()),
            cells,
            colours: colours.with_more_haze(tint),
            traced_lights,
            lights,
            membranes: pieces.map_or(Zeroable::zeroed(), |(it, shown)| {
                MembranesUniform::new(&it.membranes, shown, slice.ana)
            }),
            bins,
            glows,
            shards,
        }
    }
}

impl Furnishing {
    /// The goal's light and the nearest others, each with its share of full power. A light's share
    /// reaches 0 just as another takes its place, so no light appears suddenly.
    pub fn traced_lights(&self, eye: Vec4) -> Vec<(usize, f32)> {
        let gap = |light: &Light| {
            if light.hue.is_some() { light.at.distance(eye) } else { -FADE_DISTANCE }
        };
        let mut nearest: Vec<_> = self.lights.iter().map(gap).enumerate().collect();
        nearest.sort_unstable_by(|a, b| a.1.total_cmp(&b.1));
        let cutoff = nearest.get(TRACED_LIGHTS).map_or(f32::MAX, |&(_, gap)| gap);
        let share = |(index, gap): (usize, f32)| (index, ((cutoff - gap) / FADE_DISTANCE).min(1.0));
        nearest.into_iter().take(TRACED_LIGHTS).map(share).collect()
    }
}
