//! Any part of the tables as a Rust expression, so that the tables can grow without a change here.
//!
//! Serde's data model shows neither references nor the difference between arrays and tuples. Both are read from
//! the name of the type.

use std::any::type_name;
use std::fmt;

use serde::ser::{self, Impossible, Serialize};

use super::Parts;

pub(super) fn expression<T: Serialize + ?Sized>(value: &T, parts: &mut Parts) -> String {
    typed_expression(value, type_name::<T>(), parts)
}

fn typed_expression<T: Serialize + ?Sized>(
    value: &T,
    type_name: &'static str,
    parts: &mut Parts,
) -> String {
    let is_array = type_name.trim_start_matches('&').starts_with('[');
    let text = value
        .serialize(Serializer { parts, is_array })
        .expect("tables hold only what a static can");
    match type_name.starts_with('&') && !text.starts_with('"') {
        true if text == "[]" => "&[]".to_owned(),
        true => parts.add(type_name, format!("&{text}")),
        false => text,
    }
}

/// The structs that have a constant `EMPTY`, in which every list is empty and every option is `None`.
const WITH_EMPTY: [&str; 3] = ["Dialect", "Op", "Syntax"];

type Result<T = String> = std::result::Result<T, fmt::Error>;

struct Serializer<'a> {
    parts: &'a mut Parts,
    is_array: bool,
}

/// An expression in brackets, whose entries are still to come.
struct Compound<'a> {
    parts: &'a mut Parts,
    text: String,
    close: char,
    has_empty: Option<&'static str>,
    left_out: bool,
    /// Serde hands over the entries of a slice behind one more reference.
    is_slice: bool,
}

impl<'a> Serializer<'a> {
    fn open(self, text: String, close: char) -> Result<Compound<'a>> {
        Ok(Compound {
            parts: self.parts,
            text,
            close,
            has_empty: None,
            left_out: false,
            is_slice: false,
        })
    }
}

impl Compound<'_> {
    fn entry<T: Serialize + ?Sized>(&mut self, field: Option<&str>, value: &T) -> Result<()> {
        let value = typed_expression(value, &type_name::<T>()[self.is_slice.into()..], self.parts);
        if self.has_empty.is_some() && matches!(&*value, "&[]" | "None") {
            self.left_out = true;
        } else {
            self.text.extend([
                field.unwrap_or(""),
                field.map_or("", |_| ": "),
                &value,
                ", ",
            ]);
        }
        Ok(())
    }

    fn finish(mut self) -> Result {
        match self.has_empty.filter(|_| self.left_out) {
            Some(name) => self.text.extend(["..", name, "::EMPTY"]),
            None => self.text.truncate(self.text.trim_end_matches(", ").len()),
        }
        self.text.push(self.close);
        Ok(self.text)
    }
}

macro_rules! literals {
    ($($method:ident $type:ty,)*) => {$(
        fn $method(self, value: $type) -> Result {
            Ok(format!("{value:?}"))
        }
    )*};
}

impl<'a> ser::Serializer for Serializer<'a> {
    type Ok = String;
    type Error = fmt::Error;
    type SerializeSeq = Compound<'a>;
    type SerializeTuple = Compound<'a>;
    type SerializeTupleStruct = Compound<'a>;
    type SerializeTupleVariant = Compound<'a>;
    type SerializeMap = Impossible<String, fmt::Error>;
    type SerializeStruct = Compound<'a>;
    type SerializeStructVariant = Compound<'a>;

    literals! {
        serialize_bool bool, serialize_char char, serialize_str &str, serialize_bytes &[u8],
        serialize_i8 i8, serialize_i16 i16, serialize_i32 i32, serialize_i64 i64, serialize_i128 i128,
        serialize_u8 u8, serialize_u16 u16, serialize_u32 u32, serialize_u64 u64, serialize_u128 u128,
        serialize_f32 f32, serialize_f64 f64,
    }

    fn serialize_none(self) -> Result {
        Ok("None".to_owned())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result {
        self.serialize_newtype_struct("Some", value)
    }

    fn serialize_unit(self) -> Result {
        Ok("()".to_owned())
    }

    fn serialize_unit_struct(self, name: &'static str) -> Result {
        Ok(name.to_owned())
    }

    fn serialize_unit_variant(self, name: &'static str, _: u32, variant: &'static str) -> Result {
        Ok(format!("{name}::{variant}"))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        name: &'static str,
        value: &T,
    ) -> Result {
        Ok(format!("{name}({})", expression(value, self.parts)))
    }

    fn serialize_newtype_variant<T>(
        self,
        name: &'static str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Result
    where
        T: Serialize + ?Sized,
    {
        Ok(format!(
            "{name}::{variant}({})",
            expression(value, self.parts)
        ))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Compound<'a>> {
        Ok(Compound {
            is_slice: true,
            ..self.open("[".to_owned(), ']')?
        })
    }

    fn serialize_tuple(self, _: usize) -> Result<Compound<'a>> {
        if self.is_array {
            self.open("[".to_owned(), ']')
        } else {
            self.open("(".to_owned(), ')')
        }
    }

    fn serialize_tuple_struct(self, name: &'static str, _: usize) -> Result<Compound<'a>> {
        self.open(format!("{name}("), ')')
    }

    fn serialize_tuple_variant(
        self,
        name: &'static str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Result<Compound<'a>> {
        self.open(format!("{name}::{variant}("), ')')
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self::SerializeMap> {
        Err(fmt::Error)
    }

    fn serialize_struct(self, name: &'static str, _: usize) -> Result<Compound<'a>> {
        Ok(Compound {
            has_empty: WITH_EMPTY.contains(&name).then_some(name),
            ..self.open(format!("{name} {{"), '}')?
        })
    }

    fn serialize_struct_variant(
        self,
        name: &'static str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Result<Compound<'a>> {
        self.open(format!("{name}::{variant} {{"), '}')
    }
}

macro_rules! compounds {
    ($($trait:ident $method:ident $($field:ident)?,)*) => {$(
        impl ser::$trait for Compound<'_> {
            type Ok = String;
            type Error = fmt::Error;

            fn $method<T: Serialize + ?Sized>(&mut self, $($field: &'static str,)? value: &T) -> Result<()> {
                self.entry(None$(.or(Some($field)))?, value)
            }

            fn end(self) -> Result {
                self.finish()
            }
        }
    )*};
}

compounds! {
    SerializeSeq serialize_element,
    SerializeTuple serialize_element,
    SerializeTupleStruct serialize_field,
    SerializeTupleVariant serialize_field,
    SerializeStruct serialize_field field,
    SerializeStructVariant serialize_field field,
}
