//! Level files.

mod made;
mod named;
mod text;

pub use made::Tier;
pub use named::UnknownName;
pub(crate) use named::named;
pub use text::{FileError, MAX_FILE_BYTES, decode, parse, write};
