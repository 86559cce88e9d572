//! Lights and motes as 4D balls of glow, and their slices for a frame.

use glam::{Vec3, Vec4};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::space::Slice;

use super::{
    bins::Sliced,
    colours::{Colours, GOAL_COLOUR, HUES, WISP_COLOUR, side_colour},
    packed::PackedPair,
};

/// Motes repeat every this many voxels, and fade out before half as far from the eye.
const MOTE_PERIOD: f32 = 18.0;
/// A mote shows within this many voxels of the slice.
const MOTE_DEPTH: f32 = 1.0;
const MOTES: usize = 800;
const SPARKS: usize = 36;

/// A glow is brightest at its centre, half as bright at `core_radius`, and dark from `radius`.
pub struct Glow {
    pub at: Vec4,
    pub colour: Vec3,
    pub core_radius: f32,
    pub radius: f32,
}

impl Glow {
    /// Off the slice a glow is fainter and smaller, and its core blurs into haze.
    pub fn sliced(&self, slice: &Slice) -> Option<Sliced<PackedPair>> {
        let located = slice.locate(self.at);
        let falloff = 1.0 - (located.w / self.radius).powi(2);
        // Seen from its core, a glow would tint the whole view, so it fades out just before that.
        let core_fade = (located.length() / self.core_radius - 1.0).min(1.0);
        (falloff > 0.0 && core_fade > 0.0).then(|| {
            let radius = self.radius * falloff.sqrt();
            let core_radius = self.core_radius.hypot(located.w);
            // From inside its radius, a glow at full strength would wash out the view.
            let near_eye_fade = (located.length() / self.radius).clamp(0.3, 1.0) * core_fade;
            let colour = self.colour
                * near_eye_fade
                * falloff
                * falloff
                * (self.core_radius / core_radius).powi(2);
            packed_glow(located.truncate(), radius, colour, core_radius)
        })
    }
}

/// A glow's slice. With a negative `core_radius` it is a ring, which shows faintly through rock.
fn packed_glow(centre: Vec3, radius: f32, colour: Vec3, core_radius: f32) -> Sliced<PackedPair> {
    Sliced {
        uniform: PackedPair::new(centre.extend(radius), colour.extend(core_radius)),
        centre,
        radius,
    }
}

/// The wisp, drawn as if it lay in the slice. Off the slice its core fades, and its ring widens and
/// takes that side's colour.
pub fn wisp(at: Vec4, slice: &Slice, time: f32) -> [Sliced<PackedPair>; 2] {
    let located = slice.locate(at);
    let (centre, off_slice) = (located.truncate(), (located.w.abs() - 0.4).clamp(0.0, 1.0));
    let near_eye_fade = (centre.length() - 0.8).clamp(0.0, 1.0);
    let core_colour = WISP_COLOUR * (7.0 + (time * 3.0).sin()) * (1.0 - 0.85 * off_slice);
    let ring_colour = (WISP_COLOUR * 0.5).lerp(side_colour(located.w) * 1.5, off_slice);
    let radius = 0.3 + 0.012 * centre.length() + 0.05 * located.w.abs().min(6.0);
    [
        packed_glow(centre, 1.5, core_colour * near_eye_fade, 0.06),
        packed_glow(centre, radius, ring_colour * near_eye_fade, -1.0),
    ]
}

/// Specks that drift in all four dimensions, each as its position at time 0 and its velocity.
pub struct Motes(Vec<(Vec4, Vec4)>);

impl Motes {
    pub fn new(seed: u64) -> Self {
        let mut rng = Pcg32::seed_from_u64(seed);
        let mut random_vector = || Vec4::from_array(rng.random());
        Self(
            (0..MOTES)
                .map(|_| (random_vector() * MOTE_PERIOD, (random_vector() - 0.5) * 0.4))
                .collect(),
        )
    }

    /// The motes near the slice. Each is stretched along ana, so that it takes seconds to pass
    /// through.
    pub fn near_slice(
        &self,
        slice: &Slice,
        time: f32,
        colours: &Colours,
    ) -> impl Iterator<Item = Glow> {
        let Slice { eye, ana, .. } = *slice;
        self.0.iter().enumerate().filter_map(move |(nth, &(start, velocity))| {
            let offset =
                (((start + velocity * time - eye) / MOTE_PERIOD).fract_gl() - 0.5) * MOTE_PERIOD;
            let distance = offset.length();
            let fade = (MOTE_PERIOD / 2.0 - distance).min(distance - 0.8).min(1.0);
            let ana_offset = offset.dot(ana);
            (fade > 0.0 && ana_offset.abs() < MOTE_DEPTH).then(|| Glow {
                at: eye + offset - ana * ana_offset,
                colour: (colours.hue(Some(nth % HUES)) + 0.3)
                    * 2.5
                    * fade
                    * (1.0 - (ana_offset / MOTE_DEPTH).powi(2)).powi(2),
                core_radius: 0.012 + 0.001 * distance,
                radius: 0.13,
            })
        })
    }
}

/// The sparks that burst from the goal, `seconds_since_win` seconds after a win.
pub fn sparks(goal: Vec4, slice: &Slice, seconds_since_win: f32) -> impl Iterator<Item = Glow> {
    let Slice { eye, right, up, forward, ana } = *slice;
    let from = goal - ana * (goal - eye).dot(ana);
    let mut rng = Pcg32::seed_from_u64(0);
    (0..SPARKS).filter_map(move |_| {
        let [across, rise, ahead, life]: [f32; 4] = rng.random();
        let flight =
            right * (across - 0.5) * 9.0 + up * (rise * 5.5 - 1.5) + forward * (1.5 + ahead * 4.0);
        let fade = (seconds_since_win * 6.0).min(2.0 + 3.0 * life - seconds_since_win).min(1.0);
        (fade > 0.0).then(|| Glow {
            at: from + flight * (1.0 - (-2.0 * seconds_since_win).exp())
                - up * 0.08 * seconds_since_win * seconds_since_win,
            colour: (GOAL_COLOUR + 0.1) * 9.0 * fade,
            core_radius: 0.025,
            radius: 0.3,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glow_fades_smoothly_to_nothing_before_its_core_holds_the_eye() {
        let glow = Glow { at: Vec4::ZERO, colour: Vec3::ONE, core_radius: 0.6, radius: 3.8 };
        let red_at = |step: i32| {
            let sliced = glow.sliced(&Slice::squared_up(Vec4::Z * step as f32 / 100.0));
            sliced.map_or(0, |sliced| bytemuck::cast::<_, [i16; 8]>(sliced.uniform)[4])
        };
        assert!((0..=60).all(|step| red_at(step) == 0));
        assert!(
            (60..400)
                .all(|step| (0..red_at(400) / 100).contains(&(red_at(step + 1) - red_at(step))))
        );
    }
}
