//! Structural equivalence of ops, and a hash that agrees with it.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};

use crate::ir::{Ir, List, Op, Side, Value};

impl Ir {
    /// Whether two ops have the same kind, attributes, operands, result types and regions.
    /// Locations do not count.
    #[track_caller]
    pub fn are_equivalent(&self, first: impl Into<Op>, second: impl Into<Op>) -> bool {
        let first = first.into();
        let second = second.into();
        if !self.has_successor_or_region(first) && !self.has_successor_or_region(second) {
            let operands = |op| self.operand_key(op, |value| value);
            return operands(first) == operands(second) && self.same_signature(first, second);
        }
        // The value or block of `second` that corresponds to each one of `first`.
        let mut values = FxHashMap::default();
        let mut blocks = FxHashMap::default();
        for (a, b) in self.walk(first).zip(self.walk(second)) {
            if !self.same_signature(a, b) {
                return false;
            } else if self.region_count(first) == 0 {
                break;
            }
            values.extend(
                self.values(a, Side::Results)
                    .zip(self.values(b, Side::Results)),
            );
            for (a, b) in self.regions(a).into_iter().zip(self.regions(b)) {
                let shape = |block| {
                    (
                        self.types_of(&self.arguments(block)),
                        self.ops(block).count(),
                    )
                };
                if !self.blocks(a).map(shape).eq(self.blocks(b).map(shape)) {
                    return false;
                }
                for (a, b) in self.blocks(a).zip(self.blocks(b)) {
                    values.extend(self.arguments(a).into_iter().zip(self.arguments(b)));
                    blocks.insert(a, b);
                }
            }
        }
        self.walk(first).zip(self.walk(second)).all(|(a, b)| {
            let successors = self
                .successors(a)
                .into_iter()
                .map(|block| blocks.get(&block).copied().unwrap_or(block));
            self.operand_key(a, |value| values.get(&value).copied().unwrap_or(value))
                == self.operand_key(b, |value| value)
                && successors.eq(self.successors(b))
        })
    }

    /// Compares all but the operands, the successors and what the regions hold.
    fn same_signature(&self, a: Op, b: Op) -> bool {
        let x = self.store.op(a);
        let y = self.store.op(b);
        let types = |op| {
            self.values(op, Side::Results)
                .map(|result| self.type_of(result))
        };
        let same_groups = |side: Side| {
            (0..self.info(a).segments[side as usize].into())
                .all(|at| self.group_range(a, side, at) == self.group_range(b, side, at))
        };
        (x.kind, x.discardable_count, self.region_count(a))
            == (y.kind, y.discardable_count, self.region_count(b))
            && (0..self
                .store
                .slots(a)
                .count
                .max(self.store.slots(b).count)
                .into())
                .all(|slot| self.slot(a, slot) == self.slot(b, slot))
            && self
                .discardable_attrs(a)
                .iter()
                .all(|attr| self.discardable_attr(b, attr.name) == Some(attr.value))
            && types(a).eq(types(b))
            && same_groups(Side::Operands)
            && same_groups(Side::Results)
    }

    fn operand_key(&self, op: Op, map: impl Fn(Value) -> Value) -> List<u32> {
        let mut key: List<u32> = self
            .values(op, Side::Operands)
            .map(|value| map(value).index)
            .collect();
        if self.is_commutative(op) {
            key.0.sort_unstable();
        }
        key
    }
}

/// Computes a hash that equivalent ops share, in time linear in the IR however deeply it nests.
///
/// The hash of an op's regions is kept, and is part of that of the op around it. So it cannot
/// depend on which values are defined outside, and a use inside a region is hashed by the value's
/// position in the region that defines it. Equivalent ops agree on that for inner and outer values
/// alike.
#[doc(hidden)]
#[derive(Debug, Default)]
pub struct EquivalenceHasher {
    region_hashes: FxHashMap<Op, u64>,
    /// Filled for a whole region at a time.
    positions: FxHashMap<Value, usize>,
}

impl EquivalenceHasher {
    /// The regions of `op` must not change afterwards, or later hashes tell fewer ops to be
    /// equivalent.
    pub fn hash(&mut self, ir: &Ir, op: Op) -> u64 {
        let mut hasher = FxHasher::default();
        if ir.is_commutative(op) {
            ir.operand_key(op, |value| value).hash(&mut hasher);
        } else {
            let operands = ir.values(op, Side::Operands);
            operands.for_each(|value| value.hash(&mut hasher));
        }
        self.hash_all_but_operands(ir, op, &mut hasher);
        hasher.finish()
    }

    fn hash_all_but_operands(&mut self, ir: &Ir, op: Op, hasher: &mut FxHasher) {
        ir.store.op(op).kind.hash(hasher);
        for attr in ir.store.stored_slots(op).flatten() {
            attr.hash(hasher);
        }
        for result in ir.values(op, Side::Results) {
            ir.type_of(result).hash(hasher);
        }
        if ir.store.op(op).discardable_count > 0 {
            let mut discardable = ir.discardable_attrs(op);
            discardable.sort_unstable_by_key(|attr| attr.name);
            discardable.hash(hasher);
        }
        if ir.region_count(op) > 0 {
            crate::stack::recurse(|| self.hash_regions(ir, op)).hash(hasher);
        }
    }

    fn hash_regions(&mut self, ir: &Ir, op: Op) -> u64 {
        if let Some(&known) = self.region_hashes.get(&op) {
            return known;
        }
        let mut hasher = FxHasher::default();
        for inner in ir.children(op) {
            let operands = ir.values(inner, Side::Operands);
            let mut positions = List::from_iter(operands.map(|value| self.position(ir, value)));
            if ir.is_commutative(inner) {
                positions.sort_unstable();
            }
            positions.hash(&mut hasher);
            self.hash_all_but_operands(ir, inner, &mut hasher);
        }
        *self.region_hashes.entry(op).or_insert(hasher.finish())
    }

    fn position(&mut self, ir: &Ir, value: Value) -> Option<usize> {
        if !self.positions.contains_key(&value) {
            let region = ir.block_region(ir.defining_block(value)?);
            let values = ir.blocks(region).flat_map(|block| {
                let results = ir.ops(block).flat_map(|op| ir.values(op, Side::Results));
                ir.arguments(block).into_iter().chain(results)
            });
            self.positions.extend(values.zip(0..));
        }
        Some(self.positions[&value])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::Context;

    /// A hash that adds up those of the parts gives few values for these.
    #[test]
    fn ops_whose_attributes_have_one_sum_hash_apart() {
        let op = |n: usize| format!("\"x.op\"() {{a = {n}, b = {}}} : () -> ()\n", 1000 - n);
        let context = Context::builder().allow_unregistered(true).build().unwrap();
        let ir = Ir::parse(&context, String::from_iter((0..1000).map(op))).unwrap();
        let mut hasher = EquivalenceHasher::default();
        let hashes = HashSet::<u64>::from_iter(ir.ops(ir.body()).map(|op| hasher.hash(&ir, op)));
        assert_eq!(hashes.len(), 1000);
    }
}
