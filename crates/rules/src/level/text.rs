//! Between a level file's bytes and its fields.

use std::borrow::Cow;

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Serialize, de::DeserializeOwned};

use super::syntax;

pub const MAX_FILE_BYTES: usize = 1_000_000;
pub const MAX_NAME_CHARS: usize = 80;
pub const MAX_LINE_CHARS: usize = 400;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FileError {
    #[error("the file is over the limit of 1 MB")]
    TooLarge,
    #[error("the file is not UTF-8 or UTF-16 text: save it as UTF-8")]
    NotText,
    #[error("the file has neither a cave's size and shapes nor a course's boat and buoys")]
    NoLevel,
    /// `quote` is two lines: the text around the place, and a mark under it.
    #[error("line {line}, column {column}: {cause}\n{quote}")]
    Syntax { line: usize, column: usize, cause: String, quote: String },
}

/// UTF-8, or whichever encoding a byte-order mark names.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        _ => Err(FileError::NotText),
    }
}

/// Strict RON is read as it stands, so no leniency can change what it means.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, FileError> {
    options().from_str(text).or_else(|_| syntax::parse(text, &options()))
}

/// The text of a level file, with one field or list item a line.
pub fn write<T: Serialize>(level: &T) -> String {
    let style = PrettyConfig::new().depth_limit(2).new_line("\n");
    options().to_string_pretty(level, style).expect("a level is plain data") + "\n"
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}
