//! Lights and motes as 4D balls of glow, and their slices for a frame.

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{
    colours::{Colours, GOAL, HUES},
    sight::Seen,
};
use crate::space::Slice;

/// Motes repeat every this many voxels, and fade out before half as far from the eye.
const MOTE_TILE: f32 = 18.0;
/// A mote shows within this many voxels of the slice.
const MOTE_DEPTH: f32 = 1.0;
const MOTES: usize = 800;
const SPARKS: usize = 36;

/// Brightest at its centre, down to half at `core`, and nothing at all from `radius`.
pub struct Glow {
    pub at: Vec4,
    pub colour: Vec3,
    pub core: f32,
    pub radius: f32,
}

/// `Glow` in `bindings.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct GlowUniform {
    /// The centre of its slice, then that slice's radius.
    ball: Vec4,
    /// The colour there, then its core's radius.
    look: Vec4,
}

impl Glow {
    /// Off the slice a glow is fainter and smaller, and its core blurs into haze.
    pub fn sliced(&self, slice: &Slice) -> Option<Seen<GlowUniform>> {
        let located = slice.locate(self.at);
        let left = 1.0 - (located.w / self.radius).powi(2);
        (left > 0.0).then(|| {
            let (radius, core) = (self.radius * left.sqrt(), self.core.hypot(located.w));
            // From inside, a glow would wash out the whole view.
            let outside = (located.length() / self.radius).clamp(0.3, 1.0);
            let colour = self.colour * outside * left * left * (self.core / core).powi(2);
            let centre = located.truncate();
            let thing = GlowUniform { ball: centre.extend(radius), look: colour.extend(core) };
            Seen { thing, centre, radius }
        })
    }
}

/// Specks that drift in all four dimensions, and so through the slice.
pub struct Motes(Vec<(Vec4, Vec4)>);

impl Motes {
    pub fn new(seed: u64) -> Self {
        let mut rng = Pcg32::seed_from_u64(seed);
        let mut scatter = || Vec4::from_array(rng.random());
        Self((0..MOTES).map(|_| (scatter() * MOTE_TILE, (scatter() - 0.5) * 0.4)).collect())
    }

    /// A mote is a thread along ana, so that it swells and fades over seconds rather than blinks.
    pub fn near(&self, slice: &Slice, time: f32, colours: &Colours) -> impl Iterator<Item = Glow> {
        let Slice { eye, ana, .. } = *slice;
        self.0.iter().enumerate().filter_map(move |(nth, &(start, drift))| {
            let offset = (((start + drift * time - eye) / MOTE_TILE).fract_gl() - 0.5) * MOTE_TILE;
            let distance = offset.length();
            let fade = (MOTE_TILE / 2.0 - distance).min(distance - 0.8).min(1.0);
            let off = offset.dot(ana);
            (fade > 0.0 && off.abs() < MOTE_DEPTH).then(|| Glow {
                at: eye + offset - ana * off,
                colour: (colours.hue(Some(nth % HUES)) + 0.3)
                    * 2.5
                    * fade
                    * (1.0 - (off / MOTE_DEPTH).powi(2)).powi(2),
                core: 0.012 + 0.001 * distance,
                radius: 0.13,
            })
        })
    }
}

/// The sparks that burst from the goal, `won` seconds after a win.
pub fn sparks(goal: Vec4, slice: &Slice, won: f32) -> impl Iterator<Item = Glow> {
    let Slice { eye, right, up, forward, ana } = *slice;
    let from = goal - ana * (goal - eye).dot(ana);
    let mut rng = Pcg32::seed_from_u64(0);
    (0..SPARKS).filter_map(move |_| {
        let [across, rise, ahead, life]: [f32; 4] = rng.random();
        let flight =
            right * (across - 0.5) * 9.0 + up * (rise * 5.5 - 1.5) + forward * (1.5 + ahead * 4.0);
        let fade = (won * 6.0).min(2.0 + 3.0 * life - won).min(1.0);
        (fade > 0.0).then(|| Glow {
            at: from + flight * (1.0 - (-2.0 * won).exp()) - up * 0.08 * won * won,
            colour: (GOAL + 0.1) * 9.0 * fade,
            core: 0.025,
            radius: 0.3,
        })
    })
}
