//! Expands mixins.

use std::sync::Arc;

use opdef_tables::Text;

use super::Checker;
use super::frame::Frame;
use super::shape::Shape;
use super::substitute::Binding;
use crate::ast::{self, DefinitionKind, FieldKind, Member, Name};

/// The members of a definition, with those of its mixins in place.
#[derive(Default)]
pub(super) struct Expansion {
    pub members: Vec<Member>,
    /// Whether a mixin could not be expanded, so that any field may be missing.
    pub incomplete: bool,
    reached: Vec<Text>,
    open: Vec<Text>,
}

impl Checker<'_> {
    pub(super) fn expand(&mut self, members: &[Member]) -> Expansion {
        let mut expansion = Expansion::default();
        members
            .iter()
            .for_each(|member| self.add_member(member.clone(), &mut expansion));
        expansion
    }

    /// A mixin is checked where it is used. In one that nothing uses, this checks what does not depend on the user.
    pub(super) fn check_unused_mixins(&mut self) {
        for declared in self.unit.mixins.values() {
            let mixin = &declared.item;
            self.check_distinct("parameter", &mixin.parameters);
            if self.applied.contains(declared.full_name) {
                continue;
            }
            let unknown = ast::Expr {
                kind: ast::ExprKind::Error,
                span: declared.span,
            };
            let members = [Member::With(
                mixin.header.name.clone(),
                vec![unknown; mixin.parameters.len()],
            )];
            let mut expansion = self.in_frame(Frame::default(), |this| this.expand(&members));
            expansion.incomplete = true;
            let is_parametric = expansion.members.iter().any(|member| match member {
                Member::Field(field) => matches!(field.kind, FieldKind::Param(_)),
                _ => matches!(member, Member::Alias(_)),
            });
            let kind = if is_parametric {
                DefinitionKind::Type
            } else {
                DefinitionKind::Op
            };
            let mut shape = self.shape(Some(kind), declared.full_name, declared.span, expansion);
            self.outline_fields(&mut shape);
            self.check_loose_members(&Arc::new(shape));
        }
    }

    fn check_loose_members(&mut self, shape: &Arc<Shape>) {
        self.in_frame(
            Frame {
                this: Some(super::kind::Kind::Unknown),
                ..Frame::of(shape)
            },
            |this| {
                for slot in shape.fields.values() {
                    match slot.declaration.kind {
                        FieldKind::Attr { .. } | FieldKind::Param(_) => _ = this.attr_field(slot),
                        FieldKind::Operand(_) | FieldKind::Result { .. } => {
                            _ = this.type_pattern(&slot.declaration.constraint)
                        }
                        _ => {}
                    }
                }
                this.check_lets(shape);
                for member in &shape.members {
                    if let Member::Rule {
                        condition,
                        message,
                        warning,
                    } = member
                    {
                        this.requirement(condition, message.as_ref(), *warning);
                    }
                }
            },
        );
    }

    fn add_member(&mut self, member: Member, expansion: &mut Expansion) {
        match member {
            Member::With(name, arguments) => {
                let expanded =
                    self.nested(name.span, |this| this.apply(&name, &arguments, expansion));
                expansion.incomplete |= expanded != Some(true);
            }
            _ => expansion.members.push(member),
        }
    }

    /// Whether the mixin could be expanded.
    fn apply(&mut self, name: &Name, arguments: &[ast::Expr], expansion: &mut Expansion) -> bool {
        let Some(declared) = self.find(name, |unit| &unit.mixins) else {
            self.unknown("mixin", name, self.names_in(name.span, |unit| &unit.mixins));
            return false;
        };
        let mixin = &declared.item;
        let count = declared.item.parameters.len();
        self.applied.insert(declared.full_name);
        if expansion.open.contains(&declared.full_name) {
            self.error(
                name.span,
                format!("the mixin `{}` contains itself", name.text),
            );
            return false;
        }
        if !self.check_arity(name, count..=count, arguments.len()) {
            return false;
        }
        if count == 0 {
            if expansion.reached.contains(&declared.full_name) {
                return true;
            }
            expansion.reached.push(declared.full_name);
        }
        let bindings: Vec<_> = mixin
            .parameters
            .iter()
            .zip(arguments)
            .map(|(name, value)| Binding::to_expr(name, value))
            .collect();
        expansion.open.push(declared.full_name);
        for member in &mixin.members {
            if !self.spend(1, name.span) {
                break;
            }
            let mut member = member.clone();
            self.substitute_member(&mut member, &bindings);
            self.add_member(member, expansion);
        }
        expansion.open.pop();
        true
    }
}
