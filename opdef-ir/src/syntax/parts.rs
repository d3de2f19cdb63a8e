//! A set of the parts of one op, type or attribute.

use opdef_tables::{Field, Part};

#[derive(Clone, Default)]
pub(super) struct PartSet {
    /// For each kind of part, the first 64 fields.
    words: [u64; 9],
    others: Vec<Part>,
}

impl PartSet {
    #[inline]
    pub(super) fn contains(&self, part: Part) -> bool {
        match place(part) {
            Some((word, bit)) => self.words[word] & bit != 0,
            None => self.others.contains(&part),
        }
    }

    #[inline]
    pub(super) fn insert(&mut self, part: Part) {
        match place(part) {
            Some((word, bit)) => self.words[word] |= bit,
            None if self.others.contains(&part) => {}
            None => self.others.push(part),
        }
    }

    pub(super) fn remove(&mut self, part: Part) {
        match place(part) {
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
fn place(part: Part) -> Option<(usize, u64)> {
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
