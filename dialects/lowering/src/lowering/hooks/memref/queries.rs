//! What a descriptor tells.

use opdef_ir::{Converter, Ir, Result, Type};
use opdef_llvm::llvm;
use opdef_standard::memref;

use crate::lowering::hooks::descriptor::{
    ALIGNED, Fields, Layout, Ranked, SIZES, Unranked, base_pointer, memref_type,
};
use crate::lowering::hooks::emitter::Emitter;

pub fn lower_dim(ir: &mut Ir, converter: &mut dyn Converter, op: memref::DimOp) -> Result<bool> {
    let buffer = op.source(ir);
    let wanted = op.index(ir);
    let rank = memref_type(ir, ir.type_of(buffer)).rank(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let wanted = e.converted(wanted)?;
    let Some(rank) = rank else {
        let sizes = Unranked::of(&mut e, buffer)?.field_address(&mut e, SIZES)?;
        let address = e.advance(sizes, e.index, wanted)?;
        let size = e.load(address, e.index)?;
        return e.finish(&[size]);
    };
    // The dimension is nearly always a constant, and these selects then fold away.
    let descriptor = e.converted(buffer)?;
    let shape = memref_type(&e.b, e.b.type_of(buffer))
        .shape(&e.b)
        .unwrap_or_default()
        .to_vec();
    let mut size = None;
    for dimension in 0..rank as i64 {
        let own = match shape[dimension as usize] {
            opdef_ir::DYNAMIC => e.extract(descriptor, &[SIZES, dimension])?,
            stated => e.number(stated)?,
        };
        size = Some(size.map_or(Ok(own), |other| e.if_equal(wanted, dimension, own, other))?);
    }
    e.finish(size.as_slice())
}

pub fn lower_rank(ir: &mut Ir, converter: &mut dyn Converter, op: memref::RankOp) -> Result<bool> {
    let buffer = op.memref(ir);
    let stated = memref_type(ir, ir.type_of(buffer)).rank(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let rank = match stated {
        Some(rank) => e.number(rank as i64)?,
        None => Unranked::of(&mut e, buffer)?.rank,
    };
    e.finish(&[rank])
}

pub fn lower_pointer_as_index(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::ExtractAlignedPointerAsIndexOp,
) -> Result<bool> {
    let buffer = op.source(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let aligned = base_pointer(&mut e, buffer, ALIGNED)?;
    let new = e.b.op(llvm::PtrToIntOp::builder(aligned, e.index))?;
    e.finish_with(new)
}

pub fn lower_metadata(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::ExtractStridedMetadataOp,
) -> Result<bool> {
    let buffer = op.source(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let fields = Ranked::of(&mut e, buffer)?.fields(&mut e)?;
    let base = Fields::contiguous(&mut e, fields.allocated, fields.aligned, Vec::new())?;
    let base = Layout::of_result(&e)?.pack(&mut e, &base)?;
    e.finish(&[vec![base, fields.offset], fields.sizes, fields.strides].concat())
}

pub fn lower_assume_alignment(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::AssumeAlignmentOp,
) -> Result<bool> {
    let buffer = op.memref(ir);
    let alignment = op.alignment(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let buffer = Ranked::of(&mut e, buffer)?;
    let first = buffer.address(&mut e, &[])?;
    let alignment = e.number(alignment.into())?;
    let holds = llvm::constant(&mut e.b, Type::I1, true)?;
    let promise = llvm::IntrAssumeOp::builder(holds)
        .op_bundle_operands([[first, alignment]])
        .op_bundle_tags(["align"]);
    e.b.op(promise)?;
    e.finish(&[buffer.descriptor])
}
