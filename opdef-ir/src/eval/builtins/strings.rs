//! The built-in functions on strings and names.

use crate::eval::Val;
use crate::ir::Ir;
use crate::values::{Attr, AttrKind, Name, TypeKind};

pub(super) fn starts_with(ir: &Ir, text: Val, start: Val) -> Option<bool> {
    Some(text.to_bytes(ir)?.starts_with(start.to_bytes(ir)?))
}

pub(super) fn contains(ir: &Ir, text: Val, part: Val) -> Option<bool> {
    Some(memchr::memmem::find(text.to_bytes(ir)?, part.to_bytes(ir)?).is_some())
}

pub(super) fn name(ir: &Ir, thing: Val) -> Option<Val> {
    let context = ir.context();
    let registered = |name: &str| Val::Text(name.into());
    if let Val::Op(op) = thing {
        return Some(registered(ir.op_name(op)));
    }
    if let Some(ty) = thing.to_type(ir) {
        return match context.type_kind(ty) {
            TypeKind::Dialect { def, .. } => Some(registered(context.type_def_name(def))),
            TypeKind::Opaque { dialect, text } => Some(unregistered(ir, dialect, text)),
            _ => None,
        };
    }
    match thing.attr_kind(ir)? {
        AttrKind::Dialect { def, .. } | AttrKind::Enum { def, .. } => {
            Some(registered(context.attr_def_name(def)))
        }
        AttrKind::Symbol(name) | AttrKind::NestedSymbol(&[.., name]) => {
            Some(Attr::string(name).into())
        }
        AttrKind::Opaque { dialect, text, .. } => Some(unregistered(ir, dialect, text)),
        _ => None,
    }
}

/// The name of a type or an attribute of an unknown dialect, from all that follows the dialect.
fn unregistered(ir: &Ir, dialect: Name, text: Name) -> Val {
    let context = ir.context();
    let mnemonic = context
        .text(text)
        .split(['<', ' '])
        .next()
        .unwrap_or_default();
    format!("{}.{mnemonic}", context.text(dialect)).into()
}
