//! Counts the elements of the vectors and tensors that a program holds.
//!
//! Values share a list, and nothing says when its last holder lets go. So lists are watched through
//! weak references, and the dead ones are forgotten from time to time.

use std::rc::{Rc, Weak};

use opdef_ir::Datum;

/// Shorter lists, such as the parts of a complex number, count as one value.
const MIN_COUNTED: usize = 3;

/// How many elements are added between two sweeps, at least.
const MIN_SWEEP_INTERVAL: usize = 1 << 12;

#[derive(Default)]
pub(crate) struct Lists {
    watched: Vec<(Weak<[Datum]>, usize)>,
    /// The elements that were alive at the last sweep.
    surviving: usize,
    /// The elements that have been added since.
    added: usize,
}

impl Lists {
    pub(crate) fn watch(&mut self, list: &Rc<[Datum]>) {
        if list.len() < MIN_COUNTED || Rc::weak_count(list) > 0 {
            return;
        }
        self.watched.push((Rc::downgrade(list), list.len()));
        self.added += list.len();
        // A sweep visits each list, so it waits until the new elements have paid for that.
        if self.added > self.watched.len().max(MIN_SWEEP_INTERVAL) {
            self.sweep();
        }
    }

    pub(crate) fn sweep(&mut self) {
        self.watched.retain(|(list, _)| list.strong_count() > 0);
        self.surviving = self.watched.iter().map(|(_, length)| length).sum();
        self.added = 0;
    }

    /// The number of elements at the last sweep.
    pub(crate) fn held(&self) -> usize {
        self.surviving
    }
}
