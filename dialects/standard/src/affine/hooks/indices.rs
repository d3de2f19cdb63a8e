//! What the ops on indices compute. Sums and products wrap.

use opdef_ir::{AffineMapAttr, DYNAMIC, Ir};

use crate::affine::parts::inner_sizes;
use crate::affine_map::{Map, wrap};

pub fn least(ir: &Ir, map: AffineMapAttr, inputs: Vec<i64>, width: i64) -> Option<i64> {
    let results = Map::of(ir.context(), map).evaluate_at_width(&inputs, width)?;
    results.into_iter().min()
}

pub fn greatest(ir: &Ir, map: AffineMapAttr, inputs: Vec<i64>, width: i64) -> Option<i64> {
    let results = Map::of(ir.context(), map).evaluate_at_width(&inputs, width)?;
    results.into_iter().max()
}

pub fn may_fail_to_divide(ir: &Ir, map: AffineMapAttr) -> bool {
    !Map::of(ir.context(), map).has_positive_divisors()
}

pub fn linearized(_: &Ir, indices: Vec<i64>, stated: Vec<i64>, given: Vec<i64>) -> Option<i64> {
    let basis = filled(stated, given)?;
    let Some((&first, others)) = indices.split_first() else {
        return Some(0);
    };
    let terms = others.iter().zip(inner_sizes(&basis, indices.len()));
    Some(terms.fold(first, |position, (&index, &size)| {
        position.wrapping_mul(size).wrapping_add(index)
    }))
}

/// Only the first index can be negative, or past its size.
pub fn delinearized(
    _: &Ir,
    position: i64,
    stated: Vec<i64>,
    given: Vec<i64>,
    count: i64,
    width: i64,
) -> Option<Vec<i64>> {
    let count = usize::try_from(count).ok()?;
    let basis = filled(stated, given)?;
    let mut rest = position;
    let mut indices = Vec::new();
    for &size in inner_sizes(&basis, count).iter().rev() {
        let size = wrap(size, width);
        indices.push(rest.checked_rem_euclid(size)?);
        rest = rest.checked_div_euclid(size)?;
    }
    indices.push(rest);
    indices.reverse();
    indices.truncate(count);
    Some(indices)
}

fn filled(stated: Vec<i64>, given: Vec<i64>) -> Option<Vec<i64>> {
    let mut given = given.into_iter();
    let sizes = stated.into_iter().map(|size| match size {
        DYNAMIC => given.next(),
        _ => Some(size),
    });
    sizes.collect()
}
