//! The arith ops that compute affine expressions.
//!
//! Divisions are made of `divsi` and `remsi`, which lower to LLVM without being expanded first.

use opdef_ir::{AffineNode, Builder, DYNAMIC, DenseArrayAttr, List, Result, Type, Value};

use crate::affine::parts::{Applied, inner_sizes};
use crate::affine_map::Map;
use crate::arith::{self, CmpIPredicate};

pub(super) fn index(b: &mut Builder<'_>, number: i64) -> Result<Value> {
    arith::constant(b, Type::INDEX, number)
}

/// The value of each result of a map, or an `i1` for each constraint of a set.
pub(super) fn expand(b: &mut Builder<'_>, applied: &Applied) -> Result<Vec<Value>> {
    let context = b.context().clone();
    let map = Map::of(&context, applied.map);
    let (dimensions, symbols) = applied.operands.split_at(map.dimensions);
    let mut stack = Vec::new();
    for &node in map.nodes {
        let mut pop = || stack.pop().expect("the nodes are in postfix order");
        let value = match node {
            AffineNode::Dimension(position) => dimensions[position as usize],
            AffineNode::Symbol(position) => symbols[position as usize],
            AffineNode::Constant(number) => index(b, number)?,
            AffineNode::IsZero => compare_with_zero(b, CmpIPredicate::Eq, pop())?,
            AffineNode::IsAtLeastZero => compare_with_zero(b, CmpIPredicate::Sge, pop())?,
            operator => {
                let right = pop();
                apply(b, operator, pop(), right)?
            }
        };
        stack.push(value);
    }
    Ok(stack)
}

/// A divisor is positive, so the remainder has the sign of `left`.
fn apply(b: &mut Builder<'_>, operator: AffineNode, left: Value, right: Value) -> Result<Value> {
    match operator {
        AffineNode::Add => return b.value(arith::AddIOp::builder(left, right)),
        AffineNode::Multiply => return b.value(arith::MulIOp::builder(left, right)),
        _ => {}
    }
    let remainder = b.value(arith::RemSIOp::builder(left, right))?;
    let truncated = match operator {
        AffineNode::Modulo => remainder,
        _ => b.value(arith::DivSIOp::builder(left, right))?,
    };
    let (sign, correction) = match operator {
        AffineNode::Modulo => (CmpIPredicate::Slt, right),
        AffineNode::FloorDivide => (CmpIPredicate::Slt, index(b, -1)?),
        _ => (CmpIPredicate::Sgt, index(b, 1)?),
    };
    let is_off = compare_with_zero(b, sign, remainder)?;
    let corrected = b.value(arith::AddIOp::builder(truncated, correction))?;
    b.value(arith::SelectOp::builder(is_off, corrected, truncated))
}

fn compare_with_zero(b: &mut Builder<'_>, predicate: CmpIPredicate, value: Value) -> Result<Value> {
    let zero = index(b, 0)?;
    b.value(arith::CmpIOp::builder(value, zero, predicate))
}

/// Whether all constraints of a set hold.
pub(super) fn condition(b: &mut Builder<'_>, set: &Applied) -> Result<Value> {
    let tests = expand(b, set)?;
    combine(&tests, |x, y| b.value(arith::AndIOp::builder(x, y)))
}

pub(super) fn least(b: &mut Builder<'_>, values: &[Value]) -> Result<Value> {
    combine(values, |x, y| b.value(arith::MinSIOp::builder(x, y)))
}

pub(super) fn greatest(b: &mut Builder<'_>, values: &[Value]) -> Result<Value> {
    combine(values, |x, y| b.value(arith::MaxSIOp::builder(x, y)))
}

/// There is at least one of `values`.
fn combine(values: &[Value], pair: impl FnMut(Value, Value) -> Result<Value>) -> Result<Value> {
    values[1..].iter().copied().try_fold(values[0], pair)
}

/// A value for each size of a basis.
pub(super) fn basis(
    b: &mut Builder<'_>,
    stated: DenseArrayAttr<i64>,
    given: &[Value],
) -> Result<Vec<Value>> {
    let mut given = given.iter();
    let sizes = stated.to_list(b).into_iter().map(|size| match size {
        DYNAMIC => Ok(*given.next().expect("the op is valid")),
        _ => index(b, size),
    });
    sizes.collect()
}

pub(super) fn linearize(b: &mut Builder<'_>, indices: &[Value], basis: &[Value]) -> Result<Value> {
    let Some((&first, others)) = indices.split_first() else {
        return index(b, 0);
    };
    let mut position = first;
    for (&next, &size) in others.iter().zip(inner_sizes(basis, indices.len())) {
        position = apply(b, AffineNode::Multiply, position, size)?;
        position = apply(b, AffineNode::Add, position, next)?;
    }
    Ok(position)
}

pub(super) fn delinearize(
    b: &mut Builder<'_>,
    position: Value,
    basis: &[Value],
    count: usize,
) -> Result<List<Value>> {
    let mut rest = position;
    let mut indices = Vec::new();
    for &size in inner_sizes(basis, count).iter().rev() {
        indices.push(apply(b, AffineNode::Modulo, rest, size)?);
        rest = apply(b, AffineNode::FloorDivide, rest, size)?;
    }
    indices.push(rest);
    Ok(indices.into_iter().rev().take(count).collect())
}
