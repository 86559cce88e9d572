//! Plays the sound on a desktop, through whichever device there is from moment to moment.

use std::{thread, time::Duration};

use rodio::{ChannelCount, DeviceSinkBuilder, SampleRate, Source};

use super::{mixer::SynthHandle, signal::SAMPLE_RATE, synth::Synth};

/// How often a device that is playing is checked.
const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// The longest wait between tries to open a device, once one has played.
const LONGEST_RETRY: Duration = Duration::from_secs(4);

/// Opening a device can block, so it has a thread of its own.
pub fn start(mixer: SynthHandle) {
    let open = |synth| {
        let mut device = DeviceSinkBuilder::open_default_sink().ok()?;
        device.log_on_drop(false);
        device.mixer().add(synth);
        Some(device)
    };
    thread::spawn(move || {
        let mut speaker = Speaker::new(mixer);
        loop {
            thread::sleep(speaker.check(open));
        }
    });
}

/// An unplugged device stops asking for sound, on every platform, and that is how it is noticed.
pub struct Speaker<Device> {
    mixer: SynthHandle,
    device: Option<Device>,
    wait: Duration,
    has_played: bool,
}

impl<Device> Speaker<Device> {
    pub fn new(mixer: SynthHandle) -> Self {
        Self { mixer, device: None, wait: POLL_INTERVAL, has_played: false }
    }

    /// Opens a device if none is playing. Says how long to wait before the next check.
    pub fn check(&mut self, open: impl FnOnce(Synth) -> Option<Device>) -> Duration {
        if self.mixer.take_was_heard() {
            (self.wait, self.has_played) = (POLL_INTERVAL, true);
            return self.wait;
        }
        // The old one goes first, in case it is the same device.
        self.device = None;
        self.device = open(self.mixer.synth());
        // Each failure fills the terminal with ALSA's complaints, so a machine that has never had
        // sound is asked ever more rarely.
        self.wait = self.wait.saturating_mul(2);
        if self.has_played {
            self.wait = self.wait.min(LONGEST_RETRY);
        }
        self.wait
    }
}

impl Source for Synth {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
