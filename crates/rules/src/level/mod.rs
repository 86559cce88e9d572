//! Levels of either world: their files, their names, and those that come with the game.

mod built;
mod file;
mod made;
mod packing;
mod score;
pub mod shipped;
mod syntax;
mod text;

pub use built::Built;
pub use file::{BuildError, Level};
pub use made::{Made, MadeError, World};
pub use score::{Score, format_flips};
pub use text::{FileError, MAX_FILE_BYTES, decode, parse};

// A link may name a boat, and a score may hold a medal.
pub use crate::{
    cave::{Lattice, Style},
    lake::{BoatKind, Medal},
};
