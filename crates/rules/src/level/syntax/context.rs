//! The tokens and brackets around the place where the parser gave up.

use ron::Error;

use super::tokens::{Kind, Token};

pub struct ErrorContext<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token<'a>],
    pub error: &'a Error,
    /// The byte at which the parser gave up.
    pub stop_byte: usize,
    /// The index of the token that the parser refused, or `tokens.len()` if the file ended early.
    pub refused_index: usize,
    pub open_brackets: Vec<Bracket>,
}

/// A bracket that is open at the refused token. Both fields are token indices.
pub struct Bracket {
    pub opener: usize,
    /// The first token of the bracket's last item.
    pub last_item: usize,
}

impl<'a> ErrorContext<'a> {
    pub fn new(text: &'a str, tokens: &'a [Token], error: &'a Error, stop_byte: usize) -> Self {
        // The parser reports these errors only after it has consumed the token.
        let reported_after_token = matches!(
            error,
            Error::NoSuchStructField { .. }
                | Error::NoSuchEnumVariant { .. }
                | Error::DuplicateStructField { .. }
                | Error::ExpectedDifferentStructName { .. }
                | Error::InvalidValueForType { .. }
                | Error::IntegerOutOfBounds
                | Error::Message(_)
        );
        let refused_index = if reported_after_token {
            tokens.partition_point(|token| token.at < stop_byte).saturating_sub(1)
        } else {
            tokens.partition_point(|token| token.end() <= stop_byte)
        };
        let open_brackets = open_brackets(&tokens[..refused_index]);
        Self { text, tokens, error, stop_byte, refused_index, open_brackets }
    }

    pub fn opener(&self) -> Option<Token<'_>> {
        self.open_brackets.last().map(|bracket| self.tokens[bracket.opener])
    }

    /// How many more brackets the whole file opens than it closes.
    pub fn file_bracket_balance(&self) -> isize {
        let count = |kind| self.tokens.iter().filter(|token| token.kind == kind).count() as isize;
        count(Kind::Open) - count(Kind::Close)
    }

    /// The byte offset of the backslash, if the error is an invalid escape.
    pub fn refused_backslash(&self) -> Option<usize> {
        let before = &self.text[..self.text.floor_char_boundary(self.stop_byte)];
        before.rfind('\\').filter(|_| matches!(self.error, Error::InvalidEscape(_)))
    }

    /// Whether this token is a comma with a number on each side and no space.
    pub fn is_comma_in_number(&self, comma: usize) -> bool {
        let [left, middle, right] = [comma - 1, comma, comma + 1].map(|i| self.token(i));
        middle.is(",")
            && left.kind == Kind::Number
            && right.text.starts_with(|c: char| c.is_ascii_digit())
            && left.end() + 1 == right.at
    }

    pub fn is_field(&self, offset: isize) -> bool {
        self.near(offset).kind == Kind::Ident && matches!(self.near(offset + 1).text, ":" | "=")
    }

    /// The token `offset` places after the refused one.
    pub fn near(&self, offset: isize) -> Token<'_> {
        self.token(self.refused_index.wrapping_add_signed(offset))
    }

    /// An index out of range gives the end-of-file token.
    pub fn token(&self, index: usize) -> Token<'_> {
        let end = Token { kind: Kind::Symbol, at: self.text.len(), text: "" };
        self.tokens.get(index).copied().unwrap_or(end)
    }
}

/// The brackets that `tokens` leave open, outermost first.
fn open_brackets(tokens: &[Token]) -> Vec<Bracket> {
    let mut open = Vec::new();
    for (i, token) in tokens.iter().enumerate() {
        match (token.kind, open.last_mut()) {
            (Kind::Open, _) => open.push(Bracket { opener: i, last_item: i + 1 }),
            (Kind::Close, _) => _ = open.pop(),
            (_, Some(Bracket { last_item, .. })) if token.is(",") => *last_item = i + 1,
            _ => {}
        }
    }
    open
}
