//! Checks that an expression suits the attribute that it gives, and makes literals in its sort.

use opdef_ir::FloatKind;
use opdef_ir::number::{Float, Int, ParseFloatError};
use opdef_tables::{BuiltinSort, Kinds, Scalar};

use super::Typer;
use super::mismatch::Cause;
use super::names::stored_integer;
use crate::Diagnostic;
use crate::check::outline::FieldType;
use crate::model::{Expr, ExprKind, ExprType, Sort};
use crate::syntax::ast;

/// Why a literal cannot be made in a sort.
enum Unfit {
    WrongSort,
    Float(ParseFloatError, FloatKind),
}

impl Typer<'_, '_> {
    /// The value of an attribute or a parameter.
    pub fn field_value(&mut self, expr: &ast::Expr, field: &FieldType) -> Expr {
        let value = self.value_of_sort(expr, &field.literal_sort);
        if field.literal_sort == field.sort {
            return value;
        }
        with_number_types(value, &field.literal_sort)
    }

    /// A default, which must be written out so that it is known to suit its sort.
    pub(in crate::check) fn default_value(&mut self, expr: &ast::Expr, field: &FieldType) -> Expr {
        let checkpoint = self.checkpoint();
        let value = self.without_fields(|this| this.field_value(expr, field));
        if self.is_clean_since(checkpoint) && !value.is_constant() {
            let help =
                "write out a number, a string, a case, a type, an attribute or a list of them";
            self.report(Diagnostic::new(expr.span, "a default must be a constant").help(help));
        }
        value
    }

    /// What is not known until it runs is let through, if it may suit the sort.
    pub(in crate::check) fn value_of_sort(&mut self, expr: &ast::Expr, sort: &Sort) -> Expr {
        let checkpoint = self.checkpoint();
        let value = self.expr(expr, &ExprType::of_sort(sort));
        if !self.is_clean_since(checkpoint) {
            return Expr::error(expr.span);
        }
        let wrong_sort =
            || Diagnostic::new(expr.span, format!("`{expr}` is not {}", describe(sort)));
        match self.convert(&value, sort) {
            Ok(converted) => {
                if !self.may_hold(sort, &value.ty) {
                    self.mismatch(expr.span, Cause::Kind, wrong_sort());
                }
                return converted;
            }
            Err(Unfit::WrongSort) => self.report(wrong_sort()),
            Err(Unfit::Float(error, kind)) => {
                let message = format!("an `{}` cannot hold `{expr}`: {error}", kind.name());
                let help = "write a number in its range, or give the field a wider type";
                self.report(Diagnostic::new(expr.span, message).help(help));
            }
        }
        Expr::error(expr.span)
    }

    /// Whether something of this type may become an attribute of `sort`.
    fn may_hold(&self, sort: &Sort, ty: &ExprType) -> bool {
        let mut wanted = ExprType::of_sort(sort);
        self.env.refine(&mut wanted);
        if let Some(entry) = sort.entry() {
            return self.may_hold(&entry, &ty.entries())
                || self.may_hold(&entry, &ty.list_entry()) && ty.may_be(Kinds::LIST);
        }
        let is_other_enum = ty.kinds != Kinds::ANY
            && matches!((&wanted.enumeration, &ty.enumeration), (Some(own), Some(other)) if own != other);
        match sort {
            _ if ty.is_absent() => true,
            &Sort::UNIT => true,
            _ if is_other_enum => false,
            _ if ty.is_only(Kinds::FLOAT) => wanted.may_be(Kinds::FLOAT),
            Sort::Attribute(_) if ty.is_only(Kinds::ATTRIBUTE) => {
                !wanted.intersection(ty).is_absent()
            }
            _ => ty.may_be(wanted.comparable_kinds()),
        }
    }

    /// Checks a literal against the sort. A case becomes the attribute that wraps its enum.
    fn convert(&self, value: &Expr, sort: &Sort) -> Result<Expr, Unfit> {
        let kinds = ExprType::of_sort(sort).kinds;
        let with_kind = |kind| {
            Ok(Expr {
                kind,
                ..value.clone()
            })
        };
        let fits = match (&value.kind, sort) {
            (ExprKind::List(entries), _)
                if let Some(entry) = sort.entry().or((*sort == Sort::ANY).then_some(Sort::ANY)) =>
            {
                // A unit that is false is no attribute, so a list cannot hold it.
                if entry == Sort::UNIT
                    && entries
                        .iter()
                        .any(|each| each.kind == ExprKind::Bool(false))
                {
                    return Err(Unfit::WrongSort);
                }
                let entries = entries.iter().map(|each| self.convert(each, &entry));
                return with_kind(ExprKind::List(entries.collect::<Result<_, _>>()?));
            }
            (ExprKind::Int(_), Sort::Attribute(name)) => {
                let wrapped = self
                    .env
                    .enum_of(&ExprType::of_sort(sort))
                    .ok_or(Unfit::WrongSort)?;
                let case = self.convert(value, &Sort::Enum(wrapped.header.name.clone()))?;
                return with_kind(ExprKind::Attribute(name.clone(), [(0, case)].into()));
            }
            (ExprKind::Int(number), _) => {
                return with_kind(ExprKind::Int(self.convert_integer(number, sort)?));
            }
            (ExprKind::Float(digits), _) => {
                check_float(digits, sort)?;
                true
            }
            (ExprKind::Bool(_), _) => kinds.intersects(Kinds::BOOL),
            (ExprKind::String(_), _) => kinds.intersects(Kinds::STRING.or(Kinds::SYMBOL)),
            (ExprKind::Attribute(name, _), _) => {
                *sort == Sort::ANY || *sort == Sort::Attribute(name.clone())
            }
            (ExprKind::List(_), _) => false,
            _ if value.is_constant() => kinds.intersects(Kinds::TYPE),
            _ => true,
        };
        if fits {
            Ok(value.clone())
        } else {
            Err(Unfit::WrongSort)
        }
    }

