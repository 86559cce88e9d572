//! The audio device's end of the sound: everything mixed, a block at a time.

use std::sync::{Arc, Mutex};

use super::{
    Ambience, Cue, Volumes,
    cave::Cave,
    cues::strike,
    echo::Echo,
    lake::{Boat, Lake},
    limiter::Limiter,
    mixer::Inbox,
    notes::Notes,
    signal::{BLOCK, SILENCE, STEP, Stereo, ease, share},
};

/// Seconds by which a volume lags its setting.
const VOLUME_LAG: f32 = 0.025;
/// The echo's gain in the cave, and everywhere else.
const CAVERN: f32 = 0.16;
const OPEN_AIR: f32 = 0.04;

/// Endless samples, left and right by turns, at [`super::SAMPLE_RATE`].
pub struct Synth {
    inbox: Arc<Mutex<Inbox>>,
    cues: Vec<(Cue, u8)>,
    ambience: Ambience,
    /// As the player set them, and as they are heard now.
    wanted: Volumes,
    volumes: Volumes,
    echo_gain: f32,
    seconds: f64,
    effects: Notes,
    cave: Cave,
    in_cave: Presence,
    lake: Lake,
    on_lake: Presence,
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
            ambience: Ambience::Quiet,
            wanted: Volumes::default(),
            volumes: Volumes::default(),
            echo_gain: 0.0,
            seconds: 0.0,
            effects: Notes::new(0),
            cave: Cave::new(),
            in_cave: Presence::default(),
            lake: Lake::new(),
            on_lake: Presence::default(),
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
            strike(cue, &mut self.effects);
        }
    }

    fn render(&mut self) -> Stereo {
        self.seconds += f64::from(STEP);
        let (crystal, boat, echo) = match self.ambience {
            Ambience::Quiet => (None, None, OPEN_AIR),
            Ambience::Cave { crystal } => (Some(crystal), None, CAVERN),
            Ambience::Lake { speed, throttle, heel } => {
                (None, Some(Boat { speed, throttle, heel }), OPEN_AIR)
            }
        };
        let muted = self.wanted == Volumes::default();
        let echo = ease(&mut self.echo_gain, if muted { 0.0 } else { echo }, VOLUME_LAG);
        // Squared, so that a slider's steps sound even.
        let effects = ease(&mut self.volumes.effects, self.wanted.effects, VOLUME_LAG).powi(2);
        let ambience = ease(&mut self.volumes.ambience, self.wanted.ambience, VOLUME_LAG).powi(2);

        let mut block = SILENCE;
        let mut heard = !self.effects.is_empty();
        self.effects.play(effects, &mut block);
        if let Some(gain) = self.in_cave.fade(crystal.is_some(), ambience) {
            self.cave.play(crystal, self.seconds, gain, &mut block);
            heard = true;
        }
        if let Some(gain) = self.on_lake.fade(boat.is_some(), ambience) {
            self.lake.play(boat, self.seconds, gain, &mut block);
            heard = true;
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

/// How far a place has faded in.
#[derive(Default)]
struct Presence {
    share: f32,
    gain: f32,
}

impl Presence {
    /// The place's gain in this block, or nothing once its faders have been brought to 0.
    fn fade(&mut self, here: bool, volume: f32) -> Option<f32> {
        let before = self.gain;
        self.gain = volume * ease(&mut self.share, f32::from(here), 0.2);
        (before > 0.0 || self.gain > 0.0).then_some(self.gain)
    }
}
