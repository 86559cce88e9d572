//! Sounds that start, ring and end.

use fundsp::math::{midi_hz, smooth3, xerp};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::signal::{Hiss, STEP, Stereo, Tone};

/// Notes past this many are not started, which bounds the cost of a block.
const MOST_NOTES: usize = 64;
/// The share of its gain at which a note is let go.
const FADED_GAIN: f32 = 0.002;

/// Hertz of a step of the pentatonic scale on D, with 0 just above middle C and 5 to the octave.
pub fn pitch(step: i32) -> f32 {
    let semitones = [0, 2, 4, 7, 9][step.rem_euclid(5) as usize] + 12 * step.div_euclid(5);
    midi_hz((62 + semitones) as f32)
}

/// Times are in seconds.
#[derive(Clone, Copy)]
pub struct Note {
    noisy: bool,
    hz: f32,
    /// The pitch at the end, over that at the start.
    bend: f32,
    gain: f32,
    pan: f32,
    delay: f32,
    attack: f32,
    ring: f32,
}

impl Note {
    pub fn tone(hz: f32, gain: f32, ring: f32) -> Self {
        Self { noisy: false, hz, bend: 1.0, gain, pan: 0.0, delay: 0.0, attack: 0.005, ring }
    }

    pub fn hiss(hz: f32, gain: f32, ring: f32) -> Self {
        Self { noisy: true, ..Self::tone(hz, gain, ring) }
    }

    /// A drop falling into water: the bubble that it leaves rises in pitch.
    pub fn drop(hz: f32, gain: f32) -> Self {
        Self::tone(hz, gain, 0.13).bent(2.2)
    }

    pub fn bent(self, bend: f32) -> Self {
        Self { bend, ..self }
    }

    pub fn panned(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub fn swelling(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    fn overtone(self, ratio: f32, gain: f32, ring: f32) -> Self {
        Self { hz: self.hz * ratio, gain: self.gain * gain, ring: self.ring * ring, ..self }
    }
}

enum Oscillator {
    Tone(Tone),
    Hiss(Hiss),
}

struct Voice {
    note: Note,
    /// Seconds since the note began: negative while it waits.
    age: f32,
    source: Oscillator,
}

impl Voice {
    /// Says whether there is more to come.
    fn play(&mut self, volume: f32, out: &mut Stereo) -> bool {
        self.age += STEP;
        if self.age <= 0.0 {
            return true;
        }
        let Note { hz, bend, gain, pan, attack, ring, .. } = self.note;
        let rise = smooth3((self.age / attack).min(1.0));
        let fall =
            (xerp(1.0, FADED_GAIN, (self.age - attack).max(0.0) / ring) - FADED_GAIN).max(0.0);
        let hz = hz * xerp(1.0, bend, self.age / (attack + ring));
        let gain = volume * gain * rise * fall;
        match &mut self.source {
            Oscillator::Tone(tone) => tone.play(hz, gain, pan, out),
            Oscillator::Hiss(hiss) => hiss.play(hz, gain, pan, out),
        }
        fall > 0.0
    }
}

/// The notes now sounding, and the dice that keep any two from being quite alike.
pub struct Notes {
    voices: Vec<Voice>,
    pub random: Pcg32,
}

impl Notes {
    pub fn new(seed: u64) -> Self {
        Self { voices: Vec::with_capacity(MOST_NOTES), random: Pcg32::seed_from_u64(seed) }
    }

    pub fn add(&mut self, note: Note) {
        if self.voices.len() < MOST_NOTES {
            let source = match note.noisy {
                true => Oscillator::Hiss(Hiss::new(self.random.random(), 1.0)),
                false => Oscillator::Tone(Tone::default()),
            };
            self.voices.push(Voice { note, age: -note.delay, source });
        }
    }

    /// Adds a tone with the overtones of struck glass, less any too high to be soft.
    pub fn chime(&mut self, note: Note) {
        let partials = [note, note.overtone(2.003, 0.28, 0.6), note.overtone(4.01, 0.1, 0.2)];
        for partial in partials.into_iter().filter(|partial| partial.hz < 5000.0) {
            self.add(partial);
        }
    }

    /// Whether something that happens `hz` times a second, at random, happens in this block.
    pub fn chance(&mut self, hz: f32) -> bool {
        self.random.random::<f32>() < hz * STEP
    }

    pub fn is_empty(&self) -> bool {
        self.voices.is_empty()
    }

    pub fn play(&mut self, volume: f32, out: &mut Stereo) {
        self.voices.retain_mut(|voice| voice.play(volume, out));
    }
}
