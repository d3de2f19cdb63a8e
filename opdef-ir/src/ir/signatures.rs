//! A table whose keys are signatures: an op's kind, attributes, segments and types.
//!
//! Most constraints, rules and custom forms see no more of an op than that, and real IR has few
//! distinct combinations. So the verifier and the printer each do their work once for a signature.

use hashbrown::HashTable;

use super::{Op, Storage};
use crate::context::OpInfo;

/// An op with more attributes and values than fit in this many words has no signature.
const MAX_WORDS: usize = 32;

/// A table that is this full starts afresh, which bounds its memory.
const MAX_ENTRIES: usize = 1 << 15;

pub(crate) struct SignatureTable<T> {
    entries: HashTable<Entry<T>>,
    /// The signatures of all entries, end to end.
    words: Vec<u64>,
    /// The signature that was last looked for.
    probe: Probe,
}

struct Entry<T> {
    hash: u32,
    start: u32,
    value: T,
}

#[derive(Default)]
struct Probe {
    words: [u64; MAX_WORDS],
    length: usize,
    hash: u64,
}

impl<T> Default for SignatureTable<T> {
    fn default() -> Self {
        Self {
            entries: HashTable::new(),
            words: Vec::new(),
            probe: Probe::default(),
        }
    }
}

impl<T> SignatureTable<T> {
    /// The slots whose bits are set in `ignored` are no part of the signature.
    #[inline]
    pub(crate) fn get(
        &mut self,
        store: &Storage,
        op: Op,
        info: &OpInfo,
        ignored: u64,
    ) -> Option<&T> {
        self.probe.fill(store, op, info, ignored)?;
        let is_match = |entry: &Entry<T>| self.probe.matches(&self.words, entry);
        let found = self.entries.find(spread(self.probe.hash()), is_match)?;
        Some(&found.value)
    }

    /// Does nothing if `op` has no signature.
    pub(crate) fn insert(
        &mut self,
        store: &Storage,
        op: Op,
        info: &OpInfo,
        ignored: u64,
        value: T,
    ) {
        if self.probe.fill(store, op, info, ignored).is_none() {
            return;
        }
        let hash = self.probe.hash();
        let is_match = |entry: &Entry<T>| self.probe.matches(&self.words, entry);
        if let Some(entry) = self.entries.find_mut(spread(hash), is_match) {
            entry.value = value;
            return;
        }
        if self.entries.len() == MAX_ENTRIES {
            self.entries.clear();
            self.words.clear();
        }
        let start = self.words.len() as u32;
        self.words
            .extend_from_slice(&self.probe.words[..self.probe.length]);
        let entry = Entry { hash, start, value };
        self.entries
            .insert_unique(spread(hash), entry, |entry| spread(entry.hash));
    }
}

impl Probe {
    /// The first two words decide how many follow, so no signature is the start of another.
    #[inline(always)]
    fn fill(&mut self, store: &Storage, op: Op, info: &OpInfo, ignored: u64) -> Option<()> {
        let data = &store.ops[op.index];
        let (segments, slots) = store.segments_and_slots(op.index, info);
        let value_count = data.operand_count as usize + usize::from(data.result_count);
        if slots.len() > 64 || value_count > usize::from(u8::MAX) {
            return None;
        }
        let mut length = 2;
        let mut hash = 0;
        let mut push = |word| {
            *self.words.get_mut(length)? = word;
            length += 1;
            hash = mix(hash, word);
            Some(())
        };
        let mut present = 0u64;
        for (slot, &word) in slots.iter().enumerate() {
            if word != 0 && ignored >> slot & 1 == 0 {
                present |= 1 << slot;
                push(word)?;
            }
        }
        let operands = store.uses.run(data.operands, data.operand_count as usize);
        for pair in operands.chunks(2) {
            let types = pair.iter().map(|it| store.values[it.value].ty.id());
            push(types.fold(0, |all, id| all << 32 | u64::from(id)))?;
        }
        let results = store.values.run(data.results, data.result_count.into());
        for result in results {
            push(result.ty.id().into())?;
        }
        // There are few enough values that the end of a segment takes a byte.
        for ends in segments.chunks(8) {
            push(ends.iter().fold(0, |all, word| all << 8 | word >> 32))?;
        }
        let counts = u64::from(data.kind.0)
            | u64::from(data.result_count) << 16
            | u64::from(data.operand_count) << 32;
        self.words[0] = counts;
        self.words[1] = present;
        self.length = length;
        self.hash = mix(mix(hash, counts), present);
        Some(())
    }

    #[inline]
    fn hash(&self) -> u32 {
        (self.hash >> 32) as u32
    }

    /// Word by word, since a wider load of words that were just stored would stall.
    #[inline]
    fn matches<T>(&self, words: &[u64], entry: &Entry<T>) -> bool {
        let stored = &words[entry.start as usize..];
        entry.hash == self.hash()
            && std::iter::zip(&self.words[..self.length], stored).all(|(a, b)| a == b)
    }
}

#[inline(always)]
fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(26) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// The table takes bits from both ends of a hash.
#[inline(always)]
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Context, Ir};

    /// Whether a cast to `sought` is found in a table that has one to `stored`.
    fn is_found(stored: &str, sought: &str) -> bool {
        let cast = "builtin.unrealized_conversion_cast to";
        let context = Context::builder().build().unwrap();
        let ir = Ir::parse(&context, format!("{cast} {stored}\n{cast} {sought}")).unwrap();
        let ops = Vec::from_iter(ir.ops(ir.body()));
        let mut table = SignatureTable::default();
        table.insert(&ir.store, ops[0], ir.info(ops[0]), 0, ());
        table.get(&ir.store, ops[1], ir.info(ops[1]), 0).is_some()
    }

    #[test]
    fn only_an_equal_signature_is_found() {
        let found = ["i1, f32", "f32, i1", "i1"].map(|types| is_found("i1, f32", types));
        assert_eq!(found, [true, false, false]);
    }

    #[test]
    fn an_op_with_too_many_values_has_no_signature() {
        let [most, too_many] = [30, 31].map(|count| vec!["i1"; count].join(", "));
        assert!(is_found(&most, &most));
        assert!(!is_found(&too_many, &too_many));
    }
}
