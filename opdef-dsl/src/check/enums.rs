//! Checks enums and flags.

use std::collections::HashMap;
use std::sync::Arc;

use opdef_ir::number::Int;
use opdef_tables::Scalar;

use super::rust_names::{item_header, stated_name};
use super::typer::scalar;
use super::{Environment, Session, Typer};
use crate::Diagnostic;
use crate::model::{Case, Enum, Header, Text};
use crate::naming::{self, TypeKind};
use crate::resolve::Named;
use crate::syntax::ast::{self, ExprKind};

/// Tables are among them, without their columns. All are entered in the environment.
pub(super) fn check_all(session: &mut Session<'_>, env: &mut Environment) -> Vec<Arc<Enum>> {
    let mut enums = Vec::new();
    for declared in session.names.own.items.values() {
        if let Named::Enum(written) = &declared.item {
            let name = declared.full_name.clone();
            let checked = Arc::new(check_enum(
                &mut Typer::global(session, env),
                name.clone(),
                written,
            ));
            env.enums.insert(name, checked.clone());
            enums.push(checked);
        }
    }
    enums
}

fn check_enum(typer: &mut Typer<'_, '_>, name: Text, written: &ast::Enum) -> Enum {
    let width = match scalar(&written.storage) {
        Some(Scalar::Signless(width @ 1..=64)) => width,
        _ => {
            typer.expected(
                "a signless integer type of at most 64 bits",
                &written.storage.clone().into(),
            );
            64
        }
    };
    if written.cases.is_empty() {
        typer.error(written.header.name.span, "this needs at least one case");
    }
    let names = written.cases.iter().map(|(header, _)| &header.name);
    typer.session.report.check_distinct("case", names);

    let values = case_values(typer, written, width);
    let cases = std::iter::zip(&written.cases, values)
        .map(|((header, _), value)| Case {
            header: case_header(typer, header, written.flags),
            value,
        })
        .collect();
    Enum {
        header: item_header(TypeKind::Plain, name, &written.header),
        width,
        separator: separator(typer, written),
        closed: written.closed,
        cases,
        columns: Vec::new(),
    }
}

fn case_header(typer: &mut Typer<'_, '_>, header: &ast::Header, is_flag: bool) -> Header {
    let text = &header.name.text;
    if is_flag && (text.trim() != text || text.contains([',', '|'])) {
        typer.error(
            header.name.span,
            "the name of a flag holds no `,` or `|`, and no space at either end",
        );
    }
    let rust_name = if is_flag {
        naming::flag_name
    } else {
        naming::variant_name
    };
    Header {
        name: text.as_str().into(),
        docs: header.docs.clone(),
        rust_name: rust_name(stated_name(header)),
        span: header.name.span,
    }
}

fn separator(typer: &mut Typer<'_, '_>, written: &ast::Enum) -> Option<Text> {
    let Some((separator, span)) = &written.separator else {
        return written.flags.then(|| ", ".into());
    };
    if !written.flags {
        typer.error(*span, "only `flags` have a separator");
    } else if !matches!(separator.trim_matches(' '), "," | "|") {
        typer.error(*span, "a separator is `,` or `|`, with any spaces");
    }
    written.flags.then(|| separator.as_str().into())
}

/// A case without a value is one more than the last, and such a flag is the next bit.
fn case_values(typer: &mut Typer<'_, '_>, written: &ast::Enum, width: u32) -> Vec<i64> {
    let mut values = Vec::new();
    let mut by_name = HashMap::new();
    let mut by_bits = HashMap::new();
    let mut next = Int::from(written.flags);
    for (header, stated) in &written.cases {
        let name = &header.name;
        let checkpoint = typer.checkpoint();
        let value = match stated {
            Some(stated) => case_value(typer, stated, &by_name),
            None => next.clone(),
        };
        let bits = value.wrap_unsigned(width);
        if !typer.is_clean_since(checkpoint) {
            // The value is not known, so it cannot be held against the others.
        } else if value != bits && value != value.wrap_signed(width) {
            let span = stated.as_ref().map_or(name.span, |stated| stated.span);
            typer.error(span, format!("{value} does not fit in `i{width}`"));
        } else if let Some(first) = by_bits.insert(bits.clone(), name)
            && !written.flags
            && first.text != name.text
        {
            let message = format!("`{}` has the same value as `{}`", name.text, first.text);
            typer.report(Diagnostic::new(name.span, message).related(first.span, "declared here"));
        }

        let following = match written.flags {
            true => Int::ONE
                .checked_shl(bits.bit_length())
                .map(|next_bit| next_bit.max(next)),
            false => value.checked_add(&Int::ONE),
        };
        next = following.expect("a literal is far below the limit on integers");
        values.push(value.wrap_signed(64).to_i64().expect("64 bits fit"));
        by_name.entry(name.text.as_str()).or_insert(value);
    }
    values
}

/// A number, or earlier flags joined by `|`.
fn case_value(typer: &mut Typer<'_, '_>, stated: &ast::Expr, earlier: &HashMap<&str, Int>) -> Int {
    match &stated.kind {
        ExprKind::Integer(value) => value.clone(),
        ExprKind::AnyOf(parts) => parts.iter().fold(Int::ZERO, |all, part| {
            all.or(&case_value(typer, part, earlier))
        }),
        ExprKind::Name(name) if let Some(value) = earlier.get(name.text.as_str()) => value.clone(),
        _ => {
            typer.expected("a number or an earlier case", stated);
            Int::ZERO
        }
    }
}
