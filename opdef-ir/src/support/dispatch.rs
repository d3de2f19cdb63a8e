//! From a plain handle to what its definition decides: an implementation of a Rust trait, or a
//! variant of an enum.
//!
//! A `&dyn Trait` must point at a typed handle, and safe code cannot turn a `&Op` into a `&AddOp`.
//! So each implementation is a function that makes the typed handle on its own stack, and lends it
//! to a closure.

use std::any::Any;
use std::fmt;

use crate::context::{Definition, Dialect, Item};
use crate::eval::is_of_class;
use crate::ir::{Ir, Op, Subtype};
use crate::values::{Attr, Type, TypeKind};

/// Makes a typed handle of a plain one that is known to be of its definition.
pub trait Wrap: Subtype {
    fn wrap(plain: Self::Base) -> Self;
}

/// [`Op`], [`Type`] or [`Attr`].
pub trait Defined: Copy + 'static {
    /// The number of its definition in the context. A builtin type or attribute has none.
    fn definition_number(self, ir: &Ir) -> Option<u32>;

    /// The number of a dialect's first definition of this kind.
    fn first_number(ir: &Ir, dialect: &'static Dialect) -> u32;

    fn as_type(self) -> Option<Type> {
        None
    }
}

impl Defined for Op {
    #[inline]
    #[track_caller]
    fn definition_number(self, ir: &Ir) -> Option<u32> {
        Some(ir.store.op(self).kind.0.into())
    }

    #[inline]
    fn first_number(ir: &Ir, dialect: &'static Dialect) -> u32 {
        first_number(ir, Item::Op, dialect)
    }
}

impl Defined for Type {
    #[inline]
    #[track_caller]
    fn definition_number(self, ir: &Ir) -> Option<u32> {
        match ir.context.type_kind(self) {
            TypeKind::Dialect { def, .. } => Some(ir.context.registry().number_of_id(def.0)),
            _ => None,
        }
    }

    #[inline]
    fn first_number(ir: &Ir, dialect: &'static Dialect) -> u32 {
        first_number(ir, Item::Type, dialect)
    }

    fn as_type(self) -> Option<Type> {
        Some(self)
    }
}

impl Defined for Attr {
    #[inline]
    fn definition_number(self, ir: &Ir) -> Option<u32> {
        ir.context.interners().check_attr(self);
        Some(ir.context.registry().number_of_id(self.def()?.0))
    }

    #[inline]
    fn first_number(ir: &Ir, dialect: &'static Dialect) -> u32 {
        first_number(ir, Item::Attribute, dialect)
    }
}

#[inline]
fn first_number(ir: &Ir, item: Item, dialect: &'static Dialect) -> u32 {
    let first = Definition { dialect, index: 0 };
    ir.context.registry().number(item, first)
}

/// The index of the definition of `plain` among those of `dialect`. For a definition of another
/// dialect it is `None`, or past the last.
#[inline]
#[track_caller]
pub fn index_in_dialect<B: Defined>(ir: &Ir, plain: B, dialect: &'static Dialect) -> Option<u32> {
    let number = plain.definition_number(ir)?;
    number.checked_sub(B::first_number(ir, dialect))
}

/// How one definition implements the trait whose object type is `T`.
pub struct Dispatch<B, T: ?Sized>(pub Lend<B, T>);

/// Calls the closure once, with the typed handle.
type Lend<B, T> = fn(B, &mut dyn FnMut(&T));

impl<B: Defined, T: ?Sized + 'static> Dispatch<B, T> {
    /// The implementation of `interface` that `plain` has.
    #[inline]
    #[track_caller]
    pub fn find(ir: &Ir, plain: B, interface: Definition) -> Option<Self> {
        let number = plain.definition_number(ir);
        let registry = ir.context.registry();
        let interface = registry.number(Item::Interface, interface);
        let table = registry.traits.get(interface as usize)?;
        let found: &dyn Any = match number {
            Some(number) => (*table.definitions.get(number as usize)?)?,
            None => {
                let ty = plain.as_type()?;
                let mut classes = table.classes.iter();
                classes.find(|(class, _)| is_of_class(ir, ty, *class))?.1
            }
        };
        found.downcast_ref().copied()
    }

    #[inline]
    pub fn call<R>(self, plain: B, call: impl FnOnce(&T) -> R) -> R {
        let mut call = Some(call);
        let mut result = None;
        self.0(plain, &mut |typed| {
            result = call.take().map(|call| call(typed));
        });
        result.expect("an implementation lends its handle exactly once")
    }
}

impl<B, T: ?Sized> Clone for Dispatch<B, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<B, T: ?Sized> Copy for Dispatch<B, T> {}

impl<B, T: ?Sized> fmt::Debug for Dispatch<B, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dispatch").finish_non_exhaustive()
    }
}

/// Gives generated code the object type of a trait that another dialect declares.
pub trait TraitHandle {
    type Object: ?Sized;
}

/// Declares the handle `$name` to whatever implements a Rust trait.
#[doc(hidden)]
#[macro_export]
macro_rules! __trait_handle {
    ($(#[$docs:meta])* $name:ident: $base:ident, $object:ty, $definition:expr) => {
        $(#[$docs])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name($crate::$base, $crate::__private::Dispatch<$crate::$base, $object>);

        impl $name {
            /// Calls `call` with the typed handle, as a trait object. No `Ir` is borrowed
            /// meanwhile.
            #[inline]
            pub fn with<R>(self, call: impl ::core::ops::FnOnce(&$object) -> R) -> R {
                self.1.call(self.0, |object| call(object))
            }
        }

        impl $crate::__private::TraitHandle for $name {
            type Object = $object;
        }

        impl $crate::__private::From<$name> for $crate::$base {
            #[inline]
            fn from(handle: $name) -> Self {
                handle.0
            }
        }

        impl $crate::Subtype for $name {
            type Base = $crate::$base;

            #[inline]
            #[track_caller]
            fn cast(ir: &$crate::Ir, plain: $crate::$base) -> $crate::__private::Option<Self> {
                let found = $crate::__private::Dispatch::find(ir, plain, $definition)?;
                $crate::__private::Some(Self(plain, found))
            }
        }
    };
}

/// Declares the enum `$name`, with a variant for each op, type or attribute of `$dialect`.
#[doc(hidden)]
#[macro_export]
macro_rules! __variants {
    (
        $(#[$attribute:meta])* $name:ident: $base:ident, $dialect:expr,
        $($index:literal $variant:ident $handle:ty,)*
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(missing_docs)]
        pub enum $name {
            $($variant($handle),)*
        }

        impl $crate::__private::From<$name> for $crate::$base {
            #[inline]
            fn from(any: $name) -> Self {
                match any {
                    $($name::$variant(handle) => $crate::__private::Into::into(handle),)*
                }
            }
        }

        impl $crate::Subtype for $name {
            type Base = $crate::$base;

            #[inline]
            #[track_caller]
            fn cast(ir: &$crate::Ir, plain: $crate::$base) -> $crate::__private::Option<Self> {
                match $crate::__private::index_in_dialect(ir, plain, $dialect)? {
                    $($index => $crate::__private::Some(Self::$variant($crate::__private::Wrap::wrap(plain))),)*
                    _ => $crate::__private::None,
                }
            }
        }
    };
}
