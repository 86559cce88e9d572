//! The sound of each thing that happens in the cave.

use rand::RngExt;
use rules::cave::Event;

use super::world::CaveEvent;
use crate::plugins::sound::{
    Note,
    cues::{Cue, WON, arpeggio, thud},
    pitch, share,
};

/// Voxels a second of the hardest landing.
const HARDEST_LANDING: f32 = 30.0;

pub fn for_event(event: &CaveEvent) -> Option<Cue> {
    Some(match event.0 {
        Event::Footstep => FOOTSTEP,
        Event::Landed { speed } => LANDING.with(speed),
        Event::FlipBegan { .. } => FLIP,
        Event::FlipRefused(_) | Event::NothingToUndo | Event::Trapped => REFUSED,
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
