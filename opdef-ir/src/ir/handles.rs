//! Handles to the parts of an `Ir`.
//!
//! A handle is an index and a stamp. Stamps are drawn from one counter for the whole process, and
//! erasing a part clears its stamp, so one comparison catches both a stale handle and one of
//! another `Ir`.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        ///
        /// Handles are ordered, so that they can be sorted and be keys. The order is the same on
        /// every run, and is not that of the program.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name {
            pub(crate) index: u32,
            pub(crate) stamp: NonZeroU32,
        }

        impl $name {
            /// A small number that no other of its kind in the `Ir` has at the same time, for dense
            /// side tables.
            #[doc(hidden)]
            #[inline]
            pub fn table_index(self) -> usize {
                self.index as usize
            }

            /// `None` for the stamp 0, which marks a free entry.
            #[inline]
            pub(crate) fn new(index: u32, stamp: u32) -> Option<Self> {
                NonZeroU32::new(stamp).map(|stamp| Self { index, stamp })
            }
        }

        /// Few handles with one index are ever in one table, so the stamp is left out.
        impl Hash for $name {
            #[inline]
            fn hash<H: Hasher>(&self, state: &mut H) {
                state.write_u32(self.index);
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({})", stringify!($name), self.index)
            }
        }
    )*};
}

handles! {
    /// An operation.
    Op,
    /// The result of an op, or the argument of a block.
    Value,
    /// A list of ops, with arguments.
    Block,
    /// A list of blocks, which belongs to an op.
    Region,
}

impl Op {
    pub(crate) const INVALID: Self = Self {
        index: 0,
        stamp: NonZeroU32::MAX,
    };
}

/// Hands out stamps from a batch, so that threads seldom touch the counter.
#[derive(Default)]
pub(crate) struct Stamps {
    next: u32,
}

impl Stamps {
    const BATCH: u32 = 1024;

    #[inline]
    pub(crate) fn fresh(&mut self) -> NonZeroU32 {
        static NEXT_BATCH: AtomicU32 = AtomicU32::new(0);
        if self.next.is_multiple_of(Self::BATCH) {
            self.next = NEXT_BATCH.fetch_add(Self::BATCH, Ordering::Relaxed) + 1;
        }
        let stamp = NonZeroU32::new(self.next).unwrap_or(NonZeroU32::MAX);
        self.next = self.next.wrapping_add(1);
        stamp
    }
}
