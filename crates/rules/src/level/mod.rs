//! Levels of either world: their files, their names, and those that come with the game.

mod built;
mod file;
mod made;
pub mod shipped;
mod syntax;
mod text;

pub use built::Built;
pub use file::{BuildError, Level};
pub use made::{Made, MadeError, World};
pub use text::{FileError, MAX_FILE_BYTES, decode, parse};
