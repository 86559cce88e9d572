//! Sounds that are heard once. Each world has its own too.

use super::notes::{Note, Notes, pitch};

#[derive(Clone, Copy, Debug)]
pub struct Cue {
    /// Adds the cue's notes. Its second argument is `amount`.
    strike: fn(&mut Notes, f32),
    amount: f32,
}

impl Cue {
    pub const fn new(strike: fn(&mut Notes, f32)) -> Self {
        Self { strike, amount: 0.0 }
    }

    /// For a cue that varies, as a landing does with its speed.
    pub fn with(self, amount: f32) -> Self {
        Self { amount, ..self }
    }

    pub(super) fn strike(self, notes: &mut Notes) {
        (self.strike)(notes, self.amount);
    }
}

pub const WON: Cue = Cue::new(|notes, _| {
    arpeggio(notes, &[0, 3, 5, 7, 8, 10], 0.11, |hz| Note::tone(hz, 0.16, 2.6));
    notes.chime(Note::tone(pitch(12), 0.07, 3.5).after(0.88).panned(-0.3));
    notes.chime(Note::tone(pitch(10), 0.11, 3.5).after(0.88).panned(0.3));
    for (step, pan) in [(-5, 0.0), (-2, -0.5), (2, 0.5), (6, -0.2)] {
        notes.add(Note::tone(pitch(step), 0.09, 4.5).swelling(0.9).panned(pan));
    }
});

/// A menu opens or closes.
pub const CLICK: Cue = Cue::new(|notes, _| notes.chime(Note::tone(pitch(8), 0.09, 0.09)));

/// A blow with a `force` from 0 to 1: the harder, the louder, deeper and longer.
pub fn thud(notes: &mut Notes, force: f32) {
    notes.add(Note::tone(150.0 - 40.0 * force, 0.14 + 0.4 * force, 0.18 + 0.4 * force).bent(0.4));
    notes.add(Note::hiss(520.0, 0.11 + 0.22 * force, 0.14 + 0.25 * force).bent(0.35));
}

/// Chimes `note` on each of the scale's `steps`, `gap` seconds apart, crossing from left to right.
pub fn arpeggio(notes: &mut Notes, steps: &[i32], gap: f32, note: impl Fn(f32) -> Note) {
    for (i, &step) in steps.iter().enumerate() {
        let pan = i as f32 / (steps.len() - 1) as f32 - 0.5;
        notes.chime(note(pitch(step)).after(i as f32 * gap).panned(pan));
    }
}
