//! Gives each distinct piece of a table one `'static` copy for the whole process.

use std::any::{Any, TypeId};
use std::hash::Hash;
use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

/// A piece of a table.
pub(super) trait Table: Eq + Hash + Send + Sync + 'static {}

impl<T: Eq + Hash + Send + Sync + 'static + ?Sized> Table for T {}

/// For each type `T`, a set of `&'static T`.
static POOLS: LazyLock<Mutex<FxHashMap<TypeId, Box<dyn Any + Send>>>> =
    LazyLock::new(Mutex::default);

pub(super) fn intern<T: Table>(value: T) -> &'static T {
    intern_box(Box::new(value))
}

pub(super) fn intern_slice<T: Table>(values: Box<[T]>) -> &'static [T] {
    if values.is_empty() {
        return &[];
    }
    intern_box(values)
}

pub(super) fn intern_text(text: &str) -> &'static str {
    intern_box(text.into())
}

fn intern_box<T: Table + ?Sized>(value: Box<T>) -> &'static T {
    // A panic elsewhere cannot leave a set half changed.
    let mut pools = POOLS.lock().unwrap_or_else(PoisonError::into_inner);
    let pool = pools
        .entry(TypeId::of::<T>())
        .or_insert_with(|| Box::new(FxHashSet::<&'static T>::default()))
        .downcast_mut::<FxHashSet<&'static T>>()
        .expect("a pool is stored under the id of its type");
    if let Some(known) = pool.get(&*value) {
        return known;
    }
    let leaked = &*Box::leak(value);
    pool.insert(leaked);
    leaked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_pieces_share_one_copy() {
        let first = intern_slice([intern_text("a"), intern_text("b")].into());
        let second = intern_slice([intern_text("a"), intern_text("b")].into());
        assert!(std::ptr::eq(first, second));
        assert_eq!(intern_slice(["a", "c"].into()), ["a", "c"]);
    }
}
