//! Lowers operands, results, attributes and successors.

use opdef_tables::{Arity, AttrField, Derived, Expr, Field, Group, Scalar, Sort, Successor};

use super::Checker;
use super::cycles::cycles;
use super::defaults::WrittenDefault;
use super::rewrite::reads;
use super::shape::{Shape, Slot};
use super::value::with_number_types;
use crate::Diagnostic;
use crate::ast::{self, FieldKind, Name};
use crate::leak::{leak, leak_text};

impl Checker<'_> {
    /// An operand, a result or an argument. A result's `inferred` is its usual type, if it states one.
    pub(super) fn group(&mut self, shape: &Shape, slot: &Slot) -> Group {
        let declaration = &slot.declaration;
        let (sizes, usual) = match &declaration.kind {
            FieldKind::Operand(sizes) => (sizes.as_ref(), None),
            FieldKind::Result { sizes, usual } => (sizes.as_ref(), usual.as_ref()),
            _ => (None, None),
        };
        let pattern = self.type_pattern(&declaration.constraint);
        if self.only_match(&pattern) == Some(Expr::TypeOf(slot.field)) {
            self.error(
                declaration.constraint.span,
                format!("the type of `{}` is defined by itself", slot.name().text),
            );
        }
        Group {
            name: leak_text(slot.name().text.as_str()),
            arity: self.arity(shape, slot, sizes),
            pattern: leak(pattern),
            text: leak_text(declaration.constraint.to_string()),
            inferred: usual.map(|usual| leak(self.type_expr(usual))),
        }
    }

    /// An attribute or a parameter.
    pub(super) fn attr_field(&mut self, slot: &Slot) -> AttrField {
        let declaration = &slot.declaration;
        self.refuse_list(slot);
        let mistakes = self.mistakes;
        let (sort, pattern) = self.sort(&declaration.constraint);
        let default = slot
            .default()
            .filter(|_| self.mistakes == mistakes)
            .map(|default| {
                if sort == Sort::Unit {
                    self.error(default.span, "a `unit` has no default: it is there or not");
                }
                let value = self.default_value(default, sort);
                let typed = with_number_types(value, &pattern).unwrap_or_else(|| {
                    self.error(
                        default.span,
                        format!(
                            "the default `{default}` is not `{}`",
                            declaration.constraint
                        ),
                    );
                    value
                });
                if self.mistakes == mistakes && !self.outlining {
                    let constraint = declaration.constraint.to_string();
                    self.defaults.push(WrittenDefault {
                        value: typed,
                        sort,
                        pattern,
                        constraint,
                        written: default.clone(),
                    });
                }
                leak(typed)
            });
        AttrField {
            name: leak_text(slot.name().text.as_str()),
            sort,
            pattern: leak(pattern),
            text: leak_text(declaration.constraint.to_string()),
            optional: declaration.arity == ast::Arity::Optional || sort == Sort::Unit,
            default,
            in_dictionary: matches!(
                declaration.kind,
                FieldKind::Attr {
                    in_dictionary: true,
                    ..
                }
            ),
        }
    }

    pub(super) fn derived(&mut self, slot: &Slot, value: &ast::Expr) -> Derived {
        self.refuse_list(slot);
        let (sort, _) = self.sort(&slot.declaration.constraint);
        Derived {
            name: leak_text(slot.name().text.as_str()),
            sort,
            value: self.value_of_sort(value, sort),
        }
    }

    pub(super) fn refuse_recursive_derived(&mut self, shape: &Shape, derived: &[Derived]) {
        let others = |each: &Derived| {
            let position = |leaf| {
                if let Expr::Field(Field::Derived(position)) = leaf {
                    Some(usize::from(position))
                } else {
                    None
                }
            };
            reads(&each.value)
                .into_iter()
                .filter_map(position)
                .collect()
        };
        for position in cycles(&derived.iter().map(others).collect::<Vec<_>>()) {
            let name = derived[position].name;
            self.error(
                shape.fields[name].name().span,
                format!("`{name}` is defined by itself"),
            );
        }
    }

    pub(super) fn successor(
        &mut self,
        shape: &Shape,
        slot: &Slot,
        passed: Option<&Name>,
    ) -> Successor {
        let list = self.is_last_list(shape, slot, "successor");
        let operands = passed.and_then(|name| {
            let operand = self.field_named(shape, name, "an operand", |field| {
                matches!(field, Field::Operand(_))
            })?;
            if list != (operand.declaration.arity == ast::Arity::Nested) {
                let message = match list {
                    true => {
                        "a list of successors takes a list of lists of operands, declared with `**`"
                    }
                    false => "one successor cannot take a list of lists of operands",
                };
                self.report(
                    Diagnostic::new(name.span, message)
                        .related(operand.name().span, "declared here"),
                );
            }
            Some(position(operand.field))
        });
        Successor {
            name: leak_text(slot.name().text.as_str()),
            list,
            operands,
        }
    }

    /// Whether a region or a successor is a list, which only the last of its kind may be.
    pub(super) fn is_last_list(&mut self, shape: &Shape, slot: &Slot, what: &str) -> bool {
        let same_kind = |other: &&Slot| {
            std::mem::discriminant(&other.field) == std::mem::discriminant(&slot.field)
        };
        let is_last = shape
            .fields
            .values()
            .rfind(same_kind)
            .is_some_and(|last| last.field == slot.field);
        match slot.declaration.arity {
            ast::Arity::One => {}
            ast::Arity::List if is_last => {}
            ast::Arity::List => self.error(
                slot.name().span,
                format!("only the last {what} may be a list"),
            ),
            _ => self.error(slot.name().span, format!("a {what} has no suffix but `*`")),
        }
        slot.declaration.arity == ast::Arity::List
    }

    /// The field of this name, which must be `what`.
    pub(super) fn field_named<'s>(
        &mut self,
        shape: &'s Shape,
        name: &Name,
        what: &str,
        suits: impl Fn(Field) -> bool,
    ) -> Option<&'s Slot> {
        match shape.fields.get(&name.text) {
            Some(slot) if suits(slot.field) => return Some(slot),
            Some(slot) => self.report(
                Diagnostic::new(name.span, format!("`{}` is not {what}", name.text))
                    .related(slot.name().span, "declared here"),
            ),
            None => {
                let candidates = shape.fields.iter().filter(|(_, slot)| suits(slot.field));
                self.unknown(
                    "field",
                    name,
                    candidates.map(|(name, _)| name.clone()).collect(),
                );
            }
        }
        None
    }

    fn arity(&mut self, shape: &Shape, slot: &Slot, sizes: Option<&Name>) -> Arity {
        let span = slot.name().span;
        match (slot.declaration.arity, sizes) {
            (ast::Arity::One, None) => return Arity::One,
            (ast::Arity::Optional, None) => return Arity::Optional,
            (ast::Arity::List, None) => {}
            (ast::Arity::Nested, _) if !matches!(slot.field, Field::Operand(_)) => {
                self.error(span, "only operands can be a list of lists");
            }
            (ast::Arity::Nested, Some(sizes)) => {
                return self
                    .sizes(shape, slot, sizes)
                    .map_or(Arity::List, Arity::Nested);
            }
            (ast::Arity::Nested, None) => self.error(
                span,
                "a list of lists needs `by` and the attribute that holds its sizes",
            ),
            (_, Some(sizes)) => self.error(
                sizes.span,
                "only a list of lists, declared with `**`, has sizes",
            ),
        }
        Arity::List
    }

    fn sizes(&mut self, shape: &Shape, slot: &Slot, name: &Name) -> Option<u16> {
        let sizes = self.field_named(shape, name, "an attribute", |field| {
            matches!(field, Field::Attr(_))
        })?;
        if sizes.sort != Sort::Array(Scalar::Signless(32)) {
            let diagnostic = Diagnostic::new(
                name.span,
                format!("`{}` must be an `array<i32>`", name.text),
            );
            self.report(diagnostic.related(sizes.name().span, "declared here"));
        }
        if let Some(default) = sizes
            .default()
            .filter(|default| default.kind != ast::ExprKind::List(Vec::new()))
        {
            self.error(
                default.span,
                "the sizes of a list of lists are worked out, so their only default is `[]`",
            );
        }
        let mut earlier = shape
            .fields
            .values()
            .take_while(|other| other.field != slot.field);
        if let Some(other) = earlier
            .find(|other| matches!(&other.declaration.kind, FieldKind::Operand(Some(by)) if by.text == name.text))
        {
            let diagnostic = Diagnostic::new(name.span, format!("`{}` cannot hold the sizes of two fields", name.text));
            self.report(diagnostic.related(other.name().span, "it holds those of this one"));
        }
        Some(position(sizes.field))
    }

    fn refuse_list(&mut self, slot: &Slot) {
        if matches!(
            slot.declaration.arity,
            ast::Arity::List | ast::Arity::Nested
        ) {
            let diagnostic = Diagnostic::new(
                slot.name().span,
                "only values, regions and successors take `*`",
            );
            self.report(diagnostic.help(format!(
                "a list of attributes is `[{}]`",
                slot.declaration.constraint
            )));
        }
    }
}

/// A field's index among those of its kind.
pub(super) fn position(field: Field) -> u16 {
    use Field::*;
    let (Operand(position) | Result(position) | Attr(position) | Region(position)
    | Argument(position) | Successor(position) | Derived(position)) = field;
    position
}
