//! `passthrough`, the unchecked strings that an `llvm.func` hands to LLVM as function attributes.
//!
//! An entry is a key, `"nounwind"`, or a key and a value, `["target-cpu", "znver4"]`.

mod fields;
mod spelling;

use opdef_ir::{Attr, AttrKind, Context, Diagnostic, Error, Ir, Op, Result};

use self::fields::{FIELDS, Field};
use crate::llvm::FuncOp;

/// Keys of which a function may have at most one.
const EXCLUSIVE: [&[&str]; 6] = [
    &["noinline", "alwaysinline"],
    &["optnone", "alwaysinline"],
    &["optnone", "optsize", "optdebug"],
    &["optnone", "minsize", "optdebug"],
    &["aarch64_pstate_sm_enabled", "aarch64_pstate_sm_compatible"],
    &[
        "aarch64_new_za",
        "aarch64_in_za",
        "aarch64_out_za",
        "aarch64_inout_za",
        "aarch64_preserves_za",
    ],
];

/// Moves each entry that a field can stand for into that field, in every `llvm.func` in `root`. The function attributes
/// in LLVM IR stay the same.
///
/// Gives a warning for each key that looks like a misspelling.
///
/// # Errors
///
/// If two entries, or an entry and a field, contradict each other. Then nothing changes.
pub fn upgrade_passthrough(ir: &mut Ir, root: impl Into<Op>) -> Result<Vec<Diagnostic>> {
    let context = &ir.context().clone();
    let functions = Vec::from_iter(
        ir.walk_as::<FuncOp>(root)
            .filter(|function| function.passthrough(ir).is_some()),
    );
    let mut diagnostics = Vec::new();
    for &function in &functions {
        let entries = Vec::from_iter(
            stored(ir, function)
                .into_iter()
                .filter_map(|attr| Entry::read(context, attr)),
        );
        diagnostics.extend(
            contradiction(ir, function, &entries).map(|message| ir.error(function, message)),
        );
        diagnostics.extend(entries.iter().filter_map(|Entry { key, .. }| {
            let known = spelling::suggestion(key)?;
            Some(ir.warning(
                function,
                format_args!("LLVM knows no attribute `{key}`; did you mean `{known}`?"),
            ))
        }));
    }
    Error::check(diagnostics.clone())?;

    for function in functions {
        let mut kept = Vec::new();
        for attr in stored(ir, function) {
            let entry = Entry::read(context, attr);
            match entry
                .and_then(|entry| first_class(ir, entry))
                .filter(|(field, _)| field.reaches_llvm(ir, function))
            {
                Some((field, value)) => ir.set_attr(function, field.name(context), value)?,
                None => kept.push(attr),
            }
        }
        if kept.is_empty() {
            function.remove_passthrough(ir)
        } else {
            function.set_passthrough(ir, kept)
        }
    }
    Ok(diagnostics)
}

/// Whether the `passthrough` of `function` has an entry with this key.
pub fn has_entry(ir: &Ir, function: impl Into<Op>, key: &str) -> bool {
    stored(ir, function)
        .into_iter()
        .any(|attr| Entry::read(ir.context(), attr).is_some_and(|entry| entry.key == key))
}

#[derive(Clone, Copy)]
struct Entry<'a> {
    key: &'a str,
    /// To LLVM, an empty value is the same as none.
    value: &'a str,
}

impl<'a> Entry<'a> {
    fn read(context: &'a Context, attr: Attr) -> Option<Self> {
        let text = |attr: Attr| std::str::from_utf8(context.bytes(attr.as_string()?)).ok();
        match context.attr_kind(attr) {
            AttrKind::Array(&[key, value]) => Some(Self {
                key: text(key)?,
                value: text(value)?,
            }),
            _ => Some(Self {
                key: text(attr)?,
                value: "",
            }),
        }
    }
}

/// By name, since a `func.func` may carry the list until it is lowered.
fn stored(ir: &Ir, function: impl Into<Op>) -> Vec<Attr> {
    let name = FuncOp::attr_names(ir.context())[FuncOp::PASSTHROUGH_INDEX];
    match ir
        .attr(function, name)
        .map(|list| ir.context().attr_kind(list))
    {
        Some(AttrKind::Array(entries)) => entries.to_vec(),
        _ => Vec::new(),
    }
}

fn field(key: &str) -> Option<&'static Field> {
    FIELDS.iter().find(|field| field.key == key)
}

fn first_class(ir: &Ir, entry: Entry<'_>) -> Option<(&'static Field, Attr)> {
    let field = field(entry.key)?;
    Some((field, field.convert(ir, entry.value)?))
}

fn contradiction(ir: &Ir, function: FuncOp, entries: &[Entry<'_>]) -> Option<String> {
    let in_field = |key| ir.attr(function, field(key)?.name(ir.context()));
    let mut values = std::collections::HashMap::new();
    for &entry @ Entry { key, value } in entries {
        if let Some(other) = values.insert(key, value).filter(|&other| other != value) {
            return Some(format!(
                "`passthrough` sets `{key}` to both \"{other}\" and \"{value}\""
            ));
        }
        if let Some(own) =
            in_field(key).filter(|&own| first_class(ir, entry).is_some_and(|new| new.1 != own))
        {
            let name = FuncOp::ATTR_NAMES[field(key)?.index];
            let own = ir.display(own);
            return Some(format!(
                "`passthrough` sets `{key}` to \"{value}\", but `{name}` is `{own}`"
            ));
        }
    }
    let has = |key: &'static str| values.contains_key(key) || in_field(key).is_some();
    for keys in EXCLUSIVE
        .into_iter()
        .filter(|keys| keys.iter().any(|key| values.contains_key(key)))
    {
        if let [first, second, ..] = Vec::from_iter(keys.iter().filter(|key| has(key)))[..] {
            return Some(format!("`{first}` and `{second}` contradict each other"));
        }
    }
    None
}
