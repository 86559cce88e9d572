//! Splits any text into tokens, in linear time.

const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];
/// Word processors replace a hyphen with these.
pub const MINUS_SIGNS: [char; 2] = ['−', '–'];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Ident,
    Number,
    /// A string, including its quotes.
    Text,
    Open,
    Close,
    /// Any other single character, or the end of the file.
    Symbol,
    /// A quote, a `/*` or a `#![` that nothing closes.
    Unclosed,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    /// The offset in bytes from the start of the file.
    pub at: usize,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }

    /// The comparison ignores letter case, and the `r#` that RON allows before a name.
    pub fn is(&self, name: &str) -> bool {
        self.text.trim_start_matches("r#").eq_ignore_ascii_case(name)
    }

    pub fn is_eof(&self) -> bool {
        self.text.is_empty()
    }

    /// The bracket that closes this opening one.
    pub fn closer(&self) -> &'static str {
        if self.text == "[" { "]" } else { ")" }
    }
}

/// White space and comments are left out.
pub fn tokenise(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let (kind, len) = scan_token(first, &text[at..], tokens.is_empty());
        tokens.extend(kind.map(|kind| Token { kind, at, text: &text[at..at + len] }));
        at += len;
    }
    tokens
}

/// The kind and length of what `rest` starts with. A blank or a comment has no kind.
fn scan_token(first: char, rest: &str, is_first: bool) -> (Option<Kind>, usize) {
    let width = first.len_utf8();
    let until = |from: usize, ends: fn(char) -> bool| {
        rest[from..].find(ends).map_or(rest.len(), |len| from + len)
    };
    let closed = |kind, len: Option<usize>| {
        len.map_or((Some(Kind::Unclosed), rest.len()), |len| (kind, len))
    };
    let ends_word = |c: char| !(c.is_alphanumeric() || "_-".contains(c));
    match first {
        '\u{200b}'..='\u{200f}' | '\u{feff}' => (None, width),
        _ if first.is_whitespace() => (None, width),
        '#' if is_first && is_attribute(rest) => closed(None, rest.find(']').map(|at| at + 1)),
        '#' => (None, until(width, |c| c == '\n')),
        '/' if rest.starts_with("//") => (None, until(width, |c| c == '\n')),
        '/' if rest.starts_with("/*") => closed(None, block_comment_len(rest)),
        '(' | '[' => (Some(Kind::Open), width),
        ')' | ']' => (Some(Kind::Close), width),
        _ if DOUBLE_QUOTES.contains(&first) => closed(Some(Kind::Text), quoted_len(first, rest)),
        'r' if rest[1..].trim_start_matches('#').starts_with('"') => {
            closed(Some(Kind::Text), raw_text_len(rest))
        }
        'r' if rest.starts_with("r#") => (Some(Kind::Ident), until(2, ends_word)),
        _ if first.is_alphabetic() || first == '_' => (Some(Kind::Ident), until(width, ends_word)),
        _ if matches!(first, '0'..='9' | '+' | '-' | '.') || MINUS_SIGNS.contains(&first) => {
            (Some(Kind::Number), until(width, |c| !(c.is_alphanumeric() || "_+-.".contains(c))))
        }
        _ => (Some(Kind::Symbol), width),
    }
}

/// An attribute, such as `#![enable(implicit_some)]`, may share its line with the level.
fn is_attribute(rest: &str) -> bool {
    rest[1..].trim_start().strip_prefix('!').is_some_and(|rest| rest.trim_start().starts_with('['))
}

/// Block comments nest.
fn block_comment_len(rest: &str) -> Option<usize> {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 {
        match rest.as_bytes().get(at..at + 2)? {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    Some(at)
}

/// Curly quotes pair only within a line and with no other double quote between them, since
/// otherwise there is no telling where the text ends.
fn quoted_len(opener: char, rest: &str) -> Option<usize> {
    let mut chars = rest.char_indices().skip(1);
    loop {
        match (opener, chars.next()?) {
            (_, (_, '\\')) => _ = chars.next(),
            ('"', (at, '"')) => return Some(at + 1),
            ('"', _) => {}
            (_, (at, c @ '”')) | ('„', (at, c @ '“')) => return Some(at + c.len_utf8()),
            (_, (_, c)) if c == '\n' || DOUBLE_QUOTES.contains(&c) => return None,
            _ => {}
        }
    }
}

/// Raw text looks like `r#"a "b""#`.
fn raw_text_len(rest: &str) -> Option<usize> {
    let (hashes, body) = rest[1..].split_once('"')?;
    let (_, after) = body.split_once(&format!("\"{hashes}"))?;
    Some(rest.len() - after.len())
}
