//! The entries of dense arrays and of elements attributes.

use crate::{Attr, AttrKind, Context};

impl Context {
    pub(crate) fn element_count(&self, attr: Attr) -> Option<usize> {
        self.dense_integer_values(attr).map(|values| values.len())
    }

    pub(crate) fn element_at(&self, attr: Attr, index: usize) -> Option<Attr> {
        let AttrKind::DenseArray { element, .. } = self.attr_kind(attr) else { return None };
        self.integer_attr(element, self.dense_integer_values(attr)?.nth(index)?).ok()
    }
}
