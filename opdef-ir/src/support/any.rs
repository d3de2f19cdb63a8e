//! Plain Rust values for a field that takes any attribute. Each becomes an attribute of its own
//! sort.

use super::IntoAttr;
use super::conversion::input;
use crate::values::{Attr, Name};

macro_rules! plain_inputs {
    ($($input:ty => $sort:ty,)*) => {$(
        input!(
            [] $input => Attr,
            |value, context| IntoAttr::<$sort>::into_attr(value, context),
            defer |value| IntoAttr::<$sort>::defer(value)
        );
    )*};
}

// A `Name` is left out, since it may be meant as a string or as a symbol.
plain_inputs! {
    bool => bool,
    i8 => i8,
    i16 => i16,
    i32 => i32,
    i64 => i64,
    f32 => f32,
    f64 => f64,
    &str => Name,
    &String => Name,
    String => Name,
}
