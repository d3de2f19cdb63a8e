//! Expressions.
//!
//! Locals form a stack, indexed from its bottom. It starts empty, or with a function's parameters,
//! and `Let`, `Comprehension` and [`Pattern::Where`] push onto it.

use crate::{Builtin, Field, HookIndex, Pattern, Scalar, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Expr {
    Absent,
    Bool(bool),
    /// Also an enum case, and `dynamic`, which is `i64::MIN`.
    Int(i64),
    /// An integer that does not fit `Int`, in decimal.
    BigInt(Text),
    /// A decimal literal. It is rounded to the type of the float that it makes or meets.
    Float(Text),
    /// A number as an attribute of this type.
    Number(Scalar, &'static Expr),
    String(Text),
    /// The parts as text, joined. Absent if a part is, except in a message.
    Format(&'static [Expr]),
    /// The name of the enum's case, or of its flags, for use in a `Format`.
    CaseName(Text, &'static Expr),
    Scalar(Scalar),
    /// A dialect's type, from some of its parameters, by index. The others are absent or at their
    /// default.
    Type(Text, &'static [(u16, Expr)]),
    Attribute(Text, &'static [(u16, Expr)]),
    /// The op, type or attribute that is being defined.
    This,
    Field(Field),
    /// The type, or the types, of an operand, result or argument field. Known before the op exists.
    TypeOf(Field),
    Local(u16),
    Let {
        value: &'static Expr,
        body: &'static Expr,
    },
    Member(&'static Expr, Text),
    Index(&'static Expr, &'static Expr),
    /// The list, from, to. An absent bound is that end.
    Slice(&'static [Expr; 3]),
    List(&'static [Expr]),
    /// Pushes one local for each source, and stops with the shortest.
    Comprehension {
        sources: &'static [Expr],
        filter: Option<&'static Expr>,
        item: &'static Expr,
    },
    /// Condition, then, else.
    If(&'static [Expr; 3]),
    Not(&'static Expr),
    Unary(UnaryOp, &'static Expr),
    Binary(BinaryOp, &'static Expr, &'static Expr),
    Is(&'static Expr, &'static Pattern),
    /// A call of a [`Function`](crate::Function).
    Call(Text, &'static [Expr]),
    Builtin(Builtin, &'static [Expr]),
    /// A call of a Rust function. Absent in a dialect that is loaded without its hooks.
    Hook {
        dialect: Text,
        index: HookIndex,
        arguments: &'static [Expr],
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnaryOp {
    Negate,
    Complement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOp {
    Implies,
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    OrElse,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
}
