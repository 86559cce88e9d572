//! Plays the sound in a browser. `web/sound.js` is the other half.

use wasm_bindgen::prelude::Closure;

use super::{mixer::SynthHandle, signal::SAMPLE_RATE};
use crate::host;

pub fn start(mixer: SynthHandle) {
    let mut synth = mixer.synth();
    let render = Closure::new(move |frames: usize| synth.by_ref().take(2 * frames).collect());
    host::play_sound(SAMPLE_RATE, &render);
    // The page calls it for as long as it is open.
    render.forget();
}
