//! Level files.

mod made;
mod named;
mod text;

pub use made::{Made, MadeError, Tier, World};
pub use named::UnknownName;
pub(crate) use named::named;
pub use text::{FileError, MAX_FILE_BYTES, decode, parse, write};
