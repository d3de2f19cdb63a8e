//! The sizes and layout that each kind of view must have.
//!
//! The definitions have checked the ranks and the lengths of the lists before these run.

use std::collections::HashMap;

use opdef_ir::{AffineNode, AttrKind, DYNAMIC, Error, Ir, Result};

use super::layout::{Buffer, Strided, add, may_be_equal, multiply};
use crate::memref::{CollapseShapeOp, ExpandShapeOp, ReinterpretCastOp, SubViewOp, TransposeOp};

fn wrong_layout(expected: &Strided) -> Error {
    Error::new(format_args!("the result must have the layout `{expected}`"))
}

pub fn check_subview(ir: &Ir, view: SubViewOp) -> Result<()> {
    let source = Buffer::of_ranked(ir, view.source(ir));
    let result = Buffer::of_ranked(ir, view.result(ir));
    let offsets = view.static_offsets(ir).to_list(ir);
    let sizes = view.static_sizes(ir).to_list(ir);
    let steps = view.static_strides(ir).to_list(ir);

    let mut kept = result.shape.iter().peekable();
    let drops_only_ones = sizes
        .iter()
        .all(|size| kept.next_if_eq(&size).is_some() || *size == 1);
    if !drops_only_ones || kept.next().is_some() {
        return Err(Error::new(
            "the result must have the sizes of the slice, less any that are 1",
        ));
    }

    let expected = slice_layout(ir, view)?;
    let found = result.strided(ir)?;
    let kept = dimensions_with_strides(&sizes, &expected.strides, &found.strides);
    let kept_strides = kept.iter().map(|&dimension| &expected.strides[dimension]);
    if found.offset != expected.offset || !kept_strides.eq(&found.strides) {
        return Err(Error::new(format_args!(
            "the result must have the layout `{expected}`, less the dimensions that it leaves out"
        )));
    }

    for (dimension, &extent) in source.shape.iter().enumerate() {
        let first = offsets[dimension];
        let last = match (sizes[dimension], steps[dimension]) {
            (DYNAMIC, _) | (_, DYNAMIC) => first,
            (size, step) => add(first, multiply(size - 1, step)),
        };
        if extent != DYNAMIC && first != DYNAMIC && first.max(last) >= extent {
            return Err(Error::new(format_args!(
                "reaches index {} of dimension {dimension}, whose size is {extent}",
                first.max(last)
            )));
        }
    }
    Ok(())
}

/// The layout of the slice, with all its dimensions.
fn slice_layout(ir: &Ir, view: SubViewOp) -> Result<Strided> {
    let mut layout = Buffer::of_ranked(ir, view.source(ir)).strided(ir)?;
    let offsets = view.static_offsets(ir).iter(ir);
    let steps = view.static_strides(ir).iter(ir);
    for (stride, (offset, step)) in layout.strides.iter_mut().zip(offsets.zip(steps)) {
        layout.offset = add(layout.offset, multiply(offset, *stride));
        *stride = multiply(*stride, step);
    }
    Ok(layout)
}

/// The dimensions of the slice that the result has.
///
/// Any choice among those of size 1 gives the same elements, but the strides can be asked for.
pub(super) fn kept_dimensions(ir: &Ir, view: SubViewOp) -> Result<Vec<usize>> {
    let sizes = view.static_sizes(ir).to_list(ir);
    let result = Buffer::of_ranked(ir, view.result(ir));
    let strides = slice_layout(ir, view)?.strides;
    let by_stride = dimensions_with_strides(&sizes, &strides, &result.strided(ir)?.strides);
    let kept_sizes = by_stride.iter().map(|&dimension| &sizes[dimension]);
    if kept_sizes.eq(result.shape) {
        return Ok(by_stride);
    }
    let mut wanted = result.shape.iter().peekable();
    let is_kept = |dimension: &usize| wanted.next_if_eq(&&sizes[*dimension]).is_some();
    Ok((0..sizes.len()).filter(is_kept).collect())
}

/// The dimensions, without those of size 1 whose stride `wanted` has no place for. Of several with
/// one stride, the first are left out.
fn dimensions_with_strides(sizes: &[i64], strides: &[i64], wanted: &[i64]) -> Vec<usize> {
    let mut surplus = HashMap::<i64, isize>::new();
    for (list, change) in [(strides, 1), (wanted, -1)] {
        for &stride in list {
            *surplus.entry(stride).or_default() += change;
        }
    }
    let mut kept = Vec::new();
    for (dimension, (&size, &stride)) in sizes.iter().zip(strides).enumerate() {
        match surplus.get_mut(&stride) {
            Some(count) if size == 1 && *count > 0 => *count -= 1,
            _ => kept.push(dimension),
        }
    }
    kept
}

pub fn check_reinterpret_cast(ir: &Ir, cast: ReinterpretCastOp) -> Result<()> {
    let result = Buffer::of_ranked(ir, cast.result(ir));
    let layout = result.strided(ir)?;
    let lists = [
        ("sizes", result.shape, cast.static_sizes(ir)),
        ("offset", &[layout.offset][..], cast.static_offsets(ir)),
        ("strides", &layout.strides[..], cast.static_strides(ir)),
    ];
    for (label, in_type, stated) in lists {
        let mut pairs = in_type.iter().zip(stated.iter(ir));
        if pairs.any(|(&in_type, stated)| in_type != DYNAMIC && in_type != stated) {
            return Err(Error::new(format_args!(
                "`{}` does not have the stated {label}",
                ir.display(result.ty)
            )));
        }
    }
    Ok(())
}

