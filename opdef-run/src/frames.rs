//! What each SSA value holds, in each call that is in progress.
//!
//! All calls share one table, so reading a value is one indexed load. A call saves an entry when it
//! first writes it, and restores it on return. A call therefore costs as much as the values that it
//! computes, however large its function is.

use std::mem;

use opdef_ir::{Datum, Value};

#[derive(Default)]
pub(crate) struct Frames {
    /// By the index of the value.
    entries: Vec<Entry>,
    /// The entries that the calls in progress have replaced, with their indices.
    saved: Vec<(usize, Entry)>,
    /// For each call in progress, how many entries were saved before it.
    starts: Vec<usize>,
}

#[derive(Clone)]
struct Entry {
    datum: Datum,
    /// How many calls were in progress when it was written.
    depth: usize,
}

const UNSET: Entry = Entry {
    datum: Datum::Poison,
    depth: 0,
};

impl Frames {
    pub(crate) fn get(&self, value: Value) -> Datum {
        match self.entries.get(value.table_index()) {
            Some(entry) => entry.datum.clone(),
            None => Datum::Poison,
        }
    }

    pub(crate) fn set(&mut self, value: Value, datum: Datum) {
        let index = value.table_index();
        if self.entries.len() <= index {
            self.entries.resize(index + 1, UNSET);
        }
        let depth = self.starts.len();
        let replaced = mem::replace(&mut self.entries[index], Entry { datum, depth });
        if replaced.depth != depth {
            self.saved.push((index, replaced));
        }
    }

    pub(crate) fn push(&mut self) {
        self.starts.push(self.saved.len());
    }

    pub(crate) fn pop(&mut self) {
        let start = self.starts.pop().expect("each pop follows a push");
        for (index, entry) in self.saved.drain(start..) {
            self.entries[index] = entry;
        }
    }

    /// How many values the calls in progress hold.
    pub(crate) fn held(&self) -> usize {
        self.saved.len()
    }
}
