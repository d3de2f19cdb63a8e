//! What many `Ir`s share: the registered dialects, and everything interned.

mod bindings;
mod dialect;
mod handwritten;
mod info;
mod linked;
mod name_table;
mod registry;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub use bindings::Binding;
pub use dialect::{Definition, Dialect, Hook};
pub use handwritten::HandwrittenOp;
pub use info::OpKind;
pub(crate) use info::{
    AnnotationDef, EntryInfo, ImplementationInfo, InterfaceId, OpInfo, OpKindIndex, ParametricInfo,
};
pub(crate) use linked::{
    EffectCondition, LinkedField, LinkedGroup, LinkedOp, LinkedRule, LinkedSort, PlainResult,
};
pub(crate) use name_table::NameRow;
pub(crate) use registry::{Item, Registry};

use crate::error::Result;
use crate::values::{Attr, AttrKind, Interners};

/// A cheap shared handle to the registered dialects, which are fixed, and to the interned names,
/// types and attributes.
///
/// # Handles of another context
///
/// A [`Type`](crate::Type), an [`Attr`], a [`Location`](crate::Location), a [`Name`](crate::Name),
/// an [`OpKind`], a [`TypeDef`](crate::TypeDef) and an [`AttrDef`](crate::AttrDef) belong to the
/// context that made them. Storing one in an `Ir` of another context, making a type or an attribute
/// of it there, or reading it there causes a panic, in release builds too. Constants such as
/// `Type::I32`, and small integers of those types, are the same in every context. To carry anything
/// else over, print it and parse it.
///
/// Each context numbers its things from a base of its own, so a foreign handle is missed only where
/// two ranges overlap. Between contexts that the process made `n` apart, that cannot happen below
/// these sizes:
///
/// | Handle | Sure to be caught while each context holds fewer than | The chance of a miss beyond that |
/// |---|---|---|
/// | A name, a type, most attributes | 800,000,000 / `n` of its kind | Their number in 2,000,000,000 |
/// | A definition, or an attribute that wraps an enum | 5,000,000 / `n` definitions | Their number in 14,000,000 |
/// | A line and column in a file | 5,000,000 / `n` names | Their number in 14,000,000 |
#[derive(Clone)]
pub struct Context(Arc<Shared>);

/// Collects the dialects of a [`Context`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ContextBuilder {
    dialects: Vec<&'static Dialect>,
    allow_unregistered: bool,
    disable_caches: bool,
}

/// How often a [`Context`] has been asked to find something by its content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// The number of strings hashed.
    pub name_lookups: u64,
    /// The number of types and attributes hashed.
    pub compound_lookups: u64,
    /// The size of the tables that hold the attribute names of all op kinds.
    pub name_table_bytes: usize,
}

struct Shared {
    registry: Registry,
    interners: Interners,
    allow_unregistered: bool,
    uses_caches: bool,
    next_distinct: AtomicU64,
}

impl Context {
    /// Starts a context that has only the builtin dialect.
    pub fn builder() -> ContextBuilder {
        ContextBuilder::default()
    }

    /// Whether ops, types and attributes of unknown dialects are accepted.
    pub fn allows_unregistered(&self) -> bool {
        self.0.allow_unregistered
    }

    /// The registered dialects, each after those that it uses.
    pub fn dialects(&self) -> impl Iterator<Item = &'static Dialect> {
        self.registry().dialects.iter().copied()
    }

    /// A `distinct` attribute that is unlike every other.
    pub fn distinct_attr(&self, referenced: impl Into<Attr>) -> Attr {
        let referenced = referenced.into();
        self.intern_attr(AttrKind::Distinct {
            id: self.0.next_distinct.fetch_add(1, Ordering::Relaxed),
            referenced,
        })
    }

    /// Counts that show whether code reaches attributes without hashing.
    pub fn statistics(&self) -> Statistics {
        let (name_lookups, compound_lookups) = self.interners().lookups();
        Statistics {
            name_lookups,
            compound_lookups,
            name_table_bytes: self.registry().names.bytes(),
        }
    }

    /// Whether the work done for one op or type may be reused for a like one. See
    /// [`ContextBuilder::disable_caches`].
    #[inline]
    pub(crate) fn uses_caches(&self) -> bool {
        self.0.uses_caches
    }

    #[inline]
    pub(crate) fn interners(&self) -> &Interners {
        &self.0.interners
    }

    #[inline]
    pub(crate) fn registry(&self) -> &Registry {
        &self.0.registry
    }
}

impl ContextBuilder {
    /// Registers `dialect` and those that it uses.
    pub fn dialect(mut self, dialect: &'static Dialect) -> Self {
        self.dialects.push(dialect);
        self
    }

    /// Registers each of `dialects`.
    pub fn dialects(mut self, dialects: impl IntoIterator<Item = &'static Dialect>) -> Self {
        self.dialects.extend(dialects);
        self
    }

    /// Whether to accept ops, types and attributes of unknown dialects, and keep them whole. The
    /// default is no.
    pub fn allow_unregistered(mut self, allow: bool) -> Self {
        self.allow_unregistered = allow;
        self
    }

    /// Turns off every cache that reuses the work done for one op, type, dictionary or location for a
    /// like one. Results are the same either way, which tests and the fuzzer check with this, except
    /// that reused text does not count again towards a limit.
    #[doc(hidden)]
    pub fn disable_caches(mut self, disable: bool) -> Self {
        self.disable_caches = disable;
        self
    }

    /// Interns the attribute names of every op kind.
    ///
    /// # Errors
    ///
    /// If a name is registered twice.
    pub fn build(self) -> Result<Context> {
        let mut interners = Interners::new();
        let registry = Registry::new(&self.dialects, &interners)?;
        interners.attr_def_count = registry.attributes.len() as u32;
        let allow_unregistered = self.allow_unregistered;
        let next_distinct = AtomicU64::new(0);
        Ok(Context(Arc::new(Shared {
            registry,
            interners,
            allow_unregistered,
            uses_caches: !self.disable_caches,
            next_distinct,
        })))
    }
}

impl PartialEq for Context {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Context {}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context")
            .field("dialects", &self.registry().dialects)
            .finish_non_exhaustive()
    }
}
