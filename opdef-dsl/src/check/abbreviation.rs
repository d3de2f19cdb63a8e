//! Lowers named constraints and functions.

use opdef_tables::{Constraint, Function, Pattern};

use super::Checker;
use super::cycles::cycles;
use super::frame::Frame;
use super::kind::Kind;
use super::substitute::Binding;
use crate::ast::{self, ExprKind};
use crate::leak::leak_slice;
use crate::unit::Named;
use crate::{Diagnostic, model};

impl Checker<'_> {
    /// One with parameters is written out where it is used, and one without must test a part before it recurs.
    pub(super) fn refuse_recursive_constraints(&mut self) {
        let items = &self.unit.items;
        for with_parameters in [true, false] {
            let successors = items.values().map(|declared| {
                let mut found = Vec::new();
                if let Named::Constraint(constraint) = &declared.item {
                    self.constraints_in(&constraint.body, constraint, with_parameters, &mut found);
                }
                found
            });
            for position in cycles(&successors.collect::<Vec<_>>()) {
                let (name, declared) = items.get_index(position).expect("a node is an item");
                if self.known.recursive.insert(declared.full_name) {
                    let diagnostic = Diagnostic::new(
                        declared.span,
                        format!("the constraint `{name}` is defined by itself"),
                    );
                    self.report(diagnostic.help(match with_parameters {
                        true => "only a constraint without parameters may be recursive",
                        false => {
                            "it may recur only for a part of what it tests, as in `vector<...>`"
                        }
                    }));
                }
            }
        }
    }

    pub(super) fn constraints(&mut self) -> (&'static [Constraint], Vec<model::Abbreviation>) {
        let mut constraints = Vec::new();
        let mut models = Vec::new();
        for declared in self.unit.items.values() {
            let Named::Constraint(constraint) = &declared.item else {
                continue;
            };
            let name = declared.full_name;
            let pattern = match self.known.recursive.contains(name) {
                true => Pattern::Any,
                false => self.in_frame(Frame::default(), |this| this.constraint_body(constraint)),
            };
            if constraint.parameters.is_empty() {
                self.known.constraints.insert(name, pattern);
                constraints.push(Constraint { name, pattern });
                models.push(abbreviation(constraint));
            }
        }
        (leak_slice(constraints), models)
    }

    pub(super) fn functions(&mut self) -> (&'static [Function], Vec<model::Abbreviation>) {
        let mut functions = Vec::new();
        let mut models = Vec::new();
        for declared in self.unit.items.values() {
            let Named::Function(function) = &declared.item else {
                continue;
            };
            self.check_distinct("parameter", &function.parameters);
            let locals = function
                .parameters
                .iter()
                .map(|name| (name.text.clone(), Kind::Unknown))
                .collect();
            let body = self.in_frame(Frame::with_locals(locals), |this| {
                this.any_expr(&function.body)
            });
            self.known.functions.insert(declared.full_name, body);
            functions.push(Function {
                name: declared.full_name,
                body,
            });
            models.push(abbreviation(function));
        }
        (leak_slice(functions), models)
    }

    /// With its parameters unknown, so that a body is checked even if nothing uses it.
    fn constraint_body(&mut self, constraint: &ast::Abbreviation) -> Pattern {
        self.check_distinct("parameter", &constraint.parameters);
        let unknown = |name: &ast::Name| {
            Binding::to_expr(
                name,
                &ast::Expr {
                    kind: ExprKind::Error,
                    span: name.span,
                },
            )
        };
        let mut body = constraint.body.clone();
        self.substitute(
            &mut body,
            &constraint
                .parameters
                .iter()
                .map(unknown)
                .collect::<Vec<_>>(),
        );
        self.pattern(&body, &Kind::Unknown)
    }

    /// The positions of the constraints that `expr` names: all with parameters, or else all that test the same thing.
    fn constraints_in(
        &self,
        expr: &ast::Expr,
        owner: &ast::Abbreviation,
        with_parameters: bool,
        found: &mut Vec<usize>,
    ) {
        let name = if let ExprKind::Call(name, _) = &expr.kind {
            Some(name.clone())
        } else {
            expr.path()
        };
        let name = name.filter(|name| {
            owner
                .parameters
                .iter()
                .all(|parameter| parameter.text != name.text)
        });
        let declared = name.and_then(|name| self.find_item(&name));
        let own = declared.and_then(|declared| {
            declared
                .full_name
                .strip_prefix(self.unit.name)?
                .strip_prefix('.')
        });
        let callee = declared.and_then(|each| {
            if let Named::Constraint(callee) = &each.item {
                Some(callee)
            } else {
                None
            }
        });
        if callee.is_some_and(|callee| !with_parameters || !callee.parameters.is_empty()) {
            found.extend(own.and_then(|own| self.unit.items.get_index_of(own)));
        }
        let inner = match &expr.kind {
            _ if with_parameters => expr.children(),
            ExprKind::Not(_) | ExprKind::AnyOf(_) | ExprKind::AllOf(_) => expr.children(),
            ExprKind::Where(base, condition) => [&**base]
                .into_iter()
                .chain(tests_of_self(condition))
                .collect(),
            ExprKind::Instance { name, .. } if name.text == "type" || name.text == "attr" => {
                expr.children()
            }
            ExprKind::Call(_, arguments) if let Some(callee) = callee => {
                let arguments = callee.parameters.iter().zip(arguments);
                arguments
                    .filter(|(parameter, _)| tests_directly(&callee.body, parameter))
                    .map(|each| each.1)
                    .collect()
            }
            _ => Vec::new(),
        };
        inner
            .into_iter()
            .for_each(|inner| self.constraints_in(inner, owner, with_parameters, found));
    }
}

/// The constraints in each `self is ...` of a condition.
fn tests_of_self(condition: &ast::Expr) -> Vec<&ast::Expr> {
    match &condition.kind {
        ExprKind::Is(value, constraint) if value.path().is_some_and(|name| name.text == "self") => {
            vec![constraint]
        }
        ExprKind::Is(value, _) => tests_of_self(value),
        _ => condition
            .children()
            .into_iter()
            .flat_map(tests_of_self)
            .collect(),
    }
}

/// Whether `body` applies `parameter` to the very thing that it tests.
fn tests_directly(body: &ast::Expr, parameter: &ast::Name) -> bool {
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

fn abbreviation(declaration: &ast::Abbreviation) -> model::Abbreviation {
    model::Abbreviation {
        docs: declaration.header.docs.clone(),
        parameters: declaration
            .parameters
            .iter()
            .map(|name| name.text.clone())
            .collect(),
        body: declaration.body.to_string(),
    }
}
