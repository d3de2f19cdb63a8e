//! Lowers constraints.

use opdef_tables::{Pattern, Sort};

use super::call::Arguments;
use super::kind::Kind;
use super::name::{CLASSES, class, scalar};
use super::sort::{SORTS, plain_sort};
use super::substitute::Binding;
use super::{Checker, index};
use crate::Diagnostic;
use crate::ast::{self, DefinitionKind, ExprKind, Name, Sigil};
use crate::leak::{leak, leak_slice};
use crate::unit::{Declared, Named};

impl Checker<'_> {
    /// The constraint of an operand, a result or an argument, or one on a type.
    pub(super) fn type_pattern(&mut self, expr: &ast::Expr) -> Pattern {
        let pattern = self.pattern(expr, &Kind::TYPE);
        let kind = self.kind_of_pattern(&pattern);
        let is_sort = matches!(pattern, Pattern::Sort(_));
        if is_sort || !matches!(kind, Kind::Unknown | Kind::Type(_)) {
            let diagnostic = Diagnostic::new(expr.span, format!("no type meets `{expr}`"));
            self.report(match pattern {
                Pattern::Sort(Sort::Bool) => diagnostic.help("the type of a boolean is `i1`"),
                Pattern::Sort(Sort::Type) => diagnostic.help("any type is `any`"),
                Pattern::Each(_) => diagnostic.help("a list of values is written with `*`"),
                _ => diagnostic,
            });
            return Pattern::Any;
        }
        pattern
    }

    /// `subject` is what is known of the thing tested.
    pub(super) fn pattern(&mut self, expr: &ast::Expr, subject: &Kind) -> Pattern {
        self.nested(expr.span, |this| this.pattern_kind(expr, subject))
            .unwrap_or(Pattern::Any)
    }

    /// `base where condition`, where `kind` is what `base` leaves.
    pub(super) fn narrowed(&mut self, base: Pattern, kind: Kind, condition: &ast::Expr) -> Pattern {
        let condition = self.with_locals(vec![("self".to_owned(), kind)], |this| {
            this.any_expr(condition)
        });
        all_of([base, Pattern::Where(leak(condition))])
    }

    /// The body of a constraint with its arguments in place, if `expr` applies one that has parameters.
    pub(super) fn applied_constraint(&mut self, expr: &ast::Expr) -> Option<ast::Expr> {
        let (name, arguments) = match &expr.kind {
            ExprKind::Call(name, arguments) => (name.clone(), &arguments[..]),
            _ => (
                expr.path().filter(|name| !self.frame.binds(&name.text))?,
                &[][..],
            ),
        };
        let Declared {
            full_name,
            item: Named::Constraint(constraint),
            ..
        } = self.find_item(&name)?
        else {
            return None;
        };
        let count = constraint.parameters.len();
        if count == 0 && !matches!(expr.kind, ExprKind::Call(..)) {
            return None;
        }
        if self.known.recursive.contains(full_name)
            || !self.check_arity(&name, count..=count, arguments.len())
        {
            return Some(ast::Expr {
                kind: ExprKind::Error,
                span: expr.span,
            });
        }
        if count == 0 {
            return Some(name.into());
        }
        let bindings = constraint
            .parameters
            .iter()
            .zip(arguments)
            .map(|(name, value)| Binding::to_expr(name, value));
        let mut body = constraint.body.clone();
        self.substitute(&mut body, &bindings.collect::<Vec<_>>());
        Some(body)
    }

    fn pattern_kind(&mut self, expr: &ast::Expr, subject: &Kind) -> Pattern {
        if let Some(body) = self.applied_constraint(expr) {
            return self.pattern(&body, subject);
        }
        match &expr.kind {
            ExprKind::Error => {
                self.spoil();
                Pattern::Any
            }
            ExprKind::Name(name) => self.named_pattern(name, subject),
            ExprKind::Member(..) if let Some(name) = self.qualified_name(expr) => {
                self.named_pattern(&name, subject)
            }
            ExprKind::Instance {
                sigil: Sigil::None,
                name,
                arguments,
            } => self.generic_pattern(expr, name, arguments),
            ExprKind::Instance {
                sigil,
                name,
                arguments,
            } => self.instance_pattern(*sigil, name, arguments),
            ExprKind::Not(inner) => Pattern::Not(leak(self.pattern(inner, subject))),
            ExprKind::AnyOf(parts) => any_of(parts.iter().map(|part| self.pattern(part, subject))),
            ExprKind::AllOf(parts) => all_of(parts.iter().map(|part| self.pattern(part, subject))),
            ExprKind::Where(base, condition) => {
                let base = self.pattern(base, subject);
                let kind = self.kind_of_pattern(&base).and(subject.clone());
                self.narrowed(base, kind, condition)
            }
            // `[type(x)]` is a list of one type, and `[string]` any list of strings.
            ExprKind::List(entries) if entries.len() == 1 => {
                let entry = if let Kind::Type(_) = subject {
                    subject.clone()
                } else {
                    subject.entry()
                };
                match self.pattern(&entries[0], &entry) {
                    Pattern::Equals(only) => {
                        Pattern::Equals(leak(opdef_tables::Expr::List(std::slice::from_ref(only))))
                    }
                    entry => Pattern::Each(leak(entry)),
                }
            }
            _ => {
                let (value, kind) = self.expr(expr, subject);
                self.equals(expr, value, &kind, subject)
            }
        }
    }

    fn equals(
        &mut self,
        expr: &ast::Expr,
        value: opdef_tables::Expr,
        kind: &Kind,
        subject: &Kind,
    ) -> Pattern {
        if let Kind::Type(_) = subject {
            self.check_is_type(expr, kind);
        }
        Pattern::Equals(leak(value))
    }

    /// Here the names of types win over fields, so that `operand index: index;` means what it seems to.
    fn named_pattern(&mut self, name: &Name, subject: &Kind) -> Pattern {
        let is_case = self
            .enum_of(subject)
            .and_then(|name| self.known.enums.get(name));
        let is_case =
            is_case.is_some_and(|known| known.cases.iter().any(|case| case.0 == name.text));
        if !is_case && let Some(pattern) = self.constraint_named(name, subject) {
            return pattern;
        }
        if self.outlining {
            return Pattern::Any;
        }
        if let Some((value, kind)) = self.known_name(name, subject) {
            return self.equals(&name.clone().into(), value, &kind, subject);
        }
        let words = CLASSES
            .iter()
            .map(|class| class.0)
            .chain(SORTS.iter().map(|sort| sort.0));
        let mut candidates: Vec<_> = words.map(str::to_owned).collect();
        for (kind, sigil) in [
            (DefinitionKind::Type, Sigil::Type),
            (DefinitionKind::Attribute, Sigil::Attribute),
        ] {
            candidates.extend(
                self.definition_names(kind, name.span)
                    .iter()
                    .map(|name| format!("{sigil}{name}")),
            );
        }
        self.unknown_name(name, subject, "constraint", candidates);
        Pattern::Any
    }

    fn constraint_named(&mut self, name: &Name, subject: &Kind) -> Option<Pattern> {
        if name.keyword() == Some("any") {
            return Some(Pattern::Any);
        }
        if let Some(pattern) = scalar(name)
            .map(Pattern::Scalar)
            .or(class(name).map(Pattern::Class))
        {
            return Some(pattern);
        }
        let is_bound = self.frame.binds(&name.text);
        if let Some(sort) =
            plain_sort(name).filter(|_| !(is_bound && matches!(subject, Kind::Type(_))))
        {
            return Some(Pattern::Sort(sort));
        }
        if let Some(op) = self.find_definition(DefinitionKind::Op, name) {
            return Some(Pattern::Op(op));
        }
        let declared = self.find_item(name).filter(|_| !is_bound)?;
        match &declared.item {
            Named::Constraint(_) => Some(Pattern::Named(declared.full_name)),
            Named::Enum(_) => Some(Pattern::Sort(Sort::Enum(declared.full_name))),
            Named::Interface(interface) => {
                let wanted = Kind::of_definition(interface.target, None);
                if matches!(
                    (subject, &wanted),
                    (Kind::Type(_), Kind::Op(_))
                        | (Kind::Op(_), Kind::Type(_) | Kind::Attribute(_))
                ) {
                    let message = format!(
                        "`{}` is an interface of {}, but this tests {}",
                        name.text,
                        wanted.description(),
                        subject.description()
                    );
                    self.error(name.span, message);
                }
                Some(Pattern::Interface(declared.full_name))
            }
            Named::Function(function) if !function.parameters.is_empty() => {
                let diagnostic = Diagnostic::new(
                    name.span,
                    format!("`{name}` is a function, not a constraint"),
                );
                self.report(diagnostic.help(format!("did you mean `any where {name}`?")));
                Some(Pattern::Any)
            }
            Named::Function(_) => None,
        }
    }

    /// `vector<C>`, `attr<S>`, and the sorts `type<C>` and `array<i32>`.
    fn generic_pattern(&mut self, expr: &ast::Expr, name: &Name, arguments: &Arguments) -> Pattern {
        let Some(argument) = self.only_argument(name, arguments) else {
            return Pattern::Any;
        };
        match class(name) {
            Some(class) => Pattern::Container(class, leak(self.type_pattern(argument))),
            None => {
                let (sort, pattern) = self.sort(expr);
                super::sort::as_pattern(sort, pattern)
            }
        }
    }

    pub(super) fn only_argument<'e>(
        &mut self,
        name: &Name,
        arguments: &'e Arguments,
    ) -> Option<&'e ast::Expr> {
        if let [(None, argument)] = arguments {
            return Some(argument);
        }
        self.error(
            name.span,
            format!("`{name}` takes one argument, without a name"),
        );
        None
    }

    pub(super) fn instance_pattern(
        &mut self,
        sigil: Sigil,
        name: &Name,
        arguments: &Arguments,
    ) -> Pattern {
        let Some((full_name, shape)) = self.parametric_named(sigil, name) else {
            return Pattern::Any;
        };
        let mut parameters = Vec::new();
        if let Some(shape) = shape.filter(|_| !self.outlining) {
            for (position, argument) in self.match_parameters(&shape, "parameter", name, arguments)
            {
                let slot = &shape.fields[position];
                let pattern = match argument.kind {
                    ExprKind::Integer(_) | ExprKind::Float(_) | ExprKind::String(_) => {
                        Pattern::Equals(leak(self.value_of_sort(argument, slot.sort)))
                    }
                    _ => self.pattern(argument, &slot.kind),
                };
                parameters.push((index(position), pattern));
            }
        }
        let parameters = leak_slice(parameters);
        if sigil == Sigil::Type {
            Pattern::Type(full_name, parameters)
        } else {
            Pattern::Attribute(full_name, parameters)
        }
    }
}

pub(super) fn all_of(parts: impl IntoIterator<Item = Pattern>) -> Pattern {
    let mut flat = Vec::new();
    for part in parts {
        match part {
            Pattern::Any => {}
            Pattern::AllOf(inner) => flat.extend(inner),
            _ => flat.push(part),
        }
    }
    match flat[..] {
        [] => Pattern::Any,
        [only] => only,
        _ => Pattern::AllOf(leak_slice(flat)),
    }
}

pub(super) fn any_of(parts: impl IntoIterator<Item = Pattern>) -> Pattern {
    let mut flat = Vec::new();
    for part in parts {
        match part {
            Pattern::AnyOf(inner) => flat.extend(inner),
            _ => flat.push(part),
        }
    }
    if flat.contains(&Pattern::Any) {
        Pattern::Any
    } else {
        Pattern::AnyOf(leak_slice(flat))
    }
}
