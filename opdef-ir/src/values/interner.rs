//! A concurrent interner, which gives each distinct item an [id](super::ids).
//!
//! Reading an item by its id takes no lock, and finding an item's id locks one shard. The price is
//! that nothing is freed.

use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU32;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::ids::{IdBase, WIDE_CAPACITY, foreign_handle};

const SHARDS: usize = 16;

pub(super) struct Interner<T> {
    /// The item with index `i` is at `i - 1`.
    items: boxcar::Vec<T>,
    base: IdBase,
    /// How many of the first items are the same in every context. Their ids are their indices.
    constants: u32,
    /// The highest index. `items.count()` may lag behind it while another thread is interning.
    last_index: AtomicU32,
    shards: [Shard; SHARDS],
}

#[derive(Default)]
#[repr(align(64))]
struct Shard(Mutex<Table>);

#[derive(Default)]
struct Table {
    entries: HashTable<Entry>,
    lookups: u64,
}

/// Keeps its hash, so that growing a table reads no item.
struct Entry {
    id: NonZeroU32,
    hash: u32,
}

impl<T> Interner<T> {
    pub(super) fn new(base: IdBase, constants: usize) -> Self {
        Self {
            base,
            constants: constants as u32,
            last_index: AtomicU32::new(0),
            items: boxcar::Vec::new(),
            shards: Default::default(),
        }
    }

    /// The id of the item that `matches`. If there is none, `make` gives it.
    #[inline]
    pub(super) fn intern(
        &self,
        key: impl Hash,
        matches: impl Fn(&T) -> bool,
        make: impl FnOnce() -> T,
    ) -> NonZeroU32 {
        let (mut table, hash) = self.table_for(key);
        if let Some(id) = self.search(&table, hash, matches) {
            return id;
        }
        let index = self.items.push(make()) as u32 + 1;
        assert!(
            index < WIDE_CAPACITY,
            "a context holds fewer than 2^30 things of a kind"
        );
        self.last_index.fetch_max(index, Relaxed);
        let id = self.id_at(index);
        table
            .entries
            .insert_unique(spread(hash), Entry { id, hash }, |entry| spread(entry.hash));
        id
    }

    /// The id of the item that `matches`, if there is one.
    #[inline]
    pub(super) fn find(&self, key: impl Hash, matches: impl Fn(&T) -> bool) -> Option<NonZeroU32> {
        let (table, hash) = self.table_for(key);
        self.search(&table, hash, matches)
    }

    #[inline]
    #[track_caller]
    pub(super) fn get(&self, id: NonZeroU32) -> &T {
        match self.items.get(self.index_of(id).wrapping_sub(1) as usize) {
            Some(item) => item,
            None => foreign_handle(),
        }
    }

    /// Panics unless this interner has handed out `id`.
    #[inline]
    #[track_caller]
    pub(super) fn check(&self, id: NonZeroU32) {
        if id.get() > self.constants && self.base.offset(id.get()) > self.last_index.load(Relaxed) {
            foreign_handle();
        }
    }

    #[inline]
    pub(super) fn index_of(&self, id: NonZeroU32) -> u32 {
        self.base.index(id.get())
    }

    #[inline]
    pub(super) fn id_at(&self, index: u32) -> NonZeroU32 {
        let id = if index <= self.constants {
            index
        } else {
            self.base.id(index)
        };
        NonZeroU32::new(id).unwrap_or(NonZeroU32::MAX)
    }

    /// Those that have been handed out, if there are no constants.
    pub(super) fn ids(&self) -> Range<u32> {
        debug_assert_eq!(self.constants, 0);
        self.base.id(1)..self.base.id(self.last_index.load(Relaxed) + 1)
    }

    pub(super) fn lookups(&self) -> u64 {
        self.shards.iter().map(|shard| shard.lock().lookups).sum()
    }

    #[inline]
    fn table_for(&self, key: impl Hash) -> (MutexGuard<'_, Table>, u32) {
        let hash = FxBuildHasher.hash_one(key);
        let mut table = self.shards[(hash >> 40) as usize % SHARDS].lock();
        table.lookups += 1;
        (table, hash as u32)
    }

    #[inline]
    fn search(&self, table: &Table, hash: u32, matches: impl Fn(&T) -> bool) -> Option<NonZeroU32> {
        let entry = table.entries.find(spread(hash), |entry| {
            entry.hash == hash && matches(self.get(entry.id))
        });
        entry.map(|entry| entry.id)
    }
}

impl Shard {
    #[inline]
    fn lock(&self) -> MutexGuard<'_, Table> {
        // A panic while the lock is held leaves the table consistent.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// hashbrown uses both the high and the low bits of a hash.
#[inline]
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

#[cfg(test)]
mod tests {
    use super::super::ids::IdBases;
    use super::*;

    fn interner_of(items: std::ops::Range<u32>) -> (Interner<u32>, Vec<NonZeroU32>) {
        let interner = Interner::new(IdBases::for_new_context().wide, 2);
        let ids = items
            .map(|item| interner.intern(item, |&stored| stored == item, || item))
            .collect();
        (interner, ids)
    }

    #[test]
    fn an_item_and_its_id_lead_to_one_another() {
        let (interner, ids) = interner_of(0..1000);
        for (item, id) in (0..).zip(ids) {
            assert_eq!(*interner.get(id), item);
            assert_eq!(interner.find(item, |&stored| stored == item), Some(id));
            assert_eq!(interner.id_at(interner.index_of(id)), id);
        }
    }

    #[test]
    fn two_interners_share_only_the_ids_of_constants() {
        let (_, first) = interner_of(0..100);
        let (_, second) = interner_of(0..100);
        assert_eq!(
            Vec::from_iter(first.iter().copied().filter(|id| second.contains(id))),
            first[..2]
        );
    }
}
