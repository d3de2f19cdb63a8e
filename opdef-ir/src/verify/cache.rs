//! Results that hooks share during one verification or printing.
//!
//! A hook sees one op at a time. Without this, many ops that refer into one large function would
//! each scan it.

use std::any::{Any, TypeId};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use crate::ir::{Ir, Op};

/// Holds entries only while a verification or a printing borrows the `Ir`, so no edit can outdate
/// one.
#[derive(Default)]
pub(crate) struct HookCache(Mutex<State>);

#[derive(Default)]
struct State {
    /// How many [`Enabled`] guards exist.
    guards: usize,
    entries: FxHashMap<(Op, TypeId), Arc<dyn Any + Send + Sync>>,
}

/// Keeps the cache enabled until it is dropped.
pub(crate) struct Enabled<'a>(&'a HookCache);

impl HookCache {
    pub(crate) fn enable(&self) -> Enabled<'_> {
        self.lock().guards += 1;
        Enabled(self)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Enabled<'_> {
    fn drop(&mut self) {
        let mut state = self.0.lock();
        state.guards -= 1;
        if state.guards == 0 {
            state.entries = FxHashMap::default();
        }
    }
}

impl Ir {
    /// Calls `compute`, or reuses the `T` that was computed for `op` earlier in the same
    /// verification or printing.
    ///
    /// This is for a hook that needs a summary of another op. The op and the type `T` are the key,
    /// so give each kind of summary a type of its own. At any other time nothing is kept.
    pub fn cached_summary<T: Any + Send + Sync>(
        &self,
        op: impl Into<Op>,
        compute: impl FnOnce() -> T,
    ) -> Arc<T> {
        let key = (op.into(), TypeId::of::<T>());
        let cached = self.hook_cache.lock().entries.get(&key).cloned();
        if let Some(cached) = cached {
            return cached.downcast().expect("the key holds the entry's type");
        }
        let computed = Arc::new(compute());
        let mut state = self.hook_cache.lock();
        if state.guards > 0 {
            state.entries.insert(key, computed.clone());
        }
        computed
    }
}

#[cfg(test)]
mod tests {
    use crate::{Context, Ir};

    #[test]
    fn an_entry_lasts_while_the_cache_is_enabled() {
        let ir = Ir::new(&Context::builder().build().unwrap());
        let cached = |value: u32| *ir.cached_summary(ir.root(), || value);
        assert_eq!([cached(1), cached(2)], [1, 2]);

        let enabled = ir.hook_cache.enable();
        assert_eq!([cached(3), cached(4)], [3, 3]);
        assert_eq!(*ir.cached_summary(ir.root(), || 'a'), 'a');

        drop(enabled);
        assert_eq!(cached(5), 5);
    }
}
