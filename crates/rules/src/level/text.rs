//! From a level file's bytes to its fields.

use std::borrow::Cow;

use serde::de::DeserializeOwned;

use super::syntax;
use crate::level_text::dialect;

pub const MAX_FILE_BYTES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FileError {
    #[error("the file is over the limit of 1 MB")]
    TooLarge,
    #[error("the file is not UTF-8 or UTF-16 text: save it as UTF-8")]
    NotText,
    #[error("the file has neither a cave's size and shapes nor a course's boat and buoys")]
    NoLevel,
    /// `quote` is two lines: the text around the mistake, and a caret under it.
    #[error("line {line}, column {column}: {cause}\n{quote}")]
    Syntax { line: usize, column: usize, cause: String, quote: String },
}

/// Decodes UTF-8, or whichever encoding a byte-order mark names.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        _ => Err(FileError::NotText),
    }
}

/// Strict RON is tried first, so the lenient parser cannot change the meaning of a valid file.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, FileError> {
    dialect().from_str(text).or_else(|_| syntax::parse(text, &dialect()))
}
