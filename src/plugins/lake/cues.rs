//! The sound of each thing that happens in a race.

use rand::RngExt;
use rules::lake::Event;

use super::world::LakeEvent;
use crate::plugins::sound::{
    Note,
    cues::{Cue, WON, thud},
    pitch,
};

/// Buoys climb three octaves, and then start again.
const BUOY_STEPS: usize = 15;

pub fn for_event(event: &LakeEvent) -> Option<Cue> {
    Some(match event.0 {
        Event::SecondsToGo(_) => BEAT,
        Event::Go => GO,
        Event::Rounded { buoy, .. } => BUOY.with(buoy as f32),
        Event::Grounded => GROUNDED,
        Event::Capsized => SPLASH,
        Event::Finished(_) => WON,
        Event::Righted => return None,
    })
}

/// One count of the countdown.
pub const BEAT: Cue = Cue::new(|notes, _| notes.chime(Note::tone(pitch(3), 0.24, 0.45)));

pub const GO: Cue = Cue::new(|notes, _| {
    for step in [5, 8, 10] {
        notes.chime(Note::tone(pitch(step), 0.14, 1.3));
    }
});

/// With the buoy's number, from 0. Each is a step up a scale.
pub const BUOY: Cue = Cue::new(|notes, number| {
    let hz = pitch((number as usize % BUOY_STEPS) as i32 + 2);
    notes.chime(Note::tone(hz, 0.26, 2.2).panned(-0.15));
    // A bell is never quite round, so it rings at two pitches that beat.
    notes.add(Note::tone(hz + 3.0, 0.08, 2.6).panned(0.5));
});

pub const GROUNDED: Cue = Cue::new(|notes, _| {
    thud(notes, 0.6);
    notes.add(Note::hiss(900.0, 0.2, 0.9).swelling(0.05).bent(0.3));
});

pub const SPLASH: Cue = Cue::new(|notes, _| {
    notes.add(Note::tone(210.0, 0.28, 0.4).bent(0.3));
    notes.add(Note::hiss(700.0, 0.3, 0.7).swelling(0.02).bent(0.3));
    for pan in [-0.7, 0.7] {
        notes.add(Note::hiss(2400.0, 0.22, 1.5).swelling(0.09).bent(0.4).panned(pan));
    }
    for _ in 0..10 {
        let random = &mut notes.random;
        let drop = Note::drop(random.random_range(450.0..1400.0), 0.06)
            .after(random.random_range(0.2..1.1))
            .panned(random.random_range(-0.8..0.8));
        notes.add(drop);
    }
});
