//! A map from the local names in a text, `%name` or `^name`, to what the parser knows of each.
//!
//! Compilers number most values, so a numeric name is used directly as an index. Other names are
//! hashed, but never copied: the map holds ranges of the source. Nothing is removed, so a
//! [`LocalName`] stays valid to the end.

use std::hash::BuildHasher;
use std::ops::{Index, IndexMut, Range};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::text::scan::prefixed_name;

/// A key of a [`LocalNameMap`]. Two are equal exactly when the names are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum LocalName {
    Number(u32),
    Word(u32),
}

/// A name with more digits than this may overflow a `u32`.
const MAX_DIGITS: usize = 9;

/// A number is an index only if the source has this many bytes for each index up to it. So one
/// large number cannot take more memory than the text does.
const SOURCE_BYTES_PER_INDEX: usize = 16;

#[derive(Default)]
pub(super) struct LocalNameMap<T> {
    numbers: Vec<T>,
    words: Vec<T>,
    /// Where each word was first seen in the source, and its index in `words`.
    word_indices: HashTable<(Range<usize>, u32)>,
}

impl<T: Clone + Default> LocalNameMap<T> {
    /// The name that starts at `start`, if one does, and where it ends. Its entry is `T::default()`
    /// at first.
    #[inline(always)]
    pub(super) fn read(&mut self, source: &[u8], start: usize) -> Option<(LocalName, usize)> {
        let mut number = 0u32;
        let mut end = start;
        while let Some(digit @ 0..=9) = source.get(end).map(|byte| byte.wrapping_sub(b'0')) {
            number = number.wrapping_mul(10).wrapping_add(digit.into());
            end += 1;
        }
        // `%01` is not `%1`, so it counts as a word.
        let digits = end - start;
        let is_number =
            digits == 1 || ((2..=MAX_DIGITS).contains(&digits) && source[start] != b'0');
        if !is_number || number as usize > source.len() / SOURCE_BYTES_PER_INDEX {
            let end = start + prefixed_name(&source[start..]).len();
            return (end > start).then(|| (self.find_word(source, start..end), end));
        }
        if self.numbers.len() <= number as usize {
            self.add_numbers(number);
        }
        Some((LocalName::Number(number), end))
    }

    #[inline(never)]
    fn add_numbers(&mut self, last: u32) {
        self.numbers.resize(last as usize + 1, T::default());
    }

    #[inline(never)]
    fn find_word(&mut self, source: &[u8], range: Range<usize>) -> LocalName {
        let word = &source[range.clone()];
        let entry = self.word_indices.entry(
            FxBuildHasher.hash_one(word),
            |(known, _)| source[known.clone()] == *word,
            |(known, _)| FxBuildHasher.hash_one(&source[known.clone()]),
        );
        let entry = entry.or_insert_with(|| {
            self.words.push(T::default());
            (range, self.words.len() as u32 - 1)
        });
        let &(_, index) = entry.get();
        LocalName::Word(index)
    }
}

impl<T> Index<LocalName> for LocalNameMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, key: LocalName) -> &T {
        match key {
            LocalName::Number(index) => &self.numbers[index as usize],
            LocalName::Word(index) => &self.words[index as usize],
        }
    }
}

impl<T> IndexMut<LocalName> for LocalNameMap<T> {
    #[inline]
    fn index_mut(&mut self, key: LocalName) -> &mut T {
        match key {
            LocalName::Number(index) => &mut self.numbers[index as usize],
            LocalName::Word(index) => &mut self.words[index as usize],
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded_proptest())]

        #[test]
        fn keys_are_equal_exactly_when_names_are(
            names in prop::collection::vec("[01]{1,2}|429496729[67]|[ab][01.]?", 1..30),
        ) {
            let source = names.join(" ");
            let mut map = LocalNameMap::<()>::default();
            let mut keys = Vec::new();
            let mut start = 0;
            for name in &names {
                let (key, end) = map.read(source.as_bytes(), start).unwrap();
                prop_assert_eq!(end, start + name.len());
                for (earlier_name, earlier_key) in names.iter().zip(&keys) {
                    prop_assert_eq!(earlier_name == name, *earlier_key == key);
                }
                keys.push(key);
                start = end + 1;
            }
        }
    }

    #[test]
    fn a_large_number_takes_little_memory() {
        let mut map = LocalNameMap::<u64>::default();
        let (key, _) = map.read(b"999999999", 0).unwrap();
        assert_eq!(map[key], 0);
        assert!(map.numbers.is_empty());
    }
}
