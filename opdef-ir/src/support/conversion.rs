//! From Rust values to attributes, and back for the sorts that are a single handle.

use opdef_tables as tables;

use super::SymbolPathAttr;
use super::sort::{Sort, Symbol, Unit};
use crate::context::Context;
use crate::values::{Attr, AttrKind, Location, Name, Type};

/// What a setter or a builder takes for a field of sort `S`.
///
/// | Sort | Takes, besides what its getter returns |
/// |---|---|
/// | `string`, `symbol`, `symbol_path` | `&str`, `String`, [`Name`] |
/// | `type` | Any typed handle |
/// | `any` | Any typed handle; `bool`, `i8` to `i64`, `f32`, `f64`, `&str` or `String`, each as its own sort |
/// | `integer`, `float` | `i64`, `f64` |
/// | `[S]`, `array<T>` | An array, a slice, a `Vec` or a [`List`](crate::List) of entries |
///
/// Only opdef and generated code implement this.
pub trait IntoAttr<S>: Sized {
    /// The attribute.
    ///
    /// # Panics
    ///
    /// If `S` belongs to a dialect that is not registered in `context`, or this is a Rust value
    /// whose text does not read back as it.
    fn into_attr(self, context: &Context) -> Attr;

    /// The same for a builder, which has no context until it is finished.
    #[doc(hidden)]
    fn defer(self) -> Pending;
}

/// What a setter or a builder takes for an optional field: what [`IntoAttr`] takes, or what the
/// getter returns.
///
/// Only opdef implements this.
pub trait IntoOptionalAttr<S> {
    /// The value, if there is one.
    #[doc(hidden)]
    fn into_option(self) -> Option<impl IntoAttr<S>>;
}

/// An attribute that may still have to be interned.
#[doc(hidden)]
pub struct Pending(State);

enum State {
    Ready(Attr),
    Later(Box<dyn FnOnce(&Context) -> Attr + Send + Sync>),
}

impl Pending {
    #[inline]
    pub fn ready(attr: Attr) -> Self {
        Self(State::Ready(attr))
    }

    pub fn later<S>(value: impl IntoAttr<S> + Send + Sync + 'static) -> Self {
        Self::with(move |context| value.into_attr(context))
    }

    pub(super) fn with(make: impl FnOnce(&Context) -> Attr + Send + Sync + 'static) -> Self {
        Self(State::Later(Box::new(make)))
    }

    /// A type needs no context.
    pub(super) fn into_type(self) -> Option<Type> {
        if let State::Ready(attr) = self.0 {
            attr.as_type()
        } else {
            None
        }
    }

    #[inline]
    pub fn resolve(self, context: &Context) -> Attr {
        match self.0 {
            State::Ready(attr) => attr,
            State::Later(make) => make(context),
        }
    }
}

impl std::fmt::Debug for Pending {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Pending").finish_non_exhaustive()
    }
}

impl<S: Sort> IntoOptionalAttr<S> for Option<S::Value> {
    #[inline]
    fn into_option(self) -> Option<impl IntoAttr<S>> {
        self
    }
}

/// Implements both traits for one type. `ready` is for what needs no context, and `later` gives an
/// owned value.
macro_rules! input {
    ([$($generics:tt)*] $input:ty => $sort:ty, ready |$value:pat_param| $attr:expr) => {
        input!([$($generics)*] $input => $sort, |$value, _| $attr, defer |$value| $crate::support::Pending::ready($attr));
    };
    ([$($generics:tt)*] $input:ty => $sort:ty, |$value:pat_param, $context:pat_param| $attr:expr) => {
        input!([$($generics)*] $input => $sort, |$value, $context| $attr, defer |it| $crate::support::Pending::later::<$sort>(it));
    };
    (
        [$($generics:tt)*] $input:ty => $sort:ty,
        |$value:pat_param, $context:pat_param| $attr:expr,
        defer |$kept:pat_param| $pending:expr
    ) => {
        impl<$($generics)*> $crate::IntoAttr<$sort> for $input {
            #[inline]
            fn into_attr(self, $context: &$crate::Context) -> $crate::Attr {
                let $value = self;
                $attr
            }

            #[inline]
            fn defer(self) -> $crate::support::Pending {
                let $kept = self;
                $pending
            }
        }

        impl<$($generics)*> $crate::IntoOptionalAttr<$sort> for $input {
            #[inline]
            fn into_option(self) -> Option<impl $crate::IntoAttr<$sort>> {
                Some(self)
            }
        }
    };
}
pub(crate) use input;

macro_rules! sort {
    ([$($generics:tt)*] $sort:ty $(as $tables:expr)? => $value:ty, |$context:pat_param, $attr:pat_param| $read:expr) => {
        impl<$($generics)*> $crate::sort::Sort for $sort {
            type Value = $value;
            $(const TAG: u8 = $crate::Attr::tag_of($tables);)?

            #[inline]
            fn read($context: &$crate::Context, $attr: $crate::Attr) -> $value {
                $read
            }
        }
    };
}
pub(super) use sort;

macro_rules! text_inputs {
    ($($sort:ty, $make:path;)*) => {$(
        input!([] Name => $sort, ready |name| $make(name));
        input!([] String => $sort, |text, context| $make(context.name(text)));
        text_inputs!(borrowed &str, $sort, $make);
        text_inputs!(borrowed &String, $sort, $make);
    )*};
    (borrowed $input:ty, $sort:ty, $make:path) => {
        input!(
            [] $input => $sort,
            |text, context| $make(context.name(text)),
            defer |text| Pending::later::<$sort>(String::from(text))
        );
    };
}

text_inputs! {
    Name, Attr::string;
    Symbol, Attr::symbol;
    SymbolPathAttr, Attr::symbol;
}

input!([T: Into<Attr>] T => Attr, ready |attr| attr.into());
input!([T: Into<Type>] T => Type, ready |ty| Attr::from(ty.into()));
input!([] Location => Location, ready |location| location.into());
input!([] bool => bool, ready |value| Attr::bool(value));
input!([] () => Unit, ready |()| Attr::UNIT);

sort!([] Attr => Attr, |_, attr| attr);
sort!([] Type as tables::Sort::TYPE => Type, |_, attr| attr.as_type().unwrap_or(Type::NONE));
sort!([] Location => Location, |_, attr| Location(attr));
sort!([] bool as tables::Sort::BOOL => bool, |_, attr| attr == Attr::bool(true));
sort!([] Unit as tables::Sort::UNIT => (), |_, _| ());
sort!([] Symbol as tables::Sort::SYMBOL => Name, |_, attr| attr.as_symbol().unwrap_or(Name::EMPTY));
sort!([] Name as tables::Sort::STRING => Name, |context, attr| attr.as_string().unwrap_or_else(|| typed_string(context, attr)));

#[cold]
fn typed_string(context: &Context, attr: Attr) -> Name {
    if let AttrKind::TypedString { text, .. } = context.attr_kind(attr) {
        text
    } else {
        Name::EMPTY
    }
}
