//! The text names of values, such as `cst` and `cst_0`, made unique within a region and those
//! around it.
//!
//! Sibling regions reuse names, so each distinct name is interned once and has a flag that says
//! whether it is taken.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::text::literals::push_decimal;

/// A name in [`UniqueNames`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct NameId(u32);

#[derive(Default)]
pub(super) struct UniqueNames {
    /// All names, end to end.
    text: Vec<u8>,
    entries: Vec<Entry>,
    by_text: HashTable<NameId>,
    /// The names that the open regions have taken, outermost first.
    taken: Vec<NameId>,
    /// A buffer for the name being tried.
    candidate: Vec<u8>,
}

struct Entry {
    range: Range<u32>,
    taken: bool,
}

impl UniqueNames {
    #[inline]
    pub(super) fn text(&self, name: NameId) -> &[u8] {
        text_of(&self.text, &self.entries, name)
    }

    /// Takes `wanted`, made fit to follow `%`. If that is taken, it gets a suffix from
    /// `next_suffix`.
    pub(super) fn take(&mut self, wanted: &[u8], next_suffix: &mut u32) -> NameId {
        let mut name = self.find(wanted);
        let stem = self.candidate.len();
        while std::mem::replace(&mut self.entries[name.0 as usize].taken, true) {
            self.candidate.truncate(stem);
            self.candidate.push(b'_');
            push_decimal(&mut self.candidate, u64::from(*next_suffix));
            *next_suffix += 1;
            name = self.find_candidate();
        }
        self.taken.push(name);
        name
    }

    /// `wanted`, made fit to follow `%` or `^`, whether it is taken or not.
    pub(super) fn find(&mut self, wanted: &[u8]) -> NameId {
        self.candidate.clear();
        // A name that starts with a digit must be all digits, and an escape is written in digits.
        if let [first, ..] = *wanted
            && (first.is_ascii_digit() || (first != b' ' && !is_allowed(first)))
        {
            self.candidate.push(b'_');
        }
        for &byte in wanted {
            match byte {
                b' ' => self.candidate.push(b'_'),
                _ if is_allowed(byte) => self.candidate.push(byte),
                _ => self.candidate.extend(format!("{byte:X}").bytes()),
            }
        }
        self.find_candidate()
    }

    pub(super) fn taken_count(&self) -> usize {
        self.taken.len()
    }

    /// Frees all names but the first `kept` that were taken.
    pub(super) fn release(&mut self, kept: usize) {
        for name in self.taken.drain(kept..) {
            self.entries[name.0 as usize].taken = false;
        }
    }

    fn find_candidate(&mut self) -> NameId {
        let Self {
            text,
            entries,
            by_text,
            candidate,
            ..
        } = self;
        let found = by_text.entry(
            FxBuildHasher.hash_one(&candidate[..]),
            |&name| text_of(text, entries, name) == candidate,
            |&name| FxBuildHasher.hash_one(text_of(text, entries, name)),
        );
        let found = found.or_insert_with(|| {
            let start = text.len() as u32;
            text.extend_from_slice(candidate);
            entries.push(Entry {
                range: start..text.len() as u32,
                taken: false,
            });
            NameId(entries.len() as u32 - 1)
        });
        *found.get()
    }
}

#[inline]
fn text_of<'a>(text: &'a [u8], entries: &[Entry], name: NameId) -> &'a [u8] {
    let range = &entries[name.0 as usize].range;
    &text[range.start as usize..range.end as usize]
}

#[inline]
fn is_allowed(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'$' | b'.' | b'_' | b'-')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn take(names: &mut UniqueNames, wanted: &str) -> String {
        let name = names.take(wanted.as_bytes(), &mut 0);
        String::from_utf8(names.text(name).to_vec()).unwrap()
    }

    #[test]
    fn a_name_is_unique_until_it_is_released() {
        let names = &mut UniqueNames::default();
        assert_eq!(take(names, "cst_0"), "cst_0");
        assert_eq!(take(names, "cst"), "cst");
        assert_eq!(take(names, "cst"), "cst_1");
        names.release(1);
        assert_eq!(take(names, "cst"), "cst");
        assert_eq!(take(names, "cst_0"), "cst_0_0");
    }

    #[test]
    fn any_text_becomes_a_valid_name() {
        let names = &mut UniqueNames::default();
        assert_eq!(take(names, "1st try"), "_1st_try");
        assert_eq!(take(names, "+a+"), "_2Ba2B");
    }
}
