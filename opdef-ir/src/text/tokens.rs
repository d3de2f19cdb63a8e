//! Single tokens.
//!
//! There is no lexer pass and no token type: each method looks at the bytes under the cursor.
//! MLIR's tokens depend on their context, as in `4x4xf32`, and going back is only setting the
//! cursor. The price is that a token which is asked about twice is scanned twice.

use std::borrow::Cow;

use crate::words::starts_word;

use super::scan::{
    ScanError, ascii, continues_word, indentation, prefix_while, prefixed_name, string_at,
};
use super::{Parser, SourceMark};
use crate::{Error, Name, Result};

/// A number as it is written, without its sign.
#[derive(Clone, Copy)]
pub(super) enum Number<'a> {
    Decimal(&'a [u8]),
    /// The digits after `0x`.
    Hexadecimal(&'a [u8]),
    Float(&'a str),
}

impl<'a> Parser<'a> {
    /// The first byte of the next token, or 0 at the end.
    #[inline]
    pub fn peek(&self) -> u8 {
        self.byte_at(self.cursor)
    }

    /// Whether all the text has been read.
    #[inline]
    pub fn at_end(&self) -> bool {
        self.cursor >= self.source.len()
    }

    /// Whether `token`, a keyword or punctuation, is next.
    #[inline(always)]
    pub fn at(&self, token: &str) -> bool {
        let token = token.as_bytes();
        let is_prefix = token.first() == Some(&self.peek())
            && (token.len() == 1 || self.rest().starts_with(token));
        if !is_prefix {
            return false;
        }
        // It must not be the start of a longer token.
        match token {
            b"-" => self.byte_at(self.cursor + 1) != b'>',
            b"{" => !self.rest().starts_with(b"{-#"),
            [first, ..] if starts_word(*first) => {
                !continues_word(self.byte_at(self.cursor + token.len()))
            }
            _ => true,
        }
    }

    /// Reads `token`, a keyword or punctuation, if it is next.
    #[inline(always)]
    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.at(token);
        if found {
            self.advance(token.len());
        }
        found
    }

    /// Reads `token`, a keyword or punctuation.
    #[inline(always)]
    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) {
            Ok(())
        } else {
            self.expected_token(token)
        }
    }

    /// The next token, if it is a bare word: a letter or `_`, then letters, digits, `_`, `$` and
    /// `.`.
    #[inline]
    pub fn peek_identifier(&self) -> Option<&'a str> {
        Some(self.peek_word())
            .filter(|word| !word.is_empty())
            .map(ascii)
    }

    /// Reads a bare word, if one is next.
    #[inline]
    pub fn eat_identifier(&mut self) -> Option<&'a str> {
        self.peek_identifier()
            .inspect(|word| self.advance(word.len()))
    }

    /// Reads a bare word.
    #[inline]
    pub fn parse_identifier(&mut self) -> Result<&'a str> {
        self.eat_identifier().ok_or_else(|| self.expected("a name"))
    }

    /// Whether a string is next.
    #[inline]
    pub fn at_string(&self) -> bool {
        self.peek() == b'"'
    }

    /// Reads `"text"`.
    #[inline]
    pub fn parse_string(&mut self) -> Result<Name> {
        let bytes = self.parse_string_bytes()?;
        Ok(self.context().name(bytes))
    }

    /// Reads `"text"` without interning it.
    pub fn parse_string_bytes(&mut self) -> Result<Cow<'a, [u8]>> {
        if !self.at_string() {
            return Err(self.expected("a string"));
        }
        let (bytes, end) =
            string_at(self.source, self.cursor).map_err(|error| self.scan_error(error))?;
        self.advance(end - self.cursor);
        Ok(bytes)
    }

    /// Reads `word` or `"any text"`.
    pub fn parse_identifier_or_string(&mut self) -> Result<Name> {
        match self.peek_word() {
            [] if self.at_string() => self.parse_string(),
            [] => Err(self.expected("a name or a string")),
            word => {
                self.advance(word.len());
                Ok(self.context().name(word))
            }
        }
    }

    /// Whether `@name` is next.
    #[inline]
    pub fn at_symbol(&self) -> bool {
        self.peek() == b'@'
    }

    /// Reads `@name` or `@"any text"`.
    pub fn parse_symbol_name(&mut self) -> Result<Name> {
        match (self.peek(), self.byte_at(self.cursor + 1)) {
            (b'@', next) if next == b'"' || starts_word(next) => self.cursor += 1,
            (b'@', _) => return Err(self.error("a letter, `_` or a string must follow `@`")),
            _ => return Err(self.expected("a symbol such as `@name`")),
        }
        self.parse_identifier_or_string()
    }

    /// Reads `true` or `false`, if one is next.
    #[inline]
    pub fn eat_bool(&mut self) -> Option<bool> {
        if self.eat("true") {
            Some(true)
        } else {
            self.eat("false").then_some(false)
        }
    }

    /// Whether a number is next, with or without a minus sign.
    #[inline]
    pub fn at_number(&self) -> bool {
        self.peek().is_ascii_digit() || self.at("-")
    }

    /// Reads a decimal or hexadecimal integer that fits `T`, with or without a minus sign.
    pub fn parse_integer<T: TryFrom<i128>>(&mut self) -> Result<T> {
        let start = self.mark();
        let negative = self.eat("-");
        let magnitude = match self.peek_number() {
            Some((number @ (Number::Decimal(_) | Number::Hexadecimal(_)), length)) => {
                self.advance(length);
                number.to_u64()
            }
            _ => return Err(self.expected("an integer")),
        };
        let sign = if negative { -1 } else { 1 };
        let value = magnitude.map(|magnitude| sign * i128::from(magnitude));
        value
            .and_then(|value| value.try_into().ok())
            .ok_or_else(|| self.error_at(start, "this integer is out of range"))
    }

    /// Reads `sigil` and the name after it, as in `%0`, `^bb1`, `#map` or `!fir.ref`, and gives the
    /// name.
    #[inline]
    pub(crate) fn parse_prefixed_name(&mut self, sigil: u8) -> Result<&'a [u8]> {
        let name = self.peek_prefixed_name(sigil)?;
        self.advance(1 + name.len());
        Ok(name)
    }

    /// The name after `sigil`.
    #[inline]
    pub(crate) fn peek_prefixed_name(&self, sigil: u8) -> Result<&'a [u8]> {
        let name = match self.rest() {
            [first, rest @ ..] if *first == sigil => prefixed_name(rest),
            _ => &[],
        };
        match name {
            [] => Err(self.expected(format_args!("`{}` and a name", char::from(sigil)))),
            _ => Ok(name),
        }
    }

    /// The bytes of the next token if it is a bare word, and otherwise none.
    #[inline]
    pub(crate) fn peek_word(&self) -> &'a [u8] {
        if starts_word(self.peek()) {
            prefix_while(self.rest(), continues_word)
        } else {
            &[]
        }
    }

    /// The text from the cursor on.
    #[inline]
    pub(crate) fn rest(&self) -> &'a [u8] {
        self.source.get(self.cursor..).unwrap_or_default()
    }

    /// Moves `length` bytes on, and then past white space and comments.
    #[inline(always)]
    pub(crate) fn advance(&mut self, length: usize) {
        self.cursor += length;
        // Most tokens are followed by one space or none, which this handles without a branch.
        self.cursor += usize::from(self.peek() == b' ');
        if matches!(self.peek(), 0..=b' ' | b'/') {
            self.skip_space();
        }
    }

    /// The number at the cursor, and its length.
    pub(super) fn peek_number(&self) -> Option<(Number<'a>, usize)> {
        let rest = self.rest();
        let digits_from =
            |start: usize| start + prefix_while(&rest[start..], |byte| byte.is_ascii_digit()).len();
        if let [b'0', b'x', first, ..] = rest
            && first.is_ascii_hexdigit()
        {
            let digits = prefix_while(&rest[2..], |byte| byte.is_ascii_hexdigit());
            return Some((Number::Hexadecimal(digits), 2 + digits.len()));
        }
        let whole = Some(digits_from(0)).filter(|&length| length > 0)?;
        if rest.get(whole) != Some(&b'.') {
            return Some((Number::Decimal(&rest[..whole]), whole));
        }
        let fraction = digits_from(whole + 1);
        let end = match rest[fraction..] {
            [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => {
                digits_from(fraction + 2)
            }
            _ => fraction,
        };
        Some((Number::Float(ascii(&rest[..end])), end))
    }

    /// The next token, for a message.
    pub(super) fn describe_next(&self) -> String {
        const LONGEST: usize = 40;
        let rest = self.whole_source[self.cursor..].trim_ascii_start();
        let rest = &rest[..rest.len().min(LONGEST)];
        let length = match rest {
            [] => return "the end of the text".into(),
            [b'"', ..] => return "a string".into(),
            [b'-', b'>', ..] => 2,
            [b'%' | b'^' | b'#' | b'!' | b'@', name @ ..] => 1 + prefixed_name(name).len(),
            [first, ..] if continues_word(*first) => prefix_while(rest, continues_word).len(),
            [first, ..] if first.is_ascii_graphic() => 1,
            [first, ..] => {
                let chunk = rest.utf8_chunks().next();
                return match chunk.and_then(|chunk| chunk.valid().chars().next()) {
                    Some(character) => format!("the character U+{:04X}", u32::from(character)),
                    None => format!("the byte 0x{first:02X}, which is not UTF-8"),
                };
            }
        };
        format!("`{}`", ascii(&rest[..length]))
    }

    #[cold]
    pub(super) fn scan_error(&self, ScanError(offset, message): ScanError) -> Error {
        self.error_at(SourceMark(offset), message)
    }

    /// 0 past the end.
    #[inline]
    pub(super) fn byte_at(&self, offset: usize) -> u8 {
        self.source.get(offset).copied().unwrap_or(0)
    }

    #[inline(never)]
    fn skip_space(&mut self) {
        let mut rest = self.rest();
        loop {
            rest = match rest {
                [b'\n' | b'\r', line @ ..] => &line[indentation(line)..],
                [b' ' | b'\t' | 0, rest @ ..] => rest,
                [b'/', b'/', ..] => {
                    &rest[memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())..]
                }
                _ => break,
            };
        }
        self.cursor = self.cursor.max(self.source.len() - rest.len());
    }

    #[cold]
    #[inline(never)]
    fn expected_token(&self, token: &str) -> Result<()> {
        Err(self.expected(format_args!("`{token}`")))
    }
}

impl Number<'_> {
    /// The value of an integer that fits.
    pub(super) fn to_u64(self) -> Option<u64> {
        let (digits, radix) = match self {
            Self::Decimal(digits) => (digits, 10),
            Self::Hexadecimal(digits) => (digits, 16),
            Self::Float(_) => return None,
        };
        digits.iter().try_fold(0u64, |value, &digit| {
            value
                .checked_mul(radix)?
                .checked_add(char::from(digit).to_digit(16)?.into())
        })
    }
}
