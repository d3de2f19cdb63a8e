//! Tables of handles that hash nothing. The price is memory in proportion to the highest index in
//! one.

use crate::ir::{Block, Op};

/// What can be the key of a [`DenseMap`].
#[doc(hidden)]
pub trait Handle: Copy + PartialEq {
    fn index(self) -> usize;
}

impl Handle for Op {
    #[inline]
    fn index(self) -> usize {
        self.table_index()
    }
}

impl Handle for Block {
    #[inline]
    fn index(self) -> usize {
        self.table_index()
    }
}

/// It holds one key for each index, so a key evicts an erased one whose place it took.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct DenseMap<K, V>(Vec<Option<(K, V)>>);

impl<K, V> Default for DenseMap<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: Handle, V: Copy> DenseMap<K, V> {
    #[inline]
    pub fn get(&self, key: K) -> Option<V> {
        let (found, value) = (*self.0.get(key.index())?)?;
        (found == key).then_some(value)
    }

    /// Gives the value that `key` had.
    #[inline]
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        let old = self.get(key);
        if key.index() >= self.0.len() {
            self.grow(key.index());
        }
        self.0[key.index()] = Some((key, value));
        old
    }

    #[inline]
    pub fn remove(&mut self, key: K) {
        if self.get(key).is_some() {
            self.0[key.index()] = None;
        }
    }

    /// Keys mostly come in rising order, so room is made for some more.
    #[cold]
    fn grow(&mut self, index: usize) {
        self.0.resize(index + 64, None);
    }
}

#[derive(Clone, Debug, Default)]
#[doc(hidden)]
pub struct OpSet(DenseMap<Op, ()>);

impl OpSet {
    #[inline]
    pub fn contains(&self, op: Op) -> bool {
        self.0.get(op).is_some()
    }

    /// Returns whether it is new.
    #[inline]
    pub fn insert(&mut self, op: Op) -> bool {
        self.0.insert(op, ()).is_none()
    }

    #[inline]
    pub fn remove(&mut self, op: Op) {
        self.0.remove(op);
    }
}

impl Extend<Op> for OpSet {
    fn extend<I: IntoIterator<Item = Op>>(&mut self, ops: I) {
        for op in ops {
            self.insert(op);
        }
    }
}
