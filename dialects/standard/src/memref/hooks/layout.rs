//! The layout of a memref as an offset and a stride for each dimension, any of which may be
//! dynamic.

use std::fmt;

use opdef_ir::{AffineNode, Attr, AttrKind, DYNAMIC, Error, Ir, Result, Type, TypeKind, Value};

/// A sum that is dynamic if a term is. It wraps, as addresses do.
pub(super) fn add(a: i64, b: i64) -> i64 {
    match (a, b) {
        (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
        _ => a.wrapping_add(b),
    }
}

/// A product that is dynamic if a factor is, unless the other is 0.
pub(super) fn multiply(a: i64, b: i64) -> i64 {
    match (a, b) {
        (0, _) | (_, 0) => 0,
        (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
        _ => a.wrapping_mul(b),
    }
}

/// Whether two numbers may be equal at run time.
pub(super) fn may_be_equal(a: i64, b: i64) -> bool {
    a == b || a == DYNAMIC || b == DYNAMIC
}

/// The layout of a ranked memref: an element is at the offset, plus each of its indices times the
/// stride of that dimension. Any of these numbers may be [`DYNAMIC`].
///
/// # Errors
///
/// If it has no rank, or its layout has no such form.
pub fn offset_and_strides(
    ir: &Ir,
    memref: opdef_ir::builtin::MemRefType,
) -> Result<(i64, Vec<i64>)> {
    let ty = memref.into();
    let shape = memref
        .shape(ir)
        .ok_or_else(|| Error::new(format_args!("`{}` must have a rank", ir.display(ty))))?;
    let layout = memref.layout(ir);
    let Strided { offset, strides } = Buffer { ty, shape, layout }.strided(ir)?;
    Ok((offset, strides))
}

/// The type of a ranked memref.
#[derive(Clone, Copy)]
pub(super) struct Buffer<'a> {
    pub(super) ty: Type,
    pub(super) shape: &'a [i64],
    /// `None` for the identity layout.
    pub(super) layout: Option<Attr>,
}

impl<'a> Buffer<'a> {
    /// `None` unless `value` is a ranked memref.
    pub(super) fn of(ir: &'a Ir, value: Value) -> Option<Self> {
        let ty = ir.type_of(value);
        match ir.context().type_kind(ty) {
            TypeKind::MemRef { shape, layout, .. } => Some(Self {
                ty,
                shape: shape?,
                layout,
            }),
            _ => None,
        }
    }

    /// For a field whose constraint has been checked.
    pub(super) fn of_ranked(ir: &'a Ir, value: Value) -> Self {
        Self::of(ir, value).expect("fields are checked before rules")
    }

    /// Fails if the layout is not a sum of multiples of the indices.
    pub(super) fn strided(self, ir: &Ir) -> Result<Strided> {
        let found = match self.layout.map(|layout| ir.context().attr_kind(layout)) {
            None => Some(Strided::contiguous(self.shape)),
            Some(AttrKind::Strided { offset, strides }) => Some(Strided {
                offset,
                strides: strides.to_vec(),
            }),
            Some(AttrKind::AffineMap { results, .. }) => Strided::of_map(results, self.shape.len()),
            Some(_) => None,
        };
        found.ok_or_else(|| {
            Error::new(format_args!(
                "`{}` must have a strided layout",
                ir.display(self.ty)
            ))
        })
    }

    /// Whether it has the identity layout, which `strided<[1]>` is too.
    pub(super) fn has_identity_layout(self, ir: &Ir) -> bool {
        let layout = self.layout.map(|layout| ir.context().attr_kind(layout));
        matches!(
            layout,
            None | Some(AttrKind::Strided {
                offset: 0,
                strides: [1]
            })
        )
    }

    /// How many values the layout needs at run time.
    pub(super) fn symbol_count(self, ir: &Ir) -> usize {
        match self.layout.map(|layout| ir.context().attr_kind(layout)) {
            Some(AttrKind::AffineMap { symbols, .. }) => symbols as usize,
            Some(AttrKind::Strided { offset, strides }) => {
                let numbers = strides.iter().chain([&offset]);
                numbers.filter(|&&number| number == DYNAMIC).count()
            }
            _ => 0,
        }
    }
}

/// An element is at `offset`, plus each of its indices times the stride of that dimension.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Strided {
    pub(super) offset: i64,
    pub(super) strides: Vec<i64>,
}

