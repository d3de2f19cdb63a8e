//! A map from types and attributes to their fragments.
//!
//! Debug info has more attributes than a hash map can keep in the processor's cache. An array by
//! their ids takes a quarter of the room, and attributes that were made together are neighbours in
//! it.

use std::num::NonZeroU32;

use rustc_hash::FxHashMap;

use super::fragments::{FragmentId, Subject};
use crate::Ir;

/// The array is only for an `Ir` that has an op for this many attributes of its context, so that
/// making it costs less than printing does.
const MAX_ATTRS_PER_OP: usize = 64;

#[derive(Default)]
pub(in crate::text) struct SubjectMap {
    /// For the interned attributes from `first_id` on, one more than the id of the fragment.
    by_id: Vec<Option<NonZeroU32>>,
    first_id: u32,
    /// By [`Subject::key`].
    others: FxHashMap<u64, FragmentId>,
}

impl SubjectMap {
    /// One for printing much of `ir`.
    pub(in crate::text) fn for_all_of(ir: &Ir) -> Self {
        let ids = ir.context().interners().attr_ids();
        if ids.len() > MAX_ATTRS_PER_OP * ir.store.ops.bound() {
            return Self::default();
        }
        Self {
            by_id: vec![None; ids.len()],
            first_id: ids.start,
            others: FxHashMap::default(),
        }
    }

    #[inline]
    pub(super) fn get(&self, subject: Subject) -> Option<FragmentId> {
        match self.position(subject) {
            Some(position) => self.by_id[position].map(|id| id.get() - 1),
            None => self.others.get(&subject.key()).copied(),
        }
    }

    #[inline]
    pub(super) fn insert(&mut self, subject: Subject, id: FragmentId) {
        match self.position(subject) {
            Some(position) => self.by_id[position] = NonZeroU32::new(id + 1),
            None => _ = self.others.insert(subject.key(), id),
        }
    }

    #[inline]
    fn position(&self, subject: Subject) -> Option<usize> {
        let Subject::Attr(attr) = subject else {
            return None;
        };
        let position = attr.interned_id()?.get().wrapping_sub(self.first_id) as usize;
        (position < self.by_id.len()).then_some(position)
    }
}
