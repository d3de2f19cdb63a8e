//! Attributes that hold a user's Rust value.
//!
//! Such an attribute is a dialect's attribute whose one parameter is the value's canonical text.
//! So it is interned, compared, printed and `--load`ed like any other.

use std::fmt::Display;
use std::str::FromStr;

use super::generated::attr_def;
use crate::context::{Context, Definition};
use crate::error::{Error, Result};
use crate::ir::Ir;
use crate::values::{Attr, AttrKind, Name};

/// What the Rust type of a `value` must be.
pub trait RustValue: Display + FromStr<Err: Display> + PartialEq + Send + Sync + 'static {}

impl<T: Display + FromStr<Err: Display> + PartialEq + Send + Sync + 'static> RustValue for T {}

pub fn canonical_text<T: RustValue>(text: &str) -> Result<String, String> {
    let value: T = text.parse().map_err(|error: T::Err| error.to_string())?;
    text_of(&value)
}

/// The text identifies the value, so one that loses anything would merge distinct attributes.
#[allow(clippy::eq_op, reason = "a NaN is not equal to itself")]
fn text_of<T: RustValue>(value: &T) -> Result<String, String> {
    let text = value.to_string();
    match text.parse::<T>() {
        Ok(read) if read == *value || (read != read && value != value) => Ok(text),
        Ok(_) => Err(format!(
            "it prints as {text:?}, which reads back as another value"
        )),
        Err(error) => Err(format!(
            "it prints as {text:?}, which does not read back: {error}"
        )),
    }
}

pub fn make_rust_value<T: RustValue>(
    context: &Context,
    definition: Definition,
    value: &T,
) -> Result<Attr> {
    let def = attr_def(context, definition)?;
    let text = text_of(value).map_err(|reason| {
        let name = context.attr_def_name(def);
        Error::new(format_args!("`#{name}` cannot hold this value: {reason}"))
    })?;
    let params = &[Some(context.string_attr(text))];
    Ok(context.intern_attr(AttrKind::Dialect { def, params }))
}

#[inline]
#[track_caller]
pub fn read_rust_value<T: RustValue>(ir: &Ir, attr: Attr) -> &T {
    ir.context().interners().rust_value(attr, || {
        let text = ir.attr_param(attr, 0).and_then(Attr::as_string);
        let text = ir.context().text(text.unwrap_or(Name::EMPTY));
        // Only a default is made without being read first.
        text.parse()
            .unwrap_or_else(|error| panic!("the default {text:?} is not valid: {error}"))
    })
}

/// The methods and conversions of `struct $name(Attr)`, which holds a `$value`.
#[doc(hidden)]
#[macro_export]
macro_rules! __rust_value {
    ($name:ident, $value:ty, $definition:expr) => {
        impl $name {
            /// Interns `value`.
            ///
            /// # Errors
            ///
            /// If the dialect is not registered, or the text of `value` does not read back as it.
            pub fn new(ir: &$crate::Ir, value: $value) -> $crate::Result<Self> {
                $crate::__private::make_rust_value(ir.context(), $definition, &value).map(Self)
            }

            /// The value, of which the context keeps one copy.
            #[inline]
            #[track_caller]
            pub fn value(self, ir: &$crate::Ir) -> &$value {
                $crate::__private::read_rust_value(ir, self.0)
            }
        }

        impl $crate::IntoAttr<$name> for $value {
            fn into_attr(self, context: &$crate::Context) -> $crate::Attr {
                let made = $crate::__private::make_rust_value(context, $definition, &self);
                $crate::__private::expect_registered(made)
            }

            fn defer(self) -> $crate::__private::Pending {
                $crate::__private::Pending::later::<$name>(self)
            }
        }

        $crate::__rust_value!(optional $name, $name);
        $crate::__rust_value!(optional $name, $value);
    };
    (optional $name:ident, $input:ty) => {
        impl $crate::IntoOptionalAttr<$name> for $input {
            #[inline]
            fn into_option(self) -> $crate::__private::Option<impl $crate::IntoAttr<$name>> {
                $crate::__private::Some(self)
            }
        }
    };
}
