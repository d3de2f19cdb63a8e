//! The evaluator as the crates for rewriting and interpreting use it.

use std::fmt;
use std::rc::Rc;

use opdef_tables::{Expr, Field};

use super::{Code, Env, Scratch, This, Val};
use crate::context::{Context, OpKind};
use crate::ir::{Ir, List, Op};
use crate::values::{Attr, Type};

/// What a type becomes, if it can be converted.
pub(super) type TypeMapping = dyn Fn(&Ir, Type) -> Option<List<Type>>;

/// An expression that is compiled for one context.
#[doc(hidden)]
pub struct CompiledExpr(Code);

/// Working memory for evaluating. It serves one `Ir`, and may be kept while that is edited.
#[derive(Default)]
#[doc(hidden)]
pub struct Evaluator {
    scratch: Scratch,
}

impl CompiledExpr {
    /// It gives `absent` if it passes a limit.
    pub fn new(context: &Context, expr: &'static Expr) -> Self {
        Self(Code::new(context, expr).limited())
    }
}

impl Evaluator {
    /// One in which the function `converted` applies `mapping`.
    pub fn converting(mapping: impl Fn(&Ir, Type) -> Option<List<Type>> + 'static) -> Self {
        let mut evaluator = Self::default();
        evaluator.scratch.type_mapping = Some(Rc::new(mapping));
        evaluator
    }

    /// Those of the expressions that run next.
    #[inline]
    pub fn locals(&mut self) -> &mut Vec<Val> {
        &mut self.scratch.locals
    }

    /// `this` is the op whose fields the expression sees.
    #[inline]
    pub fn run(&mut self, ir: &Ir, this: Op, expr: &CompiledExpr) -> Val {
        expr.0.run(&mut self.env(ir, this))
    }

    /// What the name of a field gives in an expression.
    #[inline]
    pub fn field(&mut self, ir: &Ir, op: Op, field: Field) -> Val {
        self.env(ir, op).field(field)
    }

    #[inline]
    fn env<'a>(&'a mut self, ir: &'a Ir, op: Op) -> Env<'a> {
        Env {
            base: 0,
            ..Env::new(ir, This::Op(op), &mut self.scratch)
        }
    }
}

impl Val {
    /// The attribute that it gives in this slot of an op. `None` if it does not suit the slot's
    /// sort.
    pub fn to_slot(&self, ir: &Ir, kind: OpKind, slot: usize) -> Option<Attr> {
        self.to_attr(ir, &ir.context().op_info(kind).linked(ir).attrs[slot].sort)
    }
}

impl fmt::Debug for CompiledExpr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("CompiledExpr")
    }
}

impl fmt::Debug for Evaluator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Evaluator")
    }
}
