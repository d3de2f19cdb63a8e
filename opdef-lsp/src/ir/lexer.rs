//! Splits IR into tokens. Any text will do.

#[derive(Clone, Copy)]
pub(super) struct Token<'t> {
    pub kind: TokenKind,
    /// With its sigil or its quotes.
    pub text: &'t str,
    pub start: usize,
    pub starts_line: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TokenKind {
    /// `%name`, without any `#1`.
    Value,
    /// `^name`
    Block,
    /// `@name` or `@"name"`
    Symbol,
    /// `!name`, a type or an alias of one.
    Type,
    /// `#name`
    Attribute,
    /// A keyword, a number or the name of an op.
    Word,
    String,
    /// One character.
    Punctuation,
}

/// The offsets of the tokens count from `base`.
pub(super) fn tokens(text: &str, base: usize) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut starts_line = rest.len() == text.len();
        loop {
            let code = rest.trim_start();
            starts_line |= rest[..rest.len() - code.len()].contains(['\n', '\r']);
            rest = code;
            if !rest.starts_with("//") {
                break;
            }
            rest = rest.trim_start_matches(|it| !matches!(it, '\n' | '\r'));
        }
        let first = rest.chars().next()?;
        let (kind, length) = match first {
            '%' => (TokenKind::Value, 1 + name_length(&rest[1..], true)),
            '^' => (TokenKind::Block, 1 + name_length(&rest[1..], true)),
            '!' => (TokenKind::Type, 1 + name_length(&rest[1..], true)),
            '#' => (TokenKind::Attribute, 1 + name_length(&rest[1..], true)),
            '@' if rest[1..].starts_with('"') => (TokenKind::Symbol, 1 + string_length(&rest[1..])),
            '@' => (TokenKind::Symbol, 1 + name_length(&rest[1..], false)),
            '"' => (TokenKind::String, string_length(rest)),
            _ if first.is_ascii_alphanumeric() || first == '_' => {
                (TokenKind::Word, name_length(rest, false))
            }
            _ => (TokenKind::Punctuation, first.len_utf8()),
        };
        let token = Token {
            kind,
            text: &rest[..length],
            start: base + text.len() - rest.len(),
            starts_line,
        };
        rest = &rest[length..];
        Some(token)
    })
}

impl<'t> Token<'t> {
    pub(super) fn range(self) -> std::ops::Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// The name of a symbol or an op, without `@` and quotes.
    pub(super) fn name(self) -> &'t str {
        self.text
            .strip_prefix('@')
            .unwrap_or(self.text)
            .trim_matches('"')
    }
}

fn name_length(text: &str, may_have_dashes: bool) -> usize {
    let is_inside = |byte: &u8| {
        byte.is_ascii_alphanumeric()
            || matches!(byte, b'_' | b'$' | b'.')
            || (*byte == b'-' && may_have_dashes)
    };
    let length = text.bytes().take_while(is_inside).count();
    length - usize::from(length > 0 && text[length - 1..].starts_with("->"))
}

/// One that is never closed ends with its line.
fn string_length(text: &str) -> usize {
    let mut is_escaped = false;
    for (offset, byte) in text.bytes().enumerate().skip(1) {
        match byte {
            b'\n' | b'\r' => return offset,
            b'"' if !is_escaped => return offset + 1,
            _ => is_escaped = byte == b'\\' && !is_escaped,
        }
    }
    text.len()
}
