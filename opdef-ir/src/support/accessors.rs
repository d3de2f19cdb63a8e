//! The methods that generated code has for each field. A call of one of these macros stands for
//! all the methods of a field.
//!
//! Being inline, a method costs no code generation until it is used. But rustc checks it, and a
//! large dialect has ten thousand of them, so they are written to be cheap to check:
//!
//! - A body is one call of a function in [`super::fields`] or [`super::generated`].
//! - Docs are literals. Each `concat!` would be one more expansion, and these cost in every later
//!   phase too, since each gives its tokens a syntax context of their own.
//! - For the same reason, a macro does not call another for each method.

/// A method that reads. `self` and `ir` are named by the caller, whose expression could not see
/// them otherwise.
#[doc(hidden)]
#[macro_export]
macro_rules! __getter {
    ($docs:literal, $name:ident -> $output:ty, |$this:ident, $ir:ident| $body:expr) => {
        #[doc = $docs]
        #[inline]
        #[track_caller]
        pub fn $name($this, $ir: &$crate::Ir) -> $output {
            $body
        }
    };
}

/// A method that edits.
#[doc(hidden)]
#[macro_export]
macro_rules! __setter {
    (
        $docs:literal, $name:ident($($value:ident: $input:ty)?) $(-> $output:ty)?,
        |$this:ident, $ir:ident| $body:expr
    ) => {
        #[doc = $docs]
        #[inline]
        #[track_caller]
        pub fn $name($this, $ir: &mut $crate::Ir $(, $value: $input)?) $(-> $output)? {
            $body
        }
    };
}

