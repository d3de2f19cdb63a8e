//! What allocations, casts and queries need of the layouts of their memrefs.

use opdef_ir::{Error, Ir, Op, Result, Value};

use super::layout::{Buffer, may_be_equal};
use crate::memref::{AllocOp, AllocaOp, CastOp, ExtractStridedMetadataOp, MemorySpaceCastOp};

pub fn check_layout_symbols(ir: &Ir, op: Op) -> Result<()> {
    let on_heap = ir.dyn_cast::<AllocOp>(op).map(|it| it.symbol_operands(ir));
    let on_stack = ir.dyn_cast::<AllocaOp>(op).map(|it| it.symbol_operands(ir));
    let given = on_heap.or(on_stack).unwrap_or_default().len();
    let needed = Buffer::of_ranked(ir, ir.results(op)[0]).symbol_count(ir);
    if given == needed {
        return Ok(());
    }
    Err(Error::new(format_args!(
        "has {given} symbol operands, but the layout needs {needed}"
    )))
}

/// Checks the op's first operand and its result.
pub fn check_identity_layouts(ir: &Ir, op: Op) -> Result<()> {
    check_identity_layout(ir, ir.operands(op)[0])?;
    check_identity_layout(ir, ir.results(op)[0])
}

fn check_identity_layout(ir: &Ir, value: Value) -> Result<()> {
    match Buffer::of(ir, value) {
        Some(buffer) if !buffer.has_identity_layout(ir) => Err(Error::new(format_args!(
            "`{}` must have the identity layout",
            ir.display(buffer.ty)
        ))),
        _ => Ok(()),
    }
}

pub fn check_metadata(ir: &Ir, query: ExtractStridedMetadataOp) -> Result<()> {
    Buffer::of_ranked(ir, query.source(ir)).strided(ir)?;
    check_identity_layout(ir, query.base_buffer(ir))
}

pub fn check_same_layout(ir: &Ir, cast: MemorySpaceCastOp) -> Result<()> {
    let layout = |value| Buffer::of(ir, value).and_then(|buffer| buffer.layout);
    if layout(cast.source(ir)) == layout(cast.dest(ir)) {
        return Ok(());
    }
    Err(Error::new("cannot change the layout"))
}

pub fn check_cast_layouts(ir: &Ir, cast: CastOp) -> Result<()> {
    let Some(source) = Buffer::of(ir, cast.source(ir)) else {
        return Ok(());
    };
    let Some(dest) = Buffer::of(ir, cast.dest(ir)) else {
        return Ok(());
    };
    if source.layout == dest.layout {
        return Ok(());
    }
    let from = source.strided(ir)?;
    let to = dest.strided(ir)?;
    let stride_fits =
        |dimension: usize| may_be_equal(from.strides[dimension], to.strides[dimension]);
    if may_be_equal(from.offset, to.offset) && (0..source.shape.len()).all(stride_fits) {
        return Ok(());
    }
    Err(Error::new(format_args!(
        "cannot turn the layout `{from}` into `{to}`"
    )))
}
