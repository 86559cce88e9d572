//! What differs between a desktop and a browser. Both files offer the same functions.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod platform;

pub use platform::*;

/// The limit on a save, which is the largest file that the game opens.
pub const MAX_READ_BYTES: usize = 16_000_000;
pub const TOO_LARGE: &str = "it is over the limit of 16 MB";

pub struct PickedFile {
    /// For error messages.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Says in plain words why the game has to stop. With no adapter, the engine panics.
pub fn explain_panics() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let cause = panic.payload_as_str().unwrap_or_default();
        if cause.contains("Unable to find a GPU") {
            fail(
                "No graphics adapter was found. The game needs Vulkan, Metal, Direct3D 12 or WebGL2; on Linux, install your GPU's Vulkan driver, or mesa-vulkan-drivers.",
            );
        } else if cause.contains("Failed to build event loop") {
            fail(
                "No window could be opened, as there is no display. `check`, `make`, `replay`, `shot` and `bench` need none.",
            );
        } else {
            usual(panic);
            complain(&format!(
                "The game has crashed. Your progress was saved as you played. ({panic})"
            ));
        }
    }));
}
