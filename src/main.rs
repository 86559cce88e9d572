#![cfg_attr(feature = "no-console", windows_subsystem = "windows")]

use bevy::app::AppExit;

fn main() -> AppExit {
    katabasis::host::explain_panics();
    #[cfg(target_arch = "wasm32")]
    return katabasis::play(katabasis::plugins::levels::Launch::from_query(
        &katabasis::host::query(),
    ));
    #[cfg(not(target_arch = "wasm32"))]
    katabasis::cli::run()
}
