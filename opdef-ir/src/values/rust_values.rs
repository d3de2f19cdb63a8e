//! The Rust value that an attribute stands for, kept beside the attribute.
//!
//! It is found by the attribute's index, without a lock or a hash. The price, in a context that
//! reads any such value, is an empty cell for each attribute that was interned before it.

use std::any::Any;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::{Attr, Interners};

type Cell = OnceLock<Box<dyn Any + Send + Sync>>;

#[derive(Default)]
pub(super) struct RustValues {
    cells: boxcar::Vec<Cell>,
    /// Held while cells are added.
    growing: Mutex<()>,
}

impl RustValues {
    #[inline]
    fn cell(&self, index: usize) -> &Cell {
        self.cells.get(index).unwrap_or_else(|| self.grow_to(index))
    }

    #[cold]
    fn grow_to(&self, index: usize) -> &Cell {
        let _guard = self.growing.lock().unwrap_or_else(PoisonError::into_inner);
        while self.cells.count() <= index {
            self.cells.push(Cell::new());
        }
        &self.cells[index]
    }
}

impl Interners {
    /// The value of `attr`, a dialect's attribute. The first call takes it from `make`.
    #[inline]
    #[track_caller]
    pub(crate) fn rust_value<T: Any + Send + Sync>(
        &self,
        attr: Attr,
        make: impl FnOnce() -> T,
    ) -> &T {
        self.check_attr(attr);
        let id = attr.interned_id().expect("it has a string for a parameter");
        let cell = self.rust_values.cell(self.attrs.index_of(id) as usize);
        let value = cell.get_or_init(|| Box::new(make()));
        value
            .downcast_ref()
            .expect("the values of one definition have one type")
    }
}
