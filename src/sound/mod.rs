//! All the game's sound, synthesised.
//!
//! The game tells a [`Mixer`] what happens, and the audio device pulls samples from a [`Synth`].
//! Everything pitched is in D major, so whatever sounds together is in tune. In a browser the
//! synth shares the main thread, so it decides things once a block and skips whatever is silent.

mod bed;
mod cave;
mod cues;
mod echo;
mod lake;
mod limiter;
mod mixer;
mod notes;
mod signal;
#[cfg_attr(target_arch = "wasm32", path = "speaker_browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "speaker_desktop.rs")]
pub mod speaker;
mod synth;

use bevy::math::Vec4;

pub use self::{mixer::Mixer, synth::Synth};

/// Frames a second. Nothing here is bright enough to need more.
pub const SAMPLE_RATE: u32 = 24_000;

/// Something that happened, and is heard once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Footstep,
    /// `speed` is in voxels a second, and counts up to 30.
    Landing {
        speed: f32,
    },
    Flip,
    Refused,
    Undo,
    Won,
    /// One count of the countdown that ends in [`Cue::Go`].
    Beat,
    Go,
    /// Each `number`, from 0, is a step up a scale.
    Buoy {
        number: usize,
    },
    Grounded,
    Splash,
    /// A menu's answer.
    Click,
}

/// Where the player is, which is heard all the time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ambience {
    #[default]
    Quiet,
    /// `crystal` is in voxels from the eye, as (right, up, forward, ana).
    Cave { crystal: Vec4 },
    /// `speed` is a share of top speed, `throttle` of full power either way, and `heel` of the
    /// angle that capsizes.
    Lake { speed: f32, throttle: f32, heel: f32 },
}

/// Each from 0, silent, to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Volumes {
    pub effects: f32,
    pub ambience: f32,
}
