//! Turns the parser's error into the place of the mistake and what to type there.

use ron::Error;

use super::{
    needs::needs,
    quote::{place, shown},
    scene::Scene,
    tokens::{Kind, Token},
    world_of,
};

/// A byte offset, and a cause.
type Fault = (usize, String);

/// `stop` is the byte at which the parser gave up.
pub fn explain(text: &str, tokens: &[Token], error: &Error, stop: usize) -> Fault {
    let scene = Scene::new(text, tokens, error, stop);
    (scene.quotes())
        .or_else(|| scene.outside())
        .or_else(|| scene.punctuation())
        .or_else(|| scene.names())
        .or_else(|| scene.numbers())
        .or_else(|| scene.gaps())
        .unwrap_or_else(|| (scene.near(0).at, scene.needs()))
}

impl Scene<'_> {
    /// A quote that is out of step upsets all that follows it, so this is tried first.
    fn quotes(&self) -> Option<Fault> {
        let (before, here) = (self.near(-1), self.near(0));
        let runs_on = |token: Token| token.kind == Kind::Text && token.text.contains('\n');
        let unpaired = "this quote has no partner: put a straight `\"` at each end of the text";
        let (at, cause) = if runs_on(before) && !self.is_field(0) {
            (before.at, unpaired)
        } else if here.kind == Kind::Unclosed && here.text.starts_with("/*") {
            (here.at, "this comment is never closed: end it with `*/`")
        } else if here.kind == Kind::Unclosed && here.text.starts_with('#') {
            (here.at, "this line is never closed: remove it")
        } else if let Some(at) = self.backslash() {
            (at, "a backslash in text is written twice: type `\\\\`")
        } else if here.kind == Kind::Unclosed || runs_on(here) {
            (here.at, unpaired)
        } else if before.kind == Kind::Text
            && before.end() == here.at
            && here.kind == Kind::Word
            && !self.is_field(0)
        {
            let quote = self.text.floor_char_boundary(here.at - 1);
            (quote, "this quote ends the text: type `\\\"` for a quote inside it")
        } else if here.kind == Kind::Mark && "'‘’‚`«»".contains(here.text) && !here.is("") {
            (here.at, "text goes in double quotes: type `\"` at each end")
        } else {
            return None;
        };
        Some((at, cause.into()))
    }

    /// Before the level's first bracket, after its last, or at the end of the file.
    fn outside(&self) -> Option<Fault> {
        let here = self.near(0);
        let cause = match (self.open.last(), self.error) {
            (Some(bracket), _) if here.is("") => {
                let opener = self.tokens[bracket.opener];
                let (text, closer) = (opener.text, opener.closer());
                let cause = format!("this `{text}` is never closed: add its `{closer}`");
                return Some((opener.at, cause));
            }
            (Some(_), _) => return None,
            (None, Error::TrailingCharacters) => {
                let (line, column) = place(self.text, self.near(-1).at);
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

    fn punctuation(&self) -> Option<Fault> {
        let (before, here) = (self.near(-1), self.near(0));
        let closer = self.opener()?.closer();
        let found = shown(here.text);
        let cause = match here.text {
            "=" => "a field's name is followed by a colon: type `:` for this `=`".into(),
            ";" => "items are separated by commas: type `,` for this `;`".into(),
            "{" | "}" => "a level has no curly brackets: type `(` and `)`".into(),
            "," if before.is(",") && self.unclosed() > 0 => return self.missing_closer(),
            "," if before.is(",") || before.kind == Kind::Open => {
                "nothing comes before this comma: remove it, or fill the gap".into()
            }
            ")" | "]" if self.unclosed() < 0 && !here.is(closer) => {
                format!("this `{found}` closes nothing: remove it")
            }
            ")" | "]" if !here.is(closer) && self.unclosed() > 0 => return self.missing_closer(),
            ")" | "]" if !here.is(closer) => {
                format!("{} is closed by `{closer}`: type it for this `{found}`", self.bracket()?)
            }
            ")" if self.unclosed() < 0 && self.open.len() == 1 && !self.near(1).is("") => {
                "this `)` ends the level too soon: remove it".into()
            }
            "," | ":" => return None,
            _ if here.kind == Kind::Mark => {
                format!("`{found}` does not belong here: remove it, or put `//` before a note")
            }
            _ => return None,
        };
        Some((here.at, cause))
    }

    fn names(&self) -> Option<Fault> {
        let here = self.near(0);
        let found = shown(here.text);
        let cause = match self.error {
            Error::NoSuchStructField { .. } | Error::DuplicateStructField { .. }
                if self.is_field(1) && self.near(1).at == here.end() + 1 =>
            {
                let joined = format!("{found}_{}", shown(self.near(1).text));
                format!("a field's name has no spaces: type `{joined}`")
            }
            Error::NoSuchStructField { expected, .. }
            | Error::NoSuchEnumVariant { expected, .. } => match nearest(&found, expected) {
                Some(name) => format!("there is no `{found}` here: did you mean `{name}`?"),
                None if self.unclosed() > 0 && self.open.len() > 1 && self.near(-1).is(",") => {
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
                let needs = needs(field, world_of(self.tokens)).unwrap_or_default();
                format!("`{field}` is missing: add it before this bracket; {needs}")
            }
            // Only the level's own types give these, in their own words.
            Error::Message(message) => format!("`{found}` does not fit here: {message}"),
            _ => return None,
        };
        Some((here.at, cause))
    }

    fn numbers(&self) -> Option<Fault> {
        let here = self.near(0);
        let found = shown(here.text);
        let opener = self.open.last()?.opener;
        let in_place = self.token(opener + 1).kind == Kind::Number;
        let wants_whole = *self.error == Error::ExpectedInteger || self.stop > here.at;
        let fraction = here.text.parse().ok().filter(|number: &f64| number.fract().abs() > 0.0);
        let cause = match (self.error, fraction) {
            (Error::ExpectedDifferentLength { .. }, _) if in_place => {
                format!("too few numbers: {}", self.needs())
            }
            _ if here.kind != Kind::Number => return None,
            (Error::IntegerOutOfBounds, _) => {
                format!("`{found}` is out of range: {}", self.needs())
            }
            (_, Some(number)) if wants_whole => {
                // Adding zero turns -0 into 0.
                let (below, above) = (number.floor(), number.ceil() + 0.0);
                format!("`{found}` is not a whole number: type {below} or {above}")
            }
            _ if wants_whole => format!("`{found}` is not in plain digits: {}", self.needs()),
            (Error::ExpectedStructLikeEnd, _) if in_place => {
                let mut commas = (opener..self.index).filter(|&i| self.tokens[i].is(","));
                // Where no comma has a space after it, none stands out as a decimal comma.
                match commas.clone().find(|&i| self.joins_digits(i)) {
                    Some(comma) if !commas.all(|i| self.joins_digits(i)) => {
                        let cause = format!("too many numbers: {}", self.decimal_point(comma));
                        return Some((self.tokens[comma].at, cause));
                    }
                    _ => format!("too many numbers: {}", self.needs()),
                }
            }
            _ if self.near(-3).is(":") && self.joins_digits(self.index - 1) => {
                return Some((self.near(-1).at, self.decimal_point(self.index - 1)));
            }
            _ => return None,
        };
        Some((here.at, cause))
    }

    /// A colon, a comma or a closing bracket that was left out.
    fn gaps(&self) -> Option<Fault> {
        let (before, here) = (self.near(-1), self.near(0));
        let among_fields = self.token(self.open.last()?.opener + 2).is(":");
        let starts_item = if among_fields { self.is_field(0) } else { here.kind != Kind::Mark };
        match self.error {
            Error::ExpectedMapColon => Some((
                before.end(),
                format!("a colon is missing: type `:` after `{}`", before.text),
            )),
            Error::ExpectedComma if starts_item && self.stop <= here.at => {
                Some((before.end(), "a comma is missing: type `,` here".into()))
            }
            Error::ExpectedStructLikeEnd if self.unclosed() > 0 => self.missing_closer(),
            _ if self.unclosed() > 0 && before.is(",") => self.missing_closer(),
            _ => None,
        }
    }

    fn missing_closer(&self) -> Option<Fault> {
        let last = if self.near(-1).is(",") { self.near(-2) } else { self.near(-1) };
        let (bracket, closer) = (self.bracket()?, self.opener()?.closer());
        Some((last.end(), format!("{bracket} is not closed: type `{closer}` here")))
    }

    /// Three digits after a comma may be thousands.
    fn decimal_point(&self, comma: usize) -> String {
        let [whole, part] = [comma - 1, comma + 1].map(|i| shown(self.token(i).text));
        let or_thousands = if part.len() == 3 { format!(" or `{whole}{part}`") } else { "".into() };
        format!("a number is written with no comma, so type `{whole}.{part}`{or_thousands}")
    }

    /// What the innermost field or name around the refused token takes.
    fn needs(&self) -> String {
        let world = world_of(self.tokens);
        // Too few items are the fault of the whole bracket, not of its last item.
        let is_short = matches!(self.error, Error::ExpectedDifferentLength { .. });
        let owners = self
            .open
            .iter()
            .rev()
            .skip(is_short.into())
            .filter(|bracket| bracket.item < self.index);
        let mut known = owners.filter_map(|bracket| needs(self.tokens[bracket.item].text, world));
        known.next().unwrap_or_else(|| {
            "a field goes here: type its name, a colon and its value, like `name: \"porch\"`".into()
        })
    }

    /// The innermost open bracket, in words.
    fn bracket(&self) -> Option<String> {
        let opener = self.opener()?;
        let (line, column) = place(self.text, opener.at);
        Some(format!("the `{}` at line {line}, column {column}", opener.text))
    }
}

/// The name that `typed` is a slip for, if one is near enough.
fn nearest(typed: &str, names: &[&'static str]) -> Option<&'static str> {
    let likeness = |name: &str| {
        strsim::normalized_damerau_levenshtein(&typed.to_lowercase(), &name.to_lowercase())
    };
    let best = names.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    best.filter(|name| likeness(name) >= 0.6)
}
