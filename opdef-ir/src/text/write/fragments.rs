//! The table of fragments: the text of each distinct type and attribute, made once.
//!
//! Fragments refer to those of their parts, so together they form a directed acyclic graph. Its
//! size is that of the interned things, however long their full text would be.

use std::ops::{Index, Range};

use rustc_hash::FxHashMap;

use super::aliases::Families;
use super::recursion::{Dependence, OpenTypes, StackId};
use super::references::{Reference, references, renumber};
use super::subject_map::SubjectMap;
use crate::limits::MAX_RECURSIVE_TEXTS;
use crate::{Attr, Location, Name, Type};

#[derive(Default)]
pub(in crate::text) struct FragmentTable {
    /// By id. Each comes after those that it refers to.
    pub(super) list: Vec<Fragment>,
    /// The text of all fragments, end to end.
    pub(super) text: Vec<u8>,
    /// The references in all of `text`.
    references: Vec<Reference>,
    /// For each subject, the fragment that is right where no identified type is open.
    pub(in crate::text) top_level: SubjectMap,
    /// The same, for text that depends on a stack of open types.
    inside_types: FxHashMap<(u64, StackId), FragmentId>,
    pub(super) open_types: OpenTypes,
    /// Whether [`MAX_RECURSIVE_TEXTS`] was passed, so that some text is missing.
    pub(super) overflowed: bool,
    /// Whether the body of a dialect's type or attribute is being printed.
    pub(super) in_body: bool,
    pub(super) families: Families,
    /// The location of the last op, which the next often shares.
    pub(super) last_location: Option<(Location, FragmentId)>,
}

pub(super) type FragmentId = u32;

pub(in crate::text) struct Fragment {
    pub(super) subject: Subject,
    /// The family of its alias, if it gets one.
    pub(super) alias: Option<Name>,
    /// In [`FragmentTable::references`].
    references: Range<u32>,
    /// In [`FragmentTable::text`].
    start: usize,
    pub(super) length: usize,
    layout: PackedLayout,
    pub(super) dependence: Dependence,
}

/// A [`Layout`] in less space. A fragment may be long, but not what is around its body.
#[derive(Clone, Copy)]
struct PackedLayout {
    name: u32,
    body: u32,
    /// How much text follows the body, or `None` if it has no body.
    after_body: Option<u16>,
    /// The length of ` : type`, in which a long type is a reference.
    type_length: u16,
    body_starts_with_space: bool,
    needs_prefix: bool,
}

impl PackedLayout {
    fn new(layout: Layout, length: usize) -> Self {
        let to_end = |offset| u16::try_from(length - offset).expect("a long type is a reference");
        Self {
            name: layout.name as u32,
            body: layout.body as u32,
            after_body: (layout.body_end > 0).then(|| to_end(layout.body_end)),
            type_length: layout.type_start.map_or(0, to_end),
            body_starts_with_space: layout.body_starts_with_space,
            needs_prefix: layout.needs_prefix,
        }
    }
}

/// What a fragment is the text of.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    Type(Type),
    Attr(Attr),
    /// The number of a distinct attribute, which is assigned as the text is written out.
    DistinctNumber(u64),
    /// The key of a resource, whose data is printed if this is.
    ResourceKey(Name),
    /// Bytes that could be taken for a reference.
    Verbatim(Name),
    /// A long name, in quotes if it needs them.
    Word(Name),
}

/// Offsets in the text of a fragment. In `#a<b c> : i32` the name is `b` and the body ` c`. The
/// body of a location is what `loc(...)` holds.
#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    pub(super) name: usize,
    pub(super) body: usize,
    pub(super) body_end: usize,
    pub(super) body_starts_with_space: bool,
    /// Whether only the brackets of `#a<...>` show where the body ends.
    pub(super) needs_prefix: bool,
    /// Where ` : type` starts, if it is there.
    pub(super) type_start: Option<usize>,
}

/// How much of a fragment a reference stands for, unless its alias is printed. See [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Portion {
    Whole,
    WithoutType,
    NameAndBody,
    /// The body, or the whole if that is empty.
    Body,
    /// The same, without a space at the start.
    TrimmedBody,
    /// The whole, even if it has an alias.
    Definition,
}

/// A use of a fragment by an op. The order of uses decides the numbers of aliases.
#[derive(Clone, Copy)]
pub(in crate::text) struct FragmentUse {
    pub(super) fragment: FragmentId,
    /// Whether the aliases that it needs may be defined after the ops, as those of locations may.
    pub(super) deferrable: bool,
}

impl FragmentTable {
    /// The fragment of `subject` that is right under the types that are open now.
    #[inline]
    pub(super) fn find(&self, subject: Subject) -> Option<FragmentId> {
        let top_level = self.find_top_level(subject);
        if self.open_types.is_empty() {
            return top_level;
        }
        match top_level {
            Some(id) if self[id].dependence == Dependence::None => Some(id),
            _ => {
                let key = (subject.key(), self.open_types.stack());
                self.inside_types.get(&key).copied()
            }
        }
    }

    #[inline]
    pub(super) fn find_top_level(&self, subject: Subject) -> Option<FragmentId> {
        self.top_level.get(subject)
    }

