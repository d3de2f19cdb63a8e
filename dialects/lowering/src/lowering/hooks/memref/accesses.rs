//! Loads, stores and copies.

use opdef_ir::{Converter, Error, Ir, Op, Result, Value};
use opdef_llvm::llvm;
use opdef_standard::memref;

use crate::lowering::hooks::descriptor::{
    ALIGNED, OFFSET, Ranked, SIZES, STRIDES, Unranked, memref_type,
};
use crate::lowering::hooks::emitter::Emitter;
use crate::lowering::hooks::helpers::Helper;

pub fn lower_load(ir: &mut Ir, converter: &mut dyn Converter, op: memref::LoadOp) -> Result<bool> {
    let buffer = op.memref(ir);
    let indices = op.indices(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let buffer = Ranked::of(&mut e, buffer)?;
    let address = buffer.address(&mut e, &indices)?;
    let new = llvm::LoadOp::builder(address, buffer.layout.element)
        .alignment(op.alignment(&e.b))
        .nontemporal(op.nontemporal(&e.b));
    let new = e.b.op(new)?;
    e.finish_with(new)
}

pub fn lower_store(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::StoreOp,
) -> Result<bool> {
    let value = op.value(ir);
    let buffer = op.memref(ir);
    let indices = op.indices(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let address = Ranked::of(&mut e, buffer)?.address(&mut e, &indices)?;
    let new = llvm::StoreOp::builder(e.converted(value)?, address)
        .alignment(op.alignment(&e.b))
        .nontemporal(op.nontemporal(&e.b));
    let new = e.b.op(new)?;
    e.finish_with(new)
}

pub fn lower_prefetch(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::PrefetchOp,
) -> Result<bool> {
    let buffer = op.memref(ir);
    let indices = op.indices(ir);
    let is_write = i32::from(op.is_write(ir));
    let locality = op.locality_hint(ir);
    let is_data = i32::from(op.is_data_cache(ir));
    let mut e = Emitter::new(ir, converter, op)?;
    let address = Ranked::of(&mut e, buffer)?.address(&mut e, &indices)?;
    let new = e.b.op(llvm::IntrPrefetchOp::builder(
        address, is_write, locality, is_data,
    ))?;
    e.finish_with(new)
}

pub fn lower_copy(ir: &mut Ir, converter: &mut dyn Converter, op: memref::CopyOp) -> Result<bool> {
    let source = op.source(ir);
    let target = op.target(ir);
    let is_contiguous = |buffer: Value| {
        let ty = memref_type(ir, ir.type_of(buffer));
        ty.rank(ir).is_some() && ty.layout(ir).is_none()
    };
    let are_contiguous = is_contiguous(source) && is_contiguous(target);
    let mut e = Emitter::new(ir, converter, op)?;
    if are_contiguous {
        copy_contiguous(&mut e, source, target)?;
    } else {
        e.with_stack(|e| copy_strided(e, source, target))?;
    }
    e.finish(&[])
}

fn copy_contiguous(e: &mut Emitter<'_>, source: Value, target: Value) -> Result<()> {
    let source = Ranked::of(e, source)?;
    let sizes = (0..source.layout.shape.len()).map(|dimension| source.size(e, dimension));
    let sizes = sizes.collect::<Result<Vec<_>>>()?;
    let count = e.product(&sizes)?;
    let bytes = e.byte_offset(source.layout.element, &[count.into()])?;
    let from = source.address(e, &[])?;
    let to = Ranked::of(e, target)?.address(e, &[])?;
    e.copy_bytes(to, from, bytes)
}

fn copy_strided(e: &mut Emitter<'_>, source: Value, target: Value) -> Result<()> {
    let element = e.converted_type(memref_type(&e.b, e.b.type_of(source)).element(&e.b))?;
    let source = Unranked::of_any(e, source)?;
    let target = Unranked::of_any(e, target)?;
    let mut arguments = Vec::new();
    for buffer in [&target, &source] {
        let aligned = buffer.load(e, ALIGNED)?;
        let offset = buffer.load(e, OFFSET)?;
        let first = e.advance(aligned, element, offset)?;
        arguments.push(e.in_space(first, e.pointer)?);
    }
    arguments.push(target.field_address(e, STRIDES)?);
    arguments.push(source.field_address(e, STRIDES)?);
    arguments.push(source.field_address(e, SIZES)?);
    arguments.push(source.rank);
    arguments.push(e.byte_offset(element, &[1.into()])?);
    Helper::STRIDED_COPY
        .call(e, e.index, &arguments, None)
        .map(drop)
}

pub fn refuse_dma(_: &mut Ir, _: &mut dyn Converter, _: Op) -> Result<bool> {
    Err(Error::new(
        "LLVM has no transfer that runs in the background, so this needs a rule for the target",
    ))
}
