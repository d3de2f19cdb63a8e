//! The ops that look at the elements of a ranked buffer in another way.

use opdef_ir::{AffineNode, AttrKind, Converter, DYNAMIC, Ir, List, Result, Type, Value};
use opdef_standard::memref;

use crate::lowering::hooks::descriptor::{
    ALLOCATED, Fields, Layout, Ranked, base_pointer, mixed, row_major_strides,
};
use crate::lowering::hooks::emitter::Emitter;

pub fn lower_view(ir: &mut Ir, converter: &mut dyn Converter, op: memref::ViewOp) -> Result<bool> {
    let source = op.source(ir);
    let shift = op.byte_shift(ir);
    let operands = op.sizes(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let layout = Layout::of_result(&e)?;
    let allocated = base_pointer(&mut e, source, ALLOCATED)?;
    let first = Ranked::of(&mut e, source)?.address(&mut e, &[])?;
    let shift = e.converted(shift)?;
    let aligned = e.advance(first, Type::I8, shift)?;
    let sizes = mixed(&mut e, &layout.shape, &operands)?;
    let fields = Fields::contiguous(&mut e, allocated, aligned, sizes)?;
    finish(e, &fields)
}

pub fn lower_subview(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::SubViewOp,
) -> Result<bool> {
    let source = op.source(ir);
    let offsets = (op.static_offsets(ir).to_list(ir), op.offsets(ir));
    let sizes = (op.static_sizes(ir).to_list(ir), op.sizes(ir));
    let steps = (op.static_strides(ir).to_list(ir), op.strides(ir));
    let mut e = Emitter::new(ir, converter, op)?;
    let source = Ranked::of(&mut e, source)?;
    let mut fields = source.fields(&mut e)?;
    for (offset, &stride) in mixed(&mut e, &offsets.0, &offsets.1)?
        .into_iter()
        .zip(&fields.strides)
    {
        let skipped = e.multiply(offset, stride)?;
        fields.offset = e.add(fields.offset, skipped)?;
    }
    let all_sizes = mixed(&mut e, &sizes.0, &sizes.1)?;
    let all_steps = mixed(&mut e, &steps.0, &steps.1)?;
    let stated_strides = source.layout.strides.iter().zip(&steps.0);
    let stated_strides =
        Vec::from_iter(stated_strides.map(|(&stride, &step)| match (stride, step) {
            (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
            _ => stride.wrapping_mul(step),
        }));
    let kept = kept_dimensions(&sizes.0, &stated_strides, &Layout::of_result(&e)?);
    let strides = kept
        .iter()
        .map(|&dimension| e.multiply(fields.strides[dimension], all_steps[dimension]));
    fields.strides = strides.collect::<Result<_>>()?;
    fields.sizes = kept.iter().map(|&dimension| all_sizes[dimension]).collect();
    finish(e, &fields)
}

/// The dimensions of a subview that its result has. It may leave out any of size 1, and only their
/// strides tell which.
fn kept_dimensions(sizes: &[i64], strides: &[i64], result: &Layout) -> Vec<usize> {
    let mut kept = Vec::new();
    for (dimension, (&size, &stride)) in sizes.iter().zip(strides).enumerate() {
        let next = kept.len();
        let is_kept = if size != 1 {
            true
        } else if result.shape.get(next) == Some(&1) {
            let ones = |sizes: &[i64]| sizes.iter().take_while(|&&size| size == 1).count();
            result.strides[next] == stride
                || ones(&sizes[dimension..]) <= ones(&result.shape[next..])
        } else {
            false
        };
        kept.extend(is_kept.then_some(dimension));
    }
    kept
}

pub fn lower_transpose(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::TransposeOp,
) -> Result<bool> {
    let source = op.source(ir);
    let AttrKind::AffineMap { results, .. } = ir.context().attr_kind(op.permutation(ir).into())
    else {
        unreachable!("the handle is that of an affine map");
    };
    let order = Vec::from_iter(results.iter().filter_map(|node| match *node {
        AffineNode::Dimension(dimension) => Some(dimension as usize),
        _ => None,
    }));
    let mut e = Emitter::new(ir, converter, op)?;
    let mut fields = Ranked::of(&mut e, source)?.fields(&mut e)?;
    fields.sizes = order
        .iter()
        .map(|&dimension| fields.sizes[dimension])
        .collect();
    fields.strides = order
        .iter()
        .map(|&dimension| fields.strides[dimension])
        .collect();
    finish(e, &fields)
}

pub fn lower_expand_shape(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::ExpandShapeOp,
) -> Result<bool> {
    let source = op.src(ir);
    let groups = Vec::from_iter(
        op.reassociation(ir)
            .to_list(ir)
            .into_iter()
            .map(|group| group.to_list(ir)),
    );
    let stated = op.static_output_shape(ir).to_list(ir);
    let operands = op.output_shape(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let mut fields = Ranked::of(&mut e, source)?.fields(&mut e)?;
    let sizes = mixed(&mut e, &stated, &operands)?;
    let mut strides = Vec::new();
    for (group, &stride) in groups.iter().zip(&fields.strides) {
        strides.extend(row_major_strides(&mut e, &pick(&sizes, group), stride)?);
    }
    // A buffer of rank 0 has no groups.
    strides.resize(sizes.len(), e.number(1)?);
    fields.sizes = sizes;
    fields.strides = strides;
    finish(e, &fields)
}

pub fn lower_collapse_shape(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: memref::CollapseShapeOp,
) -> Result<bool> {
    let source = op.src(ir);
    let groups = Vec::from_iter(
        op.reassociation(ir)
            .to_list(ir)
            .into_iter()
            .map(|group| group.to_list(ir)),
    );
    let mut e = Emitter::new(ir, converter, op)?;
    let mut fields = Ranked::of(&mut e, source)?.fields(&mut e)?;
    let mut sizes = Vec::new();
    let mut strides = Vec::new();
    for group in &groups {
        let own_sizes = pick(&fields.sizes, group);
        let own_strides = pick(&fields.strides, group);
        sizes.push(e.product(&own_sizes)?);
        // That of the innermost dimension with several elements. The stride of one with a single
        // element may be anything.
        let mut stride = own_strides[0];
        for (&size, &inner) in own_sizes.iter().zip(&own_strides).skip(1) {
            stride = e.if_equal(size, 1, stride, inner)?;
        }
        strides.push(stride);
    }
    fields.sizes = sizes;
    fields.strides = strides;
    finish(e, &fields)
}

fn pick(values: &[Value], dimensions: &[i64]) -> List<Value> {
    dimensions
        .iter()
        .map(|&dimension| values[dimension as usize])
        .collect()
}

fn finish(mut e: Emitter<'_>, fields: &Fields) -> Result<bool> {
    let descriptor = Layout::of_result(&e)?.pack(&mut e, fields)?;
    e.finish(&[descriptor])
}
