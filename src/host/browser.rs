//! The host's functions in a browser. Most call `web/page.js`.

use std::{path::Path, task::Poll};

use bevy::{
    prelude::*,
    window::{CursorOptions, RawHandleWrapper},
};
use bevy_egui::egui;

use super::{MAX_READ_BYTES, PickedFile};

use wasm_bindgen::prelude::*;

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
    fn page_holds_pointer() -> bool;
    #[wasm_bindgen(js_name = wantPointer)]
    fn page_wants_pointer(wanted: bool);
    /// Across and down, since it was last asked for.
    #[wasm_bindgen(js_name = takeMouseTravel)]
    fn take_mouse_travel() -> Vec<f32>;
    /// Names the modifier keys that still make the browser's shortcuts.
    #[wasm_bindgen(js_name = setFreeModifiers)]
    pub fn set_free_modifiers(codes: Vec<String>);
    /// While `wanted`, the browser's Back stays on the page. Says whether it has been pressed since
    /// the last call.
    #[wasm_bindgen(js_name = catchBack)]
    pub fn catch_back(wanted: bool) -> bool;
    /// `render` gives so many frames of sound, left and right by turns.
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(sample_rate: u32, render: &Closure<dyn FnMut(usize) -> Vec<f32>>);
    /// Safari clears the storage of a site that goes unvisited for a week.
    #[wasm_bindgen(js_name = askToKeepStorage)]
    pub fn ask_to_keep_storage();
    #[wasm_bindgen(js_name = isFullscreen)]
    fn is_fullscreen() -> bool;
    #[wasm_bindgen(js_name = canFillScreen)]
    pub fn can_fill_screen() -> bool;
    #[wasm_bindgen(js_name = setFullscreen)]
    fn set_fullscreen(fill: bool);
    #[wasm_bindgen(js_name = copy)]
    fn copy_text(text: &str);
    fn download(name: &str, text: &str);
    /// Asks in the browser's own dialog, which brings up a tablet's keyboard.
    #[wasm_bindgen(js_name = askForText)]
    pub fn ask_for_text(name: &str, text: &str) -> Option<String>;
    /// See the desktop's.
    #[wasm_bindgen(js_name = drawText)]
    pub fn draw_text(text: &str, size: f32, height: usize, baseline: f32) -> Vec<u8>;
    /// The address's query and fragment, as one query.
    pub fn query() -> String;
    /// Puts a query in the address bar, a level's name in the title, and its fingerprint on the
    /// canvas, by which two machines can be seen to play the same level.
    pub fn follow(query: &str, name: &str, fingerprint: u32);
    /// What to give a friend so that they play the same level.
    #[wasm_bindgen(js_name = addressOf)]
    pub fn share(query: &str) -> String;
    /// Gives nothing until the download has ended, and no bytes if there is no such file.
    #[wasm_bindgen(js_name = fetchPicture)]
    fn fetch_picture(file: &str) -> Option<Vec<u8>>;
}

/// Each is downloaded when it is first asked for, so that levels add nothing to the first download.
pub fn level_picture(file: &str) -> Poll<Option<Vec<u8>>> {
    fetch_picture(file).map_or(Poll::Pending, |bytes| Poll::Ready(Some(bytes)))
}

pub(super) fn complain(message: &str) {
    fail(message);
}

/// The page takes the pointer itself, as Safari grants it only within a gesture's own handler.
pub fn want_pointer(_: &mut Mut<CursorOptions>, wanted: bool) {
    page_wants_pointer(wanted);
}

pub fn holds_pointer(_: &mut Mut<CursorOptions>) -> bool {
    page_holds_pointer()
}

/// How far a held mouse has moved this frame. What the engine reports is multiplied by the pixel
/// ratio in Firefox and Safari.
pub fn mouse_travel(_: Vec2, _: Option<&RawHandleWrapper>) -> Vec2 {
    Vec2::from_slice(&take_mouse_travel())
}

/// The browser acts on the function keys whatever the game does.
pub fn can_bind(key: KeyCode) -> bool {
    use KeyCode::*;
    !matches!(key, F1 | F2 | F3 | F4 | F5 | F6 | F7 | F8 | F9 | F10 | F11 | F12)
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

impl PickedFile {
    pub fn read(_: &Path) -> Result<Self, String> {
        Err("A page cannot read a file by its path.".into())
    }
}

/// A file that the player chooses, if they choose one.
pub async fn pick_file() -> Result<Option<PickedFile>, String> {
    let file = rfd::AsyncFileDialog::new().pick_file().await;
    ready();
    match file {
        Some(file) if file.inner().size() > MAX_READ_BYTES as f64 => {
            Err(format!("{}: {}", file.file_name(), super::TOO_LARGE))
        }
        Some(file) => Ok(Some(PickedFile { name: file.file_name(), bytes: file.read().await })),
        None => Ok(None),
    }
}

/// Where exports go.
#[derive(Resource, Default)]
pub struct Downloads {}

impl Downloads {
    /// Says where the new file is.
    pub fn save(&self, stem: &str, extension: &str, text: &str) -> Result<String, String> {
        download(&format!("{stem}.{extension}"), text);
        Ok(format!("{stem}.{extension}, among this browser's downloads."))
    }
}
