//! Lowers rules, and registers hooks.

use opdef_tables::{Expr, Hook, HookIndex, HookKind, Rule};

use super::shape::Shape;
use super::{Checker, index};
use crate::ast::{self, DefinitionKind, Member};
use crate::leak::{leak, leak_slice, leak_text};

impl Checker<'_> {
    /// The rules of a definition, and the text of each.
    pub(super) fn rules(&mut self, shape: &Shape) -> (&'static [Rule], Vec<String>) {
        self.check_lets(shape);
        let hook_kind = match shape.kind {
            Some(DefinitionKind::Type) => HookKind::VerifyType,
            Some(DefinitionKind::Op) => HookKind::VerifyOp,
            // An annotation's hook is given its value.
            Some(DefinitionKind::Attribute) | None => HookKind::VerifyAttribute,
        };
        let rules = shape.members.iter().filter_map(|member| match member {
            Member::Rule {
                condition,
                message,
                warning,
            } => Some((
                self.requirement(condition, message.as_ref(), *warning),
                condition.to_string(),
            )),
            Member::Verify(name) => {
                Some((Rule::Hook(self.hook(name, hook_kind)), name.text.clone()))
            }
            _ => None,
        });
        let (rules, texts): (Vec<_>, _) = rules.unzip();
        (leak_slice(rules), texts)
    }

    pub(super) fn requirement(
        &mut self,
        condition: &ast::Expr,
        message: Option<&ast::Expr>,
        warning: bool,
    ) -> Rule {
        let message = match message.map(|message| self.text(message)) {
            Some(text @ (Expr::String(_) | Expr::Format(_))) => text,
            Some(other) => Expr::Format(leak([other])),
            None => Expr::String(leak_text(format!("must satisfy `{condition}`"))),
        };
        Rule::Require {
            condition: leak(self.any_expr(condition)),
            message: leak(message),
            warning,
        }
    }

    /// A `let` is written out where it is used, so one that is not used is checked here.
    pub(super) fn check_lets(&mut self, shape: &Shape) {
        for (name, (_, value)) in &shape.lets {
            self.in_place_of(name, |this| this.any_expr(value));
        }
    }

    pub(super) fn hook(&mut self, name: &ast::Name, kind: HookKind) -> HookIndex {
        if !name.text.is_empty() && !crate::naming::is_identifier(&name.text) {
            self.error(
                name.span,
                format!("`{}` cannot be the name of a Rust function", name.text),
            );
        }
        let known = self
            .hooks
            .iter()
            .position(|(hook, _)| hook.name == name.text && hook.kind == kind);
        index(known.unwrap_or_else(|| {
            self.hooks.push((
                Hook {
                    name: leak_text(name.text.as_str()),
                    kind,
                },
                name.span,
            ));
            self.limit_entries(self.hooks.len(), "hooks", name.span);
            self.hooks.len() - 1
        }))
    }
}
