//! Printing what was found.

use std::io::{ErrorKind, Write};

use serde::Serialize;

/// A level's text may hold control characters, which a terminal would obey.
pub fn printable(text: &str) -> String {
    let shown = |c: char| {
        if c.is_control() && c != '\n' { c.escape_unicode().to_string() } else { c.into() }
    };
    text.chars().map(shown).collect()
}

/// A reader that has seen enough and closed the pipe, as `head` does, is no fault.
pub fn print(text: &str) -> Result<(), String> {
    match writeln!(std::io::stdout(), "{}", printable(text)) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("standard output: {error}"))
        }
        _ => Ok(()),
    }
}

/// One line, for a script or for a reader.
pub fn print_line(line: &(impl Serialize + std::fmt::Display), json: bool) -> Result<(), String> {
    print(&if json {
        serde_json::to_string(line).map_err(|error| error.to_string())?
    } else {
        line.to_string()
    })
}
