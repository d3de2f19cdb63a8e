//! The ops that give a buffer another type, with or without a rank.

use opdef_ir::builtin::IntegerType;
use opdef_ir::{Converter, DYNAMIC, Error, Ir, Result, Value};
use opdef_llvm::llvm;
use opdef_standard::memref;

use crate::lowering::hooks::descriptor::{
    ALIGNED, ALLOCATED, Fields, Layout, OFFSET, Ranked, SIZES, STRIDES, Unranked, base_pointer,
    is_ranked, mixed,
};
use crate::lowering::hooks::emitter::Emitter;
use crate::lowering::hooks::helpers::Helper;

pub fn lower_cast(ir: &mut Ir, converter: &mut dyn Converter, op: memref::CastOp) -> Result<bool> {
    let source = op.source(ir);
    let result = op.dest(ir);
    let ranks = (is_ranked(ir, source), is_ranked(ir, result));
    let mut e = Emitter::new(ir, converter, op)?;
    let descriptor = match ranks {
        (true, false) => Unranked::of_any(&mut e, source)?.pack(&mut e)?,
        (false, true) => {
            let address = Unranked::of(&mut e, source)?.address;
            e.load(address, e.converted_type(e.b.type_of(result))?)?
        }
        _ => e.converted(source)?,
    };
    e.finish(&[descriptor])
}

pub fn lower_memory_space_cast(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::MemorySpaceCastOp,
) -> Result<bool> {
    let source = op.source(ir);
    let result_type = ir.type_of(op.dest(ir));
    let mut e = Emitter::new(ir, converter, op)?;
    if is_ranked(&e.b, source) {
        let layout = Layout::of_result(&e)?;
        let mut fields = Ranked::of(&mut e, source)?.fields(&mut e)?;
        fields.allocated = e.in_space(fields.allocated, layout.pointer)?;
        fields.aligned = e.in_space(fields.aligned, layout.pointer)?;
        let descriptor = layout.pack(&mut e, &fields)?;
        return e.finish(&[descriptor]);
    }
    let old = Unranked::of(&mut e, source)?;
    let new = Unranked::on_stack(&mut e, result_type, old.rank)?;
    for field in [ALLOCATED, ALIGNED] {
        let pointer = old.load(&mut e, field)?;
        let pointer = e.in_space(pointer, new.pointer)?;
        new.store(&mut e, field, pointer)?;
    }
    let offset = old.load(&mut e, OFFSET)?;
    new.store(&mut e, OFFSET, offset)?;
    let count = e.add(old.rank, old.rank)?;
    let from = old.field_address(&mut e, SIZES)?;
    copy_numbers(&mut e, &new, from, count)?;
    let descriptor = new.pack(&mut e)?;
    e.finish(&[descriptor])
}

pub fn lower_reinterpret_cast(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::ReinterpretCastOp,
) -> Result<bool> {
    let source = op.source(ir);
    let offsets = (op.static_offsets(ir).to_list(ir), op.offsets(ir));
    let sizes = (op.static_sizes(ir).to_list(ir), op.sizes(ir));
    let strides = (op.static_strides(ir).to_list(ir), op.strides(ir));
    let mut e = Emitter::new(ir, converter, op)?;
    let fields = Fields {
        allocated: base_pointer(&mut e, source, ALLOCATED)?,
        aligned: base_pointer(&mut e, source, ALIGNED)?,
        offset: mixed(&mut e, &offsets.0, &offsets.1)?[0],
        sizes: mixed(&mut e, &sizes.0, &sizes.1)?,
        strides: mixed(&mut e, &strides.0, &strides.1)?,
    };
    let descriptor = Layout::of_result(&e)?.pack(&mut e, &fields)?;
    e.finish(&[descriptor])
}

pub fn lower_reshape(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::ReshapeOp,
) -> Result<bool> {
    let source = op.source(ir);
    let shape = op.shape(ir);
    let result = op.result(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let shape = Ranked::of(&mut e, shape)?;
    let allocated = base_pointer(&mut e, source, ALLOCATED)?;
    let aligned = base_pointer(&mut e, source, ALIGNED)?;
    let offset = match is_ranked(&e.b, source) {
        true => e.number(0)?,
        false => Unranked::of(&mut e, source)?.load(&mut e, OFFSET)?,
    };
    let first_size = shape.address(&mut e, &[])?;
    if is_ranked(&e.b, result) {
        let layout = Layout::of_result(&e)?;
        let sizes = layout
            .shape
            .iter()
            .zip(0..)
            .map(|(&stated, dimension)| match stated {
                DYNAMIC => load_size(&mut e, &shape, first_size, dimension),
                _ => e.number(stated),
            });
        let sizes = sizes.collect::<Result<_>>()?;
        let aligned = e.advance(aligned, layout.element, offset)?;
        let fields = Fields::contiguous(&mut e, allocated, aligned, sizes)?;
        let descriptor = layout.pack(&mut e, &fields)?;
        return e.finish(&[descriptor]);
    }

    let rank = shape.size(&mut e, 0)?;
    let result_type = e.b.type_of(result);
    let new = Unranked::on_stack(&mut e, result_type, rank)?;
    for (field, value) in [(ALLOCATED, allocated), (ALIGNED, aligned), (OFFSET, offset)] {
        new.store(&mut e, field, value)?;
    }
    if shape.layout.element != e.index || shape.layout.strides != [1] {
        return Err(Error::new(
            "a result without a rank needs a `shape` that holds `index`es, with no gaps",
        ));
    }
    copy_numbers(&mut e, &new, first_size, rank)?;
    let arguments = [
        rank,
        new.field_address(&mut e, SIZES)?,
        new.field_address(&mut e, STRIDES)?,
    ];
    let index = e.index;
    Helper::ROW_MAJOR_STRIDES.call(&mut e, index, &arguments, None)?;
    let descriptor = new.pack(&mut e)?;
    e.finish(&[descriptor])
}

/// One entry of the `shape` of a `memref.reshape`, whose first is at `first`.
fn load_size(e: &mut Emitter<'_>, shape: &Ranked, first: Value, dimension: i64) -> Result<Value> {
    let dimension = e.number(dimension)?;
    let stride = shape.stride(e, 0)?;
    let position = e.multiply(dimension, stride)?;
    let address = e.advance(first, shape.layout.element, position)?;
    let size = e.load(address, shape.layout.element)?;
    let width = |ty| {
        e.b.dyn_cast::<IntegerType>(ty)
            .map(|integer| integer.width(&e.b))
    };
    match width(shape.layout.element).cmp(&width(e.index)) {
        std::cmp::Ordering::Less => e.b.value(llvm::SExtOp::builder(size, e.index)),
        std::cmp::Ordering::Equal => Ok(size),
        std::cmp::Ordering::Greater => e.b.value(llvm::TruncOp::builder(size, e.index)),
    }
}

/// Fills the sizes of `target`, and then its strides, with `count` numbers.
fn copy_numbers(e: &mut Emitter<'_>, target: &Unranked, from: Value, count: Value) -> Result<()> {
    let to = target.field_address(e, SIZES)?;
    let bytes = e.byte_offset(e.index, &[count.into()])?;
    e.copy_bytes(to, from, bytes)
}
