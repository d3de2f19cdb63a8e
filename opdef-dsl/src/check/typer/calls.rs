//! Types calls, and expressions that make a type or an attribute.

use std::sync::Arc;

use opdef_ir::number::Int;
use opdef_tables::{Builtin, Class, Field, Kinds, Parameter, Returns};

use super::Typer;
use super::names::class;
use super::operators::arithmetic_type;
use crate::check::{Outline, table_index};
use crate::model::{Classes, DefinitionKind, Expr, ExprKind, ExprType};
use crate::resolve::Named;
use crate::syntax::ast::{self, Dimension, Name, Sigil};
use crate::{Diagnostic, Span};

/// Arguments that are given by position or by name.
pub(super) type Arguments = [(Option<Name>, ast::Expr)];

impl Typer<'_, '_> {
    /// A dialect's function hides a built-in one, so that a new built-in function breaks nothing.
    pub(super) fn call(&mut self, name: &Name, arguments: &[ast::Expr], span: Span) -> Expr {
        let Some(declared) = self.names().find_item(name) else {
            if let Some(builtin) = find_builtin(&name.text) {
                return self.builtin_call(builtin, name, arguments, span);
            }
            let mut candidates = self.names().names_in(name.span, |dialect| &dialect.items);
            candidates.extend(
                Builtin::ALL
                    .iter()
                    .map(|builtin| builtin.row().name.to_owned()),
            );
            self.unknown("function", name, &candidates);
            return Expr::error(span);
        };
        let Named::Function(function) = &declared.item else {
            let message = format!(
                "`{}` is {}, not a function",
                name.text,
                declared.item.description()
            );
            self.error(name.span, message);
            return Expr::error(span);
        };
        let has_right_count = self.check_arity(name, function.parameters.len(), arguments.len());
        let arguments: Arc<[Expr]> = arguments
            .iter()
            .map(|argument| self.any_expr(argument))
            .collect();
        if !has_right_count {
            return Expr::error(span);
        }
        let inputs = arguments
            .iter()
            .map(|argument| argument.ty.clone())
            .collect();
        let ty = self.instantiate(declared, inputs, span);
        Expr::new(
            ExprKind::Call(declared.full_name.clone(), arguments),
            ty,
            span,
        )
    }

    /// `!toy.ref<i32>`, `#toy.order<acquire>` or `complex<f32>`
    pub(super) fn construct(
        &mut self,
        expr: &ast::Expr,
        sigil: Sigil,
        name: &Name,
        arguments: &Arguments,
    ) -> Expr {
        let Some(kind) = sigil.definition_kind() else {
            return match (class(name), arguments) {
                (Some(Class::Complex), [(None, element)]) => {
                    builtin_expr(Builtin::ComplexOf, vec![self.type_expr(element)], expr.span)
                }
                _ => self.misplaced_constraint(expr),
            };
        };
        let env = self.env;
        let Some(full_name) = self.definition(kind, name) else {
            return Expr::error(expr.span);
        };
        let ty = ExprType::of_definition(kind, Some(full_name.clone()));
        let Some(outline) = env.outline(kind, &full_name) else {
            return Expr::new(ExprKind::Absent, ty, expr.span);
        };

        let checkpoint = self.checkpoint();
        let given = self.match_arguments(outline, "parameter", name, arguments);
        let is_given = |position| given.iter().any(|(given, _)| *given == position);
        let mut params = outline.fields().enumerate();
        if let Some((_, missing)) =
            params.find(|(position, param)| param.is_required() && !is_given(*position))
            && self.is_clean_since(checkpoint)
        {
            let message = format!(
                "`{sigil}{full_name}` cannot be made without its `{}`",
                missing.name().text
            );
            self.report(
                Diagnostic::new(name.span, message).help("to test for any of its kind, use `is`"),
            );
        }
        let values = given.into_iter().map(|(position, value)| {
            (
                table_index(position),
                self.field_value(value, outline.field_at(position).holds),
            )
        });
        let kind = match kind {
            DefinitionKind::Type => ExprKind::Type(full_name, values.collect()),
            _ => ExprKind::Attribute(full_name, values.collect()),
        };
        Expr::new(kind, ty, expr.span)
    }

