//! What the names of aliases stand for.
//!
//! Printers number the aliases of a family, as in `#loc12`. Only the family's name is hashed and
//! the number is an index, so lookups in the order of the text stay in the processor's cache. Gaps
//! in the numbers waste memory, so past a budget a number goes in a hash map.

use rustc_hash::FxHashMap;

/// The families together may have this many gaps, and [`GAPS_PER_ALIAS`] more for each alias.
const FREE_GAPS: usize = 1 << 16;
const GAPS_PER_ALIAS: usize = 16;

pub(in crate::text) struct AliasTable<'a, T> {
    families: FxHashMap<&'a [u8], u32>,
    /// By family and number.
    numbered: Vec<Vec<Option<T>>>,
    /// Those whose number would have left too many gaps.
    scattered: FxHashMap<AliasName, T>,
    gaps_left: usize,
}

/// A name, which need not be defined yet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct AliasName {
    family: u32,
    number: u32,
}

impl<T> Default for AliasTable<'_, T> {
    fn default() -> Self {
        Self {
            families: FxHashMap::default(),
            numbered: Vec::new(),
            scattered: FxHashMap::default(),
            gaps_left: FREE_GAPS,
        }
    }
}

impl<'a, T: Copy> AliasTable<'a, T> {
    #[inline]
    pub(super) fn name(&mut self, text: &'a [u8]) -> AliasName {
        let (stem, number) = split(text);
        let family = *self.families.entry(stem).or_insert_with(|| {
            self.numbered.push(Vec::new());
            self.numbered.len() as u32 - 1
        });
        AliasName { family, number }
    }

    #[inline]
    pub(super) fn get(&self, name: AliasName) -> Option<T> {
        let found = self.numbered[name.family as usize]
            .get(name.number as usize)
            .copied()
            .flatten();
        found.or_else(|| self.scattered.get(&name).copied())
    }

    #[inline]
    pub(super) fn find(&self, text: &[u8]) -> Option<T> {
        let (stem, number) = split(text);
        self.get(AliasName {
            family: *self.families.get(stem)?,
            number,
        })
    }

    /// Gives `false` if `text` is defined already.
    pub(super) fn define(&mut self, text: &'a [u8], value: T) -> bool {
        let name = self.name(text);
        if self.get(name).is_some() {
            return false;
        }
        let family = &mut self.numbered[name.family as usize];
        let number = name.number as usize;
        let new_gaps = number.saturating_sub(family.len());
        match self.gaps_left.checked_sub(new_gaps) {
            Some(gaps_left) => {
                family.resize(family.len().max(number + 1), None);
                family[number] = Some(value);
                self.gaps_left = gaps_left + GAPS_PER_ALIAS;
            }
            None => _ = self.scattered.insert(name, value),
        }
        true
    }
}

/// The family and the number. A name that does not end in a plain number is a family of its own,
/// with the number 0.
#[inline]
fn split(text: &[u8]) -> (&[u8], u32) {
    let last_letter = text.iter().rposition(|byte| !byte.is_ascii_digit());
    let (stem, digits) = text.split_at(last_letter.map_or(0, |last| last + 1));
    match digits {
        // Nine digits cannot overflow.
        [b'1'..=b'9', ..] if digits.len() <= 9 => {
            let append = |number, digit: &u8| number * 10 + u32::from(digit - b'0');
            (stem, digits.iter().fold(0, append))
        }
        _ => (text, 0),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded_proptest())]

        #[test]
        fn it_acts_as_a_hash_map(
            names in prop::collection::vec("[ab]?(0|1|01|12|999999999|4294967297)?", 0..20),
        ) {
            let mut table = AliasTable::default();
            let mut model = HashMap::new();
            for (value, name) in names.iter().enumerate() {
                prop_assert_eq!(table.find(name.as_bytes()), model.get(name).copied());
                let is_new = *model.entry(name).or_insert(value) == value;
                prop_assert_eq!(table.define(name.as_bytes(), value), is_new);
            }
        }
    }
}
