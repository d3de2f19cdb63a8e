//! Checks `require`, `expect` and `verify`.

use opdef_tables::HookKind;

use super::meaning::with_meaning_in_scope;
use super::{Outline, Typer};
use crate::model::{DefinitionKind, Expr, ExprKind, ExprType, Rule};
use crate::syntax::ast::{self, Member};

/// The rules of an item, in order.
pub(super) fn check_rules(typer: &mut Typer<'_, '_>, outline: &Outline) -> Vec<Rule> {
    with_meaning_in_scope(typer, outline, |typer| typer.check_lets());
    let hook_kind = match outline.kind {
        Some(DefinitionKind::Op) => HookKind::VerifyOp,
        Some(DefinitionKind::Type) => HookKind::VerifyType,
        // The hook of an annotation or an entry is given its value.
        Some(DefinitionKind::Attribute) | None => HookKind::VerifyAttribute,
    };
    let rule = |member: &Member| match member {
        Member::Rule {
            condition,
            message,
            warning,
        } => Some(requirement(typer, condition, message.as_ref(), *warning)),
        Member::Verify(name) => Some(Rule::Hook(typer.session.hook(name, hook_kind))),
        _ => None,
    };
    outline.members.others.iter().filter_map(rule).collect()
}

/// Checks the rules of a mixin that nothing uses, whose hooks the dialect need not have.
pub(super) fn check_requirements(typer: &mut Typer<'_, '_>, outline: &Outline) {
    with_meaning_in_scope(typer, outline, |typer| typer.check_lets());
    for member in &outline.members.others {
        if let Member::Rule {
            condition,
            message,
            warning,
        } = member
        {
            requirement(typer, condition, message.as_ref(), *warning);
        }
    }
}

fn requirement(
    typer: &mut Typer<'_, '_>,
    condition: &ast::Expr,
    message: Option<&ast::Expr>,
    warning: bool,
) -> Rule {
    let text = condition.to_string();
    // A message is evaluated only if the rule fails.
    let message = match message.map(|message| typer.guarded(|typer| typer.text(message))) {
        Some(Expr {
            kind: kind @ (ExprKind::String(_) | ExprKind::Format(_)),
            ..
        }) => kind,
        Some(other) => ExprKind::Format([other].into()),
        None => ExprKind::String(format!("must satisfy `{text}`").into()),
    };
    Rule::Require {
        condition: typer.condition(condition),
        message: Expr::new(message, ExprType::STRING, condition.span),
        warning,
        text,
    }
}
