//! Works out the types of results and arguments from their constraints.

use opdef_tables::{Arity, BinaryOp, Builtin, Class, Expr, Field, Group, Pattern, Text};

use super::kind::Kind;
use super::rewrite::{Rewriter, reads, shifted, size};
use super::shape::Shape;
use super::{Checker, index};
use crate::ast::DefinitionKind;
use crate::leak::{leak, leak_slice};

/// How many named constraints and functions are looked into. They may be recursive.
const STEPS: usize = 64;

impl Checker<'_> {
    /// The one type, or list of types, that a pattern admits.
    pub(super) fn only_match(&self, pattern: &Pattern) -> Option<Expr> {
        self.only_matches(pattern, &mut { STEPS })
            .into_iter()
            .next()
    }

    /// Sets `inferred` of each result whose types follow from operands and attributes. It holds the usual types.
    pub(super) fn infer_results(
        &mut self,
        shape: &Shape,
        operands: &[Group],
        results: &mut [Group],
    ) {
        let candidates = results.iter().enumerate().map(|(position, result)| {
            let mut candidates = Vec::from_iter(result.inferred.copied());
            let own = self.only_matches(result.pattern, &mut { STEPS });
            candidates.extend(
                own.into_iter()
                    .filter(|types| self.determines(shape, result.arity, types)),
            );
            let equal = Expr::TypeOf(Field::Result(index(position)));
            let alike = operands.iter().enumerate().filter(|(_, operand)| {
                matches!(
                    (operand.arity, result.arity),
                    (Arity::One, Arity::One) | (Arity::List, Arity::List)
                ) && self
                    .only_matches(operand.pattern, &mut { STEPS })
                    .contains(&equal)
            });
            candidates
                .extend(alike.map(|(position, _)| Expr::TypeOf(Field::Operand(index(position)))));
            candidates
        });
        let candidates: Vec<_> = candidates.collect();
        let mut closed: Vec<Option<Expr>> = vec![None; results.len()];
        let mut progress = true;
        while std::mem::take(&mut progress) {
            for (position, candidates) in candidates.iter().enumerate() {
                if closed[position].is_none() {
                    closed[position] = candidates
                        .iter()
                        .find_map(|candidate| self.close(shape, candidate, &closed));
                    progress |= closed[position].is_some();
                }
            }
        }
        for (position, (result, closed)) in results.iter_mut().zip(closed).enumerate() {
            if result.inferred.is_some() && closed.is_none() {
                let span = shape
                    .slot(Field::Result(index(position)))
                    .map_or(shape.span, |slot| slot.name().span);
                self.error(
                    span,
                    format!(
                        "the usual type of `{}` must follow from operands and attributes",
                        result.name
                    ),
                );
            }
            result.inferred = closed.map(leak);
        }
    }

    /// The types of an argument, where they are known before the op exists.
    pub(super) fn infer_argument(
        &self,
        shape: &Shape,
        group: &Group,
        count: Option<&(Expr, Kind)>,
    ) -> Option<Expr> {
        let is_early = |leaf: &Expr| {
            matches!(
                leaf,
                Expr::Field(Field::Operand(_) | Field::Attr(_))
                    | Expr::TypeOf(Field::Operand(_) | Field::Result(_))
            )
        };
        let candidates = self.only_matches(group.pattern, &mut { STEPS }).into_iter();
        let mut candidates = candidates.filter_map(|types| match count {
            _ if self.determines(shape, group.arity, &types) => Some(types),
            Some((count, kind)) if group.arity == Arity::List => {
                let entries = match (*count, kind) {
                    (
                        Expr::Field(field @ (Field::Operand(_) | Field::Result(_))),
                        Kind::List(_),
                    ) => Expr::TypeOf(field),
                    (_, Kind::List(_)) => *count,
                    (_, Kind::Integer) => Expr::Builtin(Builtin::Range, leak([*count])),
                    _ => return None,
                };
                Some(Expr::Comprehension {
                    sources: leak([entries]),
                    filter: None,
                    item: leak(shifted(&types, 1)?),
                })
            }
            _ => None,
        });
        candidates.find(|types| reads(types).iter().all(is_early))
    }

    /// The list whose entries a list of values must equal, and whose length it so has.
    pub(super) fn equal_list(&self, shape: &Shape, pattern: &Pattern) -> Option<Expr> {
        let mut candidates = self.only_matches(pattern, &mut { STEPS }).into_iter();
        candidates.find(|types| self.gives_list(shape, types, &mut { STEPS }))
    }

    /// Whether `types` says how many values there are, too.
    fn determines(&self, shape: &Shape, arity: Arity, types: &Expr) -> bool {
        match arity {
            Arity::One => true,
            Arity::Optional | Arity::List => self.gives_list(shape, types, &mut { STEPS }),
            Arity::Nested(_) => false,
        }
    }

    /// `types` with those of other results written out, if it then reads only operands and attributes.
    fn close(&mut self, shape: &Shape, types: &Expr, closed: &[Option<Expr>]) -> Option<Expr> {
        let mut write_out = |leaf, locals| match leaf {
            Expr::Local(_)
            | Expr::Field(Field::Operand(_) | Field::Attr(_))
            | Expr::TypeOf(Field::Operand(_)) => Some(leaf),
            Expr::TypeOf(Field::Result(position)) => {
                let types = closed[usize::from(position)].as_ref()?;
                self.spend(size(types), shape.span)
                    .then(|| shifted(types, locals))?
            }
            _ => None,
        };
        let copy = Rewriter::new(&mut write_out).expr(types);
        let affordable = self.spend(size(types), shape.span);
        copy.filter(|_| affordable)
    }

    /// Each expression that a match must be equal to.
    fn only_matches(&self, pattern: &Pattern, steps: &mut usize) -> Vec<Expr> {
        let only = match *pattern {
            Pattern::AllOf(parts) => {
                return parts
                    .iter()
                    .flat_map(|part| self.only_matches(part, steps))
                    .collect();
            }
            Pattern::Named(name) if *steps > 0 => {
                *steps -= 1;
                return self
                    .known
                    .constraints
                    .get(name)
                    .map(|named| self.only_matches(named, steps))
                    .unwrap_or_default();
            }
            Pattern::Scalar(scalar) => Some(Expr::Scalar(scalar)),
            Pattern::Equals(value) => Some(*value),
            Pattern::Container(Class::Complex, element) => self
                .only_matches(element, steps)
                .first()
                .map(|element| Expr::Builtin(Builtin::ComplexOf, leak([*element]))),
            Pattern::Type(name, parts) => self
                .only_parameters(DefinitionKind::Type, name, parts, steps)
                .map(|values| Expr::Type(name, values)),
            Pattern::Attribute(name, parts) => self
                .only_parameters(DefinitionKind::Attribute, name, parts, steps)
                .map(|values| Expr::Attribute(name, values)),
            _ => None,
        };
        Vec::from_iter(only)
    }

    /// A definition's name alone stands for all of its kind, even if each parameter may be left out.
    fn only_parameters(
        &self,
        kind: DefinitionKind,
        name: Text,
        parts: &[(u16, Pattern)],
        steps: &mut usize,
    ) -> Option<&'static [(u16, Expr)]> {
        let fields = &self.known.shapes.get(&(kind, name))?.fields;
        let is_given = |position| parts.iter().any(|part| part.0 == index(position));
        let complete = fields
            .values()
            .enumerate()
            .all(|(position, slot)| is_given(position) || !slot.is_required());
        if !complete || (parts.is_empty() && !fields.is_empty()) {
            return None;
        }
        let values = parts
            .iter()
            .map(|(position, part)| Some((*position, *self.only_matches(part, steps).first()?)));
        values.collect::<Option<Vec<_>>>().map(leak_slice)
    }

    /// Whether `expr` is sure to give a list, if it gives anything.
    fn gives_list(&self, shape: &Shape, expr: &Expr, steps: &mut usize) -> bool {
        let is_list = |kind: &Kind| matches!(kind, Kind::List(_));
        match *expr {
            Expr::List(_) | Expr::Slice(_) | Expr::Comprehension { .. } => true,
            Expr::Field(field) | Expr::TypeOf(field) => {
                shape.slot(field).is_some_and(|slot| is_list(&slot.kind))
            }
            Expr::Member(_, "inputs" | "results" | "elements") => true,
            Expr::Member(_, name) => self.known.members.get(name).is_some_and(is_list),
            Expr::Builtin(
                Builtin::Flatten | Builtin::Operands | Builtin::Results | Builtin::Arguments,
                _,
            ) => true,
            Expr::Builtin(Builtin::Type, [inner]) => self.gives_list(shape, inner, steps),
            Expr::Let { body, .. } => self.gives_list(shape, body, steps),
            Expr::If([_, left, right])
            | Expr::Binary(BinaryOp::Add | BinaryOp::OrElse, left, right) => {
                self.gives_list(shape, left, steps) || self.gives_list(shape, right, steps)
            }
            Expr::Call(name, _) if *steps > 0 => {
                *steps -= 1;
                self.known
                    .functions
                    .get(name)
                    .is_some_and(|body| self.gives_list(shape, body, steps))
            }
            _ => false,
        }
    }
}