    /// Adds a fragment. With `is_top_level`, [`Self::find_top_level`] will give it.
    pub(super) fn push(
        &mut self,
        rendered: Rendered<'_>,
        alias: Option<Name>,
        is_top_level: bool,
    ) -> FragmentId {
        let Rendered {
            subject,
            text,
            layout,
            dependence,
        } = rendered;
        let id = self.list.len() as FragmentId;
        let searched = match subject {
            Subject::Verbatim(_) => &[],
            _ => text,
        };
        debug_assert!(references(searched).all(|(child, _)| child < id));
        let references = self.add_references(references(searched));
        self.list.push(Fragment {
            subject,
            alias,
            references,
            start: self.text.len(),
            length: text.len(),
            layout: PackedLayout::new(layout, text.len()),
            dependence,
        });
        self.text.extend_from_slice(text);
        if is_top_level {
            self.top_level.insert(subject, id);
        }
        id
    }

    /// Makes [`Self::find`] give `id` for `subject` under the types that are open now.
    pub(super) fn insert_inside_types(&mut self, subject: Subject, id: FragmentId) {
        self.inside_types
            .insert((subject.key(), self.open_types.stack()), id);
        self.overflowed |= self.inside_types.len() > MAX_RECURSIVE_TEXTS;
    }

    /// Takes in the fragments of another printer, and gives the id that each has here.
    pub(super) fn absorb(&mut self, other: Self) -> Vec<FragmentId> {
        self.overflowed |= other.overflowed;
        let mut new_ids = Vec::with_capacity(other.list.len());
        for (fragment, id) in other.list.iter().zip(0..) {
            // A fragment that is right only inside some open type has no alias, so a second copy of
            // it does no harm.
            let unused = self.list.len() as FragmentId;
            let new_id = if other.find_top_level(fragment.subject) == Some(id) {
                self.top_level.get(fragment.subject).unwrap_or_else(|| {
                    self.top_level.insert(fragment.subject, unused);
                    unused
                })
            } else {
                unused
            };
            if new_id == unused {
                let start = self.text.len();
                self.text
                    .extend_from_slice(&other.text[fragment.range(Portion::Whole)]);
                if fragment.has_references() {
                    renumber(&mut self.text[start..], &new_ids);
                }
                let children = other
                    .children(fragment)
                    .map(|(child, portion)| (new_ids[child as usize], portion));
                let references = self.add_references(children);
                self.list.push(Fragment {
                    start,
                    references,
                    ..*fragment
                });
            }
            new_ids.push(new_id);
        }
        new_ids
    }

    /// The references in the text of `fragment`.
    pub(super) fn children(
        &self,
        fragment: &Fragment,
    ) -> impl DoubleEndedIterator<Item = Reference> + use<'_> {
        let Range { start, end } = fragment.references;
        self.references[start as usize..end as usize]
            .iter()
            .copied()
    }

    fn add_references(&mut self, references: impl Iterator<Item = Reference>) -> Range<u32> {
        let first = self.references.len() as u32;
        self.references.extend(references);
        first..self.references.len() as u32
    }
}

/// The text for a new fragment.
pub(super) struct Rendered<'a> {
    pub(super) subject: Subject,
    pub(super) text: &'a [u8],
    pub(super) layout: Layout,
    pub(super) dependence: Dependence,
}

impl Index<FragmentId> for FragmentTable {
    type Output = Fragment;

    #[inline]
    fn index(&self, id: FragmentId) -> &Fragment {
        &self.list[id as usize]
    }
}

impl Subject {
    /// A key of one word, which is quicker to hash than the enum. No attribute has a tag as high as
    /// these.
    #[inline]
    pub(super) fn key(self) -> u64 {
        let (number, class) = match self {
            Self::Attr(attr) => return attr.bits(),
            Self::Type(ty) => (ty.id().into(), 0xFF),
            Self::DistinctNumber(number) => (number, 0xFE),
            Self::ResourceKey(name) => (name.id().into(), 0xFD),
            Self::Verbatim(name) => (name.id().into(), 0xFC),
            Self::Word(name) => (name.id().into(), 0xFB),
        };
        number << 8 | class
    }
}

impl Fragment {
    #[inline]
    pub(super) fn has_references(&self) -> bool {
        !self.references.is_empty()
    }

    /// Where in [`FragmentTable::text`] the part is that `portion` asks for.
    #[inline]
    pub(super) fn range(&self, portion: Portion) -> Range<usize> {
        let PackedLayout {
            body_starts_with_space,
            needs_prefix,
            ..
        } = self.layout;
        let name = self.layout.name as usize;
        let body = self.layout.body as usize;
        let after_body = self.layout.after_body;
        let body_end = after_body.map_or(0, |after| self.length - usize::from(after));
        let (start, end) = match portion {
            Portion::WithoutType => (0, self.length - usize::from(self.layout.type_length)),
            Portion::NameAndBody if !needs_prefix => (name, body_end),
            Portion::Body if body < body_end && !needs_prefix => (body, body_end),
            Portion::TrimmedBody if body < body_end && !needs_prefix => {
                (body + usize::from(body_starts_with_space), body_end)
            }
            _ => (0, self.length),
        };
        self.start + start..self.start + end
    }
}
