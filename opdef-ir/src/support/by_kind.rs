//! Reaching, building and checking ops by their kind, for the crates that run rules and meanings.

use opdef_tables::{self as tables, HookIndex};

use crate::context::{Context, Dialect, Hook, OpKind};
use crate::edit::{At, BuilderFields};
use crate::error::Result;
use crate::ir::{Ir, Op, Subtype};

/// A small number for the kind of `op`, which indexes a table of [`op_kind_count`] entries.
#[inline]
pub fn op_kind_index(ir: &Ir, op: Op) -> usize {
    ir.info(op).index.0.into()
}

/// What [`op_kind_index`] gives for ops of this kind.
pub fn index_of_kind(context: &Context, kind: OpKind) -> usize {
    context.op_info(kind).index.0.into()
}

pub fn op_kind_count(context: &Context) -> usize {
    let indices = context.op_kinds().map(|kind| index_of_kind(context, kind));
    indices.max().map_or(1, |last| last + 1)
}

#[inline]
pub fn op_tables(ir: &Ir, op: Op) -> &'static tables::Op {
    ir.info(op).tables
}

pub fn tables_of_kind(context: &Context, kind: OpKind) -> &'static tables::Op {
    context.op_info(kind).tables
}

#[inline]
pub fn op_dialect(ir: &Ir, op: Op) -> &'static Dialect {
    ir.info(op).dialect
}

/// `None` if the dialect was loaded without its hooks.
pub fn dialect_hook(dialect: &Dialect, index: HookIndex) -> Option<Hook> {
    dialect.hook(index)
}

/// As a typed builder does. Each attribute must be of its slot's sort, and none may be missing.
pub fn build_kind(ir: &mut Ir, kind: OpKind, parts: &BuilderFields<'_>, at: At) -> Result<Op> {
    let index = ir.context().op_info(kind).index;
    ir.infer_and_place(index, parts, Some(at))
}

/// Checks what the definitions say of `op` alone, and not where it stands or what it holds.
pub fn verify_definition(ir: &Ir, op: Op) -> Result<()> {
    ir.verify_declarations(op)
}

/// `op` as the type that a hook's function takes.
pub fn op_for_hook<T: Subtype<Base = Op>>(ir: &Ir, op: Op) -> Result<T> {
    let refusal = || {
        ir.error(
            op,
            format_args!("its hook takes a `{}`", std::any::type_name::<T>()),
        )
    };
    T::cast(ir, op).ok_or_else(|| refusal().into())
}
