//! Finds the named constraints that would expand, or be tested, without end.
//!
//! One with parameters is written out where it is used, so it cannot be recursive. One without may
//! recur, but only for a part of what it tests.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Named, Names, Report, cycles};
use crate::Diagnostic;
use crate::syntax::ast::{Expr, ExprKind, Name, NamedExpr};

/// Which uses of a constraint count towards a cycle.
#[derive(Clone, Copy, PartialEq)]
enum Uses {
    /// Those of constraints with parameters, anywhere.
    Expanded,
    /// Those that test the very thing that the user tests.
    SameSubject,
}

/// Reports them, and gives their full names.
pub(crate) fn recursive_constraints(names: &Names<'_>, report: &mut Report) -> HashSet<Arc<str>> {
    let items = &names.own.items;
    let mut recursive = HashSet::new();
    for uses in [Uses::Expanded, Uses::SameSubject] {
        let successors = Vec::from_iter(items.values().map(|declared| {
            let mut found = Vec::new();
            if let Named::Constraint(user) = &declared.item {
                collect_uses(names, user, &user.body, uses, &mut found);
            }
            found
        }));
        for position in cycles(&successors) {
            let (name, declared) = items.get_index(position).expect("a node is an item");
            if recursive.insert(declared.full_name.clone()) {
                let message = format!("the constraint `{name}` is defined by itself");
                report.add(Diagnostic::new(declared.span, message).help(match uses {
                    Uses::Expanded => "only a constraint without parameters may be recursive",
                    Uses::SameSubject => {
                        "it may recur only for a part of what it tests, as in `vector<...>`"
                    }
                }));
            }
        }
    }
    recursive
}

/// Adds the positions, among the dialect's own items, of the constraints that `expr` uses.
fn collect_uses(names: &Names, user: &NamedExpr, expr: &Expr, uses: Uses, found: &mut Vec<usize>) {
    let name = match &expr.kind {
        ExprKind::Call(name, _) => Some(name.clone()),
        _ => expr.path(),
    };
    let is_parameter = |name: &Name| user.parameters.iter().any(|each| each.text == name.text);
    let declared = name
        .filter(|name| !is_parameter(name))
        .and_then(|name| names.find_item(&name));
    let mut callee = None;
    if let Some(declared) = declared
        && let Named::Constraint(constraint) = &declared.item
    {
        callee = Some(constraint);
        let is_own = names.own.files.contains(&declared.span.file);
        if is_own && (uses == Uses::SameSubject || !constraint.parameters.is_empty()) {
            found.extend(names.own.items.get_index_of(&constraint.header.name.text));
        }
    }

    let inner = match &expr.kind {
        _ if uses == Uses::Expanded => expr.children(),
        ExprKind::Not(_) | ExprKind::AnyOf(_) | ExprKind::AllOf(_) => expr.children(),
        ExprKind::Where(base, condition) => [vec![&**base], tests_of_self(condition)].concat(),
        ExprKind::Instance { name, .. } if name.text == "type" || name.text == "attr" => {
            expr.children()
        }
        ExprKind::Call(_, arguments) if let Some(callee) = callee => {
            std::iter::zip(&callee.parameters, arguments)
                .filter(|(parameter, _)| tests_directly(&callee.body, parameter))
                .map(|(_, argument)| argument)
                .collect()
        }
        _ => Vec::new(),
    };
    for inner in inner {
        collect_uses(names, user, inner, uses, found);
    }
}

/// The constraints in each `self is ...` of a condition.
fn tests_of_self(condition: &Expr) -> Vec<&Expr> {
    let is_self = |value: &Expr| value.path().is_some_and(|name| name.text == "self");
    match &condition.kind {
        ExprKind::Is(value, constraint) if is_self(value) => vec![constraint],
        ExprKind::Is(value, _) => tests_of_self(value),
        _ => condition
            .children()
            .into_iter()
            .flat_map(tests_of_self)
            .collect(),
    }
}

/// Whether `body` applies `parameter` to the very thing that it tests.
fn tests_directly(body: &Expr, parameter: &Name) -> bool {
    match &body.kind {
        ExprKind::Name(name) => name.text == parameter.text,
        ExprKind::Where(base, _) => tests_directly(base, parameter),
        ExprKind::Not(_) | ExprKind::AnyOf(_) | ExprKind::AllOf(_) => body
            .children()
            .into_iter()
            .any(|part| tests_directly(part, parameter)),
        _ => false,
    }
}
