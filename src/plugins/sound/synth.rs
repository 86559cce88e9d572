//! The audio device's end of the sound: everything mixed, a block at a time.

use std::sync::{Arc, Mutex};

use rules::level::World;

use super::{
    cues::Cue,
    echo::Echo,
    limiter::Limiter,
    mixer::{Inbox, Volumes},
    notes::Notes,
    signal::{BLOCK, SILENCE, STEP, Stereo, ease, share},
    soundscape::{Ambience, Crossfade, OPEN_AIR},
};

/// Seconds by which a volume lags its setting.
const VOLUME_LAG: f32 = 0.025;

/// Endless samples, left and right by turns, at [`SAMPLE_RATE`](super::signal::SAMPLE_RATE).
pub struct Synth {
    inbox: Arc<Mutex<Inbox>>,
    cues: Vec<(Cue, u8)>,
    ambience: Option<Ambience>,
    /// The volumes as the player set them, and as they are heard while they ease there.
    wanted: Volumes,
    volumes: Volumes,
    echo_gain: f32,
    seconds: f64,
    effects: Notes,
    soundscapes: [Crossfade; World::ALL.len()],
    echo: Echo,
    limiter: Limiter,
    /// Whether the limiter holds any sound.
    sounding: bool,
    block: Stereo,
    /// Samples of `block` that have been given out.
    given: usize,
}

impl Synth {
    pub(super) fn new(inbox: Arc<Mutex<Inbox>>) -> Self {
        Self {
            inbox,
            cues: Vec::new(),
            ambience: None,
            wanted: Volumes::default(),
            volumes: Volumes::default(),
            echo_gain: 0.0,
            seconds: 0.0,
            effects: Notes::new(0),
            soundscapes: Default::default(),
            echo: Echo::new(),
            limiter: Limiter::new(),
            sounding: false,
            block: SILENCE,
            given: 2 * BLOCK,
        }
    }

    fn read_inbox(&mut self) {
        if let Ok(mut inbox) = self.inbox.try_lock() {
            let Volumes { effects, ambience } = inbox.volumes;
            self.wanted = Volumes { effects: share(effects), ambience: share(ambience) };
            self.ambience = inbox.ambience;
            inbox.heard = true;
            self.cues.append(&mut inbox.cues);
        }
        for (cue, _) in self.cues.drain(..).filter(|_| self.wanted.effects > 0.0) {
            cue.strike(&mut self.effects);
        }
    }

    fn render(&mut self) -> Stereo {
        self.seconds += f64::from(STEP);
        let echo = self.ambience.map_or(OPEN_AIR, |ambience| ambience.echo);
        let muted = self.wanted == Volumes::default();
        let echo = ease(&mut self.echo_gain, if muted { 0.0 } else { echo }, VOLUME_LAG);
        // Squared, so that a slider's steps sound even.
        let effects = ease(&mut self.volumes.effects, self.wanted.effects, VOLUME_LAG).powi(2);
        let ambience = ease(&mut self.volumes.ambience, self.wanted.ambience, VOLUME_LAG).powi(2);

        let mut block = SILENCE;
        let mut heard = !self.effects.is_empty();
        self.effects.play(effects, &mut block);
        for (fade, world) in self.soundscapes.iter_mut().zip(World::ALL) {
            let here = self.ambience.filter(|ambience| ambience.world == world);
            heard |= fade.play(here, ambience, self.seconds, &mut block);
        }
        heard = self.echo.play(heard, echo, &mut block);
        let idle = !heard && !self.sounding;
        self.sounding = heard;
        if idle { SILENCE } else { self.limiter.pass(block) }
    }
}

impl Iterator for Synth {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.given == 2 * BLOCK {
            self.read_inbox();
            (self.block, self.given) = (self.render(), 0);
        }
        self.given += 1;
        Some(self.block.as_flattened()[self.given - 1])
    }
}