pub fn check_transpose(ir: &Ir, transpose: TransposeOp) -> Result<()> {
    let source = Buffer::of_ranked(ir, transpose.source(ir));
    let result = Buffer::of_ranked(ir, transpose.result(ir));
    let map = ir.context().attr_kind(transpose.permutation(ir).into());
    let Some(order) = permutation(map, source.shape.len()) else {
        return Err(Error::new(
            "the map must name each dimension of the source once, and nothing else",
        ));
    };
    let permuted = |numbers: &[i64]| Vec::from_iter(order.iter().map(|&from| numbers[from]));
    if result.shape != permuted(source.shape) {
        return Err(Error::new(
            "the result must have the sizes of the source, in the order of the map",
        ));
    }
    let mut expected = source.strided(ir)?;
    expected.strides = permuted(&expected.strides);
    if result.strided(ir)? != expected {
        return Err(wrong_layout(&expected));
    }
    Ok(())
}

/// The dimension that each result of `map` names, if it only reorders `rank` dimensions.
pub(super) fn permutation(map: AttrKind<'_>, rank: usize) -> Option<Vec<usize>> {
    let AttrKind::AffineMap {
        dimensions,
        symbols: 0,
        results,
    } = map
    else {
        return None;
    };
    let dimension = |node: &AffineNode| match *node {
        AffineNode::Dimension(dimension) => Some(dimension as usize),
        _ => None,
    };
    let order: Vec<usize> = results.iter().map(dimension).collect::<Option<_>>()?;
    let mut sorted = order.clone();
    sorted.sort_unstable();
    (dimensions as usize == rank && sorted.into_iter().eq(0..rank)).then_some(order)
}

pub fn check_expanded_layout(ir: &Ir, expand: ExpandShapeOp) -> Result<()> {
    let source = Buffer::of_ranked(ir, expand.src(ir));
    let result = Buffer::of_ranked(ir, expand.result(ir));
    check_regrouped_layout(ir, source, result, |source_strides| {
        let mut strides = vec![1; result.shape.len()];
        for (group, &innermost) in expand.reassociation(ir).iter(ir).zip(source_strides) {
            let mut next = innermost;
            for &dimension in group.to_list(ir).iter().rev() {
                strides[dimension as usize] = next;
                next = multiply(next, result.shape[dimension as usize]);
            }
        }
        Ok(strides)
    })
}

pub fn check_collapsed_layout(ir: &Ir, collapse: CollapseShapeOp) -> Result<()> {
    let source = Buffer::of_ranked(ir, collapse.src(ir));
    let result = Buffer::of_ranked(ir, collapse.result(ir));
    check_regrouped_layout(ir, source, result, |source_strides| {
        let mut dimensions = source
            .shape
            .iter()
            .copied()
            .zip(source_strides.iter().copied());
        let groups = collapse.reassociation(ir).iter(ir);
        let joined = groups.map(|group| {
            let group = Vec::from_iter(dimensions.by_ref().take(group.len(ir)));
            joined_stride(&group)
        });
        joined
            .collect::<Option<_>>()
            .ok_or_else(|| Error::new("can only join dimensions that follow one another in memory"))
    })
}

/// The stride of the dimension that stands for these sizes and strides, unless they are known to
/// leave gaps. The stride of a dimension of size 1 does not matter.
fn joined_stride(group: &[(i64, i64)]) -> Option<i64> {
    let innermost = group.iter().rposition(|&(size, _)| size != 1).unwrap_or(0);
    let joined = match *group.get(innermost)? {
        // At run time its size may be 1.
        (DYNAMIC, _) if innermost > 0 => DYNAMIC,
        (_, stride) => stride,
    };
    let mut expected = joined;
    for &(size, stride) in group.iter().rev() {
        if size != 1 && !may_be_equal(stride, expected) {
            return None;
        }
        expected = multiply(expected, size);
    }
    Some(joined)
}

/// The identity layout stays. Any other becomes a `strided` attribute, with the strides that
/// `regroup` makes of the source's.
fn check_regrouped_layout(
    ir: &Ir,
    source: Buffer<'_>,
    result: Buffer<'_>,
    regroup: impl FnOnce(&[i64]) -> Result<Vec<i64>>,
) -> Result<()> {
    if source.has_identity_layout(ir) {
        return match result.layout {
            None => Ok(()),
            Some(_) => Err(Error::new(
                "the result must have the identity layout, as the source has",
            )),
        };
    }
    let mut expected = source.strided(ir)?;
    expected.strides = regroup(&expected.strides)?;
    match result.layout.map(|layout| ir.context().attr_kind(layout)) {
        Some(AttrKind::Strided { offset, strides })
            if offset == expected.offset && strides == expected.strides =>
        {
            Ok(())
        }
        _ => Err(wrong_layout(&expected)),
    }
}
