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
#[inline]
pub(super) fn split_at_reference(text: &[u8]) -> Option<(&[u8], Reference, &[u8])> {
    let (plain, rest) = text.split_at(memchr::memchr(MARKER, text)?);
    let ([_, portion, digits @ ..], rest) = rest.split_first_chunk::<REFERENCE_LENGTH>()?;
    let portion = PORTIONS[usize::from(portion & !NOT_ASCII)];
    let mut id = 0;
    for digit in digits.iter().rev() {
        id = id << 7 | FragmentId::from(digit & !NOT_ASCII);
    }
    Some((plain, (id, portion), rest))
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
