//! Whether two ops compute the same.

use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHasher};

use crate::ir::Side;
use crate::{Ir, List, Op, Value};

/// Hashing all that an op holds would take time quadratic in the depth of regions.
const HASHED_INNER_OPS: usize = 16;

impl Ir {
    /// Whether two ops have the same kind, attributes, operands, result types and regions. Locations do not count.
    #[track_caller]
    pub fn are_equivalent(&self, first: impl Into<Op>, second: impl Into<Op>) -> bool {
        let first = first.into();
        let second = second.into();
        // The index of what stands in `second` for each value, and for each block, of `first`.
        let mut values = FxHashMap::default();
        let mut blocks = FxHashMap::default();
        for (a, b) in self.walk(first).zip(self.walk(second)) {
            if !self.same_shell(a, b) {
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

    /// A hash that equivalent ops share.
    pub(super) fn equivalence_hash(&self, op: Op) -> u64 {
        let data = self.store.op(op);
        let mut hasher = FxHasher::default();
        (data.kind, self.operand_key(op, |value| value)).hash(&mut hasher);
        self.store
            .stored_slots(op)
            .flatten()
            .for_each(|attr| attr.hash(&mut hasher));
        self.values(op, Side::Results)
            .for_each(|result| self.type_of(result).hash(&mut hasher));
        self.discardable_hash(op).hash(&mut hasher);
        if self.region_count(op) > 0 {
            for inner in self.walk(op).skip(1).take(HASHED_INNER_OPS) {
                (self.store.op(inner).kind, self.discardable_hash(inner)).hash(&mut hasher);
                let slots = 0..self.store.slots(inner).count.into();
                slots
                    .filter_map(|slot| self.slot(inner, slot))
                    .for_each(|attr| attr.hash(&mut hasher));
            }
        }
        hasher.finish()
    }

    /// The same for any order.
    fn discardable_hash(&self, op: Op) -> u64 {
        let hashes = self
            .discardable_attrs(op)
            .into_iter()
            .map(|attr| FxBuildHasher.hash_one((attr.name, attr.value)));
        hashes.fold(0, u64::wrapping_add)
    }

    /// Compares all but the operands, the successors and what the regions hold.
    fn same_shell(&self, a: Op, b: Op) -> bool {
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
