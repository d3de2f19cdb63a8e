//! What the sort of an attribute means for its text. The parser and the printer must agree on
//! these.

use opdef_tables::{self as tables, Sort};

use crate::context::{LinkedField, LinkedSort};
use crate::{Attr, Ir, Type};

/// Whether a string is written as `@name`.
pub(super) fn is_symbol_name(sort: &LinkedSort) -> bool {
    matches!(sort, LinkedSort::Plain(Sort::SYMBOL_NAME))
}

/// What stands for an entry of a list that has no text.
#[inline]
pub(super) fn absent_entry(sort: &LinkedSort) -> Option<Attr> {
    match sort {
        LinkedSort::Number(Type::I1) => Some(Attr::bool(false)),
        LinkedSort::Plain(Sort::ANY | Sort::UNIT) => Some(Attr::UNIT),
        _ => None,
    }
}

/// What [`tables::Form::Flag`] stands for.
pub(super) fn flag(sort: &LinkedSort) -> Attr {
    if matches!(sort, LinkedSort::Number(_)) {
        Attr::bool(true)
    } else {
        Attr::UNIT
    }
}

/// The enum that an attribute of `sort` holds, directly or in a definition.
pub(super) fn enumeration(ir: &Ir, sort: &LinkedSort) -> Option<&'static tables::Enum> {
    match *sort {
        LinkedSort::Enum(_, cases) => Some(cases),
        LinkedSort::Attribute(def) => match &ir.context().attr_info(def).linked(ir).params[..] {
            [
                LinkedField {
                    sort: LinkedSort::Enum(_, cases),
                    ..
                },
            ] => Some(cases),
            _ => None,
        },
        _ => None,
    }
}