/// The accessors of an operand. `fixed` is a single value whose position is its index.
///
/// If its length is tied to that of other lists, the call ends in the docs of that error and the
/// setters' result type.
#[doc(hidden)]
#[macro_export]
macro_rules! __operand {
    (fixed $index:tt, $docs:tt, $get:ident, $set:ident) => {
        #[doc = $docs]
        #[inline]
        #[track_caller]
        pub fn $get(self, ir: &$crate::Ir) -> $crate::Value {
            $crate::__private::fixed_operand(ir, self.0, $index)
        }

        /// Sets the operand.
        #[inline]
        #[track_caller]
        pub fn $set(self, ir: &mut $crate::Ir, value: $crate::Value) {
            $crate::__private::set_fixed_operand(ir, self.0, $index, value)
        }
    };
    (one $index:tt, $docs:tt, $get:ident, $set:ident) => {
        #[doc = $docs]
        #[inline]
        #[track_caller]
        pub fn $get(self, ir: &$crate::Ir) -> $crate::Value {
            $crate::__private::one_value(ir, self.0, $crate::__private::Side::Operands, $index)
        }

        /// Sets the operand.
        #[inline]
        #[track_caller]
        pub fn $set(self, ir: &mut $crate::Ir, value: $crate::Value) {
            $crate::__private::set_one_operand(ir, self.0, $index, value)
        }
    };
    (optional $index:tt, $docs:tt, $get:ident, $set:ident, $remove:ident $(, $errors:tt -> $output:ty)?) => {
        #[doc = $docs]
        #[inline]
        #[track_caller]
        pub fn $get(self, ir: &$crate::Ir) -> $crate::__private::Option<$crate::Value> {
            $crate::__private::optional_value(ir, self.0, $crate::__private::Side::Operands, $index)
        }

        /// Sets the operand.
        $(#[doc = $errors])?
        #[inline]
        #[track_caller]
        pub fn $set(
            self,
            ir: &mut $crate::Ir,
            value: impl $crate::__private::Into<$crate::__private::Option<$crate::Value>>,
        ) $(-> $output)? {
            $crate::__private::set_optional_operand(ir, self.0, $index, value)
        }

        /// Removes the operand.
        $(#[doc = $errors])?
        #[inline]
        #[track_caller]
        pub fn $remove(self, ir: &mut $crate::Ir) $(-> $output)? {
            $crate::__private::remove_operand(ir, self.0, $index)
        }
    };
    (list $index:tt, $docs:tt, $get:ident, $set:ident, $push:ident $(, $errors:tt -> $output:ty)?) => {
        #[doc = $docs]
        #[inline]
        #[track_caller]
        pub fn $get(self, ir: &$crate::Ir) -> $crate::List<$crate::Value> {
            $crate::__private::values(ir, self.0, $crate::__private::Side::Operands, $index)
        }

        /// Sets the operands.
        $(#[doc = $errors])?
        #[inline]
        #[track_caller]
        pub fn $set(
            self,
            ir: &mut $crate::Ir,
            value: impl $crate::__private::IntoIterator<Item = $crate::Value>,
        ) $(-> $output)? {
            $crate::__private::set_operands(ir, self.0, $index, value)
        }

        /// Appends to the operands.
        $(#[doc = $errors])?
        #[inline]
        #[track_caller]
        pub fn $push(self, ir: &mut $crate::Ir, value: $crate::Value) $(-> $output)? {
            $crate::__private::push_operand(ir, self.0, $index, value)
        }
    };
    (nested $index:tt, $docs:tt, $get:ident, $set:ident, $push:ident $(, $errors:tt -> $output:ty)?) => {
        #[doc = $docs]
        #[inline]
        #[track_caller]
        pub fn $get(self, ir: &$crate::Ir) -> $crate::__private::Vec<$crate::List<$crate::Value>> {
            $crate::__private::nested_values(ir, self.0, $index)
        }

        /// Sets the lists of operands.
        $(#[doc = $errors])?
        #[inline]
        #[track_caller]
        pub fn $set(
            self,
            ir: &mut $crate::Ir,
            value: impl $crate::__private::IntoIterator<
                Item = impl $crate::__private::IntoIterator<Item = $crate::Value>,
            >,
        ) $(-> $output)? {
            $crate::__private::set_operand_lists(ir, self.0, $index, value)
        }

        /// Appends a list of operands.
        $(#[doc = $errors])?
        #[inline]
        #[track_caller]
        pub fn $push(
            self,
            ir: &mut $crate::Ir,
            value: impl $crate::__private::IntoIterator<Item = $crate::Value>,
        ) $(-> $output)? {
            $crate::__private::push_operand_list(ir, self.0, $index, value)
        }
    };
}

/// The getter of a result, a block argument or a region.
#[doc(hidden)]
#[macro_export]
macro_rules! __part {
    (fixed result $index:tt, $docs:tt, $get:ident) => {
        #[doc = $docs]
        #[inline]
        #[track_caller]
        pub fn $get(self, ir: &$crate::Ir) -> $crate::Value {
            $crate::__private::fixed_result(ir, self.0, $index)
        }
    };
    (one result $index:tt, $docs:tt, $get:ident) => {
        $crate::__getter!($docs, $get -> $crate::Value, |self, ir| {
            $crate::__private::one_value(ir, self.0, $crate::__private::Side::Results, $index)
        });
    };
    (optional result $index:tt, $docs:tt, $get:ident) => {
        $crate::__getter!($docs, $get -> $crate::__private::Option<$crate::Value>, |self, ir| {
            $crate::__private::optional_value(ir, self.0, $crate::__private::Side::Results, $index)
        });
    };
    (list result $index:tt, $docs:tt, $get:ident) => {
        $crate::__getter!($docs, $get -> $crate::List<$crate::Value>, |self, ir| {
            $crate::__private::values(ir, self.0, $crate::__private::Side::Results, $index)
        });
    };
    (optional argument $index:tt, $docs:tt, $get:ident) => {
        $crate::__getter!($docs, $get -> $crate::__private::Option<$crate::Value>, |self, ir| {
            $crate::__private::arguments(ir, self.0, $index).first().copied()
        });
    };
    (list argument $index:tt, $docs:tt, $get:ident) => {
        $crate::__getter!($docs, $get -> $crate::List<$crate::Value>, |self, ir| {
            $crate::__private::arguments(ir, self.0, $index)
        });
    };
    (one region $index:tt, $docs:tt, $get:ident) => {
        $crate::__getter!($docs, $get -> $crate::Region, |self, ir| ir.region(self.0, $index));
    };
    (list region $index:tt, $docs:tt, $get:ident) => {
        $crate::__getter!($docs, $get -> $crate::List<$crate::Region>, |self, ir| {
            $crate::__private::regions_from(ir, self.0, $index)
        });
    };
}

/// The names of all of an op's attributes.
#[doc(hidden)]
#[macro_export]
macro_rules! __attr_names {
    ($($name:tt),*) => {
        /// The names of its attributes, in order of declaration.
        pub const ATTR_NAMES: &'static [&'static str] = &[$($name),*];

        #[doc = "The interned attribute names.\n\n# Panics\n\nIf the dialect is not registered."]
        #[inline]
        #[track_caller]
        pub fn attr_names(context: &$crate::Context) -> &[$crate::Name] {
            $crate::__private::attr_names(context, <Self as $crate::TypedOp>::DEFINITION)
        }
    };
}

/// The position and the interned name of an attribute that `__attr!` does not cover.
#[doc(hidden)]
#[macro_export]
macro_rules! __attr_name {
    ($slot:tt, $index:ident, $name:ident) => {
        /// The position of the attribute among the attribute names.
        pub const $index: usize = $slot;

        /// The interned name of the attribute.
        #[inline]
        #[track_caller]
        pub fn $name(self, ir: &$crate::Ir) -> $crate::Name {
            $crate::__private::attr_name(ir, self.0, $slot)
        }
    };
}

/// The methods that get and set such an attribute as a plain `Attr`. One of the sort `$sure` needs
/// no further check.
#[doc(hidden)]
#[macro_export]
macro_rules! __plain_attr {
    (required $slot:tt, $sure:ty, $get:ident, $set:ident) => {
        $crate::__plain_attr!(
            $slot, $sure, $get = required_slot -> $crate::Attr,
            $set = store(impl $crate::__private::Into<$crate::Attr>)
        );
    };
    (optional $slot:tt, $sure:ty, $get:ident, $set:ident) => {
        $crate::__plain_attr!(
            $slot, $sure, $get = slot -> $crate::__private::Option<$crate::Attr>,
            $set = store_optional(impl $crate::IntoOptionalAttr<$crate::Attr>)
        );
    };
    (
        $slot:tt, $sure:ty, $get:ident = $load:ident -> $output:ty,
        $set:ident = $store:ident($input:ty)
    ) => {
        $crate::__getter!("The attribute as it is stored.", $get -> $output, |self, ir| {
            $crate::__private::$load(ir, self.0, $slot)
        });
        $crate::__setter!(
            "Stores the attribute.\n\n# Errors\n\nIf it is not of the declared sort.",
            $set(value: $input) -> $crate::Result<()>,
            |self, ir| $crate::__private::$store::<$sure>(ir, self.0, $slot, value)
        );
    };
}

/// All that an op has for an attribute whose setter needs no check.
///
/// The first word says whether it may be absent, and how its Rust type shows that. `exactly T` is a
/// sort whose setter takes only a `T`, and `from T` one whose setter converts. `as S` follows if the
/// sort is not named by `T`.
#[doc(hidden)]
#[macro_export]
macro_rules! __attr {
    (
        @ $sort:ty, $read:ident -> $output:ty, $write:ident($input:ty),
        $load:ident -> $stored:ty, $store:ident($plain:ty),
        $docs:tt, $slot:tt, $index:ident, $name:ident,
        $get:ident, $set:ident, $get_plain:ident, $set_plain:ident $(, $remove:ident)?
    ) => {
        #[doc = $docs]
        #[inline]
        #[track_caller]
        pub fn $get(self, ir: &$crate::Ir) -> $output {
            $crate::__private::$read::<$sort>(ir, self.0, $slot)
        }

        /// Sets the attribute.
        #[inline]
        #[track_caller]
        pub fn $set(self, ir: &mut $crate::Ir, value: $input) {
            $crate::__private::$write::<$sort>(ir, self.0, $slot, value)
        }

        $(
            /// Removes the attribute.
            #[inline]
            #[track_caller]
            pub fn $remove(self, ir: &mut $crate::Ir) {
                $crate::__private::clear_slot(ir, self.0, $slot)
            }
        )?

        /// The attribute as it is stored.
        #[inline]
        #[track_caller]
        pub fn $get_plain(self, ir: &$crate::Ir) -> $stored {
            $crate::__private::$load(ir, self.0, $slot)
        }

        #[doc = "Stores the attribute.\n\n# Errors\n\nIf it is not of the declared sort."]
        #[inline]
        #[track_caller]
        pub fn $set_plain(self, ir: &mut $crate::Ir, value: $plain) -> $crate::Result<()> {
            $crate::__private::$store::<$sort>(ir, self.0, $slot, value)
        }

        /// The position of the attribute among the attribute names.
        pub const $index: usize = $slot;

        /// The interned name of the attribute.
        #[inline]
        #[track_caller]
        pub fn $name(self, ir: &$crate::Ir) -> $crate::Name {
            $crate::__private::attr_name(ir, self.0, $slot)
        }
    };
    (flag, $($rest:tt)*) => {
        $crate::__attr!(
            @ $crate::sort::Unit, get_flag -> bool, set_flag(bool),
            slot -> $crate::__private::Option<$crate::Attr>,
            store_optional(impl $crate::IntoOptionalAttr<$crate::Attr>),
            $($rest)*
        );
    };
    (required exactly $value:ty as $sort:ty, $($rest:tt)*) => {
        $crate::__attr!(
            @ $sort, get_attr -> $value, set_attr($value),
            required_slot -> $crate::Attr, store(impl $crate::__private::Into<$crate::Attr>),
            $($rest)*
        );
    };
    (required from $value:ty as $sort:ty, $($rest:tt)*) => {
        $crate::__attr!(
            @ $sort, get_attr -> $value, set_attr(impl $crate::IntoAttr<$sort>),
            required_slot -> $crate::Attr, store(impl $crate::__private::Into<$crate::Attr>),
            $($rest)*
        );
    };
    (defaulted exactly $value:ty as $sort:ty, $($rest:tt)*) => {
        $crate::__attr!(
            @ $sort, get_or_default -> $value, set_attr($value),
            slot -> $crate::__private::Option<$crate::Attr>,
            store_optional(impl $crate::IntoOptionalAttr<$crate::Attr>),
            $($rest)*
        );
    };
    (defaulted from $value:ty as $sort:ty, $($rest:tt)*) => {
        $crate::__attr!(
            @ $sort, get_or_default -> $value, set_attr(impl $crate::IntoAttr<$sort>),
            slot -> $crate::__private::Option<$crate::Attr>,
            store_optional(impl $crate::IntoOptionalAttr<$crate::Attr>),
            $($rest)*
        );
    };
    (optional exactly $value:ty as $sort:ty, $($rest:tt)*) => {
        $crate::__attr!(
            @ $sort, get_optional -> $crate::__private::Option<$value>,
            set_option(impl $crate::__private::Into<$crate::__private::Option<$value>>),
            slot -> $crate::__private::Option<$crate::Attr>,
            store_optional(impl $crate::IntoOptionalAttr<$crate::Attr>),
            $($rest)*
        );
    };
    (optional from $value:ty as $sort:ty, $($rest:tt)*) => {
        $crate::__attr!(
            @ $sort, get_optional -> $crate::__private::Option<$value>,
            set_optional(impl $crate::IntoOptionalAttr<$sort>),
            slot -> $crate::__private::Option<$crate::Attr>,
            store_optional(impl $crate::IntoOptionalAttr<$crate::Attr>),
            $($rest)*
        );
    };
    ($presence:ident $taken:ident $value:ty, $($rest:tt)*) => {
        $crate::__attr!($presence $taken $value as $value, $($rest)*);
    };
}
