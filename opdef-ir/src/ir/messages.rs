//! The wording that errors about ops, types and attributes share.

use std::fmt::Display;

use super::Ir;
use crate::context::LinkedField;
use crate::error::{Error, Result};
use crate::values::{Attr, Type};

/// How many bytes of a type or an attribute a message shows.
const MAX_SHOWN: usize = 200;

#[cold]
pub(crate) fn refuse<T>(owner: &str, message: impl Display) -> Result<T> {
    Err(Error::new(format_args!("`{owner}`: {message}")))
}

#[cold]
pub(crate) fn wrong_sort(ir: &Ir, owner: &str, field: &LinkedField, value: Attr) -> Error {
    Error::new(format_args!(
        "`{owner}`: {}",
        mismatch(ir, field.tables.name, field.tables.text, value)
    ))
}

/// Says that a field holds what its constraint does not admit.
#[cold]
pub(crate) fn mismatch(
    ir: &Ir,
    field: impl Display,
    constraint: &str,
    found: impl Into<Attr>,
) -> String {
    format!(
        "`{field}` must be `{constraint}`, but is `{}`",
        brief(ir, found)
    )
}

/// The text of a type or an attribute, cut short.
pub(crate) fn brief(ir: &Ir, thing: impl Into<Attr>) -> String {
    let mut text = ir.display(thing.into()).to_string();
    if text.len() > MAX_SHOWN {
        text.replace_range(text.floor_char_boundary(MAX_SHOWN).., "...");
    }
    text
}

/// Types for a message, in backquotes.
pub(crate) fn type_list(ir: &Ir, types: &[Type]) -> String {
    match types {
        [] => "nothing".into(),
        _ => format!(
            "`{}`",
            Vec::from_iter(types.iter().map(|&ty| brief(ir, ty))).join(", ")
        ),
    }
}
