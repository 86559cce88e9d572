//! Keeps the mix from clipping. It looks a block ahead and decides once a block, where fundsp's
//! limiter searches its window at every sample.

use std::mem;

use super::signal::{BLOCK, SILENCE, Stereo, ease, peak};

/// No sample is greater than this.
const CEILING: f32 = 0.9;

pub struct Limiter {
    held: Stereo,
    /// Never more than keeps `held` under the ceiling.
    gain: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { held: SILENCE, gain: 1.0 }
    }

    /// Takes a block, and gives the one before it.
    pub fn pass(&mut self, next: Stereo) -> Stereo {
        let mut block = mem::replace(&mut self.held, next);
        let from = self.gain;
        let room = CEILING / peak(&block).max(peak(&next)).max(CEILING);
        self.gain = ease(&mut self.gain, 1.0, 0.25).min(room);
        for (i, frame) in block.iter_mut().enumerate() {
            let gain = from + (self.gain - from) * i as f32 / BLOCK as f32;
            *frame = [frame[0] * gain, frame[1] * gain];
        }
        block
    }
}
