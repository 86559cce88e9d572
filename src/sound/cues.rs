//! The notes of each cue.

use rand::RngExt;

use super::{
    Cue,
    notes::{Note, Notes, pitch},
    signal::share,
};

/// Voxels a second of the hardest landing.
const HARDEST: f32 = 30.0;
/// Buoys climb three octaves, and then start again.
const BUOY_STEPS: usize = 15;

pub fn strike(cue: Cue, notes: &mut Notes) {
    match cue {
        Cue::Footstep => {
            let (vary, pan) =
                (notes.dice.random_range(0.85..1.2), notes.dice.random_range(-0.2..0.2));
            notes.add(Note::tone(150.0 * vary, 0.11, 0.12).bent(0.55).panned(pan));
            notes.add(Note::hiss(650.0 * vary, 0.16, 0.11).bent(0.6).panned(pan));
            notes.add(Note::hiss(1900.0 * vary, 0.05, 0.09).after(0.035).panned(pan));
        }
        Cue::Landing { speed } => {
            let force = share(speed / HARDEST);
            thud(notes, force);
            notes.add(Note::hiss(1800.0, 0.07 * force, 0.5).swelling(0.04).after(0.04).bent(0.6));
        }
        Cue::Flip => {
            notes.add(Note::hiss(260.0, 0.13, 0.5).swelling(0.22).bent(7.0).panned(-0.5));
            notes.add(Note::hiss(1300.0, 0.1, 0.6).swelling(0.2).after(0.2).bent(0.2).panned(0.5));
            run(notes, &[0, 3, 5, 8], 0.085, |hz| Note::tone(hz, 0.09, 1.1).swelling(0.03));
        }
        Cue::Refused => {
            for (step, delay) in [(-1, 0.0), (-3, 0.11)] {
                notes.chime(Note::tone(pitch(step), 0.2, 0.22).bent(0.96).after(delay));
            }
        }
        Cue::Undo => {
            notes.add(Note::hiss(1600.0, 0.07, 0.15).swelling(0.24).bent(0.2));
            run(notes, &[8, 5, 3], 0.08, |hz| Note::tone(hz, 0.1, 0.4).swelling(0.08));
        }
        Cue::Won => {
            run(notes, &[0, 3, 5, 7, 8, 10], 0.11, |hz| Note::tone(hz, 0.16, 2.6));
            notes.chime(Note::tone(pitch(12), 0.07, 3.5).after(0.88).panned(-0.3));
            notes.chime(Note::tone(pitch(10), 0.11, 3.5).after(0.88).panned(0.3));
            for (step, pan) in [(-5, 0.0), (-2, -0.5), (2, 0.5), (6, -0.2)] {
                notes.add(Note::tone(pitch(step), 0.09, 4.5).swelling(0.9).panned(pan));
            }
        }
        Cue::Beat => notes.chime(Note::tone(pitch(3), 0.24, 0.45)),
        Cue::Go => {
            for step in [5, 8, 10] {
                notes.chime(Note::tone(pitch(step), 0.14, 1.3));
            }
        }
        Cue::Buoy { number } => {
            let hz = pitch((number % BUOY_STEPS) as i32 + 2);
            notes.chime(Note::tone(hz, 0.26, 2.2).panned(-0.15));
            // A bell is never quite round, so it rings at two pitches that beat.
            notes.add(Note::tone(hz + 3.0, 0.08, 2.6).panned(0.5));
        }
        Cue::Grounded => {
            thud(notes, 0.6);
            notes.add(Note::hiss(900.0, 0.2, 0.9).swelling(0.05).bent(0.3));
        }
        Cue::Splash => {
            notes.add(Note::tone(210.0, 0.28, 0.4).bent(0.3));
            notes.add(Note::hiss(700.0, 0.3, 0.7).swelling(0.02).bent(0.3));
            for pan in [-0.7, 0.7] {
                notes.add(Note::hiss(2400.0, 0.22, 1.5).swelling(0.09).bent(0.4).panned(pan));
            }
            for _ in 0..10 {
                let dice = &mut notes.dice;
                let drop = Note::drop(dice.random_range(450.0..1400.0), 0.06)
                    .after(dice.random_range(0.2..1.1))
                    .panned(dice.random_range(-0.8..0.8));
                notes.add(drop);
            }
        }
        Cue::Click => notes.chime(Note::tone(pitch(8), 0.09, 0.09)),
    }
}

/// A blow with a `force` from 0 to 1: the harder, the louder, deeper and longer.
fn thud(notes: &mut Notes, force: f32) {
    notes.add(Note::tone(150.0 - 40.0 * force, 0.14 + 0.4 * force, 0.18 + 0.4 * force).bent(0.4));
    notes.add(Note::hiss(520.0, 0.11 + 0.22 * force, 0.14 + 0.25 * force).bent(0.35));
}

/// Chimes `note` on each of the scale's `steps`, `gap` seconds apart, crossing from left to right.
fn run(notes: &mut Notes, steps: &[i32], gap: f32, note: impl Fn(f32) -> Note) {
    for (i, &step) in steps.iter().enumerate() {
        let pan = i as f32 / (steps.len() - 1) as f32 - 0.5;
        notes.chime(note(pitch(step)).after(i as f32 * gap).panned(pan));
    }
}
