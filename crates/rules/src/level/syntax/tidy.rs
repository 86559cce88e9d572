//! Respells tokens as strict RON.

use std::{borrow::Cow, iter};

use super::{
    stated_world,
    tokens::{Kind, MINUS_SIGNS, Token},
};

/// The fields that take square brackets. All other brackets are round.
const LISTS: [&str; 4] = ["shapes", "par_if", "buoys", "islands"];
/// Stops the parser wherever it stands.
const REFUSED: &str = "?";

/// Every token keeps its byte offset, so a place in the result is a place in the file. A word
/// that is one of `names` takes its letter case.
pub fn tidy(tokens: &[Token], names: &[&str]) -> String {
    let mut tidy = String::new();
    // For each open bracket, its closer as it should be typed and as the parser wants it.
    let mut open = Vec::new();
    for (i, token) in tokens.iter().enumerate().skip(stated_world(tokens).is_some().into()) {
        let spelt: Cow<str> = match token.kind {
            Kind::Word if tokens.get(i + 1).is_some_and(|next| next.is(":")) => {
                token.text.to_ascii_lowercase().into()
            }
            Kind::Word => (*names.iter().find(|name| token.is(name)).unwrap_or(&token.text)).into(),
            Kind::Number => without_zero_fraction(token.text).replace(MINUS_SIGNS, "-").into(),
            Kind::Text => straighten(token.text),
            Kind::Open => {
                let is_list = matches!(&tokens[..i], [.., field, colon]
                    if colon.is(":") && LISTS.iter().any(|list| field.is(list)));
                let (opener, closer) = if is_list { ("[", "]") } else { ("(", ")") };
                open.push((token.closer(), closer));
                opener.into()
            }
            Kind::Close => match open.pop() {
                Some((typed, closer)) if token.is(typed) => closer.into(),
                _ => REFUSED.into(),
            },
            Kind::Mark if token.is(",") || token.is(":") => token.text.into(),
            Kind::Mark | Kind::Unclosed => REFUSED.into(),
        };
        tidy.extend(iter::repeat_n(' ', token.at - tidy.len()));
        tidy.push_str(&spelt);
    }
    tidy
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

/// A curly quote is three bytes long.
fn straighten(text: &str) -> Cow<'_, str> {
    if text.starts_with(['"', 'r']) {
        text.into()
    } else {
        format!("  \"{}\"", &text[3..text.len() - 3]).into()
    }
}
