//! Levels of either world: their files, their names, and those that come with the game.

mod either;
mod made;
pub mod shipped;
mod syntax;
mod text;

pub use either::{BuildError, Built, Level};
pub use made::{Made, MadeError, World};
pub use text::{FileError, MAX_FILE_BYTES, decode, parse};
