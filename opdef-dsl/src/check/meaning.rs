//! Checks `means`, `poison if` and `undefined if`.

use opdef_tables::{Builtin, Class, Field, HookKind, Kinds};

use super::{Outline, Typer, table_index};
use crate::Diagnostic;
use crate::model::{Classes, Expr, ExprKind, ExprType, Formula, Hazard, Meaning};
use crate::syntax::ast::{self, Member};

pub(super) fn check_meaning(typer: &mut Typer<'_, '_>, outline: &Outline) -> Option<Meaning> {
    let parts = Vec::from_iter(written_parts(outline));
    let first = parts.first()?;
    let hook = parts.iter().find_map(|part| match part {
        ast::Meaning::Hook(name) => Some(name),
        _ => None,
    });
    if let Some(name) = hook {
        if parts.len() > 1 {
            typer.error(
                name.span,
                "a hook is the whole meaning of its op, and this op states more",
            );
        }
        return Some(Meaning::Hook(typer.session.hook(name, HookKind::Meaning)));
    }

    let has_control_flow = outline
        .fields()
        .any(|field| matches!(field.field, Field::Region(_) | Field::Successor(_)));
    if has_control_flow {
        let message = "an expression cannot say what an op with regions or successors does";
        typer.report(Diagnostic::new(first.span(), message).help("write `means hook name;`"));
    }
    let mut formula = Formula::default();
    for part in &parts {
        match part {
            ast::Meaning::Poison(condition) => {
                formula
                    .poison
                    .push(hazard(typer, outline, condition, Results::Known))
            }
            ast::Meaning::Undefined(condition) => {
                formula
                    .undefined
                    .push(hazard(typer, outline, condition, Results::Unknown))
            }
            ast::Meaning::Result(..) | ast::Meaning::Hook(_) => {}
        }
    }
    let is_always_poison = formula
        .poison
        .iter()
        .any(|hazard| hazard.condition.kind == ExprKind::Bool(true));
    formula.results = results(typer, outline, &parts, is_always_poison);
    formula.tolerates_poison = operands_tested_for_poison(outline, &formula);
    Some(Meaning::Formula(formula))
}

/// Runs `work` where a `let` may speak of what the operands hold, if the op has a meaning.
pub(super) fn with_meaning_in_scope(
    typer: &mut Typer<'_, '_>,
    outline: &Outline,
    work: impl FnOnce(&mut Typer<'_, '_>),
) {
    match written_parts(outline).next() {
        Some(_) => typer.under_item_locals(locals(outline, Results::Known), work),
        None => work(typer),
    }
}

/// The type of a value together with what it holds when the program runs.
pub(super) fn with_content(value: &ExprType) -> ExprType {
    if let Some(entry) = &value.entry {
        return with_content(entry).list();
    }
    let by_class = [
        (Classes::of(Class::Integer), Kinds::INTEGER.or(Kinds::BOOL)),
        (
            Classes::of_scalar(opdef_tables::Scalar::Index),
            Kinds::INTEGER,
        ),
        (Classes::of(Class::Float), Kinds::FLOAT),
        (Classes::of(Class::Complex), Kinds::LIST),
        (
            Classes::of(Class::Shaped),
            Kinds::NUMBER.or(Kinds::BOOL).or(Kinds::LIST),
        ),
        (Classes::DIALECT, Kinds::STORED),
    ];
    let mut kinds = Kinds::VALUE;
    for (classes, held) in by_class {
        if value.classes.intersects(classes) {
            kinds = kinds.or(held);
        }
    }
    ExprType {
        classes: value.classes,
        ..ExprType::of(kinds)
    }
}

/// What a meaning may give for a result field of this type.
fn kinds_that_make(result: &ExprType) -> Kinds {
    if let Some(entry) = &result.entry {
        return kinds_that_make(entry).or(Kinds::LIST);
    }
    let integer = Kinds::INTEGER.or(Kinds::BOOL);
    let number = integer.or(Kinds::FLOAT);
    let by_class = [
        (Classes::of(Class::Integer), integer),
        (Classes::of_scalar(opdef_tables::Scalar::Index), integer),
        (Classes::of(Class::Float), number),
        (Classes::of(Class::Complex), Kinds::LIST),
        (Classes::of(Class::Shaped), number.or(Kinds::LIST)),
        (Classes::DIALECT, Kinds::STORED),
    ];
    by_class
        .into_iter()
        .filter(|(classes, _)| result.classes.intersects(*classes))
        .map(|(_, kinds)| kinds.or(Kinds::ATTRIBUTE))
        .reduce(Kinds::or)
        .unwrap_or(Kinds::STORED)
}

/// Whether an expression sees what the results hold, or only their types.
#[derive(Clone, Copy, PartialEq)]
enum Results {
    Known,
    Unknown,
}

