//! The methods that generated code has for each field. A call of one of these macros stands for
//! several lines of it.
//!
//! Being inline, a method costs no code generation until it is used. `self` and `ir` are named by
//! the caller, whose expressions could not see them otherwise.

/// A method that reads.
#[doc(hidden)]
#[macro_export]
macro_rules! __getter {
    ($docs:expr, $name:ident -> $output:ty, |$this:ident, $ir:ident| $body:expr) => {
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
        $docs:expr, $name:ident($($value:ident: $input:ty)?) $(-> $output:ty)?,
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

/// The method of a builder that fills its field of the same name.
#[doc(hidden)]
#[macro_export]
macro_rules! __option {
    ($docs:expr, $name:ident($value:ident: $input:ty) = $kept:expr) => {
        #[doc = $docs]
        #[inline]
        #[track_caller]
        pub fn $name(mut self, $value: $input) -> Self {
            self.$name = $kept;
            self
        }
    };
}

/// All that an op has for the names of its attributes. Each name is given as text and as Markdown.
#[doc(hidden)]
#[macro_export]
macro_rules! __attr_names {
    ($([$index:literal $text:literal $shown:literal $constant:ident $method:ident]),*) => {
        /// The names of its attributes, in order of declaration.
        pub const ATTR_NAMES: &'static [&'static str] = &[$($text),*];

        /// The interned attribute names.
        ///
        /// # Panics
        ///
        /// If the dialect is not registered.
        #[inline]
        #[track_caller]
        pub fn attr_names(context: &$crate::Context) -> &[$crate::Name] {
            $crate::__private::attr_names(context, <Self as $crate::TypedOp>::DEFINITION)
        }

        $(
            #[doc = ::core::concat!("The position of ", $shown, " among the attribute names.")]
            pub const $constant: usize = $index;

            #[doc = ::core::concat!("The interned name ", $shown, ".")]
            #[inline]
            #[track_caller]
            pub fn $method(self, ir: &$crate::Ir) -> $crate::Name {
                $crate::__private::attr_name(ir, self.0, $index)
            }
        )*
    };
}

/// The methods that get and set an attribute as a plain `Attr`. One of the sort `$sure` needs no
/// further check.
#[doc(hidden)]
#[macro_export]
macro_rules! __plain_attr {
    (required $slot:literal $shown:literal $get:ident $set:ident $sure:ty) => {
        $crate::__plain_attr!(
            $slot $shown $get $set $sure, $crate::Attr, impl $crate::__private::Into<$crate::Attr>,
            |stored| $crate::__private::required(stored),
            |ir, value| $crate::__private::Some(value.into())
        );
    };
    (optional $slot:literal $shown:literal $get:ident $set:ident $sure:ty) => {
        $crate::__plain_attr!(
            $slot $shown $get $set $sure, $crate::__private::Option<$crate::Attr>,
            impl $crate::__private::IntoOptionalAttr<$crate::Attr>,
            |stored| stored,
            |ir, value| $crate::__private::make_optional::<$crate::Attr>(ir, value)
        );
    };
    (
        $slot:literal $shown:literal $get:ident $set:ident $sure:ty, $output:ty, $input:ty,
        |$stored:ident| $read:expr, |$ir:ident, $value:ident| $made:expr
    ) => {
        #[doc = ::core::concat!($shown, " as it is stored.")]
        #[inline]
        #[track_caller]
        pub fn $get(self, ir: &$crate::Ir) -> $output {
            let $stored = $crate::__private::slot(ir, self.0, $slot);
            $read
        }

        #[doc = ::core::concat!("Stores ", $shown, ".")]
        #[doc = "\n# Errors\n\nIf the attribute is not of its sort."]
        #[inline]
        #[track_caller]
        pub fn $set(self, $ir: &mut $crate::Ir, $value: $input) -> $crate::Result<()> {
            $crate::__private::set_checked_slot::<$sure>($ir, self.0, $slot, $made)
        }
    };
}

/// All the accessors of an attribute whose setter needs no check.
///
/// The first word says how its Rust type shows that it is absent. `exactly T` is a sort whose setter
/// takes only a `T`, and `from` one whose setter converts.
#[doc(hidden)]
#[macro_export]
macro_rules! __attr {
    (flag $($rest:tt)*) => {
        $crate::__attr!(
            @all bool, bool, $crate::__private::sort::Unit,
            |ir, stored| stored.is_some(), |value| $crate::__private::unit(value), $($rest)*
        );
    };
    (always exactly $marker:ty => $output:ty, $($rest:tt)*) => {
        $crate::__attr!(@always $output, $output, $marker, $($rest)*);
    };
    (always from $marker:ty => $output:ty, $($rest:tt)*) => {
        $crate::__attr!(@always $output, impl $crate::IntoAttr<$marker>, $marker, $($rest)*);
    };
    (@always $output:ty, $input:ty, $marker:ty, $($rest:tt)*) => {
        $crate::__attr!(
            @all $output, $input, $marker,
            |ir, stored| $crate::__private::read::<$marker>(ir, stored),
            |value| $crate::__private::make::<$marker>(ir, value),
            $($rest)*
        );
    };
    (option exactly $marker:ty => $output:ty, $($rest:tt)*) => {
        $crate::__attr!(
            @all $crate::__private::Option<$output>,
            impl $crate::__private::Into<$crate::__private::Option<$output>>, $marker,
            |ir, stored| $crate::__private::read_optional::<$marker>(ir, stored),
            |value| $crate::__private::make_optional::<$marker>(ir, value.into()),
            $($rest)*
        );
    };
    (option from $marker:ty => $output:ty, $($rest:tt)*) => {
        $crate::__attr!(
            @all $crate::__private::Option<$output>, impl $crate::IntoOptionalAttr<$marker>, $marker,
            |ir, stored| $crate::__private::read_optional::<$marker>(ir, stored),
            |value| $crate::__private::make_optional::<$marker>(ir, value),
            $($rest)*
        );
    };
    (
        @all $output:ty, $input:ty, $marker:ty,
        |$ir:ident, $stored:ident| $read:expr, |$value:ident| $made:expr,
        $docs:literal, $presence:ident $load:ident $slot:literal $shown:literal,
        $get:ident $set:ident $get_plain:ident $set_plain:ident $($remove:ident)?
    ) => {
        $crate::__getter!($docs, $get -> $output, |self, $ir| {
            let $stored = $crate::__private::$load($ir, self.0, $slot);
            $read
        });
        $crate::__setter!(
            ::core::concat!("Sets ", $shown, "."), $set($value: $input),
            |self, $ir| $crate::__private::set_slot($ir, self.0, $slot, $made)
        );
        $($crate::__setter!(
            ::core::concat!("Removes ", $shown, "."), $remove(),
            |self, ir| $crate::__private::set_slot(ir, self.0, $slot, $crate::__private::None)
        );)?
        $crate::__plain_attr!($presence $slot $shown $get_plain $set_plain $marker);
    };
}
