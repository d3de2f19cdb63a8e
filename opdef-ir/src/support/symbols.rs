//! Looking up a symbol by any Rust value that can stand for one.

use super::{IntoAttr, SymbolPathAttr};
use crate::ir::{Ir, Op};

impl Ir {
    /// The op that `symbol` means when `from` holds it. That is a [`Name`](crate::Name), a string
    /// or a [`SymbolPathAttr`].
    #[track_caller]
    pub fn lookup_symbol(
        &self,
        from: impl Into<Op>,
        symbol: impl IntoAttr<SymbolPathAttr>,
    ) -> Option<Op> {
        self.resolve_symbol(from.into(), symbol.into_attr(&self.context))
    }
}
