//! Printing recursive types.
//!
//! An identified type is "open" while its body is being printed, and there a mention of it is
//! printed as its name alone. So the text of a type can depend on which types are open around it,
//! and one type may need several fragments. This module tracks that dependence, so that all other
//! text is still made only once.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use crate::Type;
use crate::text::Printer;

#[derive(Default)]
pub(super) struct OpenTypes {
    /// Each open type, with the number of those around it.
    depths: FxHashMap<Type, u32>,
    stack: StackId,
    /// The id of each stack that has occurred, by the stack below its top and its top.
    stack_ids: FxHashMap<(StackId, Type), StackId>,
    /// That of the text of the current fragment so far.
    dependence: Cell<Dependence>,
}

/// An interned stack of open types. The default is the empty one.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct StackId(u32);

/// How a text depends on the open types. The lesser of two is the stronger.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Dependence {
    /// It abbreviates the open type at this depth, and none further out.
    Abbreviates(u32),
    /// It abbreviates no type that is open around it, but would under another stack.
    Potential,
    /// It is the same everywhere.
    #[default]
    None,
}

impl Printer<'_> {
    /// Runs `body`, which prints the body of the identified type `ty`.
    pub(crate) fn with_open_type(&mut self, ty: Type, body: impl FnOnce(&mut Self)) {
        let open = &mut self.fragments.open_types;
        if open.depths.contains_key(&ty) {
            return body(self);
        }
        let outer = open.stack;
        let unused = StackId(open.stack_ids.len() as u32 + 1);
        open.depths.insert(ty, open.depths.len() as u32);
        open.stack = *open.stack_ids.entry((outer, ty)).or_insert(unused);
        body(self);
        let open = &mut self.fragments.open_types;
        open.depths.remove(&ty);
        open.stack = outer;
    }

    /// Whether this is inside the body of the identified type `ty`, so that only its name should be
    /// printed.
    pub(crate) fn is_open_type(&self, ty: Type) -> bool {
        let open = &self.fragments.open_types;
        let depth = open.depths.get(&ty).copied();
        open.depend(depth.map_or(Dependence::Potential, Dependence::Abbreviates));
        depth.is_some()
    }
}

impl OpenTypes {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.depths.is_empty()
    }

    #[inline]
    pub(super) fn stack(&self) -> StackId {
        self.stack
    }

    /// Records that the current fragment holds text with this `dependence`.
    #[inline]
    pub(super) fn depend(&self, dependence: Dependence) {
        self.dependence.set(self.dependence.get().min(dependence));
    }

    /// Starts a fragment inside the current one. The result is for [`Self::end_fragment`].
    pub(super) fn start_fragment(&self) -> Dependence {
        self.dependence.take()
    }

    /// Ends a fragment, and gives its dependence, which the fragment around it inherits.
    pub(super) fn end_fragment(&self, outer: Dependence) -> Dependence {
        let dependence = match self.dependence.replace(outer) {
            // The fragment opened that type itself.
            Dependence::Abbreviates(depth) if depth as usize >= self.depths.len() => {
                Dependence::Potential
            }
            dependence => dependence,
        };
        self.depend(dependence);
        dependence
    }
}