fn written_parts(outline: &Outline) -> impl Iterator<Item = &ast::Meaning> {
    outline
        .members
        .others
        .iter()
        .filter_map(|member| match member {
            Member::Meaning(part) => Some(part),
            _ => None,
        })
}

fn locals(outline: &Outline, results: Results) -> Vec<(String, ExprType)> {
    let mut operands = Vec::new();
    let mut later = Vec::new();
    for field in outline.fields() {
        let name = field.name().text.clone();
        let ty = &field.holds.ty;
        match field.field {
            Field::Operand(_) => operands.push((name, with_content(ty))),
            Field::Result(_) if results == Results::Known => later.push((name, with_content(ty))),
            Field::Result(_) => later.push((name, ty.clone())),
            _ => {}
        }
    }
    [operands, later].concat()
}

fn hazard(
    typer: &mut Typer<'_, '_>,
    outline: &Outline,
    written: &ast::Expr,
    results: Results,
) -> Hazard {
    let condition =
        typer.under_item_locals(locals(outline, results), |typer| typer.condition(written));
    // The results are the innermost locals.
    let result_count = count_fields(outline, |field| matches!(field, Field::Result(_)));
    let mut reads_results = false;
    condition.visit_free_locals(&mut |index, user| {
        reads_results |=
            index < result_count && !matches!(user, Some(Builtin::Type | Builtin::BitWidth));
    });
    Hazard {
        condition,
        reads_results,
        text: written.to_string(),
    }
}

fn results(
    typer: &mut Typer<'_, '_>,
    outline: &Outline,
    parts: &[&ast::Meaning],
    is_always_poison: bool,
) -> Vec<(Expr, String)> {
    let fields = Vec::from_iter(
        outline
            .fields()
            .filter(|field| matches!(field.field, Field::Result(_))),
    );
    let names = Vec::from_iter(fields.iter().map(|field| field.name().text.clone()));
    let mut values: Vec<Option<(Expr, String)>> = vec![None; fields.len()];
    let checkpoint = typer.checkpoint();
    for part in parts {
        let ast::Meaning::Result(name, written) = part else {
            continue;
        };
        let value = typer.under_item_locals(locals(outline, Results::Unknown), |typer| {
            typer
                .hook_call(written)
                .unwrap_or_else(|| typer.any_expr(written))
        });
        let Some(position) = names.iter().position(|known| *known == name.text) else {
            typer.unknown("result", name, &names);
            continue;
        };
        typer.names().refer(name, fields[position].name().span);
        let suitable = kinds_that_make(&fields[position].holds.ty);
        if !value.ty.is_absent() && !value.ty.may_be(Kinds::STORED) {
            typer.error(
                written.span,
                format!("`{written}` is {}, which a result cannot hold", value.ty),
            );
        } else if !value.ty.is_absent() && !value.ty.may_be(suitable) {
            typer.error(
                written.span,
                format!("`{written}` is {}, which `{name}` cannot hold", value.ty),
            );
        }
        if values[position]
            .replace((value, written.to_string()))
            .is_some()
        {
            typer.error(name.span, format!("`{name}` already has a meaning"));
        }
        if !outline
            .members
            .others
            .iter()
            .any(|member| matches!(member, Member::Effects(..)))
        {
            let message = "an op whose meaning is an expression must state its effects";
            typer.report(Diagnostic::new(name.span, message).help("add `effects none;`"));
        }
    }
    let missing = values.iter().position(Option::is_none);
    let needs_none = is_always_poison && values.iter().all(Option::is_none);
    if let Some(position) = missing
        && !needs_none
        && typer.is_clean_since(checkpoint)
    {
        let name = &names[position];
        let message = format!("the meaning does not say what `{name}` is");
        typer.report(
            Diagnostic::new(parts[0].span(), message).help(format!("add `means {name} = ...;`")),
        );
    }
    values.into_iter().flatten().collect()
}

/// An operand that the meaning gives to `is_poison` does not make the results poison by itself.
fn operands_tested_for_poison(outline: &Outline, formula: &Formula) -> Vec<u16> {
    let operand_count = count_fields(outline, |field| matches!(field, Field::Operand(_)));
    let local_count =
        operand_count + count_fields(outline, |field| matches!(field, Field::Result(_)));
    let results = formula.results.iter().map(|(value, _)| value);
    let mut operands = Vec::new();
    for expr in results.chain(formula.poison.iter().map(|hazard| &hazard.condition)) {
        expr.visit_free_locals(&mut |index, user| {
            let position = local_count - 1 - index;
            if user == Some(Builtin::IsPoison) && position < operand_count {
                operands.push(table_index(position));
            }
        });
    }
    operands.sort_unstable();
    operands.dedup();
    operands
}

fn count_fields(outline: &Outline, is_counted: fn(Field) -> bool) -> usize {
    outline
        .fields()
        .filter(|field| is_counted(field.field))
        .count()
}
