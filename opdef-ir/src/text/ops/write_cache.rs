//! A cache of printed ops, which skips the custom syntax of an op that is like an earlier one.
//!
//! Ops of one kind with the same attributes and types mostly have the same text, but for the names
//! of their values and blocks. The first such op leaves a template: its text, with a hole for each
//! name. The cache is direct-mapped, indexed by the hash of the op's signature.
//!
//! The price is that every miss copies its text, and that whatever makes an op's text depend on
//! anything else must call [`Printer::forbid_caching`].

use std::ops::Range;

use crate::syntax::{self, Printed};
use crate::text::write::FragmentUse;
use crate::text::{OutputMark, Printer};
use crate::verify::Signature;
use crate::{Block, List, Op, Value};

/// With fewer ops than this, the table costs more than it saves.
const MIN_OPS: usize = 64;

#[derive(Default)]
pub(super) struct TemplateCache {
    /// Empty until the first lookup.
    slots: Vec<Template>,
    /// Whether the op that is being printed may become a template.
    is_recording: bool,
    /// While recording, the names printed so far, and where each is in the output.
    names: Vec<(Range<usize>, Referent)>,
}

/// What a name in the text stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Referent {
    Value(Value),
    Block(Block),
}

/// Ops with equal keys differ only in their operands and successors.
#[derive(Clone, Copy, PartialEq)]
struct Key {
    signature: Signature,
    successor_count: usize,
}

#[derive(Default)]
struct Template {
    /// `None` in an empty slot.
    key: Option<Key>,
    /// What follows the name of the op.
    text: Vec<u8>,
    /// Where each name is in `text`, and its index among the op's operands and then its successors.
    holes: Vec<(Range<usize>, usize)>,
    uses: Vec<FragmentUse>,
}

impl TemplateCache {
    /// Tells the cache that `range` of the output names `referent`.
    #[inline]
    pub(super) fn record_name(&mut self, range: Range<usize>, referent: Referent) {
        if self.is_recording {
            self.names.push((range, referent));
        }
    }
}

impl Printer<'_> {
    /// Says that the text of the op at hand may depend on more than its kind, attributes and types.
    pub(crate) fn forbid_caching(&mut self) {
        self.ops.template_cache.is_recording = false;
    }

    /// Prints the custom form of `op` after its name.
    pub(super) fn print_after_name(&mut self, op: Op) -> Printed {
        let Some(key) = self.cache_key(op) else {
            return syntax::print_op(self, op);
        };
        let slot = key.signature.place();
        let cache = &mut self.ops.template_cache;
        if cache.slots.is_empty() {
            cache
                .slots
                .resize_with(Signature::PLACES, Template::default);
        }
        if cache.slots[slot].key == Some(key) {
            self.print_from_template(op, slot);
            return Ok(());
        }

        debug_assert!(!cache.is_recording, "a cached op has no regions");
        cache.names.clear();
        cache.is_recording = true;
        let start = self.mark();
        let printed = syntax::print_op(self, op);
        let may_cache = std::mem::take(&mut self.ops.template_cache.is_recording);
        if may_cache && printed.is_ok() {
            let is_stored = self.store_template(op, slot, start);
            self.ops.template_cache.slots[slot].key = is_stored.then_some(key);
        }
        printed
    }

    /// `None` if `op` is not to be cached.
    #[inline]
    fn cache_key(&self, op: Op) -> Option<Key> {
        let store = &self.ir.store;
        let data = store.op(op);
        let is_enabled = store.ops.bound() >= MIN_OPS && self.context().uses_caches();
        // A signature leaves out discardable attributes and regions.
        if !is_enabled || data.discardable_count > 0 || !store.region_indices(data).is_empty() {
            return None;
        }
        Some(Key {
            signature: Signature::of(store, op, self.ir.info(op), 0)?,
            successor_count: store.successor_indices(data).len(),
        })
    }

    /// Makes the template in `slot` from the text of `op`, which was printed from `start`. If that
    /// cannot be done, this gives `false` and the slot holds rubbish.
    fn store_template(&mut self, op: Op, slot: usize, start: OutputMark) -> bool {
        let text = &self.output[start.output..];
        // A line break is followed by the indentation of this op.
        if text.contains(&b'\n') {
            return false;
        }
        let operands = self.ir.operands(op).into_iter().map(Referent::Value);
        let successors = self.ir.successors(op).into_iter().map(Referent::Block);
        let referents: List<_> = operands.chain(successors).collect();

        let TemplateCache { slots, names, .. } = &mut self.ops.template_cache;
        let template = &mut slots[slot];
        template.holes.clear();
        for (range, referent) in names.drain(..) {
            // If the op uses a value twice, the text does not say which use a name is.
            let mut indices = (0..referents.len()).filter(|&index| referents[index] == referent);
            let (Some(index), None) = (indices.next(), indices.next()) else {
                return false;
            };
            let hole = range.start - start.output..range.end - start.output;
            template.holes.push((hole, index));
        }
        text.clone_into(&mut template.text);
        self.uses[start.uses..].clone_into(&mut template.uses);
        true
    }

    fn print_from_template(&mut self, op: Op, slot: usize) {
        let ir = self.ir;
        // The table is taken out while it is used, since printing names needs the whole printer.
        let slots = std::mem::take(&mut self.ops.template_cache.slots);
        let template = &slots[slot];
        let mut copied = 0;
        for &(ref hole, index) in &template.holes {
            self.output
                .extend_from_slice(&template.text[copied..hole.start]);
            match index.checked_sub(ir.operand_count(op)) {
                None => self.print_value(ir.operand(op, index)),
                Some(successor) => self.print_successor(ir.successors(op)[successor]),
            }
            copied = hole.end;
        }
        self.output.extend_from_slice(&template.text[copied..]);
        self.uses.extend_from_slice(&template.uses);
        self.ops.template_cache.slots = slots;
    }
}
