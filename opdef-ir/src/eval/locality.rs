//! Which expressions see nothing of an op but its attributes and the types of its operands and results.
//!
//! Such an expression gives the same for all ops that agree in those, unless it looks up a symbol, which is noticed
//! as it runs. An operand may be tested or counted, but once it is passed on, its identity might matter.

use opdef_tables::{BinaryOp, Builtin, Expr, Field, Pattern};

/// What a local expression may see.
#[derive(Clone, Copy)]
pub(crate) struct View {
    hidden: Option<u16>,
}

impl View {
    pub(crate) const WHOLE: Self = Self { hidden: None };

    /// All but one attribute.
    pub(crate) fn without(slot: u16) -> Self {
        Self { hidden: Some(slot) }
    }

    pub(crate) fn is_local(self, expr: &Expr) -> bool {
        match *expr {
            Expr::This => false,
            Expr::Field(field) => matches!(field, Field::Attr(slot) if Some(slot) != self.hidden),
            Expr::TypeOf(field) => matches!(field, Field::Operand(_) | Field::Result(_)),
            Expr::Absent
            | Expr::Bool(_)
            | Expr::Int(_)
            | Expr::String(_)
            | Expr::Scalar(_)
            | Expr::Local(_) => true,
            Expr::Float(_) | Expr::Number(..) => true,
            Expr::Builtin(Builtin::Type | Builtin::Len | Builtin::Present, [only])
            | Expr::Not(only)
            | Expr::Member(only, _) => self.is_local_or_values(only),
            Expr::Is(tested, pattern) => {
                self.is_local_or_values(tested) && self.is_local_pattern(pattern)
            }
            Expr::Binary(BinaryOp::And | BinaryOp::Or | BinaryOp::Implies, a, b) => {
                self.is_local_or_values(a) && self.is_local_or_values(b)
            }
            Expr::If([condition, then, otherwise]) => {
                self.is_local_or_values(condition)
                    && self.is_local(then)
                    && self.is_local(otherwise)
            }
            Expr::CaseName(_, value) => self.is_local(value),
            Expr::Binary(_, a, b) | Expr::Index(a, b) | Expr::Let { value: a, body: b } => {
                self.is_local(a) && self.is_local(b)
            }
            Expr::Format(parts)
            | Expr::List(parts)
            | Expr::Call(_, parts)
            | Expr::Builtin(_, parts) => parts.iter().all(|part| self.is_local(part)),
            Expr::Slice(parts) => parts.iter().all(|part| self.is_local(part)),
            Expr::Type(_, params) | Expr::Attribute(_, params) => {
                params.iter().all(|(_, param)| self.is_local(param))
            }
            Expr::Comprehension {
                sources,
                filter,
                item,
            } => sources
                .iter()
                .chain(filter)
                .chain([item])
                .all(|part| self.is_local(part)),
        }
    }

    /// Whether a condition is local. Values stand in it for whether there are any.
    pub(crate) fn is_local_or_values(self, expr: &Expr) -> bool {
        match expr {
            Expr::Field(Field::Operand(_) | Field::Result(_))
            | Expr::Builtin(Builtin::Operands | Builtin::Results, [Expr::This]) => true,
            _ => self.is_local(expr),
        }
    }

    pub(crate) fn is_local_pattern(self, pattern: &Pattern) -> bool {
        match *pattern {
            Pattern::Equals(expr) | Pattern::Where(expr) => self.is_local(expr),
            Pattern::Container(_, inner) | Pattern::Each(inner) | Pattern::Not(inner) => {
                self.is_local_pattern(inner)
            }
            Pattern::Type(_, params) | Pattern::Attribute(_, params) => {
                params.iter().all(|(_, param)| self.is_local_pattern(param))
            }
            Pattern::AnyOf(parts) | Pattern::AllOf(parts) => {
                parts.iter().all(|part| self.is_local_pattern(part))
            }
            Pattern::Any
            | Pattern::Scalar(_)
            | Pattern::Class(_)
            | Pattern::Op(_)
            | Pattern::Interface(_)
            | Pattern::Sort(_)
            | Pattern::Named(_) => true,
        }
    }
}
