//! A cache of the signatures that have passed the verifier.
//!
//! Most constraints and rules see only an op's kind, attributes and types, and real IR has few
//! distinct combinations of those. String attributes that no rule reads, such as names, are left
//! out of the key.

use std::hash::BuildHasher;

use crate::context::{Context, OpInfo};
use crate::ir::{Op, Storage};

const WORDS: usize = 8;

/// An op's kind, attributes, segments and types.
#[derive(Clone, Copy, Default)]
pub(crate) struct Signature([u64; WORDS]);

/// A direct-mapped cache, keyed by the signature's hash.
#[derive(Default)]
pub(super) struct SignatureCache(Vec<(Signature, SettledRules)>);

/// The nonlocal rules that hold for every op of a signature because their guards are false, by
/// position. Only the first 64 can be in it.
#[derive(Clone, Copy, Default)]
pub(super) struct SettledRules(u64);

impl SettledRules {
    pub(super) fn insert(&mut self, position: usize) {
        self.0 |= Self::bit(position);
    }

    #[inline]
    pub(super) fn contains(self, position: usize) -> bool {
        self.0 & Self::bit(position) != 0
    }

    #[inline]
    fn bit(position: usize) -> u64 {
        1u64.checked_shl(position as u32).unwrap_or(0)
    }
}

impl Signature {
    pub(crate) const PLACES: usize = 1024;

    /// Leaves out the slots whose bit is set in `ignored`. `None` if it does not fit.
    #[inline(always)]
    pub(crate) fn of(store: &Storage, op: Op, info: &OpInfo, ignored: u64) -> Option<Self> {
        let data = &store.ops[op.index];
        let mut words = [0; WORDS];
        let mut used = 2;
        let mut push = |word| {
            words
                .get_mut(used)
                .map(|place| (*place, used) = (word, used + 1))
        };
        let (segments, slots) = store.segments_and_slots(op.index, info);
        let mut present = 0u64;
        for (slot, &word) in slots.iter().enumerate().filter(|(_, word)| **word != 0) {
            let bit = 1u64.checked_shl(slot as u32)?;
            if bit & ignored == 0 {
                present |= bit;
                push(word)?;
            }
        }
        let operands = store
            .uses
            .run(data.operands, data.operand_count as usize)
            .iter()
            .map(|it| &store.values[it.value]);
        let mut types = operands
            .chain(store.values.run(data.results, data.result_count.into()))
            .map(|it| u64::from(it.ty.id()));
        while let Some(first) = types.next() {
            push(first | types.next().unwrap_or(0) << 32)?;
        }
        // At most 12 values fit the words above, so the end of a segment takes four bits.
        for ends in segments.chunks(16) {
            push(ends.iter().fold(0, |all, word| all << 4 | word >> 32))?;
        }
        words[0] = u64::from(data.kind.0)
            | u64::from(data.result_count) << 16
            | u64::from(data.operand_count) << 32;
        words[1] = present;
        Some(Self(words))
    }

    /// Its index in a direct-mapped table of [`Self::PLACES`] entries.
    #[inline]
    pub(crate) fn place(&self) -> usize {
        let mixed = self.0.iter().zip(0..).fold(0u64, |all, (word, at)| {
            all.wrapping_add(word.rotate_left(at * 7))
        });
        rustc_hash::FxBuildHasher.hash_one(mixed ^ mixed >> 32) as usize % Self::PLACES
    }
}

/// Word by word, since a wider load of words that were just stored would stall.
impl PartialEq for Signature {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| a == b)
    }
}

impl SignatureCache {
    #[inline]
    pub(super) fn get(&self, signature: &Signature) -> Option<SettledRules> {
        let (cached, settled) = self.0.get(signature.place())?;
        (cached == signature).then_some(*settled)
    }

    /// Does nothing before [`Self::prepare`], so that checking one op stays cheap.
    pub(super) fn insert(&mut self, signature: Signature, settled: SettledRules) {
        if let Some(place) = self.0.get_mut(signature.place()) {
            *place = (signature, settled);
        }
    }

    /// Allocates the table, unless caches are off. It starts full of the empty signature, which is
    /// that of an unregistered op, which has nothing to check.
    pub(super) fn prepare(&mut self, context: &Context) {
        if context.uses_caches() {
            self.0.resize(Signature::PLACES, Default::default());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::Ir;

    /// The signature of a cast to `types`.
    fn signature(context: &Context, types: &str) -> Option<Signature> {
        let ir = Ir::parse(
            context,
            format!("builtin.unrealized_conversion_cast to {types}"),
        )
        .unwrap();
        let op = ir.first_op(ir.body()).unwrap();
        Signature::of(&ir.store, op, ir.info(op), 0)
    }

    #[test]
    fn only_an_equal_signature_hits_and_only_with_caches_on() {
        for disable in [false, true] {
            let context = &Context::builder().disable_caches(disable).build().unwrap();
            let mut cache = SignatureCache::default();
            cache.prepare(context);
            cache.insert(
                signature(context, "i1, f32").unwrap(),
                SettledRules::default(),
            );
            let hits = ["i1, f32", "f32, i1", "i1"]
                .map(|types| cache.get(&signature(context, types).unwrap()).is_some());
            assert_eq!(hits, [!disable, false, false]);
        }
    }

    #[test]
    fn an_op_with_too_many_values_has_no_signature() {
        let context = &Context::builder().build().unwrap();
        assert!(signature(context, &["i1"; 12].join(", ")).is_some());
        assert!(signature(context, &["i1"; 13].join(", ")).is_none());
    }
}
