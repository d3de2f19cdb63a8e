//! Scanning bytes without a parser: words, strings and bracketed text.

use std::borrow::Cow;

use crate::words::{is_in_word, starts_word};
use smallvec::SmallVec;

use crate::{Error, Result};

/// An offset, and what is wrong there.
#[derive(Debug)]
pub(super) struct ScanError(pub(super) usize, pub(super) Cow<'static, str>);

/// May be in a bare word.
const WORD: u8 = 1;
/// May be in the name after a sigil.
const SUFFIX: u8 = 2;

/// By byte, its [`WORD`] and [`SUFFIX`] bits.
static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0u8;
    while byte < 128 {
        if is_in_word(byte) {
            classes[byte as usize] = WORD | SUFFIX;
        }
        byte += 1;
    }
    classes[b'-' as usize] = SUFFIX;
    classes
};

/// Whether `text` can be written without quotes.
pub(crate) fn is_identifier(text: &[u8]) -> bool {
    text.first().is_some_and(|&first| starts_word(first))
        && text.iter().all(|&byte| continues_word(byte))
}

/// The name at the start of what follows a sigil: digits alone, or letters, digits, `_`, `$`, `.`
/// and `-`.
#[inline]
pub(super) fn prefixed_name(text: &[u8]) -> &[u8] {
    match text.first() {
        Some(b'0'..=b'9') => prefix_while(text, |byte| byte.is_ascii_digit()),
        _ => prefix_while(text, |byte| CLASSES[usize::from(byte)] & SUFFIX != 0),
    }
}

/// Bytes that the lexer has found to be ASCII.
#[inline]
pub(crate) fn ascii(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default()
}

#[inline]
pub(super) fn prefix_while(bytes: &[u8], test: impl Fn(u8) -> bool) -> &[u8] {
    let first_other = bytes.iter().position(|&byte| !test(byte));
    &bytes[..first_other.unwrap_or(bytes.len())]
}

/// How many spaces `line` starts with, counted eight at a time. Those in the last bytes of the text
/// may be left out.
#[inline]
pub(super) fn indentation(line: &[u8]) -> usize {
    const SPACES: u64 = u64::from_le_bytes([b' '; 8]);
    let (words, _) = line.as_chunks::<8>();
    for (index, &word) in words.iter().enumerate() {
        let difference = u64::from_le_bytes(word) ^ SPACES;
        if difference != 0 {
            return 8 * index + difference.trailing_zeros() as usize / 8;
        }
    }
    8 * words.len()
}

/// [`prefix_while`] for what may be long. A chunk is tested without an early exit, so that the test
/// is vectorized.
#[inline]
pub(super) fn long_prefix_while(bytes: &[u8], test: impl Fn(u8) -> bool) -> &[u8] {
    let passes = |chunk: &&[u8; 16]| chunk.iter().fold(true, |all, &byte| all & test(byte));
    let (chunks, _) = bytes.as_chunks();
    let checked = 16 * chunks.iter().take_while(passes).count();
    &bytes[..checked + prefix_while(&bytes[checked..], test).len()]
}

#[inline]
pub(super) fn continues_word(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & WORD != 0
}

/// Whether `text` can stand between `<` and `>` as the body of an unknown dialect's type or
/// attribute.
pub(crate) fn is_balanced(text: &[u8]) -> bool {
    end_of_brackets(&[b"<", text, b">"].concat(), 0).is_ok_and(|end| end == text.len() + 2)
}

/// Whether `text` is a `<` and all up to the `>` that closes it.
pub(crate) fn is_bracketed(text: &[u8]) -> bool {
    text.starts_with(b"<") && end_of_brackets(text, 0).is_ok_and(|end| end == text.len())
}

/// The value and the length of the string that starts `text`, if one does.
pub(crate) fn leading_string(text: &[u8]) -> Option<(Cow<'_, [u8]>, usize)> {
    text.starts_with(b"\"").then(|| string_at(text, 0).ok())?
}

/// The value of the string whose opening quote is at `start`, and where it ends.
pub(super) fn string_at(source: &[u8], start: usize) -> Result<(Cow<'_, [u8]>, usize), ScanError> {
    let mut unescaped = Vec::new();
    let mut offset = start + 1;
    // LF, VT, FF and CR end a line. `&` keeps the test free of branches.
    let is_plain = |byte: u8| (byte != b'"') & (byte != b'\\') & !(b'\n'..=b'\r').contains(&byte);
    loop {
        let plain = long_prefix_while(&source[offset..], is_plain);
        offset += plain.len();
        let (byte, length) = match source[offset..] {
            [b'"', ..] if unescaped.is_empty() => return Ok((plain.into(), offset + 1)),
            [b'"', ..] => return Ok(([&unescaped, plain].concat().into(), offset + 1)),
            [b'\\', byte @ (b'"' | b'\\'), ..] => (byte, 2),
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', high, low, ..] if let Some(byte) = hex_byte(high, low) => (byte, 3),
            [b'\\', ..] => {
                let message =
                    r#"`"`, `\`, `n`, `t` or two hexadecimal digits must follow `\` in a string"#;
                return Err(ScanError(offset, message.into()));
            }
            _ => {
                return Err(ScanError(
                    start,
                    "this string does not end on its line".into(),
                ));
            }
        };
        unescaped.extend_from_slice(plain);
        unescaped.push(byte);
        offset += length;
    }
}

/// The offset after the bracket that closes the one at `start`.
pub(super) fn end_of_brackets(source: &[u8], start: usize) -> Result<usize, ScanError> {
    let mut offset = start;
    let mut closers = SmallVec::<[u8; 32]>::new();
    while let Some(&byte) = source.get(offset) {
        offset += 1;
        match byte {
            b'<' => closers.push(b'>'),
            b'(' => closers.push(b')'),
            b'[' => closers.push(b']'),
            b'{' => closers.push(b'}'),
            b'-' if source.get(offset) == Some(&b'>') => offset += 1,
            b'"' => offset = string_at(source, offset - 1)?.1,
            b'>' | b')' | b']' | b'}' => match closers.pop() {
                Some(closer) if closer != byte => {
                    let message = format!(
                        "expected `{}`, found `{}`",
                        char::from(closer),
                        char::from(byte)
                    );
                    return Err(ScanError(offset - 1, message.into()));
                }
                _ if closers.is_empty() => return Ok(offset),
                _ => {}
            },
            _ => {}
        }
    }
    let message = format!("this `{}` is never closed", char::from(source[start]));
    Err(ScanError(start, message.into()))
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
    let high = char::from(high).to_digit(16)?;
    let low = char::from(low).to_digit(16)?;
    Some((high << 4 | low) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_and_strings_close_no_bracket() {
        for text in ["", "(a) -> b", "[{<>}]", r#""\">""#] {
            assert!(is_balanced(text.as_bytes()), "{text}");
        }
        for text in ["a>b<c", "(]", "<", "\"open", "a-"] {
            assert!(!is_balanced(text.as_bytes()), "{text}");
        }
    }

    #[test]
    fn a_name_that_starts_with_a_digit_has_only_digits() {
        assert_eq!(prefixed_name(b"12ab"), b"12");
        assert_eq!(prefixed_name(b"c-1_i32.x$, "), b"c-1_i32.x$");
    }
}
