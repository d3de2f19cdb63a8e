//! Carries a case of one enum over to another, by its name. Two dialects seldom number their flags
//! alike.

use opdef_tables::{BinaryOp, Builtin};

use crate::Diagnostic;
use crate::check::Typer;
use crate::check::outline::FieldType;
use crate::check::typer::builtin_expr;
use crate::model::{Enum, Expr, ExprKind, ExprType};
use crate::syntax::ast::{self, ExprKind as Written};

/// The value of `field`, if `written` is a name that holds a case of another enum than the field's.
pub(super) fn translate(
    typer: &mut Typer<'_, '_>,
    written: &ast::Expr,
    field: &FieldType,
) -> Option<Expr> {
    let Written::Name(name) = &written.kind else {
        return None;
    };
    let span = written.span;
    let value = typer.local_at(typer.local_position(&name.text)?, span);
    let from = typer.env.enum_of(&value.ty)?;
    let to = typer.env.enum_of(&field.ty)?;
    let are_flags = from.separator.is_some();
    if from.header.name == to.header.name || are_flags != to.separator.is_some() {
        return None;
    }

    let integer = |number: i64| Expr::new(ExprKind::Int(number.into()), ExprType::INTEGER, span);
    let choice = |arms: [Expr; 3]| Expr::new(ExprKind::If(arms.into()), ExprType::INTEGER, span);
    let mut translated = if are_flags {
        integer(0)
    } else {
        Expr::absent(span)
    };
    for case in &from.cases {
        // A case of flags that has no bit or several follows from the others.
        if are_flags && !from.bits(case.value).is_power_of_two() {
            continue;
        }
        let Some(namesake) = to.case(&case.header.name) else {
            typer.report(missing(written, &case.header.name, to));
            return Some(Expr::error(span));
        };
        translated = if are_flags {
            let is_set = builtin_expr(Builtin::Has, vec![value.clone(), integer(case.value)], span);
            let bit = choice([is_set, integer(namesake.value), integer(0)]);
            let kind = ExprKind::Binary(BinaryOp::BitOr, translated.into(), bit.into());
            Expr::new(kind, ExprType::INTEGER, span)
        } else {
            let kind = ExprKind::Binary(
                BinaryOp::Equal,
                value.clone().into(),
                integer(case.value).into(),
            );
            choice([
                Expr::new(kind, ExprType::BOOL, span),
                integer(namesake.value),
                translated,
            ])
        };
    }
    Some(translated)
}

fn missing(written: &ast::Expr, case: &str, to: &Enum) -> Diagnostic {
    let message = format!(
        "`{written}` may be `{case}`, and `{}` has no case of that name",
        to.header.name
    );
    Diagnostic::new(written.span, message).help("compute the case with `if`, or with a function")
}
