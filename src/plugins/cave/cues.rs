//! The sound of each thing that happens in the cave.

use rand::RngExt;
use rules::cave::{Event, Sign};

use super::world::CaveEvent;
use crate::plugins::sound::{
    Note,
    cues::{Cue, WON, arpeggio, thud},
    pitch, share,
};

/// Voxels a second of the hardest landing.
const HARDEST_LANDING: f32 = 30.0;
const FASTEST_PEARL: f32 = 16.0;

/// Each sign has its own step of the scale, on which its key, socket and gate all sound.
fn note_of(sign: Sign) -> f32 {
    match sign {
        Sign::Sun => 5.0,
        Sign::Moon => 3.0,
        Sign::Star => 7.0,
    }
}

pub fn for_event(event: &CaveEvent) -> Option<Cue> {
    Some(match event.0 {
        Event::Footstep => FOOTSTEP,
        Event::Landed { speed } => LANDING.with(speed),
        Event::FlipBegan { .. } => FLIP,
        Event::FlipRefused(_) | Event::NothingToUndo | Event::Trapped => REFUSED,
        Event::VeilsChanged { any_closed: true } => VEIL_CLOSING,
        Event::VeilsChanged { any_closed: false } => VEIL_PARTING,
        Event::KeyTaken(sign) => KEY.with(note_of(sign)),
        Event::PearlLanded { speed } => PEARL_LANDING.with(speed),
        Event::PearlCaught(sign) => PEARL_CAUGHT.with(note_of(sign)),
        Event::Opened(sign) => GATE.with(note_of(sign)),
        Event::Undone => UNDO,
        Event::Won => WON,
        Event::Stepped(_) | Event::Blocked(_) => return None,
    })
}

pub const FOOTSTEP: Cue = Cue::new(|notes, _| {
    let (vary, pan) = (notes.random.random_range(0.85..1.2), notes.random.random_range(-0.2..0.2));
    notes.add(Note::tone(150.0 * vary, 0.11, 0.12).bent(0.55).panned(pan));
    notes.add(Note::hiss(650.0 * vary, 0.16, 0.11).bent(0.6).panned(pan));
    notes.add(Note::hiss(1900.0 * vary, 0.05, 0.09).after(0.035).panned(pan));
});

/// With the speed, in voxels a second.
pub const LANDING: Cue = Cue::new(|notes, speed| {
    let force = share(speed / HARDEST_LANDING);
    thud(notes, force);
    notes.add(Note::hiss(1800.0, 0.07 * force, 0.5).swelling(0.04).after(0.04).bent(0.6));
});

pub const FLIP: Cue = Cue::new(|notes, _| {
    notes.add(Note::hiss(260.0, 0.13, 0.5).swelling(0.22).bent(7.0).panned(-0.5));
    notes.add(Note::hiss(1300.0, 0.1, 0.6).swelling(0.2).after(0.2).bent(0.2).panned(0.5));
    arpeggio(notes, &[0, 3, 5, 8], 0.085, |hz| Note::tone(hz, 0.09, 1.1).swelling(0.03));
});

pub const REFUSED: Cue = Cue::new(|notes, _| {
    for (step, delay) in [(-1, 0.0), (-3, 0.11)] {
        notes.chime(Note::tone(pitch(step), 0.2, 0.22).bent(0.96).after(delay));
    }
});

pub const UNDO: Cue = Cue::new(|notes, _| {
    notes.add(Note::hiss(1600.0, 0.07, 0.15).swelling(0.24).bent(0.2));
    arpeggio(notes, &[8, 5, 3], 0.08, |hz| Note::tone(hz, 0.1, 0.4).swelling(0.08));
});

/// Two notes a hair apart beat like a wet glass. They rise as a veil closes, and sink as it parts.
pub const VEIL_CLOSING: Cue = Cue::new(|notes, _| {
    for (hz, pan) in [(pitch(10), -0.6), (pitch(10) * 1.008, 0.6)] {
        notes.add(Note::tone(hz, 0.05, 0.9).swelling(0.35).bent(1.06).after(0.25).panned(pan));
    }
    notes.chime(Note::tone(pitch(13), 0.07, 0.5).after(0.62));
});

pub const VEIL_PARTING: Cue = Cue::new(|notes, _| {
    for (hz, pan) in [(pitch(10), -0.6), (pitch(10) * 1.008, 0.6)] {
        notes.add(Note::tone(hz, 0.05, 1.0).swelling(0.1).bent(0.8).after(0.25).panned(pan));
    }
    notes.add(Note::hiss(4200.0, 0.04, 0.8).swelling(0.15).after(0.3).bent(0.4));
});

/// These three are played with a sign's note.
pub const KEY: Cue = Cue::new(|notes, note| {
    for (step, delay) in [(5, 0.0), (7, 0.05), (10, 0.11)] {
        notes.chime(Note::tone(pitch(note as i32 + step), 0.1, 0.5).after(delay));
    }
});

pub const PEARL_CAUGHT: Cue = Cue::new(|notes, note| {
    notes.add(Note::tone(260.0, 0.16, 0.12).bent(1.8));
    notes.chime(Note::tone(pitch(note as i32 + 5), 0.15, 1.4).after(0.04));
});

pub const GATE: Cue = Cue::new(|notes, note| {
    notes.add(Note::hiss(300.0, 0.12, 1.3).swelling(0.3).bent(9.0));
    for (step, delay) in [(-10, 0.1), (-5, 0.3), (-2, 0.5), (0, 0.7)] {
        notes.add(Note::tone(pitch(note as i32 + step), 0.09, 1.6).swelling(0.2).after(delay));
    }
});

/// With the speed, in voxels a second. A marble's click, and its bounces.
pub const PEARL_LANDING: Cue = Cue::new(|notes, speed| {
    let force = 0.4 + 0.6 * share(speed / FASTEST_PEARL);
    for (loudness, delay) in [(0.15, 0.0), (0.07, 0.11), (0.03, 0.18)] {
        notes.chime(Note::tone(pitch(12), loudness * force, 0.14).after(delay));
    }
    notes.add(Note::tone(330.0, 0.1 * force, 0.08).bent(0.7));
});
