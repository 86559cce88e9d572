//! Levels of either world: their files, their names, and those that come with the game.

mod either;
mod made;
mod named;
pub mod shipped;
mod syntax;
mod text;

pub use either::{BuildError, Built, Level};
pub use made::{Made, MadeError, Tier, World};
pub use named::UnknownName;
pub(crate) use named::named;
pub use text::{FileError, MAX_FILE_BYTES, MAX_LINE_CHARS, MAX_NAME_CHARS, decode, parse, write};
