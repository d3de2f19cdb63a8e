//! Viewing a buffer in another way.

use opdef_ir::{DYNAMIC, Datum, Flow, Ir, List, Machine, Op, Result, TypeKind, Value};

use super::super::layout::{Buffer, may_be_equal};
use super::super::views::{kept_dimensions, permutation};
use super::all_poison;
use crate::descriptor::{Descriptor, Encoding};
use crate::grid::{
    check_same_count, check_sizes, element_count, linear_position, row_major_strides,
};
use crate::memref::{
    CollapseShapeOp, ExpandShapeOp, ReinterpretCastOp, ReshapeOp, SubViewOp, TransposeOp, ViewOp,
};
use crate::mixed_list::{fill_dynamic, numbers_at_run_time, slice_at_run_time};

pub fn run_cast(ir: &Ir, machine: &mut dyn Machine, cast: Op) -> Result<Flow> {
    match Descriptor::held_by(machine, ir.operand(cast, 0)) {
        Some(source) => give(ir, machine, ir.result(cast, 0), source),
        None => all_poison(ir, cast),
    }
}

pub fn run_subview(ir: &Ir, machine: &mut dyn Machine, view: SubViewOp) -> Result<Flow> {
    let source = Descriptor::held_by(machine, view.source(ir));
    let Some((source, slice)) = source.zip(slice_at_run_time!(ir, machine, view)) else {
        return all_poison(ir, view);
    };
    slice.check_within(machine, &source.sizes)?;
    let kept = kept_dimensions(ir, view)?;
    let stride =
        |&dimension: &usize| source.strides[dimension].wrapping_mul(slice.steps[dimension]);
    let shift = linear_position(&slice.offsets, &source.strides);
    let part = Descriptor {
        offset: source.offset.wrapping_add(shift),
        sizes: kept
            .iter()
            .map(|&dimension| slice.sizes[dimension])
            .collect(),
        strides: kept.iter().map(stride).collect(),
        ..source
    };
    give(ir, machine, view.result(ir), part)
}

pub fn run_reinterpret_cast(
    ir: &Ir,
    machine: &mut dyn Machine,
    cast: ReinterpretCastOp,
) -> Result<Flow> {
    let source = Descriptor::held_by(machine, cast.source(ir));
    let Some((source, slice)) = source.zip(slice_at_run_time!(ir, machine, cast)) else {
        return all_poison(ir, cast);
    };
    let view = Descriptor {
        offset: slice.offsets[0],
        sizes: slice.sizes,
        strides: slice.steps,
        ..source
    };
    give(ir, machine, cast.result(ir), view)
}

pub fn run_view(ir: &Ir, machine: &mut dyn Machine, view: ViewOp) -> Result<Flow> {
    let ty = Buffer::of_ranked(ir, view.result(ir));
    let source = Descriptor::held_by(machine, view.source(ir));
    let shift = machine.get(view.byte_shift(ir)).to_index();
    let sizes = fill_dynamic(machine, ty.shape.iter().copied(), &view.sizes(ir));
    let (Some(source), Some(shift), Some(sizes)) = (source, shift, sizes) else {
        return all_poison(ir, view);
    };
    let TypeKind::MemRef { element, .. } = ir.context().type_kind(ty.ty) else {
        unreachable!("a buffer's type is a memref");
    };
    let typed = Descriptor {
        base: source.base.wrapping_add(source.offset).wrapping_add(shift),
        encoding: Some(Encoding::of(ir, element)?),
        ..Descriptor::contiguous(source.allocation, sizes)
    };
    give(ir, machine, view.result(ir), typed)
}

pub fn run_transpose(ir: &Ir, machine: &mut dyn Machine, transpose: TransposeOp) -> Result<Flow> {
    let Some(source) = Descriptor::held_by(machine, transpose.source(ir)) else {
        return all_poison(ir, transpose);
    };
    let map = ir.context().attr_kind(transpose.permutation(ir).into());
    let order = permutation(map, source.sizes.len()).unwrap_or_default();
    let permuted = |numbers: &[i64]| order.iter().map(|&from| numbers[from]).collect();
    let view = Descriptor {
        sizes: permuted(&source.sizes),
        strides: permuted(&source.strides),
        ..source
    };
    give(ir, machine, transpose.result(ir), view)
}

