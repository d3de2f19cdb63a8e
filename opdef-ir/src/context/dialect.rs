//! A dialect as a program holds it: tables, hooks, and the dialects that it uses.

use std::fmt;
use std::sync::atomic::{AtomicU32, Ordering};

use opdef_tables as tables;

use super::Binding;
use crate::error::Result;
use crate::eval::Val;
use crate::ir::{Converter, Flow, Ir, Machine, Op};
use crate::syntax::SyntaxHook;
use crate::values::{Attr, Type};

/// A set of ops, types and attributes to register in a [`Context`](crate::Context).
///
/// Generated code has one, called `DIALECT`. [`Dialect::handwritten`] makes one without
/// definitions.
pub struct Dialect {
    pub(crate) tables: &'static tables::Dialect,
    pub(super) dependencies: &'static [&'static Dialect],
    hooks: &'static [Hook],
    pub(super) bindings: &'static [Binding],
    /// Unique in the process, and 0 until the dialect is first registered. With it, generated code
    /// finds the dialect's place in any context by indexing.
    number: AtomicU32,
}

/// The Rust behind one entry of [`tables::Dialect::hooks`].
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub enum Hook {
    VerifyOp(fn(&Ir, Op) -> Result<()>),
    VerifyType(fn(&Ir, Type) -> Result<()>),
    VerifyAttribute(fn(&Ir, Attr) -> Result<()>),
    OpSyntax(SyntaxHook),
    ParamSyntax(SyntaxHook),
    Function(fn(&Ir, &[Val]) -> Val),
    Meaning(fn(&Ir, &mut dyn Machine, Op) -> Result<Flow>),
    Rewrite(fn(&mut Ir, Op) -> Result<bool>),
    Conversion(fn(&mut Ir, &mut dyn Converter, Op) -> Result<bool>),
}

/// An op, type, attribute, interface or annotation, by its index among those of its kind in a
/// dialect.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Definition {
    pub dialect: &'static Dialect,
    pub index: u16,
}

impl Dialect {
    /// The prefix of its ops.
    pub fn name(&self) -> &'static str {
        self.tables.name
    }

    /// A dialect loaded at run time has no `hooks`, and the dialects that it uses are registered by
    /// the caller.
    #[doc(hidden)]
    pub const fn from_tables(
        tables: &'static tables::Dialect,
        dependencies: &'static [&'static Dialect],
        hooks: &'static [Hook],
    ) -> Self {
        Self {
            tables,
            dependencies,
            hooks,
            bindings: &[],
            number: AtomicU32::new(0),
        }
    }

    /// Adds the Rust traits and values, which a dialect loaded at run time lacks.
    #[doc(hidden)]
    pub const fn with_bindings(mut self, bindings: &'static [Binding]) -> Self {
        self.bindings = bindings;
        self
    }

    #[doc(hidden)]
    pub fn tables(&self) -> &'static tables::Dialect {
        self.tables
    }

    pub(crate) fn hook(&self, index: tables::HookIndex) -> Option<Hook> {
        self.hooks.get(usize::from(index)).copied()
    }

    #[inline]
    pub(super) fn number(&self) -> usize {
        self.number.load(Ordering::Relaxed) as usize
    }

    pub(super) fn assign_number(&self) -> usize {
        static NEXT: AtomicU32 = AtomicU32::new(1);
        if self.number() == 0 {
            // If another thread was first, its number stands.
            _ = self.number.compare_exchange(
                0,
                NEXT.fetch_add(1, Ordering::Relaxed),
                Ordering::Relaxed,
                Ordering::Relaxed,
            );
        }
        self.number()
    }
}

impl fmt::Debug for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Dialect").field(&self.name()).finish()
    }
}
