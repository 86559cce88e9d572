//! In a browser. `web/page.js` is the other half.

use rules::level::{FileError, MAX_FILE_BYTES};
use wasm_bindgen::prelude::*;

use crate::launch::Link;

pub const CAN_QUIT: bool = false;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// Covers the game with a message.
    pub fn fail(message: &str);
    /// Takes the loading screen away.
    pub fn ready();
    /// Tells a screen reader.
    pub fn announce(text: &str);
    #[wasm_bindgen(js_name = startsWithTouch)]
    pub fn starts_with_touch() -> bool;
    #[wasm_bindgen(js_name = holdsPointer)]
    pub fn allows_grab() -> bool;
    #[wasm_bindgen(js_name = isFullscreen)]
    pub fn allows_fullscreen() -> bool;
    /// The address's query, without its question mark.
    pub fn query() -> String;
    /// Puts a query in the address bar, a level's name in the title, and its fingerprint on the
    /// canvas, by which two machines can be seen to play the same level.
    pub fn follow(query: &str, name: &str, fingerprint: u32);
    #[wasm_bindgen(js_name = addressOf)]
    fn address_of(query: &str) -> String;
}

/// What to give a friend so that they play the same level.
pub fn share(link: &Link) -> String {
    address_of(&link.query())
}

pub(super) fn report_crash(cause: &str) {
    fail(&format!("The game has crashed. Your progress was saved as you played. ({cause})"));
}

/// A huge file is refused before it is read.
pub async fn read_picked(file: &rfd::FileHandle) -> Result<Vec<u8>, String> {
    if file.inner().size() > MAX_FILE_BYTES as f64 {
        return Err(format!("{}: {}", file.file_name(), FileError::TooLarge));
    }
    Ok(file.read().await)
}
