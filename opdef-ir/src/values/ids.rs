//! Ids that tell the handles of one context from those of another.
//!
//! A handle has no bits to spare for naming its context. So each context numbers its things from a
//! base of its own, and an id belongs to a context if it lies between that base and the last id
//! handed out. Constants such as `Type::I32` have ids below every base. The price is a subtraction
//! on each access.
//!
//! The bases of successive contexts are a golden-ratio sequence, which keeps those of two contexts
//! that were made `n` apart at least `0.38 / n` of the id space apart. A foreign id is missed only
//! if the two ranges overlap.

use std::sync::atomic::{AtomicU32, Ordering};

/// How many names, types and large attributes a context holds, of each.
pub(super) const WIDE_CAPACITY: u32 = 1 << 30;
/// The width of the ids that share an attribute's word with other data.
pub(super) const NARROW_BITS: u32 = 24;
/// The first index that has no narrow id.
pub(super) const NARROW_CAPACITY: u32 = 1 << 20;

/// What a context adds to an index to make an id. It is at least the capacity, so no id of another
/// context can be taken for a constant.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct IdBase(u32);

/// The bases of one context.
#[derive(Clone, Copy)]
pub(crate) struct IdBases {
    /// For names, types and large attributes.
    pub(crate) wide: IdBase,
    /// For definitions, and for the file of a location that is stored inline.
    pub(crate) narrow: IdBase,
}

impl IdBase {
    #[inline]
    pub(crate) fn id(self, index: u32) -> u32 {
        self.0 + index
    }

    /// The inverse of [`Self::id`]. A constant is its own index, and a foreign id gives one that is
    /// out of range.
    #[inline]
    pub(crate) fn index(self, id: u32) -> u32 {
        id.min(self.offset(id))
    }

    /// A cheaper [`Self::index`], under which constants are out of range too.
    #[inline]
    pub(crate) fn offset(self, id: u32) -> u32 {
        id.wrapping_sub(self.0)
    }
}

impl IdBases {
    pub(super) fn for_new_context() -> Self {
        static CONTEXTS: AtomicU32 = AtomicU32::new(0);
        Self::nth(CONTEXTS.fetch_add(1, Ordering::Relaxed))
    }

    fn nth(serial: u32) -> Self {
        const GOLDEN_RATIO: u32 = 0x9E37_79B9;
        let fraction = u64::from(serial.wrapping_mul(GOLDEN_RATIO));
        let base = |bits: u32, capacity: u32| {
            let span = (1 << bits) - 2 * u64::from(capacity);
            IdBase(capacity + ((fraction * span) >> 32) as u32)
        };
        Self {
            wide: base(u32::BITS, WIDE_CAPACITY),
            narrow: base(NARROW_BITS, NARROW_CAPACITY),
        }
    }
}

#[cold]
#[track_caller]
pub(crate) fn foreign_handle() -> ! {
    panic!("the handle belongs to another context")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// These are the figures in the documentation of `Context`.
    #[test]
    fn bases_are_as_far_apart_as_documented() {
        for first in [0, 12_345, u32::MAX - 5] {
            let earlier = IdBases::nth(first);
            for apart in 1..10_000 {
                let later = IdBases::nth(first.wrapping_add(apart));
                assert!(earlier.wide.0.abs_diff(later.wide.0) >= 800_000_000 / apart);
                assert!(earlier.narrow.0.abs_diff(later.narrow.0) >= 5_000_000 / apart);
            }
        }
    }

    #[test]
    fn constants_and_own_ids_give_their_indices() {
        for serial in 0..1000 {
            let IdBases { wide, narrow } = IdBases::nth(serial);
            for (base, capacity) in [(wide, WIDE_CAPACITY), (narrow, NARROW_CAPACITY)] {
                assert_eq!(base.index(7), 7);
                assert_eq!(base.index(base.id(capacity - 1)), capacity - 1);
            }
            assert_eq!(narrow.id(NARROW_CAPACITY - 1) >> NARROW_BITS, 0);
        }
    }
}
