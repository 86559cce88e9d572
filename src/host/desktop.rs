//! On a desktop.

use std::{fs::File, io::Read, path::Path};

use rules::level::MAX_FILE_BYTES;

use crate::launch::Link;

pub const CAN_QUIT: bool = true;

pub fn starts_with_touch() -> bool {
    false
}

/// Nothing but the game frees the pointer here.
pub fn allows_grab() -> bool {
    true
}

pub fn allows_fullscreen() -> bool {
    true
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

pub async fn read_picked(file: &rfd::FileHandle) -> Result<Vec<u8>, String> {
    read_file(file.path())
}
