//! Changes to whole tokens and lines, which leave text readable more often than changes to bytes
//! do.

use std::ops::Range;

use fastrand::Rng;

const NUMBERS: &[&str] = &[
    "0",
    "1",
    "2",
    "-1",
    "65536",
    "2147483648",
    "9223372036854775807",
    "-9223372036854775808",
];

/// The body of a `fuzz_mutator!`. `change` gives the new text, or leaves the work to libFuzzer.
pub fn apply(
    data: &mut [u8],
    size: usize,
    max_size: usize,
    change: impl FnOnce(&str) -> Option<String>,
) -> usize {
    match str::from_utf8(&data[..size]).ok().and_then(change) {
        Some(text) if text.len() <= max_size => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(data, size, max_size),
    }
}

/// Removes, repeats or replaces a token, a line or an entry of a list.
pub fn change_tokens(text: &str, random: &mut Rng) -> Option<String> {
    let is_in_word = |it: char| it.is_alphanumeric() || "_.%^@#!".contains(it);
    let kind = random.u8(..10);
    let words = runs(text, is_in_word);
    let parts = match kind {
        0..3 => return None,
        3..6 => words,
        6..8 => runs(text, |it| !"\n;".contains(it)),
        _ => runs(text, |it| !"\n,(){}[]<>".contains(it)),
    };
    let place = random.choice(&parts)?.clone();
    let old = &text[place.clone()];
    let class = |part: &str| {
        part.chars()
            .next()
            .map(|it| if it.is_alphabetic() { 'a' } else { it })
    };
    let others = parts.iter().map(|part| &text[part.clone()]);
    let alike = Vec::from_iter(others.filter(|&other| class(other) == class(old)));
    let before = &text[..place.start];
    let after = &text[place.end..];
    let separator = after
        .chars()
        .next()
        .filter(|it| "\n;,".contains(*it))
        .map_or("", |_| &after[..1]);
    Some(match random.u8(..4) {
        _ if old.parse::<u64>().is_ok() => [before, random.choice(NUMBERS)?, after].concat(),
        0 => [before, &after[separator.len()..]].concat(),
        1 => [
            before,
            random.choice(alike)?,
            if separator.is_empty() {
                ", "
            } else {
                separator
            },
            old,
            after,
        ]
        .concat(),
        _ => [before, random.choice(alike)?, after].concat(),
    })
}

fn runs(text: &str, is_inside: impl Fn(char) -> bool) -> Vec<Range<usize>> {
    let range = |run: &str| {
        let start = run.as_ptr().addr() - text.as_ptr().addr();
        start..start + run.len()
    };
    text.split(|it| !is_inside(it))
        .filter(|run| !run.is_empty())
        .map(range)
        .collect()
}
