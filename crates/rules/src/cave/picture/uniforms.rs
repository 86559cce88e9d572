//! Everything that the shader is told afresh each frame.

use bytemuck::{Pod, Zeroable};
use glam::{IVec4, Vec3, Vec4};

use super::{
    colours::{Colours, WISP},
    crystals::{ShardUniform, slice_shards},
    glows::{Glow, GlowUniform, Motes, sparks},
    grotto::{Grotto, Light, MOST_LIGHTS},
    sight::{Kind, MOST_SEEN, Sight},
};
use crate::picture::{CameraUniform, Viewpoint};

/// Lights traced in the undressed picture, the goal's among them.
const TRACED: usize = 8;
/// A traced light is at full power once it is this many voxels nearer than the first one left out.
const FADE: f32 = 2.0;

/// What the game wants shown beside the cave itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marks {
    /// Gravity's up. It turns smoothly through a flip.
    pub up: Vec4,
    /// Tint the walls that end a little ana or kata of the slice.
    pub tint_walls: bool,
    /// Mark the floor that has room to flip.
    pub show_room: bool,
    pub wisp: Option<Vec4>,
    /// The least and greatest corners of the box where a flip would land the body.
    pub landing: Option<(Vec4, Vec4)>,
    /// Seconds since the win, or 0.
    pub won: f32,
    /// Reduced motion: nothing moves or flashes by itself.
    pub calm: bool,
}

impl Default for Marks {
    fn default() -> Self {
        Self {
            up: Vec4::Y,
            tint_walls: false,
            show_room: false,
            wisp: None,
            landing: None,
            won: 0.0,
            calm: false,
        }
    }
}

/// `Light` in `bindings.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct LightUniform {
    at: Vec4,
    /// Colour times power, then one over the square of the pool's radius.
    look: Vec4,
}

/// `Traced` in `bindings.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct Traced {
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
    goal: Vec4,
    /// A bit for each light that there is, and for each that is traced.
    shining: u32,
    tracing: u32,
    /// Seconds, held still when calm.
    time: f32,
    won: f32,
    /// How strongly each is shown, from 0 to 1.
    tint: f32,
    room: f32,
    landing: f32,
    flash: f32,
    landing_least: Vec4,
    landing_most: Vec4,
    colours: Colours,
    traced: [Traced; TRACED],
    /// The goal's comes first, and the wisp's last.
    lights: [LightUniform; MOST_LIGHTS + 1],
    sight: Sight,
    glows: [GlowUniform; MOST_SEEN],
    shards: [ShardUniform; MOST_SEEN],
}

impl Uniforms {
    pub(super) fn new(
        size: IVec4,
        grotto: &Grotto,
        motes: &Motes,
        colours: &Colours,
        view: &Viewpoint,
        marks: &Marks,
    ) -> Self {
        let slice = &view.slice;
        let time = if marks.calm { 0.0 } else { view.time };
        let colour = |light: &Light| colours.hue(light.hue) * light.power;

        let mut lights = [LightUniform::zeroed(); MOST_LIGHTS + 1];
        for (uniform, light) in lights.iter_mut().zip(&grotto.lights) {
            *uniform =
                LightUniform { at: light.at, look: colour(light).extend(light.pool.powi(-2)) };
        }
        let mut shining = (1 << grotto.lights.len()) - 1;
        if let Some(at) = marks.wisp {
            lights[MOST_LIGHTS] = LightUniform { at, look: (WISP * 0.3).extend(1.0 / 25.0) };
            shining |= 1 << MOST_LIGHTS;
        }

        let mut traced = [Traced::zeroed(); TRACED];
        for (uniform, (index, share)) in traced.iter_mut().zip(grotto.traced(slice.eye)) {
            let light = &grotto.lights[index];
            *uniform = Traced { at: light.at, colour: colour(light) * share, bit: 1 << index };
        }

        let mut sight = Sight::new(slice, marks.up);
        let goal = grotto.goal.map(|goal| goal.nearest(slice));
        let halos = grotto.lights.iter().map(|light| match (light.hue, goal) {
            (None, Some(at)) => Glow { at, colour: colour(light) * 0.24, core: 1.2, radius: 5.5 },
            _ => Glow { at: light.at, colour: colour(light) * 0.55, core: 0.6, radius: 3.8 },
        });
        let burst = if marks.calm { 0.0 } else { marks.won };
        let sparks = goal.into_iter().flat_map(|goal| sparks(goal, slice, burst));
        let glows = halos.chain(sparks).chain(motes.near(slice, time, colours));
        let glows = sight.admit(Kind::Glow, glows.filter_map(|glow| glow.sliced(slice)));
        let shards = sight.admit(
            Kind::Shard,
            slice_shards(&grotto.clusters, goal, colours, slice, (time, burst)),
        );

        let (landing_least, landing_most) = marks.landing.unwrap_or_default();
        let upright = 1.0 - view.swing;
        Self {
            camera: view.into(),
            size,
            up: marks.up,
            goal: goal.unwrap_or_default(),
            shining,
            tracing: traced.iter().fold(0, |bits, light| bits | light.bit),
            time,
            won: marks.won,
            tint: f32::from(marks.tint_walls) * upright,
            room: f32::from(marks.show_room),
            landing: f32::from(marks.landing.is_some()),
            flash: f32::from(!marks.calm),
            landing_least,
            landing_most,
            colours: *colours,
            traced,
            lights,
            sight,
            glows,
            shards,
        }
    }
}

impl Grotto {
    /// The goal's light and the nearest others, each with its share of full power. A light's share
    /// reaches 0 just as another takes its place, so nothing pops.
    pub fn traced(&self, eye: Vec4) -> Vec<(usize, f32)> {
        let gap = |light: &Light| if light.hue.is_some() { light.at.distance(eye) } else { -FADE };
        let mut nearest: Vec<_> = self.lights.iter().map(gap).enumerate().collect();
        nearest.sort_unstable_by(|a, b| a.1.total_cmp(&b.1));
        let left_out = nearest.get(TRACED).map_or(f32::MAX, |&(_, gap)| gap);
        let share = |(index, gap): (usize, f32)| (index, ((left_out - gap) / FADE).min(1.0));
        nearest.into_iter().take(TRACED).map(share).collect()
    }
}
