//! The text names of values, such as `cst` and `cst_0`, kept apart within a region and those around it.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::text::printer::push_decimal;

/// A name in [`UniqueNames`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct NameId(u32);

/// Each distinct name is stored once, however many regions use it.
#[derive(Default)]
pub(super) struct UniqueNames {
    text: Vec<u8>,
    entries: Vec<Entry>,
    by_text: HashTable<NameId>,
    /// The names that the open regions have taken, outermost first.
    taken: Vec<NameId>,
    candidate: Vec<u8>,
}

struct Entry {
    range: Range<u32>,
    taken: bool,
}

impl UniqueNames {
    #[inline]
    pub(super) fn text(&self, name: NameId) -> &[u8] {
        spelling(&self.text, &self.entries, name)
    }

    /// Takes `wanted`, made fit to follow `%`. If that is taken, it gets a suffix from `next_suffix`.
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
        if wanted
            .first()
            .is_some_and(|&first| first.is_ascii_digit() || first != b' ' && !is_allowed(first))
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
        self.taken
            .drain(kept..)
            .for_each(|name| self.entries[name.0 as usize].taken = false);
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
            |&name| spelling(text, entries, name) == candidate,
            |&name| FxBuildHasher.hash_one(spelling(text, entries, name)),
        );
        *found
            .or_insert_with(|| {
                let start = text.len() as u32;
                text.extend_from_slice(candidate);
                entries.push(Entry {
                    range: start..text.len() as u32,
                    taken: false,
                });
                NameId(entries.len() as u32 - 1)
            })
            .get()
    }
}

#[inline]
fn spelling<'a>(text: &'a [u8], entries: &[Entry], name: NameId) -> &'a [u8] {
    let range = &entries[name.0 as usize].range;
    &text[range.start as usize..range.end as usize]
}

#[inline]
fn is_allowed(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'$' | b'.' | b'_' | b'-')
}
