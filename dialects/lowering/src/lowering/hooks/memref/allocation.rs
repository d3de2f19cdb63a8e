//! Memory on the heap and on the stack.

use opdef_ir::builtin::{MemRefType, VectorType};
use opdef_ir::{At, Converter, Error, Ir, Result, Type, Value};
use opdef_llvm::llvm;
use opdef_standard::memref;

use crate::lowering::hooks::descriptor::{
    ALIGNED, ALLOCATED, Fields, Layout, Ranked, base_pointer, is_ranked, memref_type, mixed,
};
use crate::lowering::hooks::emitter::Emitter;

pub fn lower_alloc(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::AllocOp,
) -> Result<bool> {
    let operands = op.dynamic_sizes(ir);
    let alignment = op.alignment(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let layout = identity_layout(&e)?;
    let sizes = mixed(&mut e, &layout.shape, &operands)?;
    let fields = allocate(&mut e, &layout, sizes, alignment)?;
    let descriptor = layout.pack(&mut e, &fields)?;
    e.finish(&[descriptor])
}

/// The new buffer is always a copy, since `realloc` would not keep the alignment.
pub fn lower_realloc(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::ReallocOp,
) -> Result<bool> {
    let source = op.source(ir);
    let operand = op.dynamic_result_size(ir);
    let alignment = op.alignment(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let layout = identity_layout(&e)?;
    let sizes = mixed(&mut e, &layout.shape, operand.as_slice())?;
    let new = allocate(&mut e, &layout, sizes, alignment)?;

    let old = Ranked::of(&mut e, source)?;
    let old_size = old.size(&mut e, 0)?;
    let kept =
        e.b.value(llvm::IntrUminOp::builder(old_size, new.sizes[0]))?;
    let bytes = e.byte_offset(layout.element, &[kept.into()])?;
    let old_data = base_pointer(&mut e, source, ALIGNED)?;
    e.copy_bytes(new.aligned, old_data, bytes)?;
    let old_allocation = base_pointer(&mut e, source, ALLOCATED)?;
    e.free(old_allocation)?;
    let descriptor = layout.pack(&mut e, &new)?;
    e.finish(&[descriptor])
}

pub fn lower_dealloc(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::DeallocOp,
) -> Result<bool> {
    let buffer = op.memref(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let allocated = base_pointer(&mut e, buffer, ALLOCATED)?;
    e.free(allocated)?;
    e.finish(&[])
}

pub fn lower_alloca(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::AllocaOp,
) -> Result<bool> {
    let operands = op.dynamic_sizes(ir);
    let alignment = op.alignment(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let layout = identity_layout(&e)?;
    let sizes = mixed(&mut e, &layout.shape, &operands)?;
    // Only with a constant count is the slot part of the frame, which LLVM can keep in registers.
    let static_count = layout
        .shape
        .iter()
        .try_fold(1_i64, |count, &size| count.checked_mul(size));
    let count = match static_count.filter(|_| operands.is_empty()) {
        Some(count) => e.number(count)?,
        None => e.product(&sizes)?,
    };
    let slot = llvm::AllocaOp::builder(count, layout.element)
        .alignment(alignment)
        .result(layout.pointer);
    let address = e.b.value(slot)?;
    let fields = Fields::contiguous(&mut e, address, address, sizes)?;
    let descriptor = layout.pack(&mut e, &fields)?;
    e.finish(&[descriptor])
}

pub fn lower_alloca_scope(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::AllocaScopeOp,
) -> Result<bool> {
    let region = op.body_region(ir);
    let body = ir
        .entry_block(region)
        .filter(|&block| ir.last_block(region) == Some(block));
    let body = body.ok_or_else(|| Error::new("its body must be one block"))?;
    let lacks_rank =
        |&result: &Value| ir.isa::<MemRefType>(ir.type_of(result)) && !is_ranked(ir, result);
    if ir.results(op).iter().any(lacks_rank) {
        return Err(Error::new(
            "the descriptor of a result without a rank is on the stack, which the scope frees; cast it outside",
        ));
    }
    let end = ir.last_op(body).expect("the body has a terminator");
    let mut e = Emitter::new(ir, converter, op)?;
    e.with_stack(|e| e.b.inline_block(body, At::before(op), &[]))?;
    let results = e.b.operands(end);
    e.b.erase(end)?;
    e.b.replace_op(op, &results)?;
    Ok(true)
}

fn identity_layout(e: &Emitter<'_>) -> Result<Layout> {
    let ty = e.b.type_of(e.b.result(e.op, 0));
    if memref_type(&e.b, ty).layout(&e.b).is_some() {
        return Err(Error::new(
            "only a memref with the identity layout can be allocated; take a view of one",
        ));
    }
    Layout::of(e, ty)
}

/// `malloc` aligns enough for a scalar. For more, the data starts a little way into the allocation.
fn allocate(
    e: &mut Emitter<'_>,
    layout: &Layout,
    sizes: Vec<Value>,
    alignment: Option<i64>,
) -> Result<Fields> {
    let count = e.product(&sizes)?;
    let bytes = e.byte_offset(layout.element, &[count.into()])?;
    let holds_vectors =
        e.b.isa::<VectorType>(layout.element) || e.b.isa::<llvm::ArrayType>(layout.element);
    let alignment = match alignment {
        Some(alignment) => Some(e.number(alignment)?),
        None if holds_vectors => {
            let padded = e.struct_type(&[Type::I8, layout.element])?;
            Some(e.byte_offset(padded, &[0.into(), 1.into()])?)
        }
        None => None,
    };
    let bytes = alignment.map_or(Ok(bytes), |alignment| e.add(bytes, alignment))?;
    let allocated = e.malloc(bytes)?;
    let allocated = e.in_space(allocated, layout.pointer)?;
    let mut aligned = allocated;
    if let Some(alignment) = alignment {
        let zero = e.number(0)?;
        let address = e.b.value(llvm::PtrToIntOp::builder(allocated, e.index))?;
        let negated = e.b.value(llvm::SubOp::builder(zero, address))?;
        let padding = e.b.value(llvm::URemOp::builder(negated, alignment))?;
        aligned = e.advance(allocated, Type::I8, padding)?;
    }
    Fields::contiguous(e, allocated, aligned, sizes)
}
