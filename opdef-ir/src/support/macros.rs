//! What all typed handles and op builders have in common, whether they are generated or builtin.

/// The conversions of `struct $name($base)`. `$test` says whether a plain handle is one.
#[doc(hidden)]
#[macro_export]
macro_rules! __subtype {
    ($name:ident: $base:ident, |$ir:ident, $plain:ident| $test:expr $(, $definition:expr)?) => {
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
            $(const OP_DEFINITION: $crate::__private::Option<$crate::__private::Definition> =
                $crate::__private::Some($definition);)?

            #[inline]
            #[track_caller]
            fn cast($ir: &$crate::Ir, $plain: $crate::$base) -> $crate::__private::Option<Self> {
                $test.then_some(Self($plain))
            }
        }
    };
}

/// The traits of `struct $name(Op)`.
#[doc(hidden)]
#[macro_export]
macro_rules! __typed_op {
    ($name:ident, $text:literal, $definition:expr) => {
        $crate::__subtype!($name: Op, |ir, op| $crate::__private::is_op(ir, op, $definition), $definition);

        impl $crate::TypedOp for $name {
            const NAME: &'static str = $text;
            const DEFINITION: $crate::__private::Definition = $definition;
        }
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

        /// Makes the op and inserts it.
        ///
        /// # Errors
        ///
        /// If the dialect is not registered, the parts do not fit the definition, a result's type
        /// cannot be inferred, or `at` is beside an op that is in no block.
        #[inline]
        #[track_caller]
        pub fn insert(self, ir: &mut $crate::Ir, at: $crate::At) -> $crate::Result<$op> {
            self.__finish(ir, $crate::__private::Some(at))
        }

        /// Makes the op, in no block.
        ///
        /// # Errors
        ///
        /// As for [`Self::insert`].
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

/// A builder shows only its name, since its fields need an `Ir` to mean anything.
#[doc(hidden)]
#[macro_export]
macro_rules! __debug_as_name {
    ($name:ident) => {
        impl ::core::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.write_str(::core::stringify!($name))
            }
        }
    };
}

/// The method `__finish` of a generated builder, and those that call it.
#[doc(hidden)]
#[macro_export]
macro_rules! __finish_op {
    (
        $op:ident, |$this:ident, $ir:ident| $operands:expr, $results:expr, [$($attr:expr),*],
        $successors:expr, $regions:expr
    ) => {
        $crate::__op_builder_methods!($op);

        #[inline]
        #[track_caller]
        fn __finish(
            $this,
            $ir: &mut $crate::Ir,
            at: $crate::__private::Option<$crate::At>,
        ) -> $crate::Result<$op> {
            let definition = <$op as $crate::TypedOp>::DEFINITION;
            // A wrapped enum cannot be made, even to refuse the op, while its dialect is not
            // registered.
            if !$op::ATTR_NAMES.is_empty() {
                $crate::__private::op_kind($ir.context(), definition)?;
            }
            let parts = $crate::__private::BuilderFields {
                operands: $operands,
                results: $results,
                attrs: &[$($attr),*],
                successors: $successors,
                regions: $regions,
                location: $this.location,
            };
            $crate::__private::build($ir, definition, &parts, at).map($op)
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
