//! Takes affine maps and integer sets apart, and evaluates them.

use opdef_ir::{AffineNode, Attr, AttrKind, Context, List};

/// An affine map, or an integer set whose constraints count as its results.
#[derive(Clone, Copy)]
pub(crate) struct Map<'a> {
    pub(crate) dimensions: usize,
    pub(crate) symbols: usize,
    pub(crate) nodes: &'a [AffineNode],
}

impl<'a> Map<'a> {
    pub(crate) fn try_of(context: &'a Context, attr: Attr) -> Option<Self> {
        match context.attr_kind(attr) {
            AttrKind::AffineMap {
                dimensions,
                symbols,
                results: nodes,
            }
            | AttrKind::IntegerSet {
                dimensions,
                symbols,
                constraints: nodes,
            } => Some(Self {
                dimensions: dimensions as usize,
                symbols: symbols as usize,
                nodes,
            }),
            _ => None,
        }
    }

    /// For an attribute that is known to be one.
    pub(crate) fn of(context: &'a Context, attr: impl Into<Attr>) -> Self {
        Self::try_of(context, attr.into()).expect("the attribute's sort is checked")
    }

    pub(crate) fn input_count(self) -> usize {
        self.dimensions + self.symbols
    }

    pub(crate) fn result_count(self) -> usize {
        self.nodes.iter().fold(0, |count, node| match node {
            AffineNode::Dimension(_) | AffineNode::Symbol(_) | AffineNode::Constant(_) => count + 1,
            AffineNode::IsZero | AffineNode::IsAtLeastZero => count,
            _ => count - 1,
        })
    }

    /// Whether each divisor is a constant that is positive for any width of `index`.
    pub(crate) fn has_positive_divisors(self) -> bool {
        self.nodes.array_windows().all(|pair| match *pair {
            [divisor, AffineNode::Modulo | AffineNode::FloorDivide | AffineNode::CeilDivide] => {
                matches!(divisor, AffineNode::Constant(number) if number > 0 && wrap(number, 32) > 0)
            }
            _ => true,
        })
    }

    /// The results for these dimensions and then symbols. A constraint gives 1 if it holds, or else
    /// 0.
    ///
    /// Sums and products wrap. `None` if a divisor is not positive.
    pub(crate) fn evaluate(self, inputs: &[i64]) -> Option<List<i64>> {
        self.evaluate_at_width(inputs, 64)
    }

    /// The same where an `index` has `width` bits.
    pub(crate) fn evaluate_at_width(self, inputs: &[i64], width: i64) -> Option<List<i64>> {
        let (dimensions, symbols) = inputs.split_at_checked(self.dimensions)?;
        let mut stack: Vec<i64> = Vec::new();
        for &node in self.nodes {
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
            stack.push(wrap(number, width));
        }
        Some(stack.into())
    }
}

/// The low `width` bits of `number`, read as signed.
pub(crate) fn wrap(number: i64, width: i64) -> i64 {
    number << (64 - width) >> (64 - width)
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
