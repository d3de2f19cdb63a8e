//! An array from which runs of items are handed out and taken back.

use std::ops::{Index, IndexMut};

/// Runs up to this length are kept by their exact length, and longer ones are rounded up to a power of two.
const EXACT: usize = 64;

/// The first two items are never handed out, so index 0 means "none" and can be read and written without a test.
pub(crate) struct Pool<T> {
    items: Vec<T>,
    /// The starts of the free runs of each class.
    free: Vec<Vec<u32>>,
}

impl<T: Default> Default for Pool<T> {
    fn default() -> Self {
        Self { items: vec![T::default(), T::default()], free: Vec::new() }
    }
}

impl<T: Default> Pool<T> {
    /// The start of a run of `len` items, which hold what was last put in them.
    #[inline(always)]
    pub(super) fn allocate(&mut self, len: usize) -> u32 {
        if len == 0 {
            return 0;
        }
        let (class, capacity) = class_of(len);
        match self.free.get_mut(class).and_then(Vec::pop) {
            Some(start) => start,
            None => self.grow(capacity),
        }
    }

    #[inline(always)]
    pub(super) fn release(&mut self, start: u32, len: usize) {
        if len > 0 {
            let (class, _) = class_of(len);
            if class >= self.free.len() {
                self.free.resize_with(class + 1, Vec::new);
            }
            self.free[class].push(start);
        }
    }

    /// Whether a run can take another length without moving.
    pub(super) fn fits(&self, len: usize, new_len: usize) -> bool {
        class_of(len) == class_of(new_len)
    }

    /// Gives a run another length, and keeps the items that still fit.
    pub(super) fn resize(&mut self, start: u32, len: usize, new_len: usize) -> u32
    where
        T: Copy,
    {
        if self.fits(len, new_len) {
            return start;
        }
        let moved = self.allocate(new_len);
        self.items.copy_within(start as usize..start as usize + len.min(new_len), moved as usize);
        self.release(start, len);
        moved
    }

    #[inline(never)]
    fn grow(&mut self, count: usize) -> u32 {
        let start = self.items.len();
        assert!(start + count < 1 << 31, "an `Ir` holds fewer than 2^31 parts of a kind");
        if self.items.capacity() - start < count {
            // Small steps waste little, and cost little, since the allocator remaps a large array without copying.
            self.items.reserve_exact(count + if start < 1 << 13 { start } else { start / 16 });
        }
        self.items.resize_with(start + count, T::default);
        start as u32
    }
}

impl<T> Pool<T> {
    #[inline]
    pub(crate) fn get(&self, index: u32) -> Option<&T> {
        self.items.get(index as usize)
    }

    #[inline]
    pub(super) fn get_mut(&mut self, index: u32) -> Option<&mut T> {
        self.items.get_mut(index as usize)
    }

    #[inline]
    pub(crate) fn run(&self, start: u32, len: usize) -> &[T] {
        &self.items[start as usize..start as usize + len]
    }

    #[inline]
    pub(super) fn run_mut(&mut self, start: u32, len: usize) -> &mut [T] {
        &mut self.items[start as usize..start as usize + len]
    }

    /// One more than the highest index.
    pub(crate) fn bound(&self) -> usize {
        self.items.len()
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
#[inline]
fn class_of(len: usize) -> (usize, usize) {
    match len <= EXACT {
        true => (len, len),
        false => (EXACT + len.next_power_of_two().ilog2() as usize, len.next_power_of_two()),
    }
}
