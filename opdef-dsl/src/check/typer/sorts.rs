//! Types sorts: what an attribute holds, and a pattern for whatever narrows that.

use opdef_tables::{BuiltinSort, Scalar};

use super::Typer;
use super::calls::Arguments;
use super::names::{class, scalar};
use crate::Diagnostic;
use crate::model::{DefinitionKind, ExprType, Pattern, Sort};
use crate::resolve::Named;
use crate::syntax::ast::{self, ExprKind as Written, Name};

pub(crate) struct TypedSort {
    pub sort: Sort,
    /// What is asked beyond the sort.
    pub pattern: Pattern,
    pub ty: ExprType,
}

impl TypedSort {
    fn new(sort: Sort, pattern: Pattern) -> Self {
        Self {
            ty: ExprType::of_sort(&sort),
            sort,
            pattern,
        }
    }

    pub fn plain(sort: Sort) -> Self {
        Self::new(sort, Pattern::Any)
    }

    /// What stands for a sort with a mistake.
    fn error() -> Self {
        Self {
            ty: ExprType::ANY,
            ..Self::plain(Sort::ANY)
        }
    }

    /// A number that no Rust primitive holds is one of any type, whose type is then tested.
    fn number(scalar: Scalar) -> Self {
        let exact = Sort::Number(scalar);
        let wider = match scalar {
            Scalar::Signless(1..=64 | 128)
            | Scalar::Signed(1..=64 | 128)
            | Scalar::Unsigned(1..=64 | 128)
            | Scalar::Index
            | Scalar::Float("f32" | "f64") => return Self::plain(exact),
            Scalar::Float(_) => BuiltinSort::Float,
            _ => BuiltinSort::Integer,
        };
        Self {
            sort: Sort::Builtin(wider),
            ty: ExprType::of_sort(&exact),
            pattern: Pattern::Sort(exact),
        }
    }

    /// The sort in which a literal must be made to meet the pattern.
    pub fn literal_sort(&self) -> Sort {
        literal_sort(&self.sort, &self.pattern)
    }

    /// A pattern that tests the sort too.
    pub(super) fn into_pattern(self) -> Pattern {
        let of_sort = match (self.sort, &self.pattern) {
            (Sort::ANY, _) | (Sort::Attribute(_), Pattern::Attribute(..)) => Pattern::Any,
            (Sort::Attribute(name), _) => Pattern::Attribute(name, [].into()),
            (sort, _) => Pattern::Sort(sort),
        };
        Pattern::all_of([of_sort, self.pattern])
    }

    /// What this asks of an attribute that is known to be of `sort`.
    fn beyond(self, sort: &Sort) -> Pattern {
        if self.sort == *sort {
            self.pattern
        } else {
            self.into_pattern()
        }
    }
}

fn literal_sort(sort: &Sort, pattern: &Pattern) -> Sort {
    match (sort, pattern) {
        (Sort::Builtin(_), Pattern::Sort(exact @ Sort::Number(_))) => exact.clone(),
        (Sort::List(entry), Pattern::Each(each)) => Sort::List(literal_sort(entry, each).into()),
        (_, Pattern::AllOf(parts)) => parts
            .iter()
            .fold(sort.clone(), |sort, part| literal_sort(&sort, part)),
        _ => sort.clone(),
    }
}

pub(super) fn builtin_sort(name: &Name) -> Option<Sort> {
    let word = name.keyword()?;
    let found = BuiltinSort::ALL
        .iter()
        .find(|sort| sort.row().name == word)?;
    Some(Sort::Builtin(*found))
}

impl Typer<'_, '_> {
    pub(in crate::check) fn sort(&mut self, expr: &ast::Expr) -> TypedSort {
        self.nested(expr.span, |this| this.sort_kind(expr))
            .unwrap_or_else(TypedSort::error)
    }

    fn sort_kind(&mut self, expr: &ast::Expr) -> TypedSort {
        if let Some(body) = self.applied_constraint(expr) {
            return self.sort(&body);
        }
        if let Some(name) = expr.path() {
            return self.named_sort(&name);
        }
        match &expr.kind {
            Written::Instance {
                sigil,
                name,
                arguments,
            } => match sigil.definition_kind() {
                Some(kind) => self.definition_sort(kind, name, arguments),
                None => self.generic_sort(expr, name, arguments),
            },
            Written::Shaped { .. } => self.refuse_type_as_sort(expr),
            Written::List(entries) if entries.len() == 1 => {
                let entry = self.sort(&entries[0]);
                let pattern = match entry.pattern {
                    Pattern::Any => Pattern::Any,
                    pattern => Pattern::Each(pattern.into()),
                };
                TypedSort {
                    sort: Sort::List(entry.sort.into()),
                    pattern,
                    ty: entry.ty.list(),
                }
            }
            Written::Where(base, condition) => {
                let base = self.sort(base);
                TypedSort {
                    pattern: self.narrowed(base.pattern, base.ty.clone(), condition),
                    ..base
                }
            }
            Written::Not(inner) => TypedSort::new(
                Sort::ANY,
                Pattern::Not(self.sort(inner).into_pattern().into()),
            ),
            Written::AnyOf(parts) => {
                let parts = Vec::from_iter(parts.iter().map(|part| self.sort(part)));
                let is_one_sort = parts.iter().all(|part| part.sort == parts[0].sort);
                let sort = if is_one_sort {
                    parts[0].sort.clone()
                } else {
                    Sort::ANY
                };
                let ty = parts
                    .iter()
                    .fold(ExprType::ABSENT, |all, part| all.union(&part.ty));
                let pattern = Pattern::any_of(parts.into_iter().map(|part| part.beyond(&sort)));
                TypedSort { sort, pattern, ty }
            }
            Written::AllOf(parts) => {
                let parts = Vec::from_iter(parts.iter().map(|part| self.sort(part)));
                let first_known = parts
                    .iter()
                    .find(|part| part.sort != Sort::ANY)
                    .unwrap_or(&parts[0]);
                let sort = first_known.sort.clone();
                let ty = first_known.ty.clone();
                let pattern = Pattern::all_of(parts.into_iter().map(|part| part.beyond(&sort)));
                TypedSort { sort, pattern, ty }
            }
            _ => {
                self.expected("a sort", expr);
                TypedSort::error()
            }
        }
    }

