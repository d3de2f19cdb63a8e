//! The built-in functions on lists and dictionaries.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::eval::Val;
use crate::eval::limits::visitable;
use crate::ir::Ir;
use crate::values::number::Int;
use crate::values::{Attr, AttrKind};

pub(super) fn len(ir: &Ir, thing: Val) -> usize {
    match thing.attr_kind(ir) {
        Some(AttrKind::Dictionary(entries)) => entries.len(),
        Some(AttrKind::Symbol(_)) => 1,
        _ => thing
            .list_len(ir)
            .or_else(|| thing.to_bytes(ir).map(<[u8]>::len))
            .unwrap_or(usize::from(!thing.is_absent())),
    }
}

pub(super) fn present(_: &Ir, thing: Val) -> bool {
    !thing.is_absent()
}

pub(super) fn all(ir: &Ir, list: Rc<[Val]>) -> bool {
    list.iter().all(|item| item.is_true(ir))
}

pub(super) fn any(ir: &Ir, list: Rc<[Val]>) -> bool {
    list.iter().any(|item| item.is_true(ir))
}

pub(super) fn count(ir: &Ir, list: Rc<[Val]>) -> usize {
    list.iter().filter(|item| item.is_true(ir)).count()
}

pub(super) fn distinct(ir: &Ir, list: Rc<[Val]>) -> bool {
    let mut seen = FxHashSet::default();
    list.iter().all(|item| seen.insert(item.key(ir)))
}

/// It takes the list whole, so that it need not visit a splat.
pub(super) fn same(ir: &Ir, list: Val) -> bool {
    let is_splat = matches!(
        list.attr_kind(ir),
        Some(AttrKind::DenseElements { splat: true, .. })
    );
    is_splat
        || list
            .items(ir)
            .windows(2)
            .all(|pair| pair[0].equals(ir, &pair[1]))
}

pub(super) fn range(_: &Ir, end: Int) -> Val {
    let len = if end.is_negative() {
        0
    } else {
        end.to_usize().unwrap_or(usize::MAX)
    };
    Val::list(0..visitable(len))
}

pub(super) fn flatten(ir: &Ir, lists: Rc<[Val]>) -> Val {
    Val::list(lists.iter().flat_map(|list| list.items(ir).to_vec()))
}

pub(super) fn position(ir: &Ir, wanted: Val, list: Rc<[Val]>) -> Option<usize> {
    list.iter().position(|item| item.equals(ir, &wanted))
}

pub(super) fn keys(ir: &Ir, dictionary: Val) -> Option<Val> {
    let AttrKind::Dictionary(entries) = dictionary.attr_kind(ir)? else {
        return None;
    };
    Some(Val::list(
        entries.iter().map(|entry| Attr::string(entry.name)),
    ))
}
