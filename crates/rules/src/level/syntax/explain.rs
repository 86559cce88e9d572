//! Turns the parser's error into the place of the mistake and what to type there.

use ron::Error;

use super::{
    context::ErrorContext,
    excerpt::{line_and_column, printable_excerpt},
    tokens::{Kind, Token},
    usage::usage_of,
    world_of,
};

/// The byte offset of a mistake, and the message for it.
type Diagnosis = (usize, String);

pub fn explain(text: &str, tokens: &[Token], error: &Error, stop_byte: usize) -> Diagnosis {
    let context = ErrorContext::new(text, tokens, error, stop_byte);
    (context.diagnose_quotes())
        .or_else(|| context.diagnose_outer_brackets())
        .or_else(|| context.diagnose_punctuation())
        .or_else(|| context.diagnose_names())
        .or_else(|| context.diagnose_numbers())
        .or_else(|| context.diagnose_omissions())
        .unwrap_or_else(|| (context.near(0).at, context.enclosing_usage()))
}

impl ErrorContext<'_> {
    /// This is tried first, because an unpaired quote changes every token after it.
    fn diagnose_quotes(&self) -> Option<Diagnosis> {
        let (before, here) = (self.near(-1), self.near(0));
        let spans_lines = |token: Token| token.kind == Kind::Text && token.text.contains('\n');
        let unpaired = "this quote has no partner: put a straight `\"` at each end of the text";
        let (at, cause) = if spans_lines(before) && !self.is_field(0) {
            (before.at, unpaired)
        } else if here.kind == Kind::Unclosed && here.text.starts_with("/*") {
            (here.at, "this comment is never closed: end it with `*/`")
        } else if here.kind == Kind::Unclosed && here.text.starts_with('#') {
            (here.at, "this `#![` is never closed: end it with `]`")
        } else if let Some(at) = self.refused_backslash() {
            (at, "a backslash in text is written twice: type `\\\\`")
        } else if here.kind == Kind::Unclosed || spans_lines(here) {
            (here.at, unpaired)
        } else if before.kind == Kind::Text
            && before.end() == here.at
            && here.kind == Kind::Ident
            && !self.is_field(0)
        {
            let quote = self.text.floor_char_boundary(here.at - 1);
            (quote, "this quote ends the text: type `\\\"` for a quote inside it")
        } else if here.kind == Kind::Symbol && "'‘’‚`«»".contains(here.text) && !here.is_eof()
        {
            (here.at, "text goes in double quotes: type `\"` at each end")
        } else {
            return None;
        };
        Some((at, cause.into()))
    }

    /// Finds text outside the level's brackets, or a bracket still open at the end of the file.
    fn diagnose_outer_brackets(&self) -> Option<Diagnosis> {
        let here = self.near(0);
        let cause = match (self.open_brackets.last(), self.error) {
            (Some(bracket), _) if here.is_eof() => {
                let opener = self.tokens[bracket.opener];
                let (text, closer) = (opener.text, opener.closer());
                let cause = format!("this `{text}` is never closed: add its `{closer}`");
                return Some((opener.at, cause));
            }
            (Some(_), _) => return None,
            (None, Error::TrailingCharacters) => {
                let (line, column) = line_and_column(self.text, self.near(-1).at);
                format!(
                    "the bracket at line {line}, column {column} has ended the level: \
                     remove it, or all that follows it"
                )
            }
            (None, _) => "a level is its fields in round brackets: start it with `(` and end it \
                          with `)`, and put `//` before any note"
                .into(),
        };
        Some((here.at, cause))
    }

    fn diagnose_punctuation(&self) -> Option<Diagnosis> {
        let (before, here) = (self.near(-1), self.near(0));
        let (closer, file_balance) = (self.opener()?.closer(), self.file_bracket_balance());
        let found = printable_excerpt(here.text);
        let cause = match here.text {
            "=" => "a field's name is followed by a colon: type `:` for this `=`".into(),
            ";" => "items are separated by commas: type `,` for this `;`".into(),
            "{" | "}" => "a level has no curly brackets: type `(` and `)`".into(),
            "," if before.is(",") && file_balance > 0 => return self.missing_closer(),
            "," if before.is(",") || before.kind == Kind::Open => {
                "nothing comes before this comma: remove it, or fill the gap".into()
            }
            ")" | "]" if file_balance < 0 && !here.is(closer) => {
                format!("this `{found}` closes nothing: remove it")
            }
            ")" | "]" if !here.is(closer) && file_balance > 0 => return self.missing_closer(),
            ")" | "]" if !here.is(closer) => {
                let opener = self.opener_in_words()?;
                format!("{opener} is closed by `{closer}`: type it for this `{found}`")
            }
            ")" if file_balance < 0 && self.open_brackets.len() == 1 && !self.near(1).is_eof() => {
                "this `)` ends the level too soon: remove it".into()
            }
            "," | ":" => return None,
            _ if here.kind == Kind::Symbol => {
                format!("`{found}` does not belong here: remove it, or put `//` before a note")
            }
            _ => return None,
        };
        Some((here.at, cause))
    }

    fn diagnose_names(&self) -> Option<Diagnosis> {
        let here = self.near(0);
        let found = printable_excerpt(here.text);
        let cause = match self.error {
            Error::NoSuchStructField { .. } | Error::DuplicateStructField { .. }
                if self.is_field(1) && self.near(1).at == here.end() + 1 =>
            {
                let joined = format!("{found}_{}", printable_excerpt(self.near(1).text));
                format!("a field's name has no spaces: type `{joined}`")
            }
            Error::NoSuchEnumVariant { .. } if here.is("pearl") => {
                format!("a pearl is not a shape: {}", usage_of("pearls", None)?)
            }
            Error::NoSuchEnumVariant { expected, .. }
                if expected.contains(&"Sun") && self.near(1).kind == Kind::Open =>
            {
                format!("a sign is missing: {}", self.enclosing_usage())
            }
            Error::NoSuchStructField { expected, .. }
            | Error::NoSuchEnumVariant { expected, .. } => match closest_name(&found, expected) {
                Some(name) => format!("there is no `{found}` here: did you mean `{name}`?"),
                None if self.file_bracket_balance() > 0
                    && self.open_brackets.len() > 1
                    && self.near(-1).is(",") =>
                {
                    return self.missing_closer();
                }
                None => format!("there is no `{found}` here: type one of {}", expected.join(", ")),
            },
            Error::SuggestRawIdentifier(_) if self.is_field(0) && found.contains('-') => {
                format!("a field's name has no hyphens: type `{}`", found.replace('-', "_"))
            }
            Error::DuplicateStructField { field, .. } => {
                format!("`{field}` is given twice: keep only one")
            }
            Error::MissingStructField { field, .. } => {
                let usage = usage_of(field, world_of(self.tokens)).unwrap_or_default();
                format!("`{field}` is missing: add it before this bracket; {usage}")
            }
            // These messages come from this crate's types, so they are already fit to show.
            Error::Message(message) => format!("`{found}` does not fit here: {message}"),
            _ => return None,
        };
        Some((here.at, cause))
    }

    fn diagnose_numbers(&self) -> Option<Diagnosis> {
        let here = self.near(0);
        let found = printable_excerpt(here.text);
        let opener = self.open_brackets.last()?.opener;
        let in_number_tuple = self.token(opener + 1).kind == Kind::Number;
        let wants_integer = *self.error == Error::ExpectedInteger || self.stop_byte > here.at;
        let fraction = here.text.parse().ok().filter(|number: &f64| number.fract().abs() > 0.0);
        let cause = match (self.error, fraction) {
            (Error::ExpectedDifferentLength { .. }, _) if in_number_tuple => {
                format!("too few numbers: {}", self.enclosing_usage())
            }
            _ if here.kind != Kind::Number => return None,
            (Error::IntegerOutOfBounds, _) => {
                format!("`{found}` is out of range: {}", self.enclosing_usage())
            }
            (_, Some(number)) if wants_integer => {
                // Adding zero turns -0 into 0.
                let (below, above) = (number.floor(), number.ceil() + 0.0);
                format!("`{found}` is not a whole number: type {below} or {above}")
            }
            _ if wants_integer => {
                format!("`{found}` is not in plain digits: {}", self.enclosing_usage())
            }
            (Error::ExpectedStructLikeEnd, _) if in_number_tuple => {
                let mut commas = (opener..self.refused_index).filter(|&i| self.tokens[i].is(","));
                // Where no comma has a space after it, none stands out as a decimal comma.
                match commas.clone().find(|&i| self.is_comma_in_number(i)) {
                    Some(comma) if !commas.all(|i| self.is_comma_in_number(i)) => {
                        let cause =
                            format!("too many numbers: {}", self.decimal_point_advice(comma));
                        return Some((self.tokens[comma].at, cause));
                    }
                    _ => format!("too many numbers: {}", self.enclosing_usage()),
                }
            }
            _ if self.near(-3).is(":") && self.is_comma_in_number(self.refused_index - 1) => {
                return Some((self.near(-1).at, self.decimal_point_advice(self.refused_index - 1)));
            }
            _ => return None,
        };
        Some((here.at, cause))
    }

    /// Finds a missing colon, comma or closing bracket.
    fn diagnose_omissions(&self) -> Option<Diagnosis> {
        let (before, here) = (self.near(-1), self.near(0));
        let file_balance = self.file_bracket_balance();
        let among_fields = self.token(self.open_brackets.last()?.opener + 2).is(":");
        let starts_item = if among_fields { self.is_field(0) } else { here.kind != Kind::Symbol };
        match self.error {
            Error::ExpectedMapColon => Some((
                before.end(),
                format!("a colon is missing: type `:` after `{}`", before.text),
            )),
            Error::ExpectedComma if starts_item && self.stop_byte <= here.at => {
                Some((before.end(), "a comma is missing: type `,` here".into()))
            }
            Error::ExpectedStructLikeEnd if file_balance > 0 => self.missing_closer(),
            _ if file_balance > 0 && before.is(",") => self.missing_closer(),
            _ => None,
        }
    }

    fn missing_closer(&self) -> Option<Diagnosis> {
        let last = if self.near(-1).is(",") { self.near(-2) } else { self.near(-1) };
        let (bracket, closer) = (self.opener_in_words()?, self.opener()?.closer());
        Some((last.end(), format!("{bracket} is not closed: type `{closer}` here")))
    }

    /// A comma before three digits may be a thousands separator, so both readings are offered.
    fn decimal_point_advice(&self, comma: usize) -> String {
        let [whole, part] = [comma - 1, comma + 1].map(|i| printable_excerpt(self.token(i).text));
        let or_thousands = if part.len() == 3 { format!(" or `{whole}{part}`") } else { "".into() };
        format!("a number is written with no comma, so type `{whole}.{part}`{or_thousands}")
    }

    /// The usage of the innermost known field or variant that encloses the refused token.
    fn enclosing_usage(&self) -> String {
        let world = world_of(self.tokens);
        // Too few items are the fault of the whole bracket, not of its last item.
        let has_too_few_items = matches!(self.error, Error::ExpectedDifferentLength { .. });
        let owners = self
            .open_brackets
            .iter()
            .rev()
            .skip(has_too_few_items.into())
            .filter(|bracket| bracket.last_item < self.refused_index);
        let mut known =
            owners.filter_map(|bracket| usage_of(self.tokens[bracket.last_item].text, world));
        known.next().unwrap_or_else(|| {
            "a field goes here: type its name, a colon and its value, like `name: \"porch\"`".into()
        })
    }

    fn opener_in_words(&self) -> Option<String> {
        let opener = self.opener()?;
        let (line, column) = line_and_column(self.text, opener.at);
        Some(format!("the `{}` at line {line}, column {column}", opener.text))
    }
}

/// The name most like `typed`, if it is similar enough for `typed` to be a misspelling.
fn closest_name(typed: &str, names: &[&'static str]) -> Option<&'static str> {
    let similarity = |name: &str| {
        strsim::normalized_damerau_levenshtein(&typed.to_lowercase(), &name.to_lowercase())
    };
    let best = names.iter().copied().max_by(|a, b| similarity(a).total_cmp(&similarity(b)));
    best.filter(|name| similarity(name) >= 0.6)
}
