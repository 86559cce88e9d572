//! The tokens and brackets around the place where the parser gave up.

use ron::Error;

use super::tokens::{Kind, Token};

pub struct Scene<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token<'a>],
    pub error: &'a Error,
    /// The byte at which the parser gave up.
    pub stop: usize,
    /// Of the token that the parser refused; one past the last if the file ended too soon.
    pub index: usize,
    pub open: Vec<Bracket>,
}

/// Indices of tokens.
pub struct Bracket {
    pub opener: usize,
    /// The start of the last item in it.
    pub item: usize,
}

impl<'a> Scene<'a> {
    pub fn new(text: &'a str, tokens: &'a [Token], error: &'a Error, stop: usize) -> Self {
        // The parser finds these only once it is past the token.
        let is_behind = matches!(
            error,
            Error::NoSuchStructField { .. }
                | Error::NoSuchEnumVariant { .. }
                | Error::DuplicateStructField { .. }
                | Error::ExpectedDifferentStructName { .. }
                | Error::InvalidValueForType { .. }
                | Error::IntegerOutOfBounds
                | Error::Message(_)
        );
        let index = if is_behind {
            tokens.partition_point(|token| token.at < stop).saturating_sub(1)
        } else {
            tokens.partition_point(|token| token.end() <= stop)
        };
        Self { text, tokens, error, stop, index, open: open_brackets(&tokens[..index]) }
    }

    pub fn opener(&self) -> Option<Token<'_>> {
        self.open.last().map(|bracket| self.tokens[bracket.opener])
    }

    /// How many more brackets the whole file opens than it closes.
    pub fn unclosed(&self) -> isize {
        let count = |kind| self.tokens.iter().filter(|token| token.kind == kind).count() as isize;
        count(Kind::Open) - count(Kind::Close)
    }

    /// Where the backslash is, if the parser refused one.
    pub fn backslash(&self) -> Option<usize> {
        let before = &self.text[..self.text.floor_char_boundary(self.stop)];
        before.rfind('\\').filter(|_| matches!(self.error, Error::InvalidEscape(_)))
    }

    /// Whether this token is a comma with a number hard against each side.
    pub fn joins_digits(&self, comma: usize) -> bool {
        let [left, middle, right] = [comma - 1, comma, comma + 1].map(|i| self.token(i));
        middle.is(",")
            && left.kind == Kind::Number
            && right.text.starts_with(|c: char| c.is_ascii_digit())
            && left.end() + 1 == right.at
    }

    pub fn is_field(&self, offset: isize) -> bool {
        self.near(offset).kind == Kind::Word && matches!(self.near(offset + 1).text, ":" | "=")
    }

    /// Counted from the refused token.
    pub fn near(&self, offset: isize) -> Token<'_> {
        self.token(self.index.wrapping_add_signed(offset))
    }

    /// An empty one beyond either end.
    pub fn token(&self, index: usize) -> Token<'_> {
        let end = Token { kind: Kind::Mark, at: self.text.len(), text: "" };
        self.tokens.get(index).copied().unwrap_or(end)
    }
}

/// Those that `tokens` leave open, outermost first.
fn open_brackets(tokens: &[Token]) -> Vec<Bracket> {
    let mut open = Vec::new();
    for (i, token) in tokens.iter().enumerate() {
        match (token.kind, open.last_mut()) {
            (Kind::Open, _) => open.push(Bracket { opener: i, item: i + 1 }),
            (Kind::Close, _) => _ = open.pop(),
            (_, Some(Bracket { item, .. })) if token.is(",") => *item = i + 1,
            _ => {}
        }
    }
    open
}
