//! Level files.

mod text;

pub use text::{FileError, MAX_FILE_BYTES, decode, parse};
