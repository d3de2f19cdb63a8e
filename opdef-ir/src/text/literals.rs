//! Appending numbers and strings to a buffer, without the cost of `fmt`.

use super::scan::{is_identifier, long_prefix_while};

#[inline]
pub(super) fn push_decimal(output: &mut Vec<u8>, value: u64) {
    let Ok(mut rest @ ..100_000_000) = u32::try_from(value) else {
        return push_long_decimal(output, value);
    };
    // Up to eight digits are gathered in a word, with the first in its lowest byte.
    let mut digits = 0u64;
    let mut end = output.len();
    loop {
        digits = digits << 8 | u64::from(b'0') | u64::from(rest % 10);
        rest /= 10;
        end += 1;
        if rest == 0 {
            // A copy of fixed length needs no call.
            output.extend_from_slice(&digits.to_le_bytes());
            return output.truncate(end);
        }
    }
}

#[cold]
fn push_long_decimal(output: &mut Vec<u8>, value: u64) {
    output.extend_from_slice(value.to_string().as_bytes());
}

/// Writes `"0x..."`.
pub(super) fn push_hexadecimal(output: &mut Vec<u8>, bytes: &[u8]) {
    output.extend(b"\"0x");
    output.extend(bytes.iter().copied().flat_map(hexadecimal_digits));
    output.push(b'"');
}

pub(super) fn push_identifier_or_quoted(output: &mut Vec<u8>, text: &[u8]) {
    if is_identifier(text) {
        output.extend_from_slice(text)
    } else {
        push_quoted(output, text)
    }
}

/// Writes `"text"`, with an escape for each byte that is not printable ASCII.
pub(super) fn push_quoted(output: &mut Vec<u8>, mut text: &[u8]) {
    output.push(b'"');
    loop {
        let plain = long_prefix_while(text, |byte| {
            (b' '..0x7F).contains(&byte) & (byte != b'"') & (byte != b'\\')
        });
        output.extend_from_slice(plain);
        let [byte, rest @ ..] = &text[plain.len()..] else {
            break;
        };
        output.push(b'\\');
        match byte {
            b'\\' => output.push(b'\\'),
            _ => output.extend(hexadecimal_digits(*byte)),
        }
        text = rest;
    }
    output.push(b'"');
}

#[inline]
fn hexadecimal_digits(byte: u8) -> [u8; 2] {
    [byte >> 4, byte & 15].map(|nibble| b"0123456789ABCDEF"[usize::from(nibble)])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::scan::string_at;

    proptest! {
        #![proptest_config(crate::seeded_proptest())]

        #[test]
        fn numbers_print_as_fmt_prints_them(value in any::<u64>(), shift in 0..64) {
            let value = value >> shift;
            let mut output = b"x".to_vec();
            push_decimal(&mut output, value);
            prop_assert_eq!(output, format!("x{value}").into_bytes());
        }

        #[test]
        fn any_bytes_read_back_from_a_string(bytes in any::<Vec<u8>>()) {
            let mut quoted = Vec::new();
            push_quoted(&mut quoted, &bytes);
            let (read, end) = string_at(&quoted, 0).unwrap();
            prop_assert_eq!((&read[..], end), (&bytes[..], quoted.len()));
        }
    }
}
