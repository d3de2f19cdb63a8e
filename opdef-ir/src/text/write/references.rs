//! References to fragments, which stand among the bytes of printed text.
//!
//! A reference is [`MARKER`], a byte for the [`Portion`], and the fragment's id in five bytes of
//! seven bits. None of its bytes is ASCII, so code that looks at printed text never takes part of
//! one for punctuation.

use super::fragments::{FragmentId, Portion};

/// Starts a reference. No UTF-8 text holds it.
pub(super) const MARKER: u8 = 0xFF;

pub(super) const REFERENCE_LENGTH: usize = 7;

const NOT_ASCII: u8 = 0x80;

pub(super) type Reference = (FragmentId, Portion);

/// By discriminant.
const PORTIONS: [Portion; 6] = [
    Portion::Whole,
    Portion::WithoutType,
    Portion::NameAndBody,
    Portion::Body,
    Portion::TrimmedBody,
    Portion::Definition,
];

#[inline]
pub(super) fn encode_reference(id: FragmentId, portion: Portion) -> [u8; REFERENCE_LENGTH] {
    let [a, b, c, d, e] = [0, 7, 14, 21, 28].map(|shift| (id >> shift) as u8 | NOT_ASCII);
    [MARKER, portion as u8 | NOT_ASCII, a, b, c, d, e]
}

/// The plain text before the first reference in `text`, that reference, and what follows it.
#[inline(always)]
pub(super) fn split_at_reference(text: &[u8]) -> Option<(&[u8], Reference, &[u8])> {
    let (plain, rest) = text.split_at(find_marker(text)?);
    let ([_, portion, digits @ ..], rest) = rest.split_first_chunk::<REFERENCE_LENGTH>()?;
    let portion = PORTIONS[usize::from(portion & !NOT_ASCII)];
    let mut id = 0;
    for digit in digits.iter().rev() {
        id = id << 7 | FragmentId::from(digit & !NOT_ASCII);
    }
    Some((plain, (id, portion), rest))
}

/// Most markers are near, so the first bytes are searched a word at a time, without a call.
#[inline]
fn find_marker(text: &[u8]) -> Option<usize> {
    const NEAR_WORDS: usize = 8;
    // A byte carries into its top bit here only if its other bits are all set.
    let markers = |word: u64| {
        ((word & 0x7F7F_7F7F_7F7F_7F7F) + 0x0101_0101_0101_0101) & word & 0x8080_8080_8080_8080
    };
    let (words, last_bytes) = text.as_chunks::<8>();
    for (index, &word) in words.iter().enumerate() {
        if index == NEAR_WORDS {
            return Some(8 * index + memchr::memchr(MARKER, &text[8 * index..])?);
        }
        if let found @ 1.. = markers(u64::from_le_bytes(word)) {
            return Some(8 * index + found.trailing_zeros() as usize / 8);
        }
    }
    Some(8 * words.len() + last_bytes.iter().position(|&byte| byte == MARKER)?)
}

/// The references in `text`, in order.
pub(super) fn references(mut text: &[u8]) -> impl Iterator<Item = Reference> {
    std::iter::from_fn(move || {
        let (_, reference, rest) = split_at_reference(text)?;
        text = rest;
        Some(reference)
    })
}

/// Replaces each `id` in the references of `text` by `new_ids[id]`.
pub(super) fn renumber(mut text: &mut [u8], new_ids: &[FragmentId]) {
    while let Some((plain, (id, portion), _)) = split_at_reference(text) {
        let start = plain.len();
        let (reference, rest) = text[start..].split_at_mut(REFERENCE_LENGTH);
        reference.copy_from_slice(&encode_reference(new_ids[id as usize], portion));
        text = rest;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_read_back_from_among_text() {
        // The digits of 127 and of the largest id hold the marker itself.
        for id in [0, 127, 128, FragmentId::MAX] {
            for portion in PORTIONS {
                let reference = encode_reference(id, portion);
                assert!(!reference.iter().any(u8::is_ascii));
                let text = ["é<".as_bytes(), &reference, &reference, b">"].concat();
                assert_eq!(Vec::from_iter(references(&text)), [(id, portion); 2]);
            }
        }
    }

    #[test]
    fn a_marker_is_found_at_any_distance_and_no_other_byte_is() {
        for filler in [0, 0x7F, 0x80, 0xFE] {
            for distance in 0..100 {
                let mut text = vec![filler; distance];
                assert_eq!(find_marker(&text), None);
                text.extend([MARKER, filler, MARKER]);
                assert_eq!(find_marker(&text), Some(distance));
            }
        }
    }

    #[test]
    fn renumbering_keeps_the_rest() {
        let text = |a, b| {
            let a = encode_reference(a, Portion::Body);
            let b = encode_reference(b, Portion::Whole);
            [&a[..], b", ", &b].concat()
        };
        let mut found = text(1, 0);
        renumber(&mut found, &[300, 127]);
        assert_eq!(found, text(127, 300));
    }
}
