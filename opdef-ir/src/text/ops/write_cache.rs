//! A cache of printed ops, which skips the custom syntax of an op that is like an earlier one.
//!
//! Ops of one kind with the same attributes and types mostly have the same text, but for the names
//! of their values and blocks. The first such op leaves a template: its text, with a hole for each
//! name.
//!
//! The price is that every miss copies its text, and that whatever makes an op's text depend on
//! anything else must call [`Printer::forbid_caching`].

use std::ops::Range;

use crate::ir::SignatureTable;
use crate::syntax::{self, Printed};
use crate::text::write::FragmentUse;
use crate::text::{OutputMark, Printer};
use crate::{Block, List, Op, Value};

/// With fewer ops than this, the table costs more than it saves.
const MIN_OPS: usize = 64;

/// With this much text the cache starts afresh, and no one template has more.
const MAX_TEXT: usize = 1 << 20;

#[derive(Default)]
pub(super) struct TemplateCache {
    /// It is taken out while it is used, since printing names needs the whole printer.
    templates: Option<Box<Templates>>,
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

/// The parts of all templates are kept end to end, so that a new one allocates nothing.
#[derive(Default)]
struct Templates {
    by_signature: SignatureTable<Template>,
    /// What follows the names of ops.
    text: Vec<u8>,
    holes: Vec<Hole>,
    uses: Vec<FragmentUse>,
}

/// Ranges in the lists of [`Templates`].
struct Template {
    text: Range<u32>,
    holes: Range<u32>,
    uses: Range<u32>,
    successor_count: u32,
}

struct Hole {
    /// In [`Templates::text`].
    place: Range<u32>,
    /// Among the op's operands and then its successors.
    index: u32,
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
        if !self.is_cacheable(op) {
            return syntax::print_op(self, op);
        }
        let mut templates = self.ops.template_cache.templates.take().unwrap_or_default();
        let printed = match self.print_from_template(op, &mut templates) {
            true => Ok(()),
            false => self.print_and_record(op, &mut templates),
        };
        self.ops.template_cache.templates = Some(templates);
        printed
    }

    #[inline]
    fn is_cacheable(&self, op: Op) -> bool {
        let store = &self.ir.store;
        let data = store.op(op);
        let is_enabled = store.ops.bound() >= MIN_OPS && self.context().uses_caches();
        // A signature leaves out discardable attributes and regions.
        is_enabled && data.discardable_count == 0 && store.region_indices(data).is_empty()
    }

    fn print_and_record(&mut self, op: Op, templates: &mut Templates) -> Printed {
        let cache = &mut self.ops.template_cache;
        debug_assert!(!cache.is_recording, "a cached op has no regions");
        cache.names.clear();
        cache.is_recording = true;
        let start = self.mark();
        let printed = syntax::print_op(self, op);
        let may_cache = std::mem::take(&mut self.ops.template_cache.is_recording);
        if may_cache && printed.is_ok() {
            self.store_template(op, start, templates);
        }
        printed
    }

    /// Makes a template, if it can, from the text of `op`, which was printed from `start`.
    fn store_template(&self, op: Op, start: OutputMark, templates: &mut Templates) {
        let ir = self.ir;
        let text = &self.output[start.output..];
        // A line break is followed by the indentation of this op.
        if text.len() > MAX_TEXT || text.contains(&b'\n') {
            return;
        }
        if templates.text.len() > MAX_TEXT {
            *templates = Templates::default();
        }
        let operands = ir.operands(op).into_iter().map(Referent::Value);
        let successors = ir.successors(op).into_iter().map(Referent::Block);
        let referents: List<_> = operands.chain(successors).collect();
        if referents.len() > usize::from(u8::MAX) {
            return;
        }

        let first_hole = templates.holes.len();
        let moved = |offset: usize| (offset - start.output + templates.text.len()) as u32;
        for (range, referent) in &self.ops.template_cache.names {
            // If the op uses a value twice, the text does not say which use a name is.
            let mut indices = (0..referents.len()).filter(|&index| referents[index] == *referent);
            let (Some(index), None) = (indices.next(), indices.next()) else {
                return templates.holes.truncate(first_hole);
            };
            templates.holes.push(Hole {
                place: moved(range.start)..moved(range.end),
                index: index as u32,
            });
        }
        let template = Template {
            text: append(&mut templates.text, text),
            holes: first_hole as u32..templates.holes.len() as u32,
            uses: append(&mut templates.uses, &self.uses[start.uses..]),
            successor_count: (referents.len() - ir.operand_count(op)) as u32,
        };
        let table = &mut templates.by_signature;
        table.insert(&ir.store, op, ir.info(op), 0, template);
    }

    /// Gives `false` if there is none for `op`.
    #[inline]
    fn print_from_template(&mut self, op: Op, templates: &mut Templates) -> bool {
        let ir = self.ir;
        let successor_count = ir.store.successor_indices(ir.store.op(op)).len();
        let found = templates.by_signature.get(&ir.store, op, ir.info(op), 0);
        let Some(template) = found.filter(|it| it.successor_count as usize == successor_count)
        else {
            return false;
        };
        let mut copied = template.text.start;
        for Hole { place, index } in part(&templates.holes, template.holes.clone()) {
            self.output
                .extend_from_slice(part(&templates.text, copied..place.start));
            let index = *index as usize;
            match index.checked_sub(ir.operand_count(op)) {
                None => self.print_value(ir.operand(op, index)),
                Some(successor) => self.print_successor(ir.successors(op)[successor]),
            }
            copied = place.end;
        }
        self.output
            .extend_from_slice(part(&templates.text, copied..template.text.end));
        self.uses
            .extend_from_slice(part(&templates.uses, template.uses.clone()));
        true
    }
}

fn append<T: Copy>(list: &mut Vec<T>, items: &[T]) -> Range<u32> {
    let start = list.len() as u32;
    list.extend_from_slice(items);
    start..list.len() as u32
}

#[inline]
fn part<T>(list: &[T], range: Range<u32>) -> &[T] {
    &list[range.start as usize..range.end as usize]
}
