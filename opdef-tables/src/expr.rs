//! Expressions.
//!
//! Locals form a stack, indexed from its bottom. It starts empty, or with a function's parameters, and
//! `Let`, `Comprehension` and [`Pattern::Where`] push onto it.

use crate::{Field, Pattern, Scalar, Text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expr {
    Absent,
    Bool(bool),
    /// Also an enum case, and `dynamic`, which is `i64::MIN`.
    Int(i64),
    /// A finite literal. It is rounded to the type of the attribute that it makes or is compared with.
    Float(f64),
    /// A number as an attribute of this type.
    Number(Scalar, &'static Expr),
    String(Text),
    /// The parts as text, joined. Absent if a part is, except in a message.
    Format(&'static [Expr]),
    /// The name of the enum's case, or of its flags, for use in a `Format`.
    CaseName(Text, &'static Expr),
    Scalar(Scalar),
    /// A dialect's type, from some of its parameters, by index. The others are absent or at their default.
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
    Binary(BinaryOp, &'static Expr, &'static Expr),
    Is(&'static Expr, &'static Pattern),
    /// A call of a [`Function`](crate::Function).
    Call(Text, &'static [Expr]),
    Builtin(Builtin, &'static [Expr]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

macro_rules! builtins {
    ($($variant:ident $name:literal $arity:expr,)*) => {
        /// A built-in function.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Builtin { $($variant,)* }

        impl Builtin {
            /// Each function, with its name and the numbers of arguments that it takes.
            pub const ALL: &[(Builtin, Text, std::ops::RangeInclusive<usize>)] =
                &[$((Self::$variant, $name, $arity),)*];
        }
    };
}

builtins! {
    Type "type" 1..=1,
    Len "len" 1..=1,
    Present "present" 1..=1,
    All "all" 1..=1,
    Any "any" 1..=1,
    Count "count" 1..=1,
    Sum "sum" 1..=1,
    Product "product" 1..=1,
    Min "min" 1..=1,
    Max "max" 1..=1,
    Distinct "distinct" 1..=1,
    Same "same" 1..=1,
    Range "range" 1..=1,
    Flatten "flatten" 1..=1,
    Position "position" 2..=2,
    Keys "keys" 1..=1,
    PowerOfTwo "power_of_two" 1..=1,
    Has "has" 2..=2,
    StartsWith "starts_with" 2..=2,
    Contains "contains" 2..=2,
    WithElement "with_element" 2..=2,
    IntegerOf "integer_of" 1..=1,
    ComplexOf "complex_of" 1..=1,
    VectorOf "vector_of" 2..=3,
    FunctionOf "function_of" 2..=2,
    Name "name" 1..=1,
    Attr "attr" 2..=2,
    Parent "parent" 1..=1,
    Ancestors "ancestors" 1..=1,
    Block "block" 1..=1,
    Region "region" 1..=1,
    Previous "previous" 1..=1,
    Next "next" 1..=1,
    Operands "operands" 1..=1,
    Results "results" 1..=1,
    Regions "regions" 1..=1,
    Successors "successors" 1..=1,
    Blocks "blocks" 1..=1,
    ReachableBlocks "reachable_blocks" 1..=1,
    RunsOnce "runs_once" 1..=1,
    Arguments "arguments" 1..=1,
    Ops "ops" 1..=1,
    NestedOps "nested_ops" 1..=1,
    Terminator "terminator" 1..=1,
    Terminators "terminators" 1..=1,
    IsTerminator "is_terminator" 1..=1,
    IsRegistered "is_registered" 1..=1,
    IsIsolated "is_isolated" 1..=1,
    IsSymbolTable "is_symbol_table" 1..=1,
    HasEffects "has_effects" 1..=1,
    DefiningOp "defining_op" 1..=1,
    Users "users" 1..=1,
    Lookup "lookup" 1..=1,
}

/// The members of builtin types.
pub const BUILTIN_MEMBERS: [Text; 11] = [
    "width",
    "element",
    "shape",
    "rank",
    "size",
    "scalable",
    "encoding",
    "memory_space",
    "elements",
    "inputs",
    "results",
];
