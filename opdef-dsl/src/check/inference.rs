//! Works out the types of results and arguments from their constraints, for builders.

use std::sync::Arc;

use opdef_tables::{Arity, Builtin, Class, Field, Kinds};

use super::typer::builtin_expr;
use super::{Environment, Typer};
use crate::Span;
use crate::model::{Access, DefinitionKind, Expr, ExprKind, ExprType, Group, Pattern, Reads, Text};

/// How many named constraints are looked into. They may be recursive.
const MAX_STEPS: usize = 64;

/// The one type, or list of types, that the pattern at `span` admits.
pub(crate) fn only_match(env: &Environment, pattern: &Pattern, span: Span) -> Option<Expr> {
    only_matches(env, pattern, span).into_iter().next()
}

/// Sets `inferred` of each result whose types follow from operands and attributes. Beforehand it
/// holds the usual types.
pub(super) fn infer_results(typer: &mut Typer<'_, '_>, operands: &[Group], results: &mut [Group]) {
    let candidates = std::iter::zip(&*results, 0..)
        .map(|(result, index)| result_candidates(typer.env, operands, result, index));
    let candidates = Vec::from_iter(candidates);

    // A result may have the type of another, so this goes on until nothing more follows.
    let mut known: Vec<Option<Expr>> = vec![None; results.len()];
    let mut has_progressed = true;
    while std::mem::take(&mut has_progressed) {
        for (position, candidates) in candidates.iter().enumerate() {
            if known[position].is_none() {
                known[position] = candidates
                    .iter()
                    .find_map(|each| without_results(typer, each, &known));
                has_progressed |= known[position].is_some();
            }
        }
    }
    for (result, known) in results.iter_mut().zip(known) {
        if result.inferred.is_some() && known.is_none() {
            let name = &result.header.name;
            let message =
                format!("the usual type of `{name}` must follow from operands and attributes");
            typer.error(result.header.span, message);
        }
        result.inferred = known;
    }
}

/// The types of an argument, where they are known before the op exists.
pub(super) fn argument_types(
    env: &Environment,
    group: &Group,
    count: Option<&Expr>,
) -> Option<Expr> {
    let is_known_early = |field, access| match field {
        Field::Operand(_) | Field::Attr(_) => true,
        Field::Result(_) => access == Access::Types,
        _ => false,
    };
    let with_count = |types: Expr| match count {
        _ if gives_count(group.arity, &types) => Some(types),
        Some(count) if group.arity == Arity::List => repeat(types, count),
        _ => None,
    };
    only_matches(env, &group.pattern, group.header.span)
        .into_iter()
        .filter_map(with_count)
        .find(|types| Reads::of(types).only(is_known_early))
}

/// The list whose entries a list of values must equal, and whose length it so has.
pub(super) fn equal_list(env: &Environment, group: &Group) -> Option<Expr> {
    let mut candidates = only_matches(env, &group.pattern, group.header.span).into_iter();
    candidates.find(|types| types.ty.is_known_list())
}

/// The usual type, what the constraint says, and the type of an operand that must equal it.
fn result_candidates(
    env: &Environment,
    operands: &[Group],
    result: &Group,
    index: u16,
) -> Vec<Expr> {
    let span = result.header.span;
    let mut candidates = Vec::from_iter(result.inferred.clone());
    let own = only_matches(env, &result.pattern, span).into_iter();
    candidates.extend(own.filter(|types| gives_count(result.arity, types)));
    if matches!(result.arity, Arity::One | Arity::List) {
        for (operand, position) in operands
            .iter()
            .zip(0..)
            .filter(|(each, _)| each.arity == result.arity)
        {
            let mut equal = only_matches(env, &operand.pattern, span).into_iter();
            if let Some(same) =
                equal.find(|types| types.kind == ExprKind::TypeOf(Field::Result(index)))
            {
                candidates.push(Expr {
                    kind: ExprKind::TypeOf(Field::Operand(position)),
                    ..same
                });
            }
        }
    }
    candidates
}

/// Whether `types` says how many values a field of this arity has, too.
fn gives_count(arity: Arity, types: &Expr) -> bool {
    match arity {
        Arity::One => true,
        Arity::Optional | Arity::List => {
            types.ty.is_known_list() || matches!(types.kind, ExprKind::Hook(..))
        }
        Arity::Nested(_) => false,
    }
}

