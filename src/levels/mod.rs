//! Which level, and how to come by it.

mod builder;
mod campaign;
mod finding;
mod id;
mod opened;

pub use builder::{Builder, read};
pub use campaign::{Entry, campaign};
pub use finding::check;
pub use id::{LevelId, today};
pub use opened::{Opened, verify};
pub use rules::level::Built;
