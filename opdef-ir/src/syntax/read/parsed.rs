//! What has been parsed so far of one op, type or attribute.
//!
//! Each kind of thing is kept in one flat list, in the order of the text, paired with the field
//! that it belongs to. So a typical op needs no allocation, and a branch is undone by restoring a
//! copy. The price is that finding the entries of one field scans the list.

use opdef_tables::{Field, Part};
use smallvec::SmallVec;

use super::memo::Memo;
use crate::syntax::part_set::PartSet;
use crate::syntax::schema::Schema;
use crate::text::{RegionArgument, UnresolvedOperand};
use crate::{Attr, Block, List, NamedAttr, Region, Type, eval};

/// The group of an operand in a list that all groups share, until that list is distributed.
pub(super) const UNKNOWN_GROUP: u16 = u16::MAX;

#[derive(Clone, Default)]
pub(super) struct ParsedFields {
    pub(super) operands: SmallVec<[(u16, UnresolvedOperand); 6]>,
    /// The field is a region for the arguments in a signature.
    pub(super) arguments: SmallVec<[(Field, RegionArgument); 2]>,
    pub(super) types: SmallVec<[(Field, Type); 8]>,
    /// Lists of types that have yet to be distributed among several fields.
    pub(super) undistributed_types: SmallVec<[(&'static [Field], List<Type>); 2]>,
    /// Types that have yet to be repeated for each value of a field.
    pub(super) common_types: Vec<(Field, Type)>,
    pub(super) successors: SmallVec<[(u16, Block); 2]>,
    pub(super) regions: SmallVec<[(u16, Region); 2]>,
    /// By slot.
    pub(super) attrs: SmallVec<[Option<Attr>; 20]>,
    /// The entries of lists that are not complete yet.
    pub(super) entries: SmallVec<[(u16, Attr); 4]>,
    /// For each list of lists, the length of `operands` when its last list ended.
    pub(super) list_ends: SmallVec<[(u16, usize); 2]>,
    pub(super) discardable: SmallVec<[NamedAttr; 2]>,
    /// What the dictionary says, for the operands and for the results.
    pub(super) segment_sizes: [Option<Attr>; 2],
    /// The inferences that a `given` has asked for.
    pub(super) givens: SmallVec<[u16; 4]>,
    /// The types that are complete, the attributes that need no inference, and the regions that
    /// follow a signature.
    pub(super) known: PartSet,
    /// Whether the body of an identified type was there.
    pub(super) has_body: bool,
    /// While the branches of a `Longest` are tried, the types and attributes that they have read,
    /// in text order.
    pub(super) memos: Option<Vec<Memo>>,
    /// Whether the error at hand is inside a type or an attribute, so that no other branch can do
    /// better.
    pub(super) is_fatal: bool,
}

/// How much of each list a [`ParsedFields`] held at some point.
#[derive(Clone, Copy, Default)]
pub(super) struct Lengths {
    operands: usize,
    arguments: usize,
    types: usize,
    successors: usize,
    regions: usize,
    entries: usize,
}

impl ParsedFields {
    #[inline]
    pub(super) fn new(schema: Schema<'_>) -> Self {
        Self {
            attrs: SmallVec::from_elem(None, schema.attrs.len()),
            ..Self::default()
        }
    }

    #[inline]
    pub(super) fn operands_of(&self, field: Field) -> impl Iterator<Item = UnresolvedOperand> {
        let in_field = move |&(group, operand)| (Field::Operand(group) == field).then_some(operand);
        self.operands.iter().filter_map(in_field)
    }

    #[inline]
    pub(super) fn types_of(&self, field: Field) -> impl Iterator<Item = Type> {
        with_key(&self.types, field)
    }

    #[inline]
    pub(super) fn push_type(&mut self, field: Field, ty: Type) {
        self.types.push((field, ty));
        self.known.insert(Part::Types(field));
    }

    /// Adds `types`, and marks the types of `field` as known even if there are none.
    #[inline]
    pub(super) fn set_types(&mut self, field: Field, types: impl IntoIterator<Item = Type>) {
        for ty in types {
            self.types.push((field, ty));
        }
        self.known.insert(Part::Types(field));
    }

    pub(super) fn lengths(&self) -> Lengths {
        Lengths {
            operands: self.operands.len(),
            arguments: self.arguments.len(),
            types: self.types.len(),
            successors: self.successors.len(),
            regions: self.regions.len(),
            entries: self.entries.len(),
        }
    }

    #[inline]
    pub(super) fn count_of(&self, part: Part) -> usize {
        self.count_since(part, Lengths::default())
    }

    /// How many entries `part` has gained.
    #[inline]
    pub(super) fn count_since(&self, part: Part, since: Lengths) -> usize {
        fn count<K: Copy + PartialEq, T: Copy>(list: &[(K, T)], from: usize, key: K) -> usize {
            with_key(&list[from..], key).count()
        }
        match part {
            Part::Types(field) | Part::Itself(field @ Field::Result(_)) => {
                count(&self.types, since.types, field)
            }
            Part::Itself(Field::Operand(index)) => count(&self.operands, since.operands, index),
            Part::Itself(Field::Successor(index)) => {
                count(&self.successors, since.successors, index)
            }
            Part::Itself(Field::Region(index)) => count(&self.regions, since.regions, index),
            Part::Itself(Field::Attr(index)) => count(&self.entries, since.entries, index),
            Part::Itself(field) => count(&self.arguments, since.arguments, field),
        }
    }

    /// Ends a list in the list of lists `group`, and gives its length.
    pub(super) fn end_list(&mut self, group: u16) -> usize {
        let end = self.operands.len();
        let start = match self.list_ends.iter_mut().find(|(other, _)| *other == group) {
            Some((_, last_end)) => std::mem::replace(last_end, end),
            None => {
                self.list_ends.push((group, end));
                0
            }
        };
        with_key(&self.operands[start..], group).count()
    }
}

impl eval::Draft for ParsedFields {
    fn types(&self, field: Field) -> Option<List<Type>> {
        Some(self.types_of(field).collect())
    }

    fn count(&self, field: Field) -> usize {
        self.count_of(Part::Itself(field))
    }

    fn attr(&self, slot: usize) -> Option<Attr> {
        self.attrs[slot]
    }
}

/// The values in `list` that are paired with `key`, in order.
#[inline]
pub(super) fn with_key<K: Copy + PartialEq, T: Copy>(
    list: &[(K, T)],
    key: K,
) -> impl Iterator<Item = T> {
    list.iter()
        .filter(move |(other, _)| *other == key)
        .map(|&(_, value)| value)
}
