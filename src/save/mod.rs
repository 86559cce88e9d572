//! Settings and progress that last.

mod keeper;
mod progress;
mod settings;
#[cfg_attr(target_arch = "wasm32", path = "local_storage.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "folder.rs")]
mod storage;

pub use keeper::{Keeper, SaveTrouble};
pub use progress::{Best, Progress, Score};
pub use settings::{Aids, Quality, Settings};
pub use storage::Storage;
