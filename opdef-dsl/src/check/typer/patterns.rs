//! Types constraints.

use opdef_tables::{BinaryOp, BuiltinSort, Class, Kinds};

use super::Typer;
use super::calls::Arguments;
use super::mismatch::{Cause, Origin};
use super::names::{class, scalar};
use super::operators::{literal_as_bits, why_never_equal};
use super::sorts::builtin_sort;
use crate::Diagnostic;
use crate::check::{only_match, table_index};
use crate::model::{Classes, DefinitionKind, Expr, ExprKind, ExprType, Pattern, Sort};
use crate::resolve::{Binding, Declared, Named, Substitution};
use crate::syntax::ast::{self, Dimension, ExprKind as Written, Name, Sigil};

/// A constraint, and what is known of the things that meet it.
pub(crate) struct TypedPattern {
    pub pattern: Pattern,
    pub admits: ExprType,
}

impl TypedPattern {
    /// Also what stands for a constraint with a mistake.
    const ANY: Self = Self::new(Pattern::Any, ExprType::ANY);

    const fn new(pattern: Pattern, admits: ExprType) -> Self {
        Self { pattern, admits }
    }

    fn of_sort(sort: Sort) -> Self {
        Self::new(Pattern::Sort(sort.clone()), ExprType::of_sort(&sort))
    }
}

impl Typer<'_, '_> {
    /// The constraint of an operand, a result or an argument, or one on a type.
    pub(in crate::check) fn type_pattern(&mut self, expr: &ast::Expr) -> TypedPattern {
        let checkpoint = self.checkpoint();
        let TypedPattern { pattern, admits } = self.pattern(expr, &ExprType::TYPE);
        let is_sort = matches!(pattern, Pattern::Sort(_));
        if admits.may_be(Kinds::TYPE) && !is_sort {
            return TypedPattern::new(pattern, admits.restricted_to(Kinds::TYPE));
        }
        if admits.is_absent() || !self.is_clean_since(checkpoint) {
            return TypedPattern::new(pattern, ExprType::TYPE);
        }
        let diagnostic = Diagnostic::new(expr.span, format!("no type meets `{expr}`"));
        self.report(match pattern {
            Pattern::Sort(Sort::BOOL) => diagnostic.help("the type of a boolean is `i1`"),
            Pattern::Sort(Sort::TYPE) => diagnostic.help("any type is `any`"),
            Pattern::Each(_) => diagnostic.help("a list of values is written with `*`"),
            _ => diagnostic,
        });
        TypedPattern::new(Pattern::Any, ExprType::TYPE)
    }

    /// `subject` is what is known of the thing tested.
    pub fn pattern(&mut self, expr: &ast::Expr, subject: &ExprType) -> TypedPattern {
        self.nested(expr.span, |this| this.pattern_kind(expr, subject))
            .unwrap_or(TypedPattern::ANY)
    }

    /// `base where condition`, where `subject` is what passes `base`.
    pub(super) fn narrowed(
        &mut self,
        base: Pattern,
        subject: ExprType,
        condition: &ast::Expr,
    ) -> Pattern {
        if matches!(self.origin, Origin::Outline) {
            return base;
        }
        let condition = self.under_locals([("self".to_owned(), subject)], |this| {
            this.condition(condition)
        });
        Pattern::all_of([base, Pattern::Where(condition.into())])
    }

