//! Shapes at run time: the indices of their elements, their slices, and the points of a nest of
//! loops.

use opdef_ir::{Datum, Ir, List, Machine, Result, TypeKind, Value};

/// From `lower` up to, but without, `upper`.
#[derive(Clone, Copy)]
struct Axis {
    lower: i64,
    upper: i64,
    /// It is positive.
    step: i64,
}

/// Gives each point in row-major order. Without axes there is one point.
pub(crate) struct Grid {
    axes: List<Axis>,
    next: Option<List<i64>>,
}

impl Grid {
    fn new(axes: List<Axis>) -> Self {
        let has_points = axes.iter().all(|axis| axis.lower < axis.upper);
        let next = has_points.then(|| axes.iter().map(|axis| axis.lower).collect());
        Self { axes, next }
    }

    /// The points of a nest of loops. It is undefined for a step not to be positive.
    pub(crate) fn checked(
        machine: &mut dyn Machine,
        lower: &[i64],
        upper: &[i64],
        steps: &[i64],
    ) -> Result<Self> {
        if let Some(step) = steps.iter().find(|&&step| step <= 0) {
            return Err(machine.undefined(&format!("the step {step} is not positive")));
        }
        let axes = (0..steps.len()).map(|dimension| Axis {
            lower: lower[dimension],
            upper: upper[dimension],
            step: steps[dimension],
        });
        Ok(Self::new(axes.collect()))
    }

    pub(crate) fn of_sizes(sizes: &[i64]) -> Self {
        let axes = sizes.iter().map(|&upper| Axis {
            lower: 0,
            upper,
            step: 1,
        });
        Self::new(axes.collect())
    }
}

impl Iterator for Grid {
    type Item = List<i64>;

    fn next(&mut self) -> Option<List<i64>> {
        let point = self.next.take()?;
        let mut following = point.clone();
        for (coordinate, axis) in following.iter_mut().zip(&self.axes).rev() {
            *coordinate = coordinate.saturating_add(axis.step);
            if *coordinate < axis.upper {
                self.next = Some(following);
                break;
            }
            *coordinate = axis.lower;
        }
        Some(point)
    }
}

/// The number of elements of a shape with no negative size, or the largest number if it is past
/// that.
pub(crate) fn element_count(sizes: &[i64]) -> usize {
    let count = sizes.iter().copied().fold(1, i64::saturating_mul);
    usize::try_from(count).unwrap_or(usize::MAX)
}

/// The strides of elements that lie in row-major order.
pub(crate) fn row_major_strides(sizes: &[i64]) -> List<i64> {
    let mut strides = List::from(sizes);
    let mut next = 1_i64;
    for entry in strides.iter_mut().rev() {
        let size = std::mem::replace(entry, next);
        next = next.wrapping_mul(size);
    }
    strides
}

/// The sum of each index times its stride. It wraps, as addresses do.
pub(crate) fn linear_position(indices: &[i64], strides: &[i64]) -> i64 {
    let terms = indices.iter().zip(strides);
    terms.fold(0, |sum, (&index, &stride)| {
        sum.wrapping_add(index.wrapping_mul(stride))
    })
}

/// What is wrong with `indices`, if they name no element of a shape.
pub(crate) fn out_of_bounds(indices: &[i64], sizes: &[i64]) -> Option<String> {
    let mut pairs = indices.iter().zip(sizes).enumerate();
    let (dimension, (index, size)) =
        pairs.find(|&(_, (index, &size))| !(0..size).contains(index))?;
    Some(format!(
        "index {index} is out of bounds for dimension {dimension}, whose size is {size}"
    ))
}

/// The part of a shape that offsets, sizes and steps select.
pub(crate) struct Slice {
    pub(crate) offsets: List<i64>,
    pub(crate) sizes: List<i64>,
    pub(crate) steps: List<i64>,
}

impl Slice {
    /// It is undefined for it not to lie within a shape.
    pub(crate) fn check_within(&self, machine: &mut dyn Machine, whole: &[i64]) -> Result<()> {
        check_sizes(machine, &self.sizes)?;
        if self.sizes.contains(&0) {
            return Ok(());
        }
        let last = (0..whole.len()).map(|dimension| {
            let distance = (self.sizes[dimension] - 1).saturating_mul(self.steps[dimension]);
            self.offsets[dimension].saturating_add(distance)
        });
        let ends = [&self.offsets, &List::from_iter(last)];
        match ends.iter().find_map(|end| out_of_bounds(end, whole)) {
            Some(fault) => Err(machine.undefined(&fault)),
            None => Ok(()),
        }
    }
}

pub(crate) fn check_sizes(machine: &mut dyn Machine, sizes: &[i64]) -> Result<()> {
    match sizes.iter().find(|&&size| size < 0) {
        Some(size) => Err(machine.undefined(&format!("the size {size} is negative"))),
        None => Ok(()),
    }
}

pub(crate) fn check_same_count(machine: &mut dyn Machine, old: &[i64], new: &[i64]) -> Result<()> {
    check_sizes(machine, new)?;
    if element_count(old) == element_count(new) {
        return Ok(());
    }
    Err(machine.undefined(&format!(
        "the sizes {new:?} do not hold as many elements as {old:?}"
    )))
}

/// What a `dim` op gives.
pub(crate) fn size_of_dimension(
    machine: &mut dyn Machine,
    sizes: &[i64],
    dimension: i64,
) -> Result<Datum> {
    let position = usize::try_from(dimension).ok();
    match position.and_then(|position| sizes.get(position)) {
        Some(&size) => Ok(Datum::index(size)),
        None => Err(machine.undefined(&format!(
            "a value of rank {} has no dimension {dimension}",
            sizes.len()
        ))),
    }
}

/// The sizes that the type of a ranked memref or tensor states.
pub(crate) fn shape_of(ir: &Ir, value: Value) -> Option<&[i64]> {
    match ir.context().type_kind(ir.type_of(value)) {
        TypeKind::MemRef { shape, .. } | TypeKind::Tensor { shape, .. } => shape,
        _ => None,
    }
}
