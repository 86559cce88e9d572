//! Blocks of samples, and the few parts that every sound is made of.
//!
//! Sound only enters a block through a [`Fader`], which never jumps. That is why nothing clicks.

use std::{array, f32::consts::TAU};

use fundsp::prelude32::{
    An, AudioNode, BandpassMode, FixedSvf, LowpassMode, Noise, bandpass_hz, lowpass_hz, noise,
    spline_noise,
};

/// Frames a second. Nothing here is bright enough to need more.
pub const SAMPLE_RATE: u32 = 24_000;
pub const RATE: f32 = SAMPLE_RATE as f32;
/// Frames in a block.
pub const BLOCK: usize = 64;
/// Seconds in a block.
pub const STEP: f32 = BLOCK as f32 / RATE;

pub type Mono = [f32; BLOCK];
/// Frames of (left, right).
pub type Stereo = [[f32; 2]; BLOCK];

pub const SILENCE: Stereo = [[0.0; 2]; BLOCK];

/// Clamps to 0..=1, taking NaN as 0: one NaN would stay in the filters for good.
pub fn share(value: f32) -> f32 {
    if value > 0.0 { value.min(1.0) } else { 0.0 }
}

/// Drifts smoothly between about 0 and 1, turning `hz` times a second, differently for each seed.
pub fn drift(seed: u64, hz: f32, seconds: f64) -> f32 {
    share(0.5 + 0.6 * spline_noise(seed, seconds * f64::from(hz)) as f32)
}

/// Moves `value` one block toward `target`, with a lag in seconds, and does arrive.
pub fn ease(value: &mut f32, target: f32, lag: f32) -> f32 {
    let gap = target - *value;
    *value = if gap.abs() < 1e-3 { target } else { *value + gap * STEP / lag };
    *value
}

pub fn peak(block: &Stereo) -> f32 {
    block.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Gives a node our sample rate.
pub fn at_rate<X: AudioNode>(mut node: An<X>) -> An<X> {
    node.set_sample_rate(f64::from(SAMPLE_RATE));
    node
}

/// The gain of each ear, which slides over a block to wherever it is sent.
#[derive(Default)]
pub struct Fader([f32; 2]);

impl Fader {
    /// Adds `source` to `out`, and does not run it if it would not be heard. `pan` is from −1,
    /// left, to 1.
    pub fn mix(&mut self, gain: f32, pan: f32, out: &mut Stereo, source: impl FnOnce() -> Mono) {
        if gain == 0.0 && self.0 == [0.0; 2] {
            return;
        }
        let [mut left, mut right] = self.0;
        self.0 = [1.0 - pan, 1.0 + pan].map(|side| gain * (side / 2.0).sqrt());
        let steps = [(self.0[0] - left) / BLOCK as f32, (self.0[1] - right) / BLOCK as f32];
        for (frame, sample) in out.iter_mut().zip(&source()) {
            left += steps[0];
            right += steps[1];
            frame[0] += sample * left;
            frame[1] += sample * right;
        }
    }
}

/// A sine wave. It turns a point round a circle, which costs far less than a sine a sample.
#[derive(Default)]
pub struct Tone {
    /// Radians.
    phase: f32,
    fader: Fader,
}

impl Tone {
    pub fn play(&mut self, hz: f32, gain: f32, pan: f32, out: &mut Stereo) {
        self.fader.mix(gain, pan, out, || {
            let turn = hz * TAU / RATE;
            let ((mut y, mut x), (sin, cos)) = (self.phase.sin_cos(), turn.sin_cos());
            self.phase = (self.phase + turn * BLOCK as f32) % TAU;
            let mut samples = [0.0; BLOCK];
            for sample in &mut samples {
                *sample = y;
                (x, y) = (x * cos - y * sin, x * sin + y * cos);
            }
            samples
        });
    }
}

/// Keeps a band of what passes through it, and nothing harsh above that.
pub struct Band {
    band: An<FixedSvf<f32, BandpassMode<f32>>>,
    soften: An<FixedSvf<f32, LowpassMode<f32>>>,
}

impl Band {
    /// A greater `q` gives a narrower band.
    pub fn new(hz: f32, q: f32) -> Self {
        Self { band: at_rate(bandpass_hz(hz, q)), soften: at_rate(lowpass_hz(3000.0, 0.6)) }
    }

    pub fn filter(&mut self, sample: f32) -> f32 {
        self.soften.filter_mono(self.band.filter_mono(sample))
    }
}

/// A band of noise: air, water or grit.
pub struct Hiss {
    noise: An<Noise>,
    band: Band,
    fader: Fader,
}

impl Hiss {
    pub fn new(seed: u32, q: f32) -> Self {
        let mut noise = noise();
        // The seed is a place in one long sequence, so near seeds are moved far apart.
        noise.set_hash(u64::from(seed.reverse_bits()));
        Self { noise, band: Band::new(1000.0, q), fader: Fader::default() }
    }

    pub fn play(&mut self, hz: f32, gain: f32, pan: f32, out: &mut Stereo) {
        // A low band holds less of the noise, so it is raised to match.
        self.fader.mix(gain * (2000.0 / hz).sqrt(), pan, out, || {
            self.band.band.set_center(hz);
            array::from_fn(|_| self.band.filter(self.noise.get_mono()))
        });
    }
}
