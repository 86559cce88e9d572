//! Sound that goes on for as long as the player is in a world.

use bevy::math::Vec4;
use rules::level::World;

use super::signal::{Stereo, ease};

/// A world's endless sound. It runs on the audio device's thread.
pub trait Soundscape: Send {
    /// Adds a block to `out`. With no `readings` it is fading out, and keeps the last ones.
    fn play(&mut self, readings: Option<Vec4>, seconds: f64, gain: f32, out: &mut Stereo);
}

/// Which soundscape is heard, and what it follows.
#[derive(Clone, Copy, Debug)]
pub struct Ambience {
    pub world: World,
    /// Makes the soundscape, the first time that it is heard.
    pub start: fn() -> Box<dyn Soundscape>,
    /// The gain of the echo on all sound.
    pub echo: f32,
    /// Numbers from play, whose meaning is the soundscape's own.
    pub readings: Vec4,
}

/// The echo's gain out of doors, and where there is no ambience.
pub const OPEN_AIR: f32 = 0.04;

/// Fades a world's soundscape in and out.
#[derive(Default)]
pub(super) struct Crossfade {
    soundscape: Option<Box<dyn Soundscape>>,
    /// From 0, faded out, to 1.
    presence: f32,
    gain: f32,
}

impl Crossfade {
    /// `ambience` is given while its world is up. Says whether anything was added to `out`.
    pub fn play(
        &mut self,
        ambience: Option<Ambience>,
        volume: f32,
        seconds: f64,
        out: &mut Stereo,
    ) -> bool {
        if let Some(ambience) = ambience {
            self.soundscape.get_or_insert_with(ambience.start);
        }
        let before = self.gain;
        self.gain = volume * ease(&mut self.presence, f32::from(ambience.is_some()), 0.2);
        // One block is played at no gain, to bring its faders down to 0.
        let heard = self.soundscape.as_mut().filter(|_| before > 0.0 || self.gain > 0.0);
        heard.map(|it| it.play(ambience.map(|it| it.readings), seconds, self.gain, out)).is_some()
    }
}
