//! A slow chord whose notes come and go on their own, so that it never repeats.

use super::{
    notes::pitch,
    signal::{Stereo, Tone, drift},
};

pub struct Chord(Vec<(f32, Tone)>);

impl Chord {
    /// `steps` are the chord's notes, as steps of the scale.
    pub fn new(steps: &[i32]) -> Self {
        Self(steps.iter().map(|&step| (pitch(step), Tone::default())).collect())
    }

    pub fn play(&mut self, seconds: f64, gain: f32, out: &mut Stereo) {
        for (hz, tone) in &mut self.0 {
            let seed = *hz as u64;
            let swell = (drift(seed, 0.13, seconds) * 1.4 - 0.4).max(0.0).powi(2);
            let pan = drift(seed + 1, 0.07, seconds) * 1.2 - 0.6;
            // The ear favours high notes, so they are played softer.
            tone.play(*hz, gain * swell * (200.0 / *hz).sqrt(), pan, out);
        }
    }
}
