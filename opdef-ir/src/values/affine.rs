//! Affine expressions.

/// One step of a list of affine expressions in postfix order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AffineNode {
    /// `d0`
    Dimension(u32),
    /// `s0`
    Symbol(u32),
    /// A number.
    Constant(i64),
    /// `a + b`
    Add,
    /// `a * b`
    Multiply,
    /// `a mod b`
    Modulo,
    /// `a floordiv b`
    FloorDivide,
    /// `a ceildiv b`
    CeilDivide,
    /// `a == 0`, in an integer set
    IsZero,
    /// `a >= 0`, in an integer set
    IsAtLeastZero,
}
