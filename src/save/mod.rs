//! Settings and progress that last.

mod best;
mod format;
mod lenient;
mod progress;
mod settings;
#[cfg_attr(target_arch = "wasm32", path = "local_storage.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "folder.rs")]
mod storage;
mod store;
mod unfinished;

pub use best::{Best, Score};
pub use format::{MAX_SAVE_BYTES, Unreadable, read_export};
pub use progress::Progress;
pub use settings::{Aids, Quality, Settings};
pub use storage::Storage;
pub use store::{SaveStore, SaveTrouble};
