//! RON as people type it. What has one meaning is respelt for the parser; the rest is explained.

mod explain;
mod needs;
mod quote;
mod scene;
mod tidy;
mod tokens;

use serde::de::DeserializeOwned;

use super::{FileError, World};
use explain::explain;
use tidy::tidy;
use tokens::{Token, tokens};

/// Words whose spelling the parser never reports.
const KEYWORDS: [&str; 5] = ["true", "false", "Some", "None", "Impossible"];

pub fn parse<T: DeserializeOwned>(text: &str, options: &ron::Options) -> Result<T, FileError> {
    let tokens = tokens(text);
    let mut names = KEYWORDS.to_vec();
    loop {
        match strictly(&tidy(&tokens, &names), options) {
            Ok(value) => return Ok(value),
            // The error lists an enum's names, so there is at most one more try for each enum.
            Err((ron::Error::NoSuchEnumVariant { expected, .. }, _))
                if expected.iter().any(|name| !names.contains(name)) =>
            {
                names.extend(expected)
            }
            Err((error, stop)) => {
                let (at, cause) = explain(text, &tokens, &error, stop);
                return Err(quote::fault(text, at, cause));
            }
        }
    }
}

/// A failure comes with the byte at which the parser stopped.
fn strictly<T: DeserializeOwned>(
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
    world_of(&tokens(text))
}

fn world_of(tokens: &[Token]) -> Option<World> {
    stated_world(tokens).or_else(|| world_by_fields(tokens))
}

/// For a file that states no kind. Each world has two fields of its own, so one can be misspelt.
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
