//! What the level files of both worlds share: their dialect of RON, and their limits on text
//! length.

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::Serialize;

pub const MAX_NAME_CHARS: usize = 80;
pub const MAX_LINE_CHARS: usize = 400;

/// The text of a level file that states its `kind`, with one field or list item a line.
pub fn write<T: Serialize>(kind: &str, level: &T) -> String {
    let style = PrettyConfig::new().depth_limit(2).new_line("\n");
    let fields = dialect().to_string_pretty(level, style).expect("a level is plain data");
    format!("{kind}{fields}\n")
}

pub fn dialect() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}
