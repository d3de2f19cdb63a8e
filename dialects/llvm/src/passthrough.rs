//! `passthrough`, the unchecked strings that an `llvm.func` hands to LLVM as function attributes.
//!
//! An entry is a key, `"nounwind"`, or a key and a value, `["target-cpu", "znver4"]`.

mod fields;
mod spelling;

use std::collections::HashMap;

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

/// Moves each entry that a field can stand for into that field, in every `llvm.func` in `root`. The
/// function attributes in LLVM IR stay the same.
///
/// Gives a warning for each key that looks like a misspelling.
///
/// # Errors
///
/// If two entries, or an entry and a field, contradict each other. Then nothing changes.
pub fn upgrade_passthrough(ir: &mut Ir, root: impl Into<Op>) -> Result<Vec<Diagnostic>> {
    let functions: Vec<FuncOp> = ir
        .walk_as::<FuncOp>(root)
        .filter(|function| function.passthrough(ir).is_some())
        .collect();
    let diagnostics: Vec<Diagnostic> = functions
        .iter()
        .flat_map(|&function| diagnose(ir, function))
        .collect();
    Error::check(diagnostics.clone())?;
    for function in functions {
        move_entries_to_fields(ir, function)?;
    }
    Ok(diagnostics)
}

/// An error if the entries of `function` contradict each other, and a warning for each likely
/// misspelling.
fn diagnose(ir: &Ir, function: FuncOp) -> Vec<Diagnostic> {
    let entries: Vec<Entry<'_>> = stored_entries(ir, function)
        .into_iter()
        .filter_map(|attr| Entry::read(ir.context(), attr))
        .collect();
    let mut diagnostics = Vec::new();
    if let Some(message) = contradiction(ir, function, &entries) {
        diagnostics.push(ir.error(function, message));
    }
    for Entry { key, .. } in entries {
        if let Some(known) = spelling::suggestion(key) {
            diagnostics.push(ir.warning(
                function,
                format_args!("LLVM knows no attribute `{key}`; did you mean `{known}`?"),
            ));
        }
    }
    diagnostics
}

fn move_entries_to_fields(ir: &mut Ir, function: FuncOp) -> Result<()> {
    let context = &ir.context().clone();
    let mut kept = Vec::new();
    for attr in stored_entries(ir, function) {
        if let Some(entry) = Entry::read(context, attr)
            && let Some((field, value)) = as_field_value(ir, entry)
            && field.is_translated(ir, function)
        {
            ir.set_attr(function, field.name(context), value)?;
        } else {
            kept.push(attr);
        }
    }
    if kept.is_empty() {
        function.remove_passthrough(ir);
    } else {
        function.set_passthrough(ir, kept);
    }
    Ok(())
}

/// Whether the `passthrough` of `function` has an entry with this key.
pub fn has_entry(ir: &Ir, function: impl Into<Op>, key: &str) -> bool {
    stored_entries(ir, function)
        .into_iter()
        .any(|attr| Entry::read(ir.context(), attr).is_some_and(|entry| entry.key == key))
}

/// Whether LLVM IR spells the function attribute `key` as a keyword. Any other is a string.
pub fn is_keyword(key: &str) -> bool {
    spelling::keywords().any(|keyword| keyword == key)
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

/// Looks the list up by name, since a `func.func` may carry the list until it is lowered.
fn stored_entries(ir: &Ir, function: impl Into<Op>) -> Vec<Attr> {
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

/// The field that can stand for `entry`, and the value that it would hold.
fn as_field_value(ir: &Ir, entry: Entry<'_>) -> Option<(&'static Field, Attr)> {
    let field = field(entry.key)?;
    Some((field, field.convert(ir, entry.value)?))
}

fn contradiction(ir: &Ir, function: FuncOp, entries: &[Entry<'_>]) -> Option<String> {
    let field_value = |key| ir.attr(function, field(key)?.name(ir.context()));
    let mut values = HashMap::new();
    for &entry in entries {
        let Entry { key, value } = entry;
        if let Some(other) = values.insert(key, value)
            && other != value
        {
            return Some(format!(
                "`passthrough` sets `{key}` to both \"{other}\" and \"{value}\""
            ));
        }
        if let Some(current) = field_value(key)
            && let Some((field, new)) = as_field_value(ir, entry)
            && new != current
        {
            let name = FuncOp::ATTR_NAMES[field.index];
            let current = ir.display(current);
            return Some(format!(
                "`passthrough` sets `{key}` to \"{value}\", but `{name}` is `{current}`"
            ));
        }
    }
    for keys in EXCLUSIVE {
        // Fields that contradict only each other are left to the verifier.
        if !keys.iter().any(|key| values.contains_key(key)) {
            continue;
        }
        let mut present = keys
            .iter()
            .filter(|&&key| values.contains_key(key) || field_value(key).is_some());
        if let (Some(first), Some(second)) = (present.next(), present.next()) {
            return Some(format!("`{first}` and `{second}` contradict each other"));
        }
    }
    None
}
