//! In a browser. `web/page.js` is the other half.

use bevy::window::Window;
use bevy_egui::egui;
use rules::level::{FileError, MAX_FILE_BYTES};
use wasm_bindgen::prelude::*;

use crate::link::Link;

pub const CAN_QUIT: bool = false;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// Covers the game with a message.
    pub fn fail(message: &str);
    /// Takes the loading screen away, and gives the game the focus.
    pub fn ready();
    /// Tells a screen reader.
    pub fn announce(text: &str);
    #[wasm_bindgen(js_name = startsWithTouch)]
    pub fn starts_with_touch() -> bool;
    #[wasm_bindgen(js_name = holdsPointer)]
    pub fn allows_grab() -> bool;
    #[wasm_bindgen(js_name = isFullscreen)]
    fn is_fullscreen() -> bool;
    #[wasm_bindgen(js_name = canFillScreen)]
    pub fn can_fill_screen() -> bool;
    #[wasm_bindgen(js_name = setFullscreen)]
    fn set_fullscreen(fill: bool);
    #[wasm_bindgen(js_name = copy)]
    fn copy_text(text: &str);
    fn download(name: &str, text: &str);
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

pub fn fills_screen(_: &Window) -> bool {
    is_fullscreen()
}

/// The engine would fill the screen with the canvas alone, and hide the page's messages.
pub fn fill_screen(_: &mut Window, fill: bool) {
    set_fullscreen(fill);
}

/// egui's own way throws on a site without https.
pub fn copy(_: &egui::Context, text: String) {
    copy_text(&text);
}

/// The name and contents of a file that the player chooses, if they choose one.
pub async fn pick_file() -> Result<Option<(String, Vec<u8>)>, String> {
    let file = rfd::AsyncFileDialog::new().pick_file().await;
    ready();
    match file {
        Some(file) if file.inner().size() > MAX_FILE_BYTES as f64 => {
            Err(format!("{}: {}", file.file_name(), FileError::TooLarge))
        }
        Some(file) => Ok(Some((file.file_name(), file.read().await))),
        None => Ok(None),
    }
}

pub async fn export(name: String, text: String) -> Result<(), String> {
    download(&name, &text);
    Ok(())
}
