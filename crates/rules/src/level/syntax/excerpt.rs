//! Quotes the text around an error, in a form that is safe to print to a terminal.

use unicode_width::UnicodeWidthStr;

use crate::level::FileError;

/// The most characters of a line that are shown on each side of the caret.
const MAX_EXCERPT_CHARS: usize = 36;

/// `at` is in bytes.
pub fn syntax_error(text: &str, at: usize, cause: String) -> FileError {
    let (line, column) = line_and_column(text, at);
    let before = line_before(text, at);
    let before = match before.char_indices().nth_back(MAX_EXCERPT_CHARS) {
        Some((cut, first)) => format!("…{}", printable_excerpt(&before[cut + first.len_utf8()..])),
        None => printable_excerpt(before),
    };
    let after = printable_excerpt(text[at..].lines().next().unwrap_or_default());
    let quote = format!("{before}{after}\n{}^", " ".repeat(before.width()));
    FileError::Syntax { line, column, cause, quote }
}

/// Both count from 1. Columns count characters.
pub fn line_and_column(text: &str, at: usize) -> (usize, usize) {
    (1 + text[..at].matches('\n').count(), 1 + line_before(text, at).chars().count())
}

/// The start of `text`, with nothing that moves a terminal's cursor or reorders its line.
pub fn printable_excerpt(text: &str) -> String {
    let sanitise = |c| match c {
        '\t' => ' ',
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' => '\u{fffd}',
        _ if c.is_control() || ('\u{2066}'..='\u{2069}').contains(&c) => '\u{fffd}',
        _ => c,
    };
    text.chars()
        .take(MAX_EXCERPT_CHARS)
        .map(sanitise)
        .chain(text.chars().nth(MAX_EXCERPT_CHARS).map(|_| '…'))
        .collect()
}

fn line_before(text: &str, at: usize) -> &str {
    text[..at].rsplit('\n').next().unwrap_or_default()
}
