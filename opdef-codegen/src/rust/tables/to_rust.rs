//! The trait that writes table data as Rust, for the standard types, and the macros that implement
//! it for the tables'.

use super::Writer;

/// Data that can be written as a constant expression, for a place where `opdef_tables::*` is in
/// scope.
pub(in crate::rust) trait ToRust {
    /// The type, as a constant's declaration spells it.
    fn rust_type() -> String
    where
        Self: Sized;

    /// Writes the value.
    fn write(&self, writer: &mut Writer);
}

/// Implements [`ToRust`], given the body of `write`.
macro_rules! implement {
    ($type:ty, |$value:ident, $writer:ident| $body:expr) => {
        impl $crate::rust::tables::to_rust::ToRust for $type {
            fn rust_type() -> String {
                stringify!($type).to_owned()
            }

            fn write(&self, $writer: &mut $crate::rust::tables::Writer) {
                let $value = self;
                $body
            }
        }
    };
}

macro_rules! structs {
    ($($type:ident { $($field:ident),* })*) => {$(
        $crate::rust::tables::to_rust::implement!($type, |value, writer| {
            let $type { $($field),* } = value;
            writer.text(stringify!($type));
            writer.fields(&[$((stringify!($field), $field)),*], None);
        });
    )*};
}

macro_rules! structs_with_empty {
    ($($type:ident { $($field:ident),* })*) => {$(
        $crate::rust::tables::to_rust::implement!($type, |value, writer| {
            let $type { $($field),* } = value;
            let mut fields: Vec<$crate::rust::tables::NamedField<'_>> = Vec::new();
            $(if *$field != $type::EMPTY.$field {
                fields.push((stringify!($field), $field));
            })*
            let is_whole = fields.len() == [$(stringify!($field)),*].len();
            let base = concat!(stringify!($type), "::EMPTY");
            writer.text(stringify!($type));
            writer.fields(&fields, (!is_whole).then_some(base));
        });
    )*};
}

macro_rules! tuple_structs {
    ($($type:ident($($field:ident),*))*) => {$(
        $crate::rust::tables::to_rust::implement!($type, |value, writer| {
            let $type($($field),*) = value;
            writer.text(stringify!($type));
            writer.tuple(&[$($field),*]);
        });
    )*};
}

macro_rules! fieldless_enums {
    ($($type:ident),*) => {$(
        $crate::rust::tables::to_rust::implement!($type, |value, writer| {
            // The cast compiles only if no variant has a field, so the derived `Debug` gives just a
            // name.
            let _ = *value as usize;
            writer.text(&format!("{}::{value:?}", stringify!($type)));
        });
    )*};
}

macro_rules! enums {
    ($($type:ident {
        $($variant:ident $(($($item:ident),*))? $({ $($field:ident),* })?),* $(,)?
    })*) => {$(
        $crate::rust::tables::to_rust::implement!($type, |value, writer| match value {
            $($type::$variant $(($($item),*))? $({ $($field),* })? => {
                writer.text(concat!(stringify!($type), "::", stringify!($variant)));
                $(writer.tuple(&[$($item),*]);)?
                $(writer.fields(&[$((stringify!($field), $field)),*], None);)?
            })*
        });
    )*};
}

pub(super) use {enums, fieldless_enums, implement, structs, structs_with_empty, tuple_structs};

/// Types whose `Debug` output is a Rust literal.
macro_rules! literals {
    ($($type:ty),*) => {$(
        implement!($type, |value, writer| writer.text(&format!("{value:?}")));
    )*};
}

literals!(bool, u8, u16, u32, usize, u64, i64, &str);

impl<T: ToRust> ToRust for Option<T> {
    fn rust_type() -> String {
        format!("Option<{}>", T::rust_type())
    }

    fn write(&self, writer: &mut Writer) {
        match self {
            None => writer.text("None"),
            Some(value) => {
                writer.text("Some");
                writer.tuple(&[value]);
            }
        }
    }
}

impl<A: ToRust, B: ToRust> ToRust for (A, B) {
    fn rust_type() -> String {
        format!("({}, {})", A::rust_type(), B::rust_type())
    }

    fn write(&self, writer: &mut Writer) {
        writer.tuple(&[&self.0, &self.1]);
    }
}

impl<T: ToRust, const N: usize> ToRust for [T; N] {
    fn rust_type() -> String {
        format!("[{}; {N}]", T::rust_type())
    }

    fn write(&self, writer: &mut Writer) {
        writer.array(self);
    }
}

impl<T: ToRust> ToRust for &T {
    fn rust_type() -> String {
        format!("&{}", T::rust_type())
    }

    fn write(&self, writer: &mut Writer) {
        writer.reference(Self::rust_type(), |writer| T::write(self, writer));
    }
}

impl<T: ToRust> ToRust for &[T] {
    fn rust_type() -> String {
        format!("&[{}]", T::rust_type())
    }

    fn write(&self, writer: &mut Writer) {
        if self.is_empty() {
            writer.text("&[]");
        } else {
            writer.reference(Self::rust_type(), |writer| writer.array(self));
        }
    }
}
