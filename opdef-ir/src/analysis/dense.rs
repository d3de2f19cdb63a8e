//! Tables of handles that hash nothing. The price is memory in proportion to the highest index in
//! one.

use std::marker::PhantomData;
use std::num::NonZeroU32;

use crate::ir::{Block, Op};

/// What can be the key of a [`DenseMap`].
#[doc(hidden)]
pub trait Handle: Copy {
    fn index_and_stamp(self) -> (usize, NonZeroU32);
}

impl Handle for Op {
    #[inline]
    fn index_and_stamp(self) -> (usize, NonZeroU32) {
        (self.table_index(), self.stamp)
    }
}

impl Handle for Block {
    #[inline]
    fn index_and_stamp(self) -> (usize, NonZeroU32) {
        (self.table_index(), self.stamp)
    }
}

/// It holds one key for each index, so a key evicts an erased one whose place it took.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct DenseMap<K, V> {
    /// By the index of the key, with its stamp.
    entries: Vec<Option<(NonZeroU32, V)>>,
    key: PhantomData<K>,
}

impl<K, V> Default for DenseMap<K, V> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            key: PhantomData,
        }
    }
}

impl<K: Handle, V: Copy> DenseMap<K, V> {
    #[inline]
    pub fn get(&self, key: K) -> Option<V> {
        let (index, stamp) = key.index_and_stamp();
        let (found, value) = (*self.entries.get(index)?)?;
        (found == stamp).then_some(value)
    }

    /// Gives the value that `key` had.
    #[inline]
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        let old = self.get(key);
        let (index, stamp) = key.index_and_stamp();
        if index >= self.entries.len() {
            self.grow(index);
        }
        self.entries[index] = Some((stamp, value));
        old
    }

    #[inline]
    pub fn remove(&mut self, key: K) {
        if self.get(key).is_some() {
            let (index, _) = key.index_and_stamp();
            self.entries[index] = None;
        }
    }

    /// Keys mostly come in rising order, so room is made for some more.
    #[cold]
    fn grow(&mut self, index: usize) {
        self.entries.resize(index + 64, None);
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
