//! What has been read so far. Things are kept in the order of the text, each with its field.

use opdef_tables::{Field, Part};
use smallvec::SmallVec;

use super::attributes::Seen;
use crate::syntax::parts::PartSet;
use crate::syntax::plan::Plan;
use crate::text::{RegionArgument, UnresolvedOperand};
use crate::{Attr, Block, List, NamedAttr, Region, Type, eval};

/// The group of an operand in a list that all groups share.
pub(super) const ANY_GROUP: u16 = u16::MAX;

#[derive(Clone, Default)]
pub(super) struct Draft {
    pub(super) operands: SmallVec<[(u16, UnresolvedOperand); 6]>,
    /// The field is a region for the arguments in a signature.
    pub(super) arguments: SmallVec<[(Field, RegionArgument); 2]>,
    pub(super) types: SmallVec<[(Field, Type); 8]>,
    /// Lists of types that have yet to be shared out among several fields.
    pub(super) shared_types: SmallVec<[(&'static [Field], List<Type>); 2]>,
    /// Types that have yet to be repeated for each value of a field.
    pub(super) common_types: Vec<(Field, Type)>,
    pub(super) successors: SmallVec<[(u16, Block); 2]>,
    pub(super) regions: SmallVec<[(u16, Region); 2]>,
    pub(super) attrs: SmallVec<[Option<Attr>; 16]>,
    /// The entries of lists that are not complete yet.
    pub(super) entries: SmallVec<[(u16, Attr); 4]>,
    /// For each list of lists, the length of `operands` when its last list ended.
    pub(super) list_ends: SmallVec<[(u16, usize); 2]>,
    pub(super) discardable: SmallVec<[NamedAttr; 2]>,
    pub(super) segment_sizes: [Option<Attr>; 2],
    /// The inferences that a `given` has asked for.
    pub(super) givens: SmallVec<[u16; 4]>,
    /// The types that are complete, the attributes that need no inference, and the regions that follow a signature.
    pub(super) known: PartSet,
    /// Whether the body of an identified type was there.
    pub(super) is_defined: bool,
    /// While alternatives are tried, what they have read, in the order of the text.
    pub(super) seen: Option<Vec<Seen>>,
    /// Whether the error at hand is inside a type or an attribute, so that no other alternative can do better.
    pub(super) is_hopeless: bool,
}

/// How much of each list a [`Draft`] held at some point.
#[derive(Clone, Copy)]
pub(super) struct Lengths {
    operands: usize,
    arguments: usize,
    types: usize,
    successors: usize,
    regions: usize,
    entries: usize,
}

impl Lengths {
    const NOTHING: Self = Self {
        operands: 0,
        arguments: 0,
        types: 0,
        successors: 0,
        regions: 0,
        entries: 0,
    };
}

impl Draft {
    #[inline]
    pub(super) fn new(plan: Plan<'_>) -> Self {
        let mut draft = Self::default();
        draft.attrs.resize(plan.attrs.len(), None);
        draft
    }

    #[inline]
    pub(super) fn operands_of(&self, field: Field) -> impl Iterator<Item = UnresolvedOperand> {
        self.operands
            .iter()
            .filter(move |it| Field::Operand(it.0) == field)
            .map(|it| it.1)
    }

    #[inline]
    pub(super) fn types_of(&self, field: Field) -> impl Iterator<Item = Type> {
        self.types
            .iter()
            .filter(move |it| it.0 == field)
            .map(|it| it.1)
    }

    #[inline]
    pub(super) fn push_type(&mut self, field: Field, ty: Type) {
        self.types.push((field, ty));
        self.known.insert(Part::Types(field));
    }

    #[inline]
    pub(super) fn set_types(&mut self, field: Field, types: impl IntoIterator<Item = Type>) {
        types
            .into_iter()
            .for_each(|ty| self.types.push((field, ty)));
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
        self.count_since(part, Lengths::NOTHING)
    }

    #[inline]
    pub(super) fn count_since(&self, part: Part, since: Lengths) -> usize {
        fn count<K: PartialEq, T>(list: &[(K, T)], from: usize, key: K) -> usize {
            list[from..].iter().filter(|it| it.0 == key).count()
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
        let start = match self.list_ends.iter_mut().find(|it| it.0 == group) {
            Some((_, last_end)) => std::mem::replace(last_end, end),
            None => {
                self.list_ends.push((group, end));
                0
            }
        };
        self.count_since(
            Part::Itself(Field::Operand(group)),
            Lengths {
                operands: start,
                ..Lengths::NOTHING
            },
        )
    }
}

impl eval::Draft for Draft {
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
