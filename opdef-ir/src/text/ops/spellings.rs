//! A table from the names of values or blocks, as the text spells them, to what the parser knows of each.
//!
//! Compilers number most values, and a number is an index here. Other names are hashed, but never copied.

use std::hash::BuildHasher;
use std::ops::{Index, IndexMut, Range};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::text::tokens::prefixed_name;

/// Equal for names that are spelt alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Spelling {
    Number(u32),
    Word(u32),
}

#[derive(Default)]
pub(super) struct Spellings<T> {
    numbers: Vec<T>,
    words: Vec<T>,
    /// Where each word was first seen in the source, and its place in `words`.
    places: HashTable<(Range<usize>, u32)>,
}

impl<T: Clone + Default> Spellings<T> {
    /// The name that starts at `start`, if one does, and where it ends. Its entry is `T::default()` at first.
    #[inline(always)]
    pub(super) fn read(&mut self, source: &[u8], start: usize) -> Option<(Spelling, usize)> {
        let mut number = 0u32;
        let mut end = start;
        while let Some(digit @ 0..=9) = source.get(end).map(|byte| byte.wrapping_sub(b'0')) {
            (number, end) = (number.wrapping_mul(10).wrapping_add(digit.into()), end + 1);
        }
        // `%01` is not `%1`, so it counts as a word.
        let is_number =
            end - start == 1 || (2..=9).contains(&(end - start)) && source[start] != b'0';
        // The bound keeps one large number from taking more memory than the text does.
        if !is_number || number as usize > source.len() / 16 {
            let end = start + prefixed_name(&source[start..]).len();
            return (end > start).then(|| (self.find_word(source, start..end), end));
        }
        if self.numbers.len() <= number as usize {
            self.add_numbers(number);
        }
        Some((Spelling::Number(number), end))
    }

    #[inline(never)]
    fn add_numbers(&mut self, last: u32) {
        self.numbers.resize(last as usize + 1, T::default());
    }

    #[inline(never)]
    fn find_word(&mut self, source: &[u8], range: Range<usize>) -> Spelling {
        let word = &source[range.clone()];
        let entry = self.places.entry(
            FxBuildHasher.hash_one(word),
            |(known, _)| source[known.clone()] == *word,
            |(known, _)| FxBuildHasher.hash_one(&source[known.clone()]),
        );
        let entry = entry.or_insert_with(|| {
            self.words.push(T::default());
            (range, self.words.len() as u32 - 1)
        });
        Spelling::Word(entry.get().1)
    }
}

impl<T> Index<Spelling> for Spellings<T> {
    type Output = T;

    #[inline]
    fn index(&self, spelling: Spelling) -> &T {
        match spelling {
            Spelling::Number(index) => &self.numbers[index as usize],
            Spelling::Word(index) => &self.words[index as usize],
        }
    }
}

impl<T> IndexMut<Spelling> for Spellings<T> {
    #[inline]
    fn index_mut(&mut self, spelling: Spelling) -> &mut T {
        match spelling {
            Spelling::Number(index) => &mut self.numbers[index as usize],
            Spelling::Word(index) => &mut self.words[index as usize],
        }
    }
}