pub fn run_reshape(ir: &Ir, machine: &mut dyn Machine, reshape: ReshapeOp) -> Result<Flow> {
    let shape = Descriptor::accessed(machine, reshape.shape(ir))?;
    machine.charge(element_count(&shape.sizes))?;
    let mut sizes = List::new();
    for dimension in 0..shape.sizes[0] {
        match shape.load(machine, &[dimension])?.to_index() {
            Some(size) => sizes.push(size),
            None => return all_poison(ir, reshape),
        }
    }
    let Some(source) = Descriptor::held_by(machine, reshape.source(ir)) else {
        return all_poison(ir, reshape);
    };
    check_same_count(machine, &source.sizes, &sizes)?;
    let view = Descriptor {
        strides: row_major_strides(&sizes),
        sizes,
        ..source
    };
    give(ir, machine, reshape.result(ir), view)
}

pub fn run_expand_shape(ir: &Ir, machine: &mut dyn Machine, expand: ExpandShapeOp) -> Result<Flow> {
    let source = Descriptor::held_by(machine, expand.src(ir));
    let stated = expand.static_output_shape(ir);
    let sizes = numbers_at_run_time(ir, machine, stated, &expand.output_shape(ir));
    let Some((source, sizes)) = source.zip(sizes) else {
        return all_poison(ir, expand);
    };
    let mut strides = List::from(vec![1; sizes.len()]);
    let mut start = 0;
    for (dimension, group) in expand.reassociation(ir).iter(ir).enumerate() {
        let range = start..start + group.len(ir);
        let parts = &sizes[range.clone()];
        check_same_count(machine, &source.sizes[dimension..=dimension], parts)?;
        for (stride, relative) in strides[range].iter_mut().zip(row_major_strides(parts)) {
            *stride = relative.wrapping_mul(source.strides[dimension]);
        }
        start += parts.len();
    }
    let view = Descriptor {
        sizes,
        strides,
        ..source
    };
    give(ir, machine, expand.result(ir), view)
}

pub fn run_collapse_shape(
    ir: &Ir,
    machine: &mut dyn Machine,
    collapse: CollapseShapeOp,
) -> Result<Flow> {
    let Some(source) = Descriptor::held_by(machine, collapse.src(ir)) else {
        return all_poison(ir, collapse);
    };
    let is_empty = source.sizes.contains(&0);
    let mut sizes = List::new();
    let mut strides = List::new();
    let mut start = 0;
    for group in collapse.reassociation(ir).iter(ir) {
        let range = start..start + group.len(ir);
        start = range.end;
        let mut size = 1_i64;
        let mut stride = source.strides.get(range.start).copied().unwrap_or(1);
        for dimension in range
            .rev()
            .filter(|&dimension| source.sizes[dimension] != 1)
        {
            if size == 1 {
                stride = source.strides[dimension];
            } else if source.strides[dimension] != stride.wrapping_mul(size) && !is_empty {
                let fault = "the dimensions to join do not follow one another in memory";
                return Err(machine.undefined(fault));
            }
            size = size.wrapping_mul(source.sizes[dimension]);
        }
        sizes.push(size);
        strides.push(stride);
    }
    let view = Descriptor {
        sizes,
        strides,
        ..source
    };
    give(ir, machine, collapse.result(ir), view)
}

/// Gives `view` as `result`, whose type must be true of it.
fn give(ir: &Ir, machine: &mut dyn Machine, result: Value, view: Descriptor) -> Result<Flow> {
    check_sizes(machine, &view.sizes)?;
    match Buffer::of(ir, result) {
        Some(ty) if !has_type(ir, &view, ty) => Err(machine.undefined(&format!(
            "a memref with sizes {:?}, strides {:?} and offset {} is no `{}`",
            view.sizes,
            view.strides,
            view.offset,
            ir.display(ty.ty)
        ))),
        _ => Ok(Flow::result(Datum::object(view))),
    }
}

fn has_type(ir: &Ir, view: &Descriptor, ty: Buffer<'_>) -> bool {
    let mut sizes = ty.shape.iter().zip(&view.sizes);
    if ty.shape.len() != view.sizes.len() || !sizes.all(|(&a, &b)| a == b || a == DYNAMIC) {
        return false;
    }
    let Ok(mut layout) = ty.strided(ir) else {
        return true;
    };
    if ty.layout.is_none() {
        layout.strides = row_major_strides(&view.sizes).into();
    }
    // A stride that no index is ever multiplied by does not matter.
    let stride_fits = |dimension: usize| {
        view.sizes[dimension] == 1
            || may_be_equal(layout.strides[dimension], view.strides[dimension])
    };
    view.sizes.contains(&0)
        || may_be_equal(layout.offset, view.offset) && (0..view.sizes.len()).all(stride_fits)
}
