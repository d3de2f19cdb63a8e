//! A set of ops that hashes nothing. The price is memory in proportion to the highest index in it.

use crate::ir::Op;

/// It holds one op for each index, so an op drives out an erased one whose place it took.
#[derive(Clone, Debug, Default)]
#[doc(hidden)]
pub struct OpSet(Vec<Option<Op>>);

impl OpSet {
    #[inline]
    pub fn contains(&self, op: Op) -> bool {
        self.0.get(op.table_index()) == Some(&Some(op))
    }

    /// Returns whether it is new.
    #[inline]
    pub fn insert(&mut self, op: Op) -> bool {
        let index = op.table_index();
        if index >= self.0.len() {
            self.0.resize(index + 1, None);
        }
        self.0[index].replace(op) != Some(op)
    }

    #[inline]
    pub fn remove(&mut self, op: Op) {
        if self.contains(op) {
            self.0[op.table_index()] = None;
        }
    }
}

impl Extend<Op> for OpSet {
    fn extend<I: IntoIterator<Item = Op>>(&mut self, ops: I) {
        for op in ops {
            self.insert(op);
        }
    }
}