    fn definition_sort(
        &mut self,
        kind: DefinitionKind,
        name: &Name,
        arguments: &Arguments,
    ) -> TypedSort {
        let typed = self.definition_pattern(kind, name, arguments);
        match &typed.pattern {
            Pattern::Attribute(name, params) if params.is_empty() => {
                TypedSort::plain(Sort::Attribute(name.clone()))
            }
            Pattern::Attribute(name, _) => {
                TypedSort::new(Sort::Attribute(name.clone()), typed.pattern)
            }
            Pattern::Type(..) => TypedSort {
                sort: Sort::TYPE,
                pattern: typed.pattern,
                ty: typed.admits,
            },
            _ => TypedSort::error(),
        }
    }

    fn named_sort(&mut self, name: &Name) -> TypedSort {
        if let Some(sort) = builtin_sort(name) {
            return TypedSort::plain(sort);
        }
        if let Some(scalar) = scalar(name).filter(|scalar| *scalar != Scalar::None) {
            return TypedSort::number(scalar);
        }
        let Some(declared) = self.names().find_item(name) else {
            return self.refuse_unknown_sort(name);
        };
        let full_name = declared.full_name.clone();
        match &declared.item {
            Named::Enum(_) => TypedSort::plain(Sort::Enum(full_name)),
            Named::Interface(interface) if interface.target == DefinitionKind::Attribute => {
                let ty = ExprType::of_definition(DefinitionKind::Attribute, None);
                TypedSort {
                    sort: Sort::ANY,
                    pattern: Pattern::Interface(full_name),
                    ty,
                }
            }
            Named::Interface(interface) if interface.target == DefinitionKind::Type => {
                TypedSort::new(Sort::TYPE, Pattern::Interface(full_name))
            }
            Named::Constraint(_) if self.scope.open.iter().any(|open| **open == *full_name) => {
                TypedSort::new(Sort::ANY, Pattern::Named(full_name))
            }
            // It is written out, because `i64` in it is here a sort, and in its own table a type.
            Named::Constraint(constraint) => self.without_fields(|this| {
                this.in_place_of(&full_name, |this| this.sort(&constraint.body))
            }),
            other => {
                let message = format!(
                    "`{name}` is {} that no attribute can meet",
                    other.description()
                );
                self.error(name.span, message);
                TypedSort::error()
            }
        }
    }

    fn generic_sort(&mut self, expr: &ast::Expr, name: &Name, arguments: &Arguments) -> TypedSort {
        let Some(argument) = self.only_argument(name, arguments) else {
            return TypedSort::error();
        };
        match name.text.as_str() {
            "type" => {
                let typed = self.type_pattern(argument);
                TypedSort {
                    sort: Sort::TYPE,
                    pattern: typed.pattern,
                    ty: typed.admits,
                }
            }
            "attr" => self.sort(argument),
            "array" => match argument.path().and_then(|name| scalar(&name)) {
                Some(
                    scalar
                    @ (Scalar::Signless(1 | 8 | 16 | 32 | 64) | Scalar::Float("f32" | "f64")),
                ) => TypedSort::plain(Sort::Array(scalar)),
                _ => {
                    self.expected("`i1`, `i8`, `i16`, `i32`, `i64`, `f32` or `f64`", argument);
                    TypedSort::error()
                }
            },
            _ => self.refuse_type_as_sort(expr),
        }
    }

    fn refuse_unknown_sort(&mut self, name: &Name) -> TypedSort {
        if class(name).is_some() || scalar(name).is_some() {
            return self.refuse_type_as_sort(&name.clone().into());
        }
        let mut candidates = self.names().names_in(name.span, |dialect| &dialect.items);
        let words = BuiltinSort::ALL.iter().map(|sort| sort.row().name);
        candidates.extend(words.chain(["index"]).map(str::to_owned));
        let attributes = self
            .names()
            .definition_names(DefinitionKind::Attribute, name.span);
        candidates.extend(attributes.iter().map(|name| format!("#{name}")));
        self.unknown("sort", name, &candidates);
        TypedSort::error()
    }

    fn refuse_type_as_sort(&mut self, expr: &ast::Expr) -> TypedSort {
        let message = format!("`{expr}` tests a type, but a sort is expected");
        let help = format!("an attribute that holds such a type is a `type<{expr}>`");
        self.report(Diagnostic::new(expr.span, message).help(help));
        TypedSort::error()
    }
}
