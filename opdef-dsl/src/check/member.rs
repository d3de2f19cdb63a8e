//! Lowers `x.member`.

use opdef_tables::{BUILTIN_MEMBERS, Expr};

use super::Checker;
use super::expr::SPOILT;
use super::kind::Kind;
use super::resolve::BUILTIN_OP_FIELDS;
use crate::Diagnostic;
use crate::ast::{self, Name};
use crate::leak::{leak, leak_text};

impl Checker<'_> {
    pub(super) fn member(&mut self, base: &ast::Expr, member: &Name) -> (Expr, Kind) {
        let mistakes = self.mistakes;
        let (lowered, kind) = self.expr(base, &Kind::Unknown);
        let name = member.text.as_str();
        let access = Expr::Member(leak(lowered), leak_text(name));
        let shape = kind
            .definition()
            .and_then(|key| self.known.shapes.get(&key))
            .cloned();
        if let Some(slot) = shape.as_ref().and_then(|shape| shape.fields.get(name)) {
            return (
                if lowered == Expr::This {
                    Expr::Field(slot.field)
                } else {
                    access
                },
                slot.kind.clone(),
            );
        }
        let interfaces = self.known.interfaces.values();
        let interfaces = interfaces.filter(|interface| {
            shape
                .as_ref()
                .is_none_or(|shape| shape.kind == Some(interface.target))
        });
        let mut candidates: Vec<&str> = interfaces
            .flat_map(|each| each.members.keys())
            .map(String::as_str)
            .collect();
        let diagnostic = match (&shape, &kind) {
            (_, Kind::Value(_)) => Diagnostic::new(member.span, "a value has no members")
                .help(format!("its type may have: `type({base}).{name}`")),
            (_, Kind::List(_) | Kind::Bool | Kind::Integer | Kind::Float | Kind::String) => {
                Diagnostic::new(
                    member.span,
                    format!("`{base}` is {}, which has no members", kind.description()),
                )
            }
            (Some(_), _) if candidates.contains(&name) => return (access, Kind::Unknown),
            (Some(shape), _) if shape.may_declare(name) => return self.spoilt(),
            (Some(shape), _) => {
                candidates.extend(shape.fields.keys().map(String::as_str));
                Diagnostic::new(
                    member.span,
                    format!("`{}` has no member `{name}`", shape.name),
                )
                .suggest(name, candidates)
            }
            (None, _) => {
                let builtin = BUILTIN_MEMBERS.into_iter().chain(BUILTIN_OP_FIELDS);
                if builtin.clone().any(|builtin| builtin == name) {
                    return (access, Kind::Unknown);
                }
                if let Some(kind) = self.known.members.get(name) {
                    // Another dialect may have a member of this name, so this only helps to resolve enum cases.
                    return (access, self.enum_of(kind).map_or(Kind::Unknown, Kind::Enum));
                }
                if self.mistakes != mistakes || self.may_lack_member(member) {
                    return self.spoilt();
                }
                let candidates = builtin.chain(self.known.members.keys().map(String::as_str));
                Diagnostic::new(member.span, format!("nothing has a member `{name}`"))
                    .suggest(name, candidates)
            }
        };
        self.report(diagnostic);
        SPOILT
    }

    /// Whether an earlier mistake may have hidden the definition that has this member.
    fn may_lack_member(&self, member: &Name) -> bool {
        let home = self.unit_of(member.span);
        self.visible_units(member.span).count() <= home.uses.len()
            || self.units.iter().any(|unit| unit.may_declare(&member.text))
            || self
                .known
                .shapes
                .values()
                .any(|shape| shape.may_declare(&member.text))
    }
}
