//! A reverb's echo. fundsp's own reverbs have 32 delay lines, too dear for a browser's main thread.

use fundsp::prelude32::{AudioUnit, U4, allnest_c, delay, fdn, fir, split, stacki};

use super::signal::{BLOCK, Fader, SAMPLE_RATE, STEP, Stereo};

/// Seconds round each loop. No two share a beat.
const LOOPS: [f32; 4] = [0.0893, 0.1217, 0.1571, 0.2111];
/// Seconds in which the echo falls by 60 dB.
const RING: f32 = 3.0;

pub struct Echo {
    reverb: Box<dyn AudioUnit>,
    /// Seconds until the last sound has died away.
    ringing: f32,
    faders: [Fader; 2],
}

impl Echo {
    pub fn new() -> Self {
        let smear = |seconds| allnest_c(0.6, delay(seconds));
        let loops = stacki::<U4, _, _>(|i| {
            let seconds = LOOPS[i as usize];
            let kept = 0.001_f32.powf(seconds / RING);
            // Averaging neighbours dulls the sound a little each time round, as rock does.
            delay(seconds) >> fir((0.5 * kept, 0.5 * kept))
        });
        let smears = smear(0.0071) >> smear(0.0193) >> smear(0.0311);
        let mut reverb = Box::new(smears >> split::<U4>() >> fdn::<U4, _>(loops));
        AudioUnit::set_sample_rate(&mut *reverb, f64::from(SAMPLE_RATE));
        Self { reverb, ringing: 0.0, faders: Default::default() }
    }

    /// Adds the echo of `block` to it. `fed` says whether the block holds any sound, and the
    /// answer whether it now does.
    pub fn play(&mut self, fed: bool, gain: f32, block: &mut Stereo) -> bool {
        if !fed && self.ringing == 0.0 {
            return false;
        }
        self.ringing = if fed { RING } else { (self.ringing - STEP).max(0.0) };
        if !fed && gain == 0.0 {
            self.ringing = 0.0;
        }
        let (mut ears, mut taps) = ([[0.0; BLOCK]; 2], [0.0; 4]);
        for (i, [left, right]) in block.iter().enumerate() {
            self.reverb.tick(&[left + right], &mut taps);
            (ears[0][i], ears[1][i]) = (taps[0] - taps[3], taps[1] - taps[2]);
        }
        let gain = gain * self.ringing.min(1.0);
        for ((fader, ear), pan) in self.faders.iter_mut().zip(ears).zip([-1.0, 1.0]) {
            fader.mix(gain, pan, block, || ear);
        }
        if self.ringing == 0.0 {
            self.reverb.reset();
        }
        true
    }
}