    /// `tensor<2x?xf32>` and its kin, as a call of the function that makes such a type.
    pub(super) fn shaped_type(
        &mut self,
        name: &Name,
        shape: Option<&[Dimension]>,
        element: Expr,
        span: Span,
    ) -> Expr {
        let builtin = match class(name) {
            Some(Class::Vector) => Builtin::VectorOf,
            Some(Class::Tensor) => Builtin::TensorOf,
            _ => Builtin::MemRefOf,
        };
        let dimensions = shape.unwrap_or_default();
        let has_fixed_sizes = shape.is_some()
            && dimensions
                .iter()
                .all(|each| each.size.is_some_and(|size| size > 0));
        if builtin == Builtin::VectorOf && !has_fixed_sizes {
            self.error(span, "each size of a vector is a number above 0");
        } else if builtin != Builtin::VectorOf && dimensions.iter().any(|each| each.scalable) {
            self.error(span, "only a vector has scalable dimensions");
        }

        let list_of = |entry: &dyn Fn(&Dimension) -> ExprKind, ty: ExprType| {
            let entries = dimensions
                .iter()
                .map(|each| Expr::new(entry(each), ty.clone(), span));
            Expr::new(ExprKind::List(entries.collect()), ty.list(), span)
        };
        let size =
            |each: &Dimension| ExprKind::Int(Int::from(each.size.unwrap_or(opdef_ir::DYNAMIC)));
        let sizes = match shape {
            Some(_) => list_of(&size, ExprType::INTEGER),
            None => Expr::absent(span),
        };
        let mut arguments = vec![sizes, element];
        if builtin == Builtin::VectorOf {
            arguments.push(list_of(
                &|each| ExprKind::Bool(each.scalable),
                ExprType::BOOL,
            ));
        }
        builtin_expr(builtin, arguments, span)
    }

    /// Each argument with the position of its field, in the order of the fields.
    pub(in crate::check) fn match_arguments<'e>(
        &mut self,
        outline: &Outline,
        noun: &str,
        name: &Name,
        arguments: &'e Arguments,
    ) -> Vec<(usize, &'e ast::Expr)> {
        let fields = &outline.members.fields;
        let mut given = std::collections::BTreeMap::new();
        for (position, (label, value)) in arguments.iter().enumerate() {
            let found = match label {
                Some(label) => fields.get_index_of(&label.text),
                None => (position < fields.len()).then_some(position),
            };
            match (found, label) {
                (Some(found), _) => {
                    if let Some(label) = label {
                        self.names()
                            .refer(label, outline.field_at(found).name().span);
                    }
                    if given.insert(found, value).is_some() {
                        let field = outline.field_at(found).name();
                        self.error(value.span, format!("`{}` is given twice", field.text));
                    }
                }
                (None, _) if outline.members.has_errors => self.session.report.fail_silently(),
                (None, None) => {
                    self.session
                        .report
                        .check_arity(name, 0..=fields.len(), arguments.len());
                }
                (None, Some(label)) => {
                    let message = format!("`{}` has no {noun} `{}`", outline.name, label.text);
                    self.report(
                        Diagnostic::new(label.span, message).suggest(&label.text, fields.keys()),
                    );
                }
            }
        }
        given.into_iter().collect()
    }

    fn builtin_call(
        &mut self,
        builtin: Builtin,
        name: &Name,
        arguments: &[ast::Expr],
        span: Span,
    ) -> Expr {
        let parameters = builtin.row().parameters;
        let takes = required_arguments(builtin)..=parameters.len();
        if !self
            .session
            .report
            .check_arity(name, takes, arguments.len())
        {
            return Expr::error(span);
        }
        let mut typed: Vec<Expr> = Vec::new();
        let mut is_well_typed = true;
        for (argument, &parameter) in arguments.iter().zip(parameters) {
            let expected = match (parameter, typed.first()) {
                (Parameter::One(Kinds::TYPE), _)
                    if builtin != Builtin::WithElement || !typed.is_empty() =>
                {
                    ExprType::TYPE
                }
                // In `has(flags, nsw)`, the first argument says whose flag the second is.
                (Parameter::One(Kinds::INTEGER), Some(first)) => first.ty.clone(),
                (Parameter::One(Kinds::OP), _) => ExprType::OP,
                _ => ExprType::ANY,
            };
            let value = match builtin {
                // It asks whether its argument makes sense.
                Builtin::Present => self.guarded(|this| this.any_expr(argument)),
                _ => self.expr(argument, &expected),
            };
            is_well_typed &= self.check_argument(name, argument, &value.ty, parameter);
            typed.push(value);
        }
        let mut call = builtin_expr(builtin, typed, span);
        if !is_well_typed {
            call.ty = ExprType::ANY;
        }
        call
    }

    fn check_argument(
        &mut self,
        function: &Name,
        argument: &ast::Expr,
        ty: &ExprType,
        parameter: Parameter,
    ) -> bool {
        let (mut ty, kinds) = match parameter {
            Parameter::One(kinds) | Parameter::Optional(kinds) => (ty.clone(), kinds),
            Parameter::List(kinds) | Parameter::OptionalList(kinds) => (ty.innermost(), kinds),
        };
        if kinds.intersects(Kinds::TYPE) {
            ty = ty.values_as_types();
        }
        let is_list_parameter =
            matches!(parameter, Parameter::List(_) | Parameter::OptionalList(_));
        let user = format!("`{function}`");
        match kinds {
            // Nothing is known of its entries.
            _ if is_list_parameter && ty.may_be(Kinds::LIST) => true,
            Kinds::INTEGER => self.check_integer(argument, &ty, &user),
            _ => self.check_kinds(argument, &ty, kinds, &user),
        }
    }
}

