//! A set that threads share, and that numbers its items.
//!
//! Reading an item by its number takes no lock. Finding an item's number locks one shard.

use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

const SHARDS: usize = 16;

pub(super) struct Interner<T> {
    items: boxcar::Vec<T>,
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
    pub(super) fn new() -> Self {
        Self {
            items: boxcar::Vec::new(),
            shards: Default::default(),
        }
    }

    /// The number, from 1, of the item that `matches`. If there is none, `make` gives it.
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
        let id = u32::try_from(self.items.push(make()) + 1)
            .ok()
            .and_then(NonZeroU32::new);
        let id = id.expect("a context holds fewer than 2^32 things of a kind");
        table
            .entries
            .insert_unique(spread(hash), Entry { id, hash }, |entry| spread(entry.hash));
        id
    }

    /// The number of the item that `matches`, if there is one.
    #[inline]
    pub(super) fn find(&self, key: impl Hash, matches: impl Fn(&T) -> bool) -> Option<NonZeroU32> {
        let (table, hash) = self.table_for(key);
        self.search(&table, hash, matches)
    }

    #[inline]
    #[track_caller]
    pub(super) fn get(&self, id: NonZeroU32) -> &T {
        self.items
            .get(id.get() as usize - 1)
            .expect("the handle belongs to another context")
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
        // A panic while the lock is held leaves the table whole.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// hashbrown reads both ends of a hash.
#[inline]
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
