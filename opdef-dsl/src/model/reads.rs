//! What an expression reads of the op, type or attribute that it belongs to.
//!
//! This decides what can be computed before an op exists, which derived attributes depend on one
//! another, and which rules give the same verdict for all ops of one signature.

use indexmap::IndexSet;
use opdef_tables::{BinaryOp, Builtin, Field};

use super::{Expr, ExprKind, Pattern};

/// How much of a field an expression looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Access {
    /// Whether it is there, or how many entries it has.
    Count,
    /// `type(field)`, which needs no values.
    Types,
    /// Its values, but only to test their types.
    Tested,
    /// The thing itself.
    Whole,
}

impl Access {
    /// How much is seen of what a choice, an entry or a slice is taken from.
    fn of_source(self) -> Self {
        match self {
            Self::Whole => Self::Whole,
            _ => Self::Tested,
        }
    }
}

#[derive(Debug, Default)]
pub struct Reads {
    /// In order of first use.
    pub fields: IndexSet<(Field, Access)>,
    /// Whether it counts the op's `operands` or `results`, or tests their types.
    pub value_types: bool,
    /// Whether it uses `self` in any other way, and so may reach anything.
    pub owner: bool,
    /// Whether it looks up a symbol. One that a function looks up is noticed only as it runs.
    pub symbols: bool,
    /// Whether it calls a hook.
    pub hooks: bool,
}

impl Reads {
    pub fn of(expr: &Expr) -> Self {
        let mut reads = Self::default();
        reads.add(expr, Access::Whole);
        reads
    }

    /// For an expression of which only the truth is used.
    pub fn of_condition(condition: &Expr) -> Self {
        let mut reads = Self::default();
        reads.add(condition, Access::Count);
        reads
    }

    pub fn of_pattern(pattern: &Pattern) -> Self {
        let mut reads = Self::default();
        for expr in pattern.exprs() {
            reads.add(expr, Access::Whole);
        }
        reads
    }

    /// Whether it gives the same wherever it stands.
    pub fn is_empty(&self) -> bool {
        self.only(|_, _| false)
    }

    /// Whether it reads nothing but fields, and each in a way that `is_allowed` accepts.
    pub fn only(&self, is_allowed: impl Fn(Field, Access) -> bool) -> bool {
        !self.owner
            && !self.value_types
            && !self.symbols
            && self
                .fields
                .iter()
                .all(|&(field, access)| is_allowed(field, access))
    }

    /// Whether it gives the same for all ops that agree in their attributes and in the types of
    /// their operands and results, as long as it looks up no symbol.
    pub fn is_local(&self) -> bool {
        let is_local = |&(field, access): &(Field, Access)| match field {
            Field::Attr(_) => true,
            Field::Operand(_) | Field::Result(_) => access != Access::Whole,
            _ => false,
        };
        !self.owner && !self.hooks && self.fields.iter().all(is_local)
    }

    pub fn mentioned_fields(&self) -> impl Iterator<Item = Field> {
        self.fields.iter().map(|&(field, _)| field)
    }

    /// `access` is how much the surroundings look at of what `expr` gives.
    fn add(&mut self, expr: &Expr, access: Access) {
        match &expr.kind {
            ExprKind::This => self.owner = true,
            ExprKind::Field(field) => {
                self.fields.insert((*field, access));
            }
            ExprKind::TypeOf(field) => {
                self.fields.insert((*field, Access::Types));
            }
            ExprKind::Builtin(Builtin::Operands | Builtin::Results, arguments)
                if arguments[0].kind == ExprKind::This && access != Access::Whole =>
            {
                self.value_types = true;
            }
            ExprKind::Builtin(Builtin::Len | Builtin::Present, arguments) => {
                self.add(&arguments[0], Access::Count);
            }
            ExprKind::Builtin(Builtin::Type, arguments) => self.add(&arguments[0], Access::Tested),
            ExprKind::Member(base, _) => self.add(base, Access::Tested),
            ExprKind::Is(tested, pattern) => {
                self.add(tested, Access::Tested);
                for inner in pattern.exprs() {
                    self.add(inner, Access::Whole);
                }
            }
            ExprKind::Not(condition) => self.add(condition, Access::Count),
            ExprKind::Binary(BinaryOp::And | BinaryOp::Or | BinaryOp::Implies, left, right) => {
                self.add(left, Access::Count);
                self.add(right, Access::Count);
            }
            ExprKind::If(parts) => {
                let [condition, then, otherwise] = &**parts;
                self.add(condition, Access::Count);
                self.add(then, access.of_source());
                self.add(otherwise, access.of_source());
            }
            ExprKind::Index(list, position) => {
                self.add(list, access.of_source());
                self.add(position, Access::Whole);
            }
            ExprKind::Slice(parts) => {
                let [list, from, to] = &**parts;
                self.add(list, access.of_source());
                self.add(from, Access::Whole);
                self.add(to, Access::Whole);
            }
            other => {
                self.symbols |= matches!(other, ExprKind::Builtin(Builtin::Lookup, _));
                self.hooks |= matches!(other, ExprKind::Hook(..));
                for child in expr.children() {
                    self.add(child, Access::Whole);
                }
            }
        }
    }
}
