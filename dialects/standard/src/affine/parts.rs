//! The maps of the ops that have several, each with its share of the operands.

use opdef_ir::{AffineMapAttr, Attr, ElementsAttr, Enumeration, Ir, List, Value};

use super::{DmaStartOp, ForOp, ParallelOp};
use crate::affine_map::Map;
use crate::memref;

/// A map or an integer set, and the values of its dimensions and symbols.
pub(super) struct Applied {
    pub(super) map: Attr,
    pub(super) operands: List<Value>,
}

impl Applied {
    pub(super) fn new(map: impl Into<Attr>, operands: List<Value>) -> Self {
        Self {
            map: map.into(),
            operands,
        }
    }

    /// Takes as many of `values` as `map` needs, or all if there are fewer.
    fn take(ir: &Ir, map: AffineMapAttr, values: &mut impl Iterator<Item = Value>) -> Self {
        let count = Map::of(ir.context(), map).input_count();
        Self::new(map, values.take(count).collect())
    }
}

/// The lower bound and the upper.
pub(super) fn for_bounds(ir: &Ir, op: ForOp) -> [Applied; 2] {
    [
        Applied::new(op.lower_bound_map(ir), op.lower_bound_operands(ir)),
        Applied::new(op.upper_bound_map(ir), op.upper_bound_operands(ir)),
    ]
}

/// The lower bounds and the upper, each with the number of its results that each dimension has.
pub(super) fn parallel_bounds(ir: &Ir, op: ParallelOp) -> [(Applied, Vec<usize>); 2] {
    let mut operands = op.map_operands(ir).into_iter();
    let lower = Applied::take(ir, op.lower_bounds_map(ir), &mut operands);
    let upper = Applied::new(op.upper_bounds_map(ir), operands.collect());
    let dimensions = op.steps(ir).len(ir);
    let lengths = |groups: ElementsAttr| {
        let length = |position| {
            let entry = ir.context().element_at(groups.into(), position)?;
            usize::try_from(ir.context().integer_value(entry)?).ok()
        };
        Vec::from_iter((0..dimensions).map(|position| length(position).unwrap_or(0)))
    };
    [
        (lower, lengths(op.lower_bounds_groups(ir))),
        (upper, lengths(op.upper_bounds_groups(ir))),
    ]
}

/// `items` in runs of these lengths, whose sum is the number of items.
pub(super) fn in_groups<'a, T>(
    mut items: &'a [T],
    lengths: &'a [usize],
) -> impl Iterator<Item = &'a [T]> {
    lengths.iter().map(move |&length| {
        let (group, rest) = items.split_at(length);
        items = rest;
        group
    })
}

/// The operands of an `affine.dma_start`.
pub(super) struct Transfer {
    /// The source, the destination and the tag, each with its indices.
    pub(super) accesses: [(Value, Applied); 3],
    /// The number of elements, and perhaps a stride and the number of elements in each.
    pub(super) counts: List<Value>,
}

impl Transfer {
    /// `None` if there are too few or too many operands.
    pub(super) fn of(ir: &Ir, op: DmaStartOp) -> Option<Self> {
        let mut operands = op.operands(ir).into_iter();
        let mut access = |map| Some((operands.next()?, Applied::take(ir, map, &mut operands)));
        let accesses = [
            access(op.src_map(ir))?,
            access(op.dst_map(ir))?,
            access(op.tag_map(ir))?,
        ];
        let counts = List::from_iter(operands);
        matches!(counts.len(), 1 | 3).then_some(Self { accesses, counts })
    }
}

/// The sizes of a basis, without that of the first of `index_count` indices, which changes nothing.
pub(super) fn inner_sizes<T>(basis: &[T], index_count: usize) -> &[T] {
    let has_first = basis.len() == index_count && index_count > 0;
    &basis[usize::from(has_first)..]
}

/// How each result combines what is yielded, as memref names the same kinds.
pub(super) fn reductions(ir: &Ir, op: ParallelOp) -> Vec<memref::AtomicRmwKind> {
    let kinds = op.reductions(ir).iter(ir);
    kinds
        .map(|kind| Enumeration::from_value(kind.value()).expect("both have one definition"))
        .collect()
}
