//! A table from the names of values or blocks, as the text spells them, to what the parser knows of each.
//!
//! Compilers number most values, and a number is an index here. Other names are hashed, but never copied.

use std::hash::BuildHasher;
use std::ops::{Index, IndexMut, Range};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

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
    /// The name at `range` of `source`. Its entry is `T::default()` at first.
    #[inline]
    pub(super) fn find(&mut self, source: &[u8], range: Range<usize>) -> Spelling {
        // The bound keeps one large number from taking more memory than the text does.
        match number(&source[range.clone()]).filter(|&number| number as usize <= source.len() / 16) {
            Some(number) => {
                if self.numbers.len() <= number as usize {
                    self.numbers.resize(number as usize + 1, T::default());
                }
                Spelling::Number(number)
            }
            None => self.find_word(source, range),
        }
    }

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

/// A name that starts with a digit has only digits. `%01` is not `%1`, so it counts as a word.
#[inline]
fn number(name: &[u8]) -> Option<u32> {
    match name {
        [b'0'] => Some(0),
        [b'1'..=b'9', ..] if name.len() <= 9 => {
            Some(name.iter().fold(0, |number, digit| number * 10 + u32::from(digit - b'0')))
        }
        _ => None,
    }
}
