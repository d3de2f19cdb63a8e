//! What all typed handles and op builders have in common, whether they are generated or builtin.

/// The conversions of `struct $name($base)`. `$test` says whether a plain handle is one.
#[doc(hidden)]
#[macro_export]
macro_rules! __subtype {
    ($name:ident: $base:ident, |$ir:ident, $plain:ident| $test:expr) => {
        impl $crate::__private::From<$name> for $crate::$base {
            #[inline]
            fn from(handle: $name) -> Self {
                handle.0
            }
        }

        impl $crate::__private::Wrap for $name {
            #[inline]
            fn wrap(plain: $crate::$base) -> Self {
                Self(plain)
            }
        }

        impl $crate::Subtype for $name {
            type Base = $crate::$base;

            #[inline]
            #[track_caller]
            fn cast($ir: &$crate::Ir, $plain: $crate::$base) -> $crate::__private::Option<Self> {
                $test.then_some(Self($plain))
            }
        }
    };
}

/// Makes `$sort` a sort whose values are of the type `$value`.
#[doc(hidden)]
#[macro_export]
macro_rules! __sort {
    (
        $sort:ident -> $value:ty, |$context:ident, $attr:ident| $read:expr,
        |$this:ident| $make:expr
    ) => {
        impl $crate::sort::Sort for $sort {
            type Value = $value;

            #[inline]
            fn read($context: &$crate::Context, $attr: $crate::Attr) -> $value {
                $read
            }
        }

        impl $crate::IntoAttr<$sort> for $value {
            #[inline]
            fn into_attr($this, $context: &$crate::Context) -> $crate::Attr {
                $make
            }

            #[inline]
            fn defer(self) -> $crate::__private::Pending {
                $crate::__private::Pending::later::<$sort>(self)
            }
        }
    };
}

/// The traits of `struct $name(Op)`.
#[doc(hidden)]
#[macro_export]
macro_rules! __typed_op {
    ($name:ident, $text:literal, $definition:expr) => {
        impl $crate::__private::From<$name> for $crate::Op {
            #[inline]
            fn from(handle: $name) -> Self {
                handle.0
            }
        }

        impl $crate::TypedOp for $name {
            const NAME: &'static str = $text;
            const DEFINITION: $crate::__private::Definition = $definition;

            #[inline]
            fn __wrap(op: $crate::Op) -> Self {
                Self(op)
            }
        }
    };
}

/// The traits of a generated `struct $name(Op)`.
///
/// The standard traits are written out, since that takes rustc less time than deriving them.
#[doc(hidden)]
#[macro_export]
macro_rules! __op {
    ($name:ident, $text:tt, $dialect:ident[$index:tt]) => {
        impl ::core::clone::Clone for $name {
            #[inline]
            fn clone(&self) -> Self {
                *self
            }
        }

        impl ::core::marker::Copy for $name {}

        impl ::core::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                $crate::__private::show_op(::core::stringify!($name), self.0, f)
            }
        }

        impl ::core::cmp::PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                $crate::__private::is_same_op(self.0, other.0)
            }
        }

        impl ::core::cmp::Eq for $name {}

        impl ::core::hash::Hash for $name {
            #[inline]
            fn hash<__H: ::core::hash::Hasher>(&self, state: &mut __H) {
                $crate::__private::hash_op(self.0, state)
            }
        }

        $crate::__typed_op!(
            $name,
            $text,
            $crate::__private::Definition {
                dialect: &$dialect,
                index: $index
            }
        );
    };
}

/// The methods that every builder of an op has. It must have the field `location` and the method
/// `__finish`.
#[doc(hidden)]
#[macro_export]
macro_rules! __op_builder_methods {
    ($op:ident) => {
        /// Sets the location. The default is that of the insertion point.
        #[inline]
        pub fn location(mut self, location: $crate::Location) -> Self {
            self.location = $crate::__private::Some(location);
            self
        }

        #[doc = "Makes the op and inserts it.\n\n# Errors\n\n\
            If the dialect is not registered, the parts do not fit the definition, a result's type \
            cannot be inferred, or `at` is beside an op that is in no block."]
        #[inline]
        #[track_caller]
        pub fn insert(self, ir: &mut $crate::Ir, at: $crate::At) -> $crate::Result<$op> {
            self.__finish(ir, $crate::__private::Some(at))
        }

        #[doc = "Makes the op, in no block.\n\n# Errors\n\nAs for [`Self::insert`]."]
        #[inline]
        #[track_caller]
        pub fn build(self, ir: &mut $crate::Ir) -> $crate::Result<$op> {
            self.__finish(ir, $crate::__private::None)
        }
    };
}

/// Lets a `Builder` make the op of a builder that has the methods above.
#[doc(hidden)]
#[macro_export]
macro_rules! __build_op {
    ($builder:ident, $op:ident) => {
        impl $crate::BuildOp for $builder {
            type Op = $op;

            #[inline]
            #[track_caller]
            fn __insert(
                mut self,
                ir: &mut $crate::Ir,
                at: $crate::At,
                location: $crate::Location,
            ) -> $crate::Result<$op> {
                self.location.get_or_insert(location);
                self.insert(ir, at)
            }
        }
    };
}

/// Stops the build unless the code around it was generated by this version of opdef.
///
/// ```compile_fail,E0080
/// opdef_ir::__require_version!("0.0.0");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __require_version {
    ($generator:literal) => {
        const _: () = ::core::assert!(
            $crate::__private::is_own_version($generator),
            ::core::concat!(
                "opdef ",
                $generator,
                " generated this code, so it needs opdef-ir =",
                $generator
            ),
        );
    };
}

/// Whether `version` is that of this crate.
pub const fn is_own_version(version: &str) -> bool {
    version.eq_ignore_ascii_case(env!("CARGO_PKG_VERSION"))
}
