//! Lowers calls, and expressions that make a type or an attribute.

use std::sync::Arc;

use opdef_tables::{Builtin, Expr, Field, Text};

use super::expr::SPOILT;
use super::kind::Kind;
use super::shape::Shape;
use super::{Checker, index};
use crate::Diagnostic;
use crate::ast::{self, DefinitionKind, Name, Sigil};
use crate::leak::leak_slice;
use crate::unit::Named;

pub(super) type Arguments = [(Option<Name>, ast::Expr)];

impl Checker<'_> {
    /// A dialect's function hides a builtin one, so that new builtins break nothing.
    pub(super) fn call(&mut self, name: &Name, arguments: &[ast::Expr]) -> (Expr, Kind) {
        let builtin = Builtin::ALL.iter().find(|builtin| builtin.1 == name.text);
        match (self.find_item(name), builtin) {
            (Some(declared), _) => match &declared.item {
                Named::Function(function) => {
                    let count = function.parameters.len();
                    self.check_arity(name, count..=count, arguments.len());
                    let arguments =
                        leak_slice(arguments.iter().map(|argument| self.any_expr(argument)));
                    return (Expr::Call(declared.full_name, arguments), Kind::Unknown);
                }
                other => self.error(
                    name.span,
                    format!("`{}` is {}, not a function", name.text, other.description()),
                ),
            },
            (None, Some((builtin, _, takes))) => {
                if self.check_arity(name, takes.clone(), arguments.len()) {
                    return self.builtin(*builtin, arguments);
                }
            }
            (None, None) => {
                let mut candidates = self.names_in(name.span, |unit| &unit.items);
                candidates.extend(Builtin::ALL.iter().map(|builtin| builtin.1.to_owned()));
                self.unknown("function", name, candidates);
            }
        }
        SPOILT
    }

    fn builtin(&mut self, builtin: Builtin, arguments: &[ast::Expr]) -> (Expr, Kind) {
        use Builtin::*;
        let mut lowered = Vec::new();
        let mut first = Kind::Unknown;
        for (position, argument) in arguments.iter().enumerate() {
            let expected = match (builtin, position) {
                (Has, 1) => &first,
                (WithElement | VectorOf, 1) | (ComplexOf, _) => &Kind::TYPE,
                _ => &Kind::Unknown,
            };
            let (argument, kind) = self.expr(argument, expected);
            lowered.push(argument);
            if position == 0 {
                first = kind;
            }
        }
        let value = || Kind::Value(Box::new(Kind::TYPE));
        let kind = match builtin {
            Type => first.type_of(),
            Len | Count | Sum | Product => Kind::Integer,
            Present | All | Any | Distinct | Same | PowerOfTwo | Has | StartsWith | Contains => {
                Kind::Bool
            }
            WithElement | IntegerOf | ComplexOf | VectorOf | FunctionOf => Kind::TYPE,
            Name => Kind::String,
            Range => Kind::Integer.list(),
            Keys => Kind::String.list(),
            Flatten => first.entry().entry().list(),
            Parent | Previous | Next | Terminator | DefiningOp | Lookup => Kind::Op(None),
            Ancestors | Ops | NestedOps | Terminators | Users => Kind::Op(None).list(),
            Operands | Results | Arguments => value().list(),
            _ => Kind::Unknown,
        };
        match (builtin, &lowered[..]) {
            (
                Type,
                [
                    Expr::Field(
                        field @ (Field::Operand(_) | Field::Result(_) | Field::Argument(_)),
                    ),
                ],
            ) => (Expr::TypeOf(*field), kind),
            _ => (Expr::Builtin(builtin, leak_slice(lowered)), kind),
        }
    }

    pub(super) fn make(
        &mut self,
        sigil: Sigil,
        name: &Name,
        arguments: &Arguments,
    ) -> (Expr, Kind) {
        if sigil == Sigil::None {
            if let ("complex", [(None, element)]) = (name.text.as_str(), arguments) {
                return self.builtin(Builtin::ComplexOf, std::slice::from_ref(element));
            }
            let kind = ast::ExprKind::Instance {
                sigil,
                name: name.clone(),
                arguments: arguments.to_vec(),
            };
            return self.misplaced_constraint(&ast::Expr {
                kind,
                span: name.span,
            });
        }
        let Some((full_name, shape)) = self.parametric_named(sigil, name) else {
            return SPOILT;
        };
        let Some(shape) = shape else { return SPOILT };
        let mistakes = self.mistakes;
        let given = self.match_parameters(&shape, "parameter", name, arguments);
        let mut required = shape
            .fields
            .values()
            .enumerate()
            .filter(|(_, slot)| slot.is_required());
        if let Some((_, slot)) =
            required.find(|(position, _)| given.iter().all(|given| given.0 != *position))
            && self.mistakes == mistakes
        {
            let message = format!(
                "`{sigil}{full_name}` cannot be made without its `{}`",
                slot.name().text
            );
            self.report(
                Diagnostic::new(name.span, message).help("to test for any of its kind, use `is`"),
            );
        }
        let values = given
            .into_iter()
            .map(|(at, value)| (index(at), self.value_of_sort(value, shape.fields[at].sort)));
        let values = leak_slice(values);
        let made = if sigil == Sigil::Type {
            Expr::Type(full_name, values)
        } else {
            Expr::Attribute(full_name, values)
        };
        (made, shape.kind_of_self())
    }

    /// The full name of a type or an attribute, and its shape unless that is still being outlined.
    pub(super) fn parametric_named(
        &mut self,
        sigil: Sigil,
        name: &Name,
    ) -> Option<(Text, Option<Arc<Shape>>)> {
        let kind = if sigil == Sigil::Type {
            DefinitionKind::Type
        } else {
            DefinitionKind::Attribute
        };
        let full_name = self.definition(kind, name)?;
        Some((
            full_name,
            self.known.shapes.get(&(kind, full_name)).cloned(),
        ))
    }

    /// Each argument with the position of its parameter, in the order of the parameters.
    pub(super) fn match_parameters<'e>(
        &mut self,
        shape: &Shape,
        noun: &str,
        name: &Name,
        arguments: &'e Arguments,
    ) -> Vec<(usize, &'e ast::Expr)> {
        let mut given: Vec<(usize, &ast::Expr)> = Vec::new();
        for (position, (label, value)) in arguments.iter().enumerate() {
            let found = match label {
                Some(label) => shape.fields.get_index_of(&label.text),
                None => (position < shape.fields.len()).then_some(position),
            };
            match (found, label) {
                (Some(found), _) if given.iter().all(|given| given.0 != found) => {
                    given.push((found, value))
                }
                (Some(found), _) => {
                    self.error(
                        value.span,
                        format!("`{}` is given twice", shape.fields[found].name().text),
                    );
                }
                (None, _) if shape.spoilt => self.spoil(),
                (None, None) => _ = self.check_arity(name, 0..=shape.fields.len(), arguments.len()),
                (None, Some(label)) => self.report(
                    Diagnostic::new(
                        label.span,
                        format!("`{}` has no {noun} `{}`", shape.name, label.text),
                    )
                    .suggest(&label.text, shape.fields.keys()),
                ),
            }
        }
        given.sort_by_key(|given| given.0);
        given
    }
}
