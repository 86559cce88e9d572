//! Rewrites tokens as strict RON.

use std::{borrow::Cow, iter};

use super::{
    stated_world,
    tokens::{Kind, MINUS_SIGNS, Token},
};

/// The fields that take square brackets, as does a veil's list of ups. All others are round.
const LIST_FIELDS: [&str; 7] =
    ["hints", "lights", "shapes", "pearls", "par_if", "buoys", "islands"];
/// The parser refuses this wherever it appears.
const INVALID_TOKEN: &str = "?";

/// Every token keeps its byte offset, so an error's position is the same in the file. An identifier
/// that matches one of `names` is given that name's letter case.
pub fn normalise(tokens: &[Token], names: &[&str]) -> String {
    let mut strict = String::new();
    // For each open bracket, its closer as it should be typed and as the parser wants it.
    let mut open = Vec::new();
    for (i, token) in tokens.iter().enumerate().skip(stated_world(tokens).is_some().into()) {
        let spelt: Cow<str> = match token.kind {
            Kind::Ident if tokens.get(i + 1).is_some_and(|next| next.is(":")) => {
                token.text.to_ascii_lowercase().into()
            }
            Kind::Ident => {
                (*names.iter().find(|name| token.is(name)).unwrap_or(&token.text)).into()
            }
            Kind::Number => without_zero_fraction(token.text).replace(MINUS_SIGNS, "-").into(),
            Kind::Text => straighten_quotes(token.text),
            Kind::Open => {
                let is_list = matches!(&tokens[..i], [.., name, last]
                    if last.is(":") && LIST_FIELDS.iter().any(|list| name.is(list))
                        || last.kind == Kind::Open && name.is("veil"));
                let (opener, closer) = if is_list { ("[", "]") } else { ("(", ")") };
                open.push((token.closer(), closer));
                opener.into()
            }
            Kind::Close => match open.pop() {
                Some((typed, closer)) if token.is(typed) => closer.into(),
                _ => INVALID_TOKEN.into(),
            },
            Kind::Symbol if token.is(",") || token.is(":") => token.text.into(),
            Kind::Symbol | Kind::Unclosed => INVALID_TOKEN.into(),
        };
        strict.extend(iter::repeat_n(' ', token.at - strict.len()));
        strict.push_str(&spelt);
    }
    strict
}

/// `5` serves wherever `5.0` does. `5.000` is left alone, since it may mean five thousand.
fn without_zero_fraction(number: &str) -> &str {
    match number.split_once('.') {
        Some((whole, zeros))
            if whole.ends_with(|c: char| c.is_ascii_digit())
                && zeros.bytes().all(|digit| digit == b'0')
                && zeros.len() != 3 =>
        {
            whole
        }
        _ => number,
    }
}

/// A curly quote is three bytes long, so two spaces pad the straight one that replaces it.
fn straighten_quotes(text: &str) -> Cow<'_, str> {
    if text.starts_with(['"', 'r']) {
        text.into()
    } else {
        format!("  \"{}\"", &text[3..text.len() - 3]).into()
    }
}