/// A list of `one_type` that is as long as the list `count`, or as the number `count` says.
fn repeat(one_type: Expr, count: &Expr) -> Option<Expr> {
    let span = count.span;
    let source = match count.kind {
        ExprKind::Field(Field::Operand(_) | Field::Result(_)) if count.ty.is_known_list() => {
            builtin_expr(Builtin::Type, vec![count.clone()], span)
        }
        _ if count.ty.is_only(Kinds::LIST) => count.clone(),
        _ if count.ty.is_only(Kinds::INTEGER) => {
            builtin_expr(Builtin::Range, vec![count.clone()], span)
        }
        _ => return None,
    };
    let ty = one_type.ty.clone().list();
    let kind = ExprKind::Comprehension {
        sources: [source].into(),
        filter: None,
        item: one_type.into(),
    };
    Some(Expr::new(kind, ty, span))
}

/// `types` with those of other results written out, if it then reads only operands and attributes.
fn without_results(
    typer: &mut Typer<'_, '_>,
    types: &Expr,
    known: &[Option<Expr>],
) -> Option<Expr> {
    let is_known = |field, access| match field {
        Field::Operand(_) | Field::Attr(_) => true,
        Field::Result(index) => access == Access::Types && known[usize::from(index)].is_some(),
        _ => false,
    };
    if !Reads::of(types).only(is_known) {
        return None;
    }
    let replaced = replace_results(types, known);
    // Each result may double the size of the one before, and its tables are not shared.
    let report = &mut typer.session.report;
    let is_within_limits = replaced
        .descendants()
        .all(|_| report.count_nodes(1, types.span));
    is_within_limits.then_some(replaced)
}

fn replace_results(expr: &Expr, known: &[Option<Expr>]) -> Expr {
    match expr.kind {
        ExprKind::TypeOf(Field::Result(index)) if let Some(types) = &known[usize::from(index)] => {
            types.clone()
        }
        _ => expr.map_children(&mut |child| replace_results(child, known)),
    }
}

/// Each expression that a match of `pattern` must be equal to.
fn only_matches(env: &Environment, pattern: &Pattern, span: Span) -> Vec<Expr> {
    Solver {
        env,
        span,
        steps_left: MAX_STEPS,
    }
    .matches(pattern)
}

struct Solver<'e> {
    env: &'e Environment,
    span: Span,
    steps_left: usize,
}

impl Solver<'_> {
    fn matches(&mut self, pattern: &Pattern) -> Vec<Expr> {
        match pattern {
            Pattern::AllOf(parts) => parts.iter().flat_map(|part| self.matches(part)).collect(),
            Pattern::Named(name) if self.steps_left > 0 => {
                self.steps_left -= 1;
                let named = self.env.constraints.get(name);
                named.map(|named| self.matches(named)).unwrap_or_default()
            }
            _ => Vec::from_iter(self.single_match(pattern)),
        }
    }

    fn first_match(&mut self, pattern: &Pattern) -> Option<Expr> {
        self.matches(pattern).into_iter().next()
    }

    fn single_match(&mut self, pattern: &Pattern) -> Option<Expr> {
        let (kind, ty) = match pattern {
            Pattern::Equals(value) => return Some((**value).clone()),
            Pattern::Container(Class::Complex, element) => {
                return Some(builtin_expr(
                    Builtin::ComplexOf,
                    vec![self.first_match(element)?],
                    self.span,
                ));
            }
            Pattern::Scalar(scalar) => (ExprKind::Scalar(*scalar), ExprType::TYPE),
            Pattern::Type(name, params) => {
                let values = self.params(DefinitionKind::Type, name, params)?;
                (ExprKind::Type(name.clone(), values), ExprType::TYPE)
            }
            Pattern::Attribute(name, params) => {
                let values = self.params(DefinitionKind::Attribute, name, params)?;
                (
                    ExprKind::Attribute(name.clone(), values),
                    ExprType::of(Kinds::STORED),
                )
            }
            _ => return None,
        };
        Some(Expr::new(kind, ty, self.span))
    }

    /// A definition's name alone stands for all of its kind, even if each parameter may be left
    /// out.
    fn params(
        &mut self,
        kind: DefinitionKind,
        name: &Text,
        given: &[(u16, Pattern)],
    ) -> Option<Arc<[(u16, Expr)]>> {
        let outline = self.env.outline(kind, name)?;
        let is_given = |index| given.iter().any(|(given, _)| *given == index);
        let is_complete = outline
            .fields()
            .all(|param| is_given(param.field.index()) || !param.is_required());
        if !is_complete || (given.is_empty() && outline.fields().next().is_some()) {
            return None;
        }
        given
            .iter()
            .map(|(index, pattern)| Some((*index, self.first_match(pattern)?)))
            .collect()
    }
}
