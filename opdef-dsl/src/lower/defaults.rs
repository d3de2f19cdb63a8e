//! Has the runtime make each default, and hold it against its constraint.
//!
//! A default is so judged by the evaluator that will verify the ops which store it.

use opdef_ir::__private::DefaultFault;
use opdef_ir::{Context, Ir};
use opdef_tables::BinaryOp;

use super::expr::Lowering;
use super::intern::intern;
use super::runtime_dialect;
use crate::Diagnostic;
use crate::check::WrittenDefault;
use crate::model::{self, AttrField, Expr, ExprKind, Pattern, Reads};

/// `dialect` and its dependencies must have no mistakes.
pub(crate) fn test_defaults(
    dialect: &model::Dialect,
    defaults: &[WrittenDefault],
) -> Vec<Diagnostic> {
    let doubtful = Vec::from_iter(defaults.iter().filter(|default| may_fail(&default.field)));
    let Some(first) = doubtful.first() else {
        return Vec::new();
    };
    let dialects = dialect.with_dependencies().into_iter().map(runtime_dialect);
    let ir = match Context::builder().dialects(dialects).build() {
        Ok(context) => Ir::new(&context),
        Err(error) => {
            return vec![Diagnostic::new(
                first.span,
                format!("cannot test this default: {error}"),
            )];
        }
    };

    let lowering = Lowering::new(dialect);
    let mut steps = STEPS_FOR_DIALECT;
    let mut diagnostics = Vec::new();
    for WrittenDefault { field, span } in doubtful {
        let alone = AttrField {
            pattern: part_without_fields(&field.pattern),
            ..field.clone()
        };
        let text = field.default.as_ref().map_or("", |default| &default.text);
        let message = match ir.test_default(intern(lowering.attr_field(&alone)), &mut steps) {
            Ok(()) => continue,
            Err(DefaultFault::CannotBeMade(reason)) => {
                format!("the default `{text}` cannot be made: {reason}")
            }
            Err(DefaultFault::BreaksConstraint) => {
                format!("the default `{text}` is not `{}`", field.text)
            }
        };
        diagnostics.push(Diagnostic::new(*span, message));
    }
    diagnostics
}

/// How much is evaluated for all the defaults of a dialect. A function may recur without end, and
/// what is not decided by then is left to the verifier.
const STEPS_FOR_DIALECT: usize = 1_000_000;

/// Whether there is more to ask of the default than its sort, which it is known to have.
fn may_fail(field: &AttrField) -> bool {
    let is_made = |part: &Expr| {
        matches!(
            part.kind,
            ExprKind::Type(..) | ExprKind::Attribute(..) | ExprKind::Builtin(..)
        )
    };
    field.pattern != Pattern::Any
        || field
            .default
            .iter()
            .flat_map(|default| default.value.descendants())
            .any(is_made)
}

/// As much of a constraint as can be tested without an op.
fn part_without_fields(pattern: &Pattern) -> Pattern {
    match pattern {
        _ if Reads::of_pattern(pattern).is_empty() => pattern.clone(),
        Pattern::AllOf(parts) => Pattern::all_of(parts.iter().map(part_without_fields)),
        Pattern::Each(entry) => Pattern::Each(part_without_fields(entry).into()),
        Pattern::Where(condition)
            if let ExprKind::Binary(BinaryOp::And, left, right) = &condition.kind =>
        {
            Pattern::all_of(
                [left, right].map(|side| part_without_fields(&Pattern::Where(side.clone()))),
            )
        }
        _ => Pattern::Any,
    }
}
