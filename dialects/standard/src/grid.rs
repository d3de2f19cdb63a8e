//! The points of a nest of loops, or the indices of the elements of a shape.

use opdef_ir::List;

/// From `lower` up to, but without, `upper`.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    pub(crate) lower: i64,
    pub(crate) upper: i64,
    /// It is positive.
    pub(crate) step: i64,
}

/// Gives each point in row-major order. Without axes there is one point.
pub(crate) struct Grid {
    axes: List<Axis>,
    next: Option<List<i64>>,
}

impl Grid {
    pub(crate) fn new(axes: List<Axis>) -> Self {
        let has_points = axes.iter().all(|axis| axis.lower < axis.upper);
        let next = has_points.then(|| axes.iter().map(|axis| axis.lower).collect());
        Self { axes, next }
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

/// The number of elements of a shape with no negative size, or the largest number if it is past that.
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
    /// What is wrong with it, if it does not lie within a shape.
    pub(crate) fn out_of_bounds(&self, whole: &[i64]) -> Option<String> {
        if let Some(size) = self.sizes.iter().find(|&&size| size < 0) {
            return Some(format!("the size {size} is negative"));
        }
        if self.sizes.contains(&0) {
            return None;
        }
        let last = (0..whole.len()).map(|dimension| {
            let distance = (self.sizes[dimension] - 1).saturating_mul(self.steps[dimension]);
            self.offsets[dimension].saturating_add(distance)
        });
        out_of_bounds(&self.offsets, whole).or_else(|| out_of_bounds(&List::from_iter(last), whole))
    }
}
