//! Evaluates affine maps and integer sets.

use opdef_ir::{AffineNode, List};

/// The value of each expression in `nodes`; that of a constraint is 1 if it holds, and otherwise 0.
///
/// Sums and products wrap. `None` if a divisor is not positive.
pub(crate) fn evaluate(
    nodes: &[AffineNode],
    dimensions: &[i64],
    symbols: &[i64],
) -> Option<List<i64>> {
    let mut stack: Vec<i64> = Vec::new();
    for &node in nodes {
        let number = match node {
            AffineNode::Dimension(position) => *dimensions.get(position as usize)?,
            AffineNode::Symbol(position) => *symbols.get(position as usize)?,
            AffineNode::Constant(number) => number,
            AffineNode::IsZero => (stack.pop()? == 0).into(),
            AffineNode::IsAtLeastZero => (stack.pop()? >= 0).into(),
            operator => {
                let right = stack.pop()?;
                apply(operator, stack.pop()?, right)?
            }
        };
        stack.push(number);
    }
    Some(stack.into())
}

fn apply(operator: AffineNode, left: i64, right: i64) -> Option<i64> {
    match operator {
        AffineNode::Add => Some(left.wrapping_add(right)),
        AffineNode::Multiply => Some(left.wrapping_mul(right)),
        _ if right <= 0 => None,
        AffineNode::Modulo => Some(left.rem_euclid(right)),
        AffineNode::FloorDivide => Some(left.div_euclid(right)),
        AffineNode::CeilDivide => {
            Some(left.div_euclid(right) + i64::from(left.rem_euclid(right) != 0))
        }
        _ => None,
    }
}