pub(in crate::check) fn find_builtin(name: &str) -> Option<Builtin> {
    Builtin::ALL
        .iter()
        .copied()
        .find(|builtin| builtin.row().name == name)
}

pub(super) fn required_arguments(builtin: Builtin) -> usize {
    let is_required =
        |parameter: &&Parameter| matches!(parameter, Parameter::One(_) | Parameter::List(_));
    builtin.row().parameters.iter().filter(is_required).count()
}

/// A call of a built-in function, with the type that its row gives it.
pub(in crate::check) fn builtin_expr(builtin: Builtin, arguments: Vec<Expr>, span: Span) -> Expr {
    let first = &arguments
        .first()
        .map_or(ExprType::ABSENT, |first| first.ty.clone());
    let ty = match builtin.row().returns {
        Returns::LikeEntries => {
            arithmetic_type(&first.entries(), &ExprType::INTEGER).union(&ExprType::INTEGER)
        }
        Returns::Flattened => first.entries().entries().list(),
        Returns::TypeOfArgument => type_of(first),
        fixed => fixed_result_type(fixed),
    };
    let kind = match (builtin, arguments.as_slice()) {
        (
            Builtin::Type,
            [
                Expr {
                    kind: ExprKind::Field(field),
                    ..
                },
            ],
        ) if matches!(
            field,
            Field::Operand(_) | Field::Result(_) | Field::Argument(_)
        ) =>
        {
            ExprKind::TypeOf(*field)
        }
        _ => ExprKind::Builtin(builtin, arguments.into()),
    };
    Expr::new(kind, ty, span)
}

/// The type of a result that does not depend on the arguments.
pub(super) fn fixed_result_type(returns: Returns) -> ExprType {
    match returns {
        Returns::One(kinds) => ExprType::of(kinds),
        Returns::List(kinds) => ExprType::of(kinds).list(),
        Returns::Class(class) => ExprType::of_classes(Classes::of(class)),
        Returns::LikeEntries | Returns::Flattened | Returns::TypeOfArgument => ExprType::ANY,
    }
}

/// What `type(x)` gives.
fn type_of(x: &ExprType) -> ExprType {
    let of_one = x.values_as_types().restricted_to(Kinds::TYPE);
    let typed_attributes = Kinds::TYPED.without(Kinds::TYPE.or(Kinds::VALUE).or(Kinds::LIST));
    let of_attribute = match x.number_type {
        _ if !x.may_be(typed_attributes) => ExprType::ABSENT,
        Some(scalar) => ExprType::of_classes(Classes::of_scalar(scalar)),
        None => ExprType::TYPE,
    };
    let of_list = match &x.entry {
        Some(entry) => type_of(entry).list(),
        // An elements attribute has one type, and not a list of them.
        None if x.may_be(Kinds::LIST) && x.kinds != Kinds::LIST.or(Kinds::ATTRIBUTE) => {
            ExprType::of(Kinds::LIST)
        }
        None => ExprType::ABSENT,
    };
    of_one.union(&of_attribute).union(&of_list)
}

impl Sigil {
    pub(super) fn definition_kind(self) -> Option<DefinitionKind> {
        match self {
            Self::None => None,
            Self::Type => Some(DefinitionKind::Type),
            Self::Attribute => Some(DefinitionKind::Attribute),
        }
    }
}