impl Strided {
    /// Row-major order. As in MLIR, the strides outside a dimension of size 0 are dynamic.
    fn contiguous(shape: &[i64]) -> Self {
        let mut strides = vec![0; shape.len()];
        let mut next = 1;
        for (stride, &size) in strides.iter_mut().zip(shape).rev() {
            *stride = next;
            next = if size == 0 {
                DYNAMIC
            } else {
                multiply(next, size)
            };
        }
        Self { offset: 0, strides }
    }

    /// Evaluates the results of an affine map, of which there must be one.
    fn of_map(nodes: &[AffineNode], rank: usize) -> Option<Self> {
        let mut stack: Vec<Sum> = Vec::new();
        for &node in nodes {
            let sum = match node {
                AffineNode::Dimension(dimension) => Sum {
                    constant: 0,
                    terms: vec![(dimension as usize, 1)],
                },
                AffineNode::Symbol(_) => Sum::constant(DYNAMIC),
                AffineNode::Constant(number) => Sum::constant(number),
                operator => {
                    let right = stack.pop()?;
                    stack.pop()?.combine(operator, right)?
                }
            };
            stack.push(sum);
        }
        let [sum] = &stack[..] else { return None };
        let mut strides = vec![0; rank];
        for &(dimension, factor) in &sum.terms {
            let stride = strides.get_mut(dimension)?;
            *stride = add(*stride, factor);
        }
        Some(Self {
            offset: sum.constant,
            strides,
        })
    }
}

/// As the attribute is written.
impl fmt::Display for Strided {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let show = |&number: &i64| match number {
            DYNAMIC => "?".to_owned(),
            _ => number.to_string(),
        };
        let strides = Vec::from_iter(self.strides.iter().map(show)).join(", ");
        write!(f, "strided<[{strides}], offset: {}>", show(&self.offset))
    }
}

/// A constant, plus a multiple of a dimension for each term.
struct Sum {
    constant: i64,
    terms: Vec<(usize, i64)>,
}

impl Sum {
    fn constant(constant: i64) -> Self {
        Self {
            constant,
            terms: Vec::new(),
        }
    }

    /// `None` if the result is not linear.
    fn combine(self, operator: AffineNode, other: Self) -> Option<Self> {
        let (mut longer, shorter) = if self.terms.len() >= other.terms.len() {
            (self, other)
        } else {
            (other, self)
        };
        match operator {
            AffineNode::Add => {
                longer.constant = add(longer.constant, shorter.constant);
                longer.terms.extend(shorter.terms);
            }
            AffineNode::Multiply if shorter.terms.is_empty() => {
                longer.constant = multiply(longer.constant, shorter.constant);
                for (_, factor) in &mut longer.terms {
                    *factor = multiply(*factor, shorter.constant);
                }
            }
            _ => return None,
        }
        Some(longer)
    }
}

#[cfg(test)]
mod tests {
    use opdef_ir::Context;

    use super::*;

    #[test]
    fn each_kind_of_layout_gives_its_strides() {
        let cases = [
            ("2x?x3xi8", Some("strided<[?, 3, 1], offset: 0>")),
            (
                "2xi8, strided<[-2], offset: ?>",
                Some("strided<[-2], offset: ?>"),
            ),
            (
                "2x2xi8, affine_map<(i, j)[s] -> ((i + 2) * 3 + j * s)>",
                Some("strided<[3, ?], offset: 6>"),
            ),
            ("2x2xi8, affine_map<(i, j) -> (j, i)>", None),
            ("8xi8, affine_map<(i) -> (i mod 4)>", None),
        ];
        let context = Context::builder().build().unwrap();
        for (parameters, expected) in cases {
            let text = format!("builtin.unrealized_conversion_cast to memref<{parameters}>");
            let ir = &Ir::parse(&context, text).unwrap();
            let value = ir.results(ir.first_op(ir.body()).unwrap())[0];
            let found = Buffer::of_ranked(ir, value).strided(ir).ok();
            assert_eq!(found.map(|it| it.to_string()).as_deref(), expected);
        }
    }
}
