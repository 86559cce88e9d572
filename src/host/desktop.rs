//! The host's functions on a desktop.

use std::{
    fs::File,
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    sync::{
        LazyLock, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    task::Poll,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    window::{CursorGrabMode, CursorOptions, RawHandleWrapper, WindowMode},
};
use bevy_egui::egui;
use directories::UserDirs;
use include_dir::{Dir, include_dir};
use raw_window_handle::RawWindowHandle;
use rfd::{AsyncFileDialog, MessageDialog, MessageLevel};

use super::{MAX_READ_BYTES, PickedFile};

pub const CAN_QUIT: bool = true;

pub fn starts_with_touch() -> bool {
    false
}

pub fn want_pointer(cursor: &mut Mut<CursorOptions>, wanted: bool) {
    cursor.grab_mode = if wanted { CursorGrabMode::Locked } else { CursorGrabMode::None };
}

/// A grab can fail, so the cursor is hidden only once it is known to be held.
pub fn holds_pointer(cursor: &mut Mut<CursorOptions>) -> bool {
    let held = cursor.grab_mode != CursorGrabMode::None;
    if cursor.visible == held {
        cursor.visible = !held;
    }
    held
}

/// How far a held mouse has moved this frame. An X server reports each movement twice during a
/// grab: once to the grab, and once to the root window.
pub fn mouse_travel(reported: Vec2, window: Option<&RawHandleWrapper>) -> Vec2 {
    match window.map(RawHandleWrapper::get_window_handle) {
        Some(RawWindowHandle::Xlib(_) | RawWindowHandle::Xcb(_)) => reported / 2.0,
        _ => reported,
    }
}

/// A desktop does not clear its files.
pub fn ask_to_keep_storage() {}

pub fn can_bind(_: KeyCode) -> bool {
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

/// A desktop has a keyboard, so a field needs no dialog.
pub fn ask_for_text(_: &str, _: &str) -> Option<String> {
    None
}

/// Draws a line of text in the system's fonts. Gives how much of each pixel is covered, row by row,
/// in a picture that is as wide as the text. Sizes are in pixels.
pub fn draw_text(text: &str, size: f32, height: usize, baseline: f32) -> Vec<u8> {
    use cosmic_text::{Attrs, Buffer, Color, FontSystem, Metrics, Shaping, SwashCache};
    const WIDEST: usize = 2048;
    static FONTS: LazyLock<Mutex<FontSystem>> = LazyLock::new(|| FontSystem::new().into());
    let fonts = &mut *FONTS.lock().unwrap_or_else(PoisonError::into_inner);
    if fonts.db().is_empty() {
        return Vec::new();
    }
    let mut buffer = Buffer::new(fonts, Metrics::new(size, height as f32));
    buffer.set_text(text, &Attrs::new(), Shaping::Advanced, None);
    buffer.shape_until_scroll(fonts, false);
    let Some((width, own_baseline)) = buffer.layout_runs().next().map(|it| (it.line_w, it.line_y))
    else {
        return Vec::new();
    };
    let (width, drop) =
        ((width as usize + 2).min(WIDEST), (baseline - own_baseline).round() as i32);
    let mut cover = vec![0; width * height];
    buffer.draw(fonts, &mut SwashCache::new(), Color::rgb(255, 255, 255), |x, y, _, _, colour| {
        let (x, y) = (x as usize, (y + drop) as usize);
        if x < width && y < height {
            cover[y * width + x] = colour.a().max(cover[y * width + x]);
        }
    });
    cover
}

/// What to give a friend so that they play the same level.
pub fn share(query: &str) -> String {
    let options = form_urlencoded::parse(query.as_bytes());
    options.fold("katabasis".into(), |line, (name, value)| format!("{line} --{name} {value}"))
}

/// Drawn by `scripts/pictures`.
pub fn level_picture(file: &str) -> Poll<Option<Vec<u8>>> {
    static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/pictures");
    Poll::Ready(PICTURES.get_file(file).map(|file| file.contents().into()))
}

static ERRORS_IN_DIALOGS: AtomicBool = AtomicBool::new(false);

/// For a game that was started with nobody watching its standard error.
pub fn show_errors_in_dialogs() {
    ERRORS_IN_DIALOGS.store(true, Ordering::Relaxed);
}

pub fn complain(message: &str) {
    // `eprintln!` would panic on a closed pipe.
    _ = writeln!(io::stderr(), "katabasis: {message}");
    // One failure brings others, and the first is the cause.
    if ERRORS_IN_DIALOGS.swap(false, Ordering::Relaxed) {
        let dialog = MessageDialog::new().set_level(MessageLevel::Error);
        dialog.set_title("Katabasis & Wake").set_description(message).show();
    }
}

pub fn fail(message: &str) {
    complain(message);
    std::process::exit(1);
}

/// Stops just past the largest limit on any file, so that a huge one is refused at once.
pub fn read_file(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_READ_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(bytes)
}

impl PickedFile {
    pub fn read(path: &Path) -> Result<Self, String> {
        Ok(Self { name: path.display().to_string(), bytes: read_file(path)? })
    }
}

/// A file that the player chooses, if they choose one.
pub async fn pick_file() -> Result<Option<PickedFile>, String> {
    let asked = Instant::now();
    let kinds = ["ron", "replay", "json", "txt"];
    match AsyncFileDialog::new().add_filter("Levels, replays and saves", &kinds).pick_file().await {
        Some(file) => PickedFile::read(file.path()).map(Some),
        // Linux may have no dialog to show. Only the time tells that from one that was cancelled.
        None if asked.elapsed() < Duration::from_secs(1) => Err(
            "No file dialog could be shown. Drop the file on this window, or run: katabasis FILE"
                .into(),
        ),
        None => Ok(None),
    }
}

/// The folder that exports go to, as they would from a browser. It needs no dialog.
#[derive(Resource)]
pub struct Downloads(pub PathBuf);

impl Default for Downloads {
    fn default() -> Self {
        let folder = |user: UserDirs| user.download_dir().unwrap_or(user.home_dir()).into();
        Self(UserDirs::new().map(folder).unwrap_or_default())
    }
}

impl Downloads {
    /// Never writes over a file. Says where the new one is.
    pub fn save(&self, stem: &str, extension: &str, text: &str) -> Result<String, String> {
        let mut path = self.0.join(format!("{stem}.{extension}"));
        for copy in 2.. {
            match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
                Ok(()) => break,
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    path.set_file_name(format!("{stem}-{copy}.{extension}"));
                }
                Err(error) => return Err(format!("{}: {error}", path.display())),
            }
        }
        Ok(path.display().to_string())
    }
}
