//! Shows a place in a file, safely for a terminal.

use unicode_width::UnicodeWidthStr;

use crate::level::FileError;

/// The most characters of a line that are shown on each side of the mark.
const REACH: usize = 36;

/// `at` is in bytes.
pub fn fault(text: &str, at: usize, cause: String) -> FileError {
    let (line, column) = place(text, at);
    let before = line_before(text, at);
    let before = match before.char_indices().nth_back(REACH) {
        Some((cut, first)) => format!("…{}", shown(&before[cut + first.len_utf8()..])),
        None => shown(before),
    };
    let after = shown(text[at..].lines().next().unwrap_or_default());
    let quote = format!("{before}{after}\n{}^", " ".repeat(before.width()));
    FileError::Syntax { line, column, cause, quote }
}

/// Line and column, from 1. Columns count characters.
pub fn place(text: &str, at: usize) -> (usize, usize) {
    (1 + text[..at].matches('\n').count(), 1 + line_before(text, at).chars().count())
}

/// The start of `text`, with nothing that moves a terminal's cursor or reorders its line.
pub fn shown(text: &str) -> String {
    let printable = |c| match c {
        '\t' => ' ',
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' => '\u{fffd}',
        _ if c.is_control() || ('\u{2066}'..='\u{2069}').contains(&c) => '\u{fffd}',
        _ => c,
    };
    text.chars().take(REACH).map(printable).chain(text.chars().nth(REACH).map(|_| '…')).collect()
}

fn line_before(text: &str, at: usize) -> &str {
    text[..at].rsplit('\n').next().unwrap_or_default()
}
