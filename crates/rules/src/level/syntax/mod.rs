//! Lenient RON. Unambiguous variants are rewritten as strict RON, and other mistakes are explained.

mod context;
mod excerpt;
mod explain;
mod normalise;
mod tokens;
mod usage;

use serde::de::DeserializeOwned;

use super::{FileError, World};
use explain::explain;
use normalise::normalise;
use tokens::{Token, tokenise};

/// The parser's errors never list these names, so the retries below cannot learn them.
const KEYWORDS: [&str; 5] = ["true", "false", "Some", "None", "Impossible"];

pub fn parse<T: DeserializeOwned>(text: &str, options: &ron::Options) -> Result<T, FileError> {
    let tokens = tokenise(text);
    let mut names = KEYWORDS.to_vec();
    loop {
        match parse_strict(&normalise(&tokens, &names), options) {
            Ok(value) => return Ok(value),
            // The error lists an enum's names, so there is at most one more try for each enum.
            Err((ron::Error::NoSuchEnumVariant { expected, .. }, _))
                if expected.iter().any(|name| !names.contains(name)) =>
            {
                names.extend(expected)
            }
            Err((error, stop_byte)) => {
                let (at, cause) = explain(text, &tokens, &error, stop_byte);
                return Err(excerpt::syntax_error(text, at, cause));
            }
        }
    }
}

/// A failure comes with the byte at which the parser stopped.
fn parse_strict<T: DeserializeOwned>(
    text: &str,
    options: &ron::Options,
) -> Result<T, (ron::Error, usize)> {
    let mut parser =
        ron::Deserializer::from_str_with_options(text, options).map_err(|error| (error.code, 0))?;
    let value = T::deserialize(&mut parser).and_then(|value| parser.end().map(|()| value));
    value.map_err(|error| (error, text.len() - parser.remainder().len()))
}

/// The world that `text` is meant for, even if it has mistakes.
pub fn world(text: &str) -> Option<World> {
    world_of(&tokenise(text))
}

fn world_of(tokens: &[Token]) -> Option<World> {
    stated_world(tokens).or_else(|| world_by_fields(tokens))
}

/// Guesses the world of a file that states none. It looks for two fields of each world, so that it
/// still works when one is misspelt.
fn world_by_fields(tokens: &[Token]) -> Option<World> {
    let count = |fields: [&str; 2]| {
        fields.iter().filter(|field| tokens.iter().any(|token| token.is(field))).count()
    };
    match (count(["size", "shapes"]), count(["boat", "buoys"])) {
        (0, 0) => None,
        (cave, course) if cave >= course => Some(World::Cave),
        _ => Some(World::Lake),
    }
}

/// The world that is named before the first bracket, as in `Cave(`.
fn stated_world(tokens: &[Token]) -> Option<World> {
    tokens.first()?.text.parse().ok()
}
