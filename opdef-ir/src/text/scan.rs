//! Strings and bracketed text, which can be scanned without a parser.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::tokens::long_prefix_while;
use super::{Parser, SourceMark};
use crate::{Error, Result};

/// An offset, and what is wrong there.
pub(super) struct Fault(usize, Cow<'static, str>);

impl Parser<'_> {
    #[cold]
    pub(super) fn fault(&self, Fault(offset, message): Fault) -> Error {
        self.error_at(SourceMark(offset), message)
    }
}

/// Whether `text` can stand between `<` and `>` as the body of an unknown dialect's type or attribute.
pub(crate) fn is_balanced(text: &[u8]) -> bool {
    end_of_brackets(&[b"<", text, b">"].concat(), 0).is_ok_and(|end| end == text.len() + 2)
}

/// The value of the string whose opening quote is at `start`, and where it ends.
pub(super) fn string_at(source: &[u8], start: usize) -> Result<(Cow<'_, [u8]>, usize), Fault> {
    let mut unescaped = Vec::new();
    let mut place = start + 1;
    // LF, VT, FF and CR end a line. `&` keeps the test free of branches.
    let is_plain = |byte: u8| (byte != b'"') & (byte != b'\\') & !(b'\n'..=b'\r').contains(&byte);
    loop {
        let plain = long_prefix_while(&source[place..], is_plain);
        place += plain.len();
        let (byte, length) = match source[place..] {
            [b'"', ..] if unescaped.is_empty() => return Ok((plain.into(), place + 1)),
            [b'"', ..] => return Ok(([&unescaped, plain].concat().into(), place + 1)),
            [b'\\', byte @ (b'"' | b'\\'), ..] => (byte, 2),
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', high, low, ..] if let Some(byte) = hex_byte(high, low) => (byte, 3),
            [b'\\', ..] => {
                let message =
                    r#"`"`, `\`, `n`, `t` or two hexadecimal digits must follow `\` in a string"#;
                return Err(Fault(place, message.into()));
            }
            _ => return Err(Fault(start, "this string does not end on its line".into())),
        };
        unescaped.extend_from_slice(plain);
        unescaped.push(byte);
        place += length;
    }
}

/// The place after the `>` that closes the `<` at `start`.
pub(super) fn end_of_brackets(source: &[u8], start: usize) -> Result<usize, Fault> {
    let mut place = start;
    let mut closers = SmallVec::<[u8; 32]>::new();
    while let Some(&byte) = source.get(place) {
        place += 1;
        match byte {
            b'<' => closers.push(b'>'),
            b'(' => closers.push(b')'),
            b'[' => closers.push(b']'),
            b'{' => closers.push(b'}'),
            b'-' if source.get(place) == Some(&b'>') => place += 1,
            b'"' => place = string_at(source, place - 1)?.1,
            b'>' | b')' | b']' | b'}' => match closers.pop() {
                Some(closer) if closer != byte => {
                    let message = format!(
                        "expected `{}`, found `{}`",
                        char::from(closer),
                        char::from(byte)
                    );
                    return Err(Fault(place - 1, message.into()));
                }
                _ if closers.is_empty() => return Ok(place),
                _ => {}
            },
            _ => {}
        }
    }
    Err(Fault(start, "this `<` is never closed".into()))
}

/// The bytes that the text `0x...` stands for.
pub(super) fn decode_hexadecimal(text: &[u8]) -> Result<Vec<u8>> {
    let bytes = match text.strip_prefix(b"0x").map(<[u8]>::as_chunks) {
        Some((pairs, [])) => pairs
            .iter()
            .map(|&[high, low]| hex_byte(high, low))
            .collect(),
        _ => None,
    };
    bytes.ok_or_else(|| {
        Error::new("this string must hold `0x` and then pairs of hexadecimal digits")
    })
}

#[inline]
fn hex_byte(high: u8, low: u8) -> Option<u8> {
    Some((char::from(high).to_digit(16)? << 4 | char::from(low).to_digit(16)?) as u8)
}
