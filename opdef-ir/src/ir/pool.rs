//! An arena of runs: consecutive items in one array, with a free list for each size class.
//!
//! Allocating and releasing take constant time and seldom call the allocator. The price is that a
//! released run serves only its own class, and that the array never shrinks.

use std::ops::{Index, IndexMut};

/// Runs up to this length are kept by their exact length, and longer ones are rounded up to a power
/// of two.
const EXACT: usize = 64;
const CLASSES: usize = EXACT + 32;
/// How many items are initialized at a time.
const BATCH: usize = 32;

/// The first two items are never handed out, so index 0 means "none" and can be read and written
/// without a test.
#[derive(Clone)]
pub(crate) struct Pool<T> {
    items: Vec<T>,
    /// The items from here on have never been handed out.
    bound: u32,
    /// For each class, the run that was last taken back. Its first item holds the one before it.
    free: [u32; CLASSES],
}

/// What a pool holds. While it is not in use, it has room for an index.
pub(crate) trait Item: Default {
    fn next_free(&self) -> u32;
    fn set_next_free(&mut self, start: u32);
}

impl<T: Default> Default for Pool<T> {
    fn default() -> Self {
        Self {
            items: vec![T::default(), T::default()],
            bound: 2,
            free: [0; CLASSES],
        }
    }
}

impl<T: Item> Pool<T> {
    /// The start of a run of `len` items, which the caller must fill.
    #[inline(always)]
    pub(crate) fn allocate(&mut self, len: usize) -> u32 {
        if len == 0 {
            return 0;
        }
        let (class, capacity) = class_of(len);
        match self.free[class] {
            0 => self.extend(capacity),
            start => {
                self.free[class] = self[start].next_free();
                start
            }
        }
    }

    #[inline(always)]
    pub(crate) fn release(&mut self, start: u32, len: usize) {
        if len > 0 {
            debug_assert!(
                start >= 2 && start as usize + len <= self.bound(),
                "only an allocated run is released"
            );
            let next = std::mem::replace(&mut self.free[class_of(len).0], start);
            self[start].set_next_free(next);
        }
    }

    /// A new run with the items of another.
    #[inline(always)]
    pub(crate) fn duplicate(&mut self, start: u32, len: usize) -> u32
    where
        T: Copy,
    {
        let copy = self.allocate(len);
        // Most runs are too short to be worth a call to `memmove`.
        (0..len as u32).for_each(|at| self[copy + at] = self[start + at]);
        copy
    }

    /// Whether a run can take another length without moving.
    pub(crate) fn fits(&self, len: usize, new_len: usize) -> bool {
        class_of(len) == class_of(new_len)
    }

    /// Gives a run another length, and keeps the items that still fit.
    pub(crate) fn resize(&mut self, start: u32, len: usize, new_len: usize) -> u32
    where
        T: Copy,
    {
        if self.fits(len, new_len) {
            return start;
        }
        let moved = self.allocate(new_len);
        self.items.copy_within(
            start as usize..start as usize + len.min(new_len),
            moved as usize,
        );
        self.release(start, len);
        moved
    }
}

impl<T: Default> Pool<T> {
    /// Stores an item at an index that another pool has handed out, one by one.
    #[inline(always)]
    pub(crate) fn put(&mut self, index: u32, item: T) {
        debug_assert!(index <= self.bound, "indices come one by one");
        if index == self.bound {
            self.extend(1);
        }
        self[index] = item;
    }

    /// Asks for room for about `count` more items, so that the array is not moved as they come.
    pub(crate) fn reserve(&mut self, count: usize) {
        // It is only a guess, so a refusal does no harm.
        _ = self.items.try_reserve_exact(count);
    }

    /// Gives back what [`Self::reserve`] asked for and is not used.
    pub(crate) fn shrink_to_fit(&mut self) {
        self.items.shrink_to_fit();
    }

    #[inline(always)]
    fn extend(&mut self, count: usize) -> u32 {
        let start = self.bound;
        let end = self.bound as usize + count;
        if end > self.items.len() {
            self.grow(end);
        }
        self.bound = end as u32;
        start
    }

    #[inline(never)]
    fn grow(&mut self, end: usize) {
        assert!(
            end < 1 << 31,
            "an `Ir` holds fewer than 2^31 parts of a kind"
        );
        let len = self.items.len();
        let new_len = end + BATCH.min(end);
        if new_len > self.items.capacity() {
            // Small steps waste little, and cost little, since the allocator remaps a large array
            // without copying.
            self.items
                .reserve_exact(new_len - len + if len < 1 << 13 { len } else { len / 16 });
        }
        self.items.resize_with(new_len, T::default);
    }
}

impl<T> Pool<T> {
    #[inline]
    pub(crate) fn get(&self, index: u32) -> Option<&T> {
        self.items.get(index as usize)
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, index: u32) -> Option<&mut T> {
        self.items.get_mut(index as usize)
    }

    #[inline]
    pub(crate) fn run(&self, start: u32, len: usize) -> &[T] {
        &self.items[start as usize..start as usize + len]
    }

    #[inline]
    pub(crate) fn run_mut(&mut self, start: u32, len: usize) -> &mut [T] {
        &mut self.items[start as usize..start as usize + len]
    }

    /// One more than the highest index.
    pub(crate) fn bound(&self) -> usize {
        self.bound as usize
    }
}

impl<T> Index<u32> for Pool<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        &self.items[index as usize]
    }
}

impl<T> IndexMut<u32> for Pool<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.items[index as usize]
    }
}

/// The class of a length, and the capacity of that class.
#[inline(always)]
fn class_of(len: usize) -> (usize, usize) {
    match len <= EXACT {
        true => (len, len),
        false => (
            EXACT + len.next_power_of_two().ilog2() as usize,
            len.next_power_of_two(),
        ),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(64))]

        /// Each step resizes one of a few runs, which allocates from 0 and releases to 0.
        #[test]
        fn runs_keep_their_items(steps in prop::collection::vec((0..6usize, prop_oneof![0..4usize, 60..140usize]), 0..60)) {
            let mut pool = Pool::<u64>::default();
            let mut runs: [(u32, Vec<u64>); 6] = Default::default();
            for (step, (run, len)) in steps.into_iter().enumerate() {
                let (start, items) = &mut runs[run];
                let kept = items.len().min(len);
                *start = pool.resize(*start, items.len(), len);
                items.resize(len, step as u64);
                pool.run_mut(*start, len)[kept..].fill(step as u64);
                for (start, items) in &runs {
                    prop_assert_eq!(pool.run(*start, items.len()), items);
                }
            }
        }
    }

    #[test]
    fn a_released_run_serves_its_class() {
        let mut pool = Pool::<u64>::default();
        let start = pool.allocate(100);
        pool.release(start, 100);
        assert_ne!(pool.allocate(3), start);
        assert_eq!(pool.allocate(128), start);
    }
}
