//! On a desktop.

use std::{fs::File, io::Read, path::Path};

use bevy::window::{MonitorSelection, Window, WindowMode};
use bevy_egui::egui;
use rfd::AsyncFileDialog;
use rules::level::MAX_FILE_BYTES;

use crate::link::Link;

pub const CAN_QUIT: bool = true;

pub fn starts_with_touch() -> bool {
    false
}

/// Nothing but the game frees the pointer here.
pub fn allows_grab() -> bool {
    true
}

pub fn can_fill_screen() -> bool {
    true
}

pub fn fills_screen(window: &Window) -> bool {
    window.mode != WindowMode::Windowed
}

pub fn fill_screen(window: &mut Window, fill: bool) {
    window.mode = if fill {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
}

pub fn copy(context: &egui::Context, text: String) {
    context.copy_text(text);
}

/// What to give a friend so that they play the same level.
pub fn share(link: &Link) -> String {
    format!("katabasis {}", link.arguments().join(" "))
}

pub fn fail(message: &str) {
    eprintln!("katabasis: {message}");
    std::process::exit(1);
}

pub(super) fn report_crash(_: &str) {
    eprintln!("katabasis: the game has crashed. Your progress was saved as you played.");
}

/// Stops just past the limit on a file, so that a huge one is refused at once.
pub fn read_file(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(bytes)
}

/// The name and contents of a file that the player chooses, if they choose one.
pub async fn pick_file() -> Result<Option<(String, Vec<u8>)>, String> {
    let dialog = AsyncFileDialog::new().add_filter("Levels and replays", &["ron", "replay"]);
    let file = dialog.pick_file().await;
    file.map(|file| Ok((file.file_name(), read_file(file.path())?))).transpose()
}

pub async fn export(name: String, text: String) -> Result<(), String> {
    let Some(file) = AsyncFileDialog::new().set_file_name(name).save_file().await else {
        return Ok(());
    };
    file.write(text.as_bytes())
        .await
        .map_err(|error| format!("{} could not be written: {error}", file.file_name()))
}
