//! Printing an op from the text of an earlier one with the same kind, attributes and types.
//!
//! Only the names of values and blocks are then written anew.

use std::ops::Range;

use crate::syntax::{self, Printed};
use crate::text::write::Note;
use crate::text::{OutputMark, Printer};
use crate::verify::Signature;
use crate::{Block, List, Op, Value};

/// With fewer ops than this, the table costs more than it saves.
const MIN_OPS: usize = 64;

#[derive(Default)]
pub(super) struct Repeats {
    /// By the place of the signature.
    templates: Vec<Template>,
    /// While an op is printed that may become a template, the names so far and where they are in the output.
    names: Vec<(Range<usize>, Named)>,
    is_recording: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Named {
    Value(Value),
    Block(Block),
}

#[derive(Default)]
struct Template {
    signature: Option<(Signature, usize)>,
    text: Vec<u8>,
    /// Each name in `text`, and its position among the op's operands and then its successors.
    names: Vec<(Range<usize>, usize)>,
    notes: Vec<Note>,
}

impl Repeats {
    #[inline]
    pub(super) fn note_name(&mut self, range: Range<usize>, named: Named) {
        if self.is_recording {
            self.names.push((range, named));
        }
    }
}

impl Printer<'_> {
    /// Says that the text of the op at hand may depend on more than its signature.
    pub(crate) fn forbid_repeating(&mut self) {
        self.values.repeats.is_recording = false;
    }

    /// Prints what follows the name of `op`.
    pub(super) fn print_after_name(&mut self, op: Op) -> Printed {
        let Some(signature) = self.signature(op) else {
            return syntax::print_op(self, op);
        };
        let place = signature.0.place();
        let repeats = &mut self.values.repeats;
        if repeats.templates.is_empty() {
            repeats
                .templates
                .resize_with(Signature::PLACES, Template::default);
        }
        if repeats.templates[place].signature == Some(signature) {
            self.repeat(op, place);
            return Ok(());
        }
        repeats.names.clear();
        repeats.is_recording = true;
        let start = self.mark();
        let printed = syntax::print_op(self, op);
        if std::mem::take(&mut self.values.repeats.is_recording) && printed.is_ok() {
            self.values.repeats.templates[place].signature =
                self.record(op, place, start).map(|()| signature);
        }
        printed
    }

    /// With the number of successors. `None` if these do not tell all about `op`.
    #[inline]
    fn signature(&self, op: Op) -> Option<(Signature, usize)> {
        let store = &self.ir.store;
        let data = store.op(op);
        (store.ops.bound() >= MIN_OPS
            && self.context().uses_caches()
            && data.discardable_count == 0
            && store.region_indices(data).is_empty())
        .then_some(())?;
        Some((
            Signature::of(store, op, self.ir.info(op), 0)?,
            store.successor_indices(data).len(),
        ))
    }

    fn record(&mut self, op: Op, place: usize, start: OutputMark) -> Option<()> {
        let operands = self.ir.operands(op).into_iter().map(Named::Value);
        let parts =
            List::from_iter(operands.chain(self.ir.successors(op).into_iter().map(Named::Block)));
        let Repeats {
            templates, names, ..
        } = &mut self.values.repeats;
        let text = &self.output[start.output..];
        // A line break brings the indentation with it.
        (!text.contains(&b'\n')).then_some(())?;
        let template = &mut templates[place];
        template.names.clear();
        for (range, named) in names.drain(..) {
            let position = parts.iter().position(|&part| part == named)?;
            (!parts[position + 1..].contains(&named)).then_some(())?;
            template.names.push((
                range.start - start.output..range.end - start.output,
                position,
            ));
        }
        text.clone_into(&mut template.text);
        self.notes[start.notes..].clone_into(&mut template.notes);
        Some(())
    }

    fn repeat(&mut self, op: Op, place: usize) {
        let ir = self.ir;
        let templates = std::mem::take(&mut self.values.repeats.templates);
        let template = &templates[place];
        let mut done = 0;
        for &(ref range, position) in &template.names {
            self.output
                .extend_from_slice(&template.text[done..range.start]);
            match position.checked_sub(ir.operand_count(op)) {
                None => self.print_value(ir.operand(op, position)),
                Some(index) => self.print_successor(ir.successors(op)[index]),
            }
            done = range.end;
        }
        self.output.extend_from_slice(&template.text[done..]);
        self.notes.extend_from_slice(&template.notes);
        self.values.repeats.templates = templates;
    }
}