    /// What an attribute of `sort` reads as, if it can be made of `value`.
    fn convert_integer(&self, value: &Int, sort: &Sort) -> Result<Int, Unfit> {
        let converted = match sort {
            Sort::Number(Scalar::Float(_)) | Sort::Builtin(BuiltinSort::Float) => {
                check_float(&value.to_string(), sort)?;
                Some(value.clone())
            }
            Sort::Number(scalar) => in_integer_type(value, *scalar),
            // Without a type of its own, a number is an `i64`.
            Sort::Builtin(BuiltinSort::Integer) => in_integer_type(value, Scalar::Signed(64)),
            Sort::Builtin(BuiltinSort::Any) => in_integer_type(value, Scalar::Signless(64)),
            Sort::Enum(name) => self.env.enums.get(name).and_then(|enumeration| {
                let stored = in_integer_type(value, Scalar::Signless(enumeration.width))?;
                enumeration.admits(stored.to_i64()?).then_some(stored)
            }),
            _ => None,
        };
        converted.ok_or(Unfit::WrongSort)
    }
}

/// What a number of this type reads as. A signless one may be written with a sign or without.
fn in_integer_type(value: &Int, scalar: Scalar) -> Option<Int> {
    // The first test keeps a small negative number from being spelt out at a vast width.
    let fits_unsigned = |width| !value.is_negative() && value.bit_length() <= u64::from(width);
    let fits_signed = |width| value.wrap_signed(width) == *value;
    match scalar {
        Scalar::Unsigned(width) => fits_unsigned(width).then(|| value.clone()),
        Scalar::Signed(width) => fits_signed(width).then(|| value.clone()),
        Scalar::Signless(width) => {
            (fits_unsigned(width) || fits_signed(width)).then(|| stored_integer(value, width))
        }
        Scalar::Index => in_integer_type(value, Scalar::Signless(64)),
        Scalar::Float(_) | Scalar::None => None,
    }
}

/// Refuses a number that would overflow or vanish in the float type of `sort`.
fn check_float(digits: &str, sort: &Sort) -> Result<(), Unfit> {
    let kind = match sort {
        Sort::Number(Scalar::Float(name)) => {
            FloatKind::from_name(name.as_bytes()).ok_or(Unfit::WrongSort)?
        }
        Sort::Builtin(BuiltinSort::Float | BuiltinSort::Any) => FloatKind::F64,
        _ => return Err(Unfit::WrongSort),
    };
    Float::parse(kind, digits)
        .map(drop)
        .map_err(|error| Unfit::Float(error, kind))
}

/// `value` with each literal number marked with the type that it is to be made in.
fn with_number_types(value: Expr, sort: &Sort) -> Expr {
    match (&value.kind, sort) {
        (ExprKind::List(_), Sort::List(entry)) => {
            value.map_children(&mut |each| with_number_types(each.clone(), entry))
        }
        (ExprKind::Int(_) | ExprKind::Float(_), Sort::Number(scalar)) => {
            let span = value.span;
            Expr::new(
                ExprKind::Number(*scalar, value.into()),
                ExprType::of_sort(sort),
                span,
            )
        }
        _ => value,
    }
}

/// What a value of the sort is, with its article.
fn describe(sort: &Sort) -> String {
    match sort {
        Sort::Number(Scalar::Signless(width)) => format!("an `i{width}`"),
        Sort::Number(Scalar::Signed(width)) => format!("an `si{width}`"),
        Sort::Number(Scalar::Unsigned(width)) => format!("a `ui{width}`"),
        Sort::Number(Scalar::Float(name)) => format!("an `{name}`"),
        Sort::Number(Scalar::Index | Scalar::None) => "an `index`".to_owned(),
        Sort::List(entry) => format!("a list in which each is {}", describe(entry)),
        Sort::Array(scalar) => format!(
            "a list in which each is {}",
            describe(&Sort::Number(*scalar))
        ),
        Sort::Enum(name) => format!("a case of `{name}`"),
        Sort::Attribute(name) => format!("a `#{name}`"),
        Sort::Builtin(builtin) => match builtin.row().kinds {
            Kinds::BOOL => "`true` or `false`".to_owned(),
            Kinds::INTEGER => "an integer of at most 64 bits".to_owned(),
            Kinds::FLOAT => "a number".to_owned(),
            Kinds::STRING | Kinds::SYMBOL => "a string".to_owned(),
            Kinds::TYPE => "a type".to_owned(),
            Kinds::STORED => "an attribute".to_owned(),
            _ => format!("an attribute of the sort `{}`", builtin.row().name),
        },
    }
}
