//! The game's end of the sound. It works the same whether or not anything is listening.

use std::sync::{Arc, Mutex};

use bevy::prelude::Resource;

use super::{cues::Cue, soundscape::Ambience, synth::Synth};

/// The most cues that wait for the synth. A newer one pushes out the oldest.
const MOST_WAITING: usize = 16;
/// Frames that a cue waits, so that a device which starts late plays no backlog.
const CUE_LIFE: u8 = 60;

/// Each from 0, silent, to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Volumes {
    pub effects: f32,
    pub ambience: f32,
}

#[derive(Default)]
pub(super) struct Inbox {
    pub ambience: Option<Ambience>,
    pub volumes: Volumes,
    /// Each with the frames that it has left to wait.
    pub cues: Vec<(Cue, u8)>,
    /// Whether a synth has read this since [`SynthHandle::take_was_heard`] last asked.
    pub heard: bool,
}

/// The synth holds the lock only to copy the inbox out, and never waits for it.
#[derive(Resource, Clone, Default)]
pub struct SynthHandle(Arc<Mutex<Inbox>>);

impl SynthHandle {
    pub fn play(&self, cue: Cue) {
        let Ok(mut inbox) = self.0.lock() else { return };
        if inbox.cues.len() == MOST_WAITING {
            inbox.cues.remove(0);
        }
        inbox.cues.push((cue, CUE_LIFE));
    }

    /// Call once a frame.
    pub fn set(&self, ambience: Option<Ambience>, volumes: Volumes) {
        let Ok(mut inbox) = self.0.lock() else { return };
        (inbox.ambience, inbox.volumes) = (ambience, volumes);
        inbox.cues.retain_mut(|(_, frames)| {
            *frames -= 1;
            *frames > 0
        });
    }

    /// Whether a device has drawn any sound from a synth. Asking clears it.
    pub fn take_was_heard(&self) -> bool {
        self.0.lock().is_ok_and(|mut inbox| std::mem::take(&mut inbox.heard))
    }

    /// The device's end. Both volumes are 0 until the first [`Self::set`].
    pub fn synth(&self) -> Synth {
        Synth::new(Arc::clone(&self.0))
    }
}
