//! Lights and motes as 4D balls of glow, and their slices for a frame.

use glam::{Vec3, Vec4};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::space::Slice;

use super::{
    colours::{Colours, GOAL, HUES, WISP, side_colour},
    packed::PackedPair,
    sight::Sliced,
};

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

impl Glow {
    /// Off the slice a glow is fainter and smaller, and its core blurs into haze.
    pub fn sliced(&self, slice: &Slice) -> Option<Sliced<PackedPair>> {
        let located = slice.locate(self.at);
        let left = 1.0 - (located.w / self.radius).powi(2);
        (left > 0.0).then(|| {
            let (radius, core) = (self.radius * left.sqrt(), self.core.hypot(located.w));
            // From inside, a glow would wash out the whole view.
            let outside = (located.length() / self.radius).clamp(0.3, 1.0);
            let colour = self.colour * outside * left * left * (self.core / core).powi(2);
            ball(located.truncate(), radius, colour, core)
        })
    }
}

/// A glow's slice. With a negative `core` it is a ring, which shows faintly through rock.
fn ball(centre: Vec3, radius: f32, colour: Vec3, core: f32) -> Sliced<PackedPair> {
    Sliced { thing: PackedPair::new(centre.extend(radius), colour.extend(core)), centre, radius }
}

/// The wisp, drawn as if it lay in the slice. Off the slice its heart fades, and its ring widens
/// and takes that side's colour.
pub fn wisp(at: Vec4, slice: &Slice, time: f32) -> [Sliced<PackedPair>; 2] {
    let located = slice.locate(at);
    let (centre, away) = (located.truncate(), (located.w.abs() - 0.4).clamp(0.0, 1.0));
    let outside = (centre.length() - 0.8).clamp(0.0, 1.0);
    let heart = WISP * (7.0 + (time * 3.0).sin()) * (1.0 - 0.85 * away);
    let ring = (WISP * 0.5).lerp(side_colour(located.w) * 1.5, away);
    let radius = 0.3 + 0.012 * centre.length() + 0.05 * located.w.abs().min(6.0);
    [ball(centre, 1.5, heart * outside, 0.06), ball(centre, radius, ring * outside, -1.0)]
}

/// Specks that drift in all four dimensions, each as its place at time 0 and its velocity.
pub struct Motes(Vec<(Vec4, Vec4)>);

impl Motes {
    pub fn new(seed: u64) -> Self {
        let mut rng = Pcg32::seed_from_u64(seed);
        let mut scatter = || Vec4::from_array(rng.random());
        Self((0..MOTES).map(|_| (scatter() * MOTE_TILE, (scatter() - 0.5) * 0.4)).collect())
    }

    /// The motes near the slice. Each is stretched along ana, so that it takes seconds to pass
    /// through.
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
