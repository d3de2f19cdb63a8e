//! A set of the parts of one op, type or attribute. A part is a field, or the types of a field.
//!
//! One is made for every op that is parsed or printed, so it is a bit set that does not allocate.
//! Only fields past the 64th of their kind go in a list, which is searched linearly.

use opdef_tables::{Field, Part};

#[derive(Clone, Default)]
pub(super) struct PartSet {
    /// For each kind of part, the first 64 fields.
    words: [u64; 9],
    /// The parts that have no bit.
    others: Vec<Part>,
}

impl PartSet {
    #[inline]
    pub(super) fn contains(&self, part: Part) -> bool {
        match word_and_bit(part) {
            Some((word, bit)) => self.words[word] & bit != 0,
            None => self.others.contains(&part),
        }
    }

    #[inline]
    pub(super) fn insert(&mut self, part: Part) {
        match word_and_bit(part) {
            Some((word, bit)) => self.words[word] |= bit,
            None if self.others.contains(&part) => {}
            None => self.others.push(part),
        }
    }

    pub(super) fn remove(&mut self, part: Part) {
        match word_and_bit(part) {
            Some((word, bit)) => self.words[word] &= !bit,
            None => self.others.retain(|&other| other != part),
        }
    }
}

#[inline]
pub(super) fn attr_part(index: u16) -> Part {
    Part::Itself(Field::Attr(index))
}

#[inline]
fn word_and_bit(part: Part) -> Option<(usize, u64)> {
    let (word, index) = match part {
        Part::Itself(Field::Operand(index)) => (0, index),
        Part::Itself(Field::Attr(index)) => (1, index),
        Part::Itself(Field::Region(index)) => (2, index),
        Part::Itself(Field::Argument(index)) => (3, index),
        Part::Itself(Field::Successor(index)) => (4, index),
        Part::Itself(Field::Result(index)) => (5, index),
        Part::Types(Field::Operand(index)) => (6, index),
        Part::Types(Field::Result(index)) => (7, index),
        Part::Types(Field::Argument(index)) => (8, index),
        _ => return None,
    };
    Some((word, 1u64.checked_shl(index.into())?))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;

    /// Parts of every kind, with and without a bit.
    fn parts() -> Vec<Part> {
        let kinds = [
            Field::Operand,
            Field::Result,
            Field::Argument,
            Field::Attr,
            Field::Region,
            Field::Successor,
        ];
        let fields = kinds.into_iter().flat_map(|kind| [0, 63, 64].map(kind));
        fields
            .flat_map(|field| [Part::Itself(field), Part::Types(field)])
            .collect()
    }

    proptest! {
        #![proptest_config(crate::seeded_proptest())]

        #[test]
        fn it_acts_as_a_hash_set(
            edits in prop::collection::vec((prop::sample::select(parts()), any::<bool>()), 0..40),
        ) {
            let mut set = PartSet::default();
            let mut model = HashSet::new();
            for (part, is_insertion) in edits {
                if is_insertion {
                    set.insert(part);
                    model.insert(part);
                } else {
                    set.remove(part);
                    model.remove(&part);
                }
            }
            for part in parts() {
                prop_assert_eq!(set.contains(part), model.contains(&part));
            }
        }
    }
}