    /// The body of a constraint with its arguments in place, if `expr` gives one its arguments.
    pub(super) fn applied_constraint(&mut self, expr: &ast::Expr) -> Option<ast::Expr> {
        let (name, arguments) = match &expr.kind {
            Written::Call(name, arguments) => (name.clone(), arguments.as_slice()),
            _ => (
                expr.path().filter(|name| !self.binds(&name.text))?,
                [].as_slice(),
            ),
        };
        let Declared {
            full_name,
            item: Named::Constraint(constraint),
            ..
        } = self.names().find_item(&name)?
        else {
            return None;
        };
        let count = constraint.parameters.len();
        if count == 0 && !matches!(expr.kind, Written::Call(..)) {
            return None;
        }
        if self.env.recursive_constraints.contains(full_name)
            || !self.check_arity(&name, count, arguments.len())
        {
            return Some(ast::Expr::error(expr.span));
        }
        if count == 0 {
            return Some(name.into());
        }
        let mut body = constraint.body.clone();
        let bindings = Binding::to_exprs(&constraint.parameters, arguments);
        Substitution::new(&mut self.session.report).expr(&mut body, &bindings);
        Some(body)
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

    /// `!toy.ref` or `#toy.order`, with constraints on any of its parameters.
    pub(super) fn definition_pattern(
        &mut self,
        kind: DefinitionKind,
        name: &Name,
        arguments: &Arguments,
    ) -> TypedPattern {
        let Some(full_name) = self.definition(kind, name) else {
            return TypedPattern::ANY;
        };
        let env = self.env;
        let mut params = Vec::new();
        if let Some(outline) = env.outline(kind, &full_name) {
            for (position, argument) in self.match_arguments(outline, "parameter", name, arguments)
            {
                let holds = outline.field_at(position).holds;
                let pattern = match argument.kind {
                    Written::Integer(_) | Written::Float(_) | Written::String(_) => {
                        Pattern::Equals(self.field_value(argument, holds).into())
                    }
                    _ => self.part_pattern(argument, &holds.ty),
                };
                params.push((table_index(position), pattern));
            }
        }
        let admits = ExprType::of_definition(kind, Some(full_name.clone()));
        match kind {
            DefinitionKind::Type => {
                TypedPattern::new(Pattern::Type(full_name, params.into()), admits)
            }
            _ => TypedPattern::new(Pattern::Attribute(full_name, params.into()), admits),
        }
    }

    /// A constraint on a parameter, which must be of a kind that the parameter can meet.
    fn part_pattern(&mut self, expr: &ast::Expr, subject: &ExprType) -> Pattern {
        let checkpoint = self.checkpoint();
        let typed = self.pattern(expr, subject);
        let is_false =
            matches!(&typed.pattern, Pattern::Equals(value) if value.kind == ExprKind::Bool(false));
        if why_never_equal(subject, &typed.admits) == Some(Cause::Kind)
            && !is_false
            && self.is_clean_since(checkpoint)
        {
            let message = format!(
                "`{expr}` tests {}, but this parameter is {subject}",
                typed.admits
            );
            self.mismatch(expr.span, Cause::Kind, Diagnostic::new(expr.span, message));
        }
        typed.pattern
    }

    fn pattern_kind(&mut self, expr: &ast::Expr, subject: &ExprType) -> TypedPattern {
        if let Some(body) = self.applied_constraint(expr) {
            return self.pattern(&body, subject);
        }
        match &expr.kind {
            Written::Error => {
                self.session.report.fail_silently();
                TypedPattern::ANY
            }
            Written::Name(name) => self.named_pattern(name, subject),
            Written::Member(..) if let Some(name) = self.qualified_name(expr) => {
                self.named_pattern(&name, subject)
            }
            Written::Instance {
                sigil,
                name,
                arguments,
            } => match sigil.definition_kind() {
                Some(kind) => self.definition_pattern(kind, name, arguments),
                None => self.generic_pattern(expr, name, arguments),
            },
            Written::Shaped {
                name,
                shape,
                element,
            } => self.shaped_pattern(expr, name, shape.as_deref(), element),
            Written::Not(inner) => {
                let inner = self.pattern(inner, subject);
                TypedPattern::new(Pattern::Not(inner.pattern.into()), ExprType::ANY)
            }
            Written::AnyOf(parts) => self.guarded(|this| {
                let parts = Vec::from_iter(parts.iter().map(|part| this.pattern(part, subject)));
                let admits = parts
                    .iter()
                    .fold(ExprType::ABSENT, |all, part| all.union(&part.admits));
                TypedPattern::new(
                    Pattern::any_of(parts.into_iter().map(|part| part.pattern)),
                    admits,
                )
            }),
            Written::AllOf(parts) => self.conjunction(expr, parts, subject),
            Written::Where(base, condition) => {
                let TypedPattern { pattern, admits } = self.pattern(base, subject);
                let mut tested = match admits.intersection(subject) {
                    nothing if nothing.is_absent() => admits.clone(),
                    both => both,
                };
                // A named constraint may also be used as a sort, where `i64` stands for a number.
                if subject.kinds == Kinds::ANY && tested.definition.is_none() {
                    tested = tested.union(&ExprType::of(Kinds::NUMBER));
                }
                TypedPattern::new(self.narrowed(pattern, tested, condition), admits)
            }
            Written::List(entries) if entries.len() == 1 => {
                self.list_pattern(expr, &entries[0], subject)
            }
            _ => {
                let value = self.expr(expr, subject);
                self.equals(expr, value, subject)
            }
        }
    }

    fn conjunction(
        &mut self,
        expr: &ast::Expr,
        parts: &[ast::Expr],
        subject: &ExprType,
    ) -> TypedPattern {
        let mut patterns = Vec::new();
        let mut admits = ExprType::ANY;
        for (position, part) in parts.iter().enumerate() {
            let typed = match position {
                0 => self.pattern(part, subject),
                _ => self.guarded(|this| this.pattern(part, subject)),
            };
            if why_never_equal(&admits, &typed.admits).is_some() {
                let diagnostic =
                    Diagnostic::new(expr.span, format!("nothing meets all of `{expr}`"));
                self.mismatch(
                    expr.span,
                    Cause::FailingTest,
                    diagnostic.help("for either, write `|`"),
                );
            }
            let both = admits.intersection(&typed.admits);
            if !both.is_absent() {
                admits = both;
            }
            patterns.push(typed.pattern);
        }
        TypedPattern::new(Pattern::all_of(patterns), admits)
    }

    /// `[type(x)]` is a list of one type, and `[string]` any list of strings.
    fn list_pattern(
        &mut self,
        expr: &ast::Expr,
        entry: &ast::Expr,
        subject: &ExprType,
    ) -> TypedPattern {
        let is_of_values = subject.is_only(Kinds::TYPE);
        let entry_subject = match subject.list_entry() {
            _ if is_of_values => subject.clone(),
            nothing if nothing.is_absent() => ExprType::ANY,
            entry => entry.values_as_types(),
        };
        let TypedPattern { pattern, admits } = self.pattern(entry, &entry_subject);
        let Pattern::Equals(only) = pattern else {
            return TypedPattern::new(Pattern::Each(pattern.into()), ExprType::of(Kinds::LIST));
        };
        let list = Expr::new(
            ExprKind::List([(*only).clone()].into()),
            only.ty.clone().list(),
            expr.span,
        );
        let admits = if is_of_values { admits } else { admits.list() };
        TypedPattern::new(Pattern::Equals(list.into()), admits)
    }

    /// What is equal to `value`. The values of a field are compared with a list one by one.
    fn equals(&mut self, expr: &ast::Expr, value: Expr, subject: &ExprType) -> TypedPattern {
        let mut admits = value.ty.clone();
        if subject.is_only(Kinds::TYPE) {
            self.check_is_type(expr, &value.ty);
            admits = match value.ty.innermost() {
                one if one.is_only(Kinds::TYPE) => one,
                _ => ExprType::TYPE,
            };
        }
        TypedPattern::new(
            Pattern::Equals(literal_as_bits(&value, subject).into()),
            admits,
        )
    }

    /// Here the names of types win over fields, so that `operand index: index;` means the type.
    fn named_pattern(&mut self, name: &Name, subject: &ExprType) -> TypedPattern {
        let is_case = self
            .env
            .enum_of(subject)
            .is_some_and(|known| known.case(&name.text).is_some());
        if !is_case && let Some(pattern) = self.constraint_named(name, subject) {
            return pattern;
        }
        if let Some(value) = self.known_name(name, subject) {
            return self.equals(&name.clone().into(), value, subject);
        }
        let classes = Class::ALL.iter().map(|class| class.name());
        let sorts = BuiltinSort::ALL.iter().map(|sort| sort.row().name);
        let mut candidates = Vec::from_iter(classes.chain(sorts).map(str::to_owned));
        for (kind, sigil) in [
            (DefinitionKind::Type, Sigil::Type),
            (DefinitionKind::Attribute, Sigil::Attribute),
        ] {
            let names = self.names().definition_names(kind, name.span);
            candidates.extend(names.iter().map(|name| format!("{sigil}{name}")));
        }
        self.report_unknown_name(name, subject, "constraint", candidates);
        TypedPattern::ANY
    }

    fn constraint_named(&mut self, name: &Name, subject: &ExprType) -> Option<TypedPattern> {
        if name.keyword() == Some("any") {
            return Some(TypedPattern::ANY);
        }
        if let Some(scalar) = scalar(name) {
            let admits = ExprType::of_classes(Classes::of_scalar(scalar));
            return Some(TypedPattern::new(Pattern::Scalar(scalar), admits));
        }
        if let Some(class) = class(name) {
            return Some(TypedPattern::new(
                Pattern::Class(class),
                ExprType::of_classes(Classes::of(class)),
            ));
        }
        let is_bound = self.binds(&name.text);
        if let Some(sort) =
            builtin_sort(name).filter(|_| !(is_bound && subject.is_only(Kinds::TYPE)))
        {
            return Some(TypedPattern::of_sort(sort));
        }
        if let Some(op) = self.names().find_definition(DefinitionKind::Op, name) {
            let admits = ExprType::of_definition(DefinitionKind::Op, Some(op.clone()));
            return Some(TypedPattern::new(Pattern::Op(op), admits));
        }

        let declared = self.names().find_item(name).filter(|_| !is_bound)?;
        let full_name = declared.full_name.clone();
        Some(match &declared.item {
            Named::Constraint(_) => {
                let admits = self.instantiate(declared, vec![subject.clone()], name.span);
                TypedPattern::new(Pattern::Named(full_name), admits)
            }
            Named::Enum(_) => TypedPattern::of_sort(Sort::Enum(full_name)),
            Named::Interface(interface) => {
                let admits = ExprType::of_definition(interface.target, None);
                if subject.is_only(Kinds::OP.or(Kinds::TYPE)) && !subject.may_be(admits.kinds) {
                    let message = format!(
                        "`{}` is an interface for `{}`, but this tests {subject}",
                        name.text, interface.target
                    );
                    self.mismatch(name.span, Cause::Kind, Diagnostic::new(name.span, message));
                    return Some(TypedPattern::new(
                        Pattern::Interface(full_name),
                        ExprType::ANY,
                    ));
                }
                TypedPattern::new(Pattern::Interface(full_name), admits)
            }
            Named::Function(function) if function.parameters.is_empty() => return None,
            Named::Function(_) => {
                let message = format!("`{name}` is a function, not a constraint");
                self.report(Diagnostic::new(name.span, message).offer(format!("any where {name}")));
                TypedPattern::ANY
            }
        })
    }

    /// `vector<C>`, `attr<S>`, and the sorts `type<C>` and `array<i32>`.
    fn generic_pattern(
        &mut self,
        expr: &ast::Expr,
        name: &Name,
        arguments: &Arguments,
    ) -> TypedPattern {
        let Some(argument) = self.only_argument(name, arguments) else {
            return TypedPattern::ANY;
        };
        let Some(class) = class(name) else {
            let typed = self.sort(expr);
            let admits = typed.ty.clone();
            return TypedPattern::new(typed.into_pattern(), admits);
        };
        let element = self.type_pattern(argument).pattern;
        TypedPattern::new(
            Pattern::Container(class, element.into()),
            ExprType::of_classes(Classes::of(class)),
        )
    }

    /// `tensor<2x3xC>`: exactly that shape, with no encoding, layout or memory space.
    fn shaped_pattern(
        &mut self,
        expr: &ast::Expr,
        name: &Name,
        shape: Option<&[Dimension]>,
        element: &ast::Expr,
    ) -> TypedPattern {
        let span = expr.span;
        let class = class(name).expect("the grammar admits only the name of a class");
        let admits = ExprType::of_classes(Classes::of(class));
        let element = self.type_pattern(element).pattern;
        let exact_shape = match only_match(self.env, &element, span) {
            Some(only) => Pattern::Equals(self.shaped_type(name, shape, only, span).into()),
            None => {
                let tested = Expr::new(ExprKind::Local(0), admits.clone(), span);
                let own_element = ExprKind::Member(tested.clone().into(), "element".into());
                let wanted = self.shaped_type(
                    name,
                    shape,
                    Expr::new(own_element, ExprType::TYPE, span),
                    span,
                );
                let is_equal = ExprKind::Binary(BinaryOp::Equal, tested.into(), wanted.into());
                Pattern::Where(Expr::new(is_equal, ExprType::BOOL, span).into())
            }
        };
        TypedPattern::new(
            Pattern::all_of([Pattern::Container(class, element.into()), exact_shape]),
            admits,
        )
    }
}
