//! Printing regions, blocks and successors.

use super::write_cache::Referent;
use crate::text::Printer;
use crate::{Block, Op, Region, stack, threads};

/// What to print of a region's entry block. Other blocks are always printed whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub(crate) struct RegionStyle {
    entry_arguments: bool,
    terminator: bool,
    empty_block: bool,
}

impl RegionStyle {
    /// Prints every op, and the label if there are arguments.
    pub(crate) const fn new() -> Self {
        Self {
            entry_arguments: true,
            terminator: true,
            empty_block: false,
        }
    }

    /// Whether to print the label with the arguments. Turn it off if they are printed before the
    /// region.
    pub(crate) const fn entry_arguments(self, entry_arguments: bool) -> Self {
        Self {
            entry_arguments,
            ..self
        }
    }

    /// Whether to print the terminator. Turn it off if reading puts it back.
    pub(crate) const fn terminator(self, terminator: bool) -> Self {
        Self { terminator, ..self }
    }

    /// Whether to print the label of a block without ops, which tells it from no block.
    pub(crate) const fn empty_block(self, empty_block: bool) -> Self {
        Self {
            empty_block,
            ..self
        }
    }
}

/// An edge of the control-flow graph, by the numbers of its blocks. Edges sort by target.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    target: u32,
    source: u32,
}

impl Printer<'_> {
    /// Prints `^name`.
    pub(crate) fn print_successor(&mut self, block: Block) {
        let start = self.output.len();
        match self.ops.numbering.block_number(block) {
            Some(0) => self.print_entry_name(block),
            Some(number) => self.print_block_number(number),
            None => self.write("^<<defined elsewhere>>"),
        }
        self.ops
            .template_cache
            .record_name(start..self.output.len(), Referent::Block(block));
    }

    /// Prints `{ ... }`.
    pub(crate) fn print_region(&mut self, region: Region, style: RegionStyle) {
        self.write("{");
        stack::recurse(|| self.print_blocks(region, style));
        self.newline();
        self.write("}");
    }

    fn print_blocks(&mut self, region: Region, style: RegionStyle) {
        let ir = self.ir;
        let edges = self.edges(region);
        let mut later_edges = edges.as_slice();
        for (block, number) in ir.blocks(region).zip(0..) {
            let incoming_count = later_edges.partition_point(|edge| edge.target <= number);
            let (incoming, rest) = later_edges.split_at(incoming_count);
            later_edges = rest;

            let is_entry = number == 0;
            let has_label = !is_entry
                || !incoming.is_empty()
                || (style.entry_arguments && !ir.store.block(block).arguments.is_empty())
                || (style.empty_block && ir.first_op(block).is_none());
            if has_label {
                self.print_label(block, number, incoming);
            }
            let omits_terminator = is_entry && !style.terminator;
            let omitted = ir
                .last_op(block)
                .filter(|&last| omits_terminator && ir.is_terminator(last));
            self.indent();
            self.print_ops(ir.ops(block).filter(|&op| Some(op) != omitted));
            self.dedent();
        }
    }

    #[inline]
    fn print_ops(&mut self, ops: impl Iterator<Item = Op>) {
        // The option is taken, so that only the outermost block is divided among threads.
        match self.options.threads.take() {
            Some(threads) if threads::would_help(self.ir, threads) => {
                self.print_on_threads(&Vec::from_iter(ops), threads, Self::print_line);
            }
            _ => ops.for_each(|op| self.print_line(op)),
        }
    }

    fn print_line(&mut self, op: Op) {
        self.newline();
        self.print_whole_op(op);
    }

    /// Prints `^bb1(%a: i32):`, and a comment with the predecessors.
    fn print_label(&mut self, block: Block, number: u32, incoming: &[Edge]) {
        self.newline();
        self.print_successor(block);
        let arguments = self.ir.arguments(block);
        if !arguments.is_empty() {
            self.write("(");
            self.print_separated(arguments, Self::print_typed_argument);
            self.write(")");
        }
        self.write(":");
        match incoming.len() {
            0 if number == 0 => {}
            0 => self.write("  // no predecessors"),
            1 => self.write("  // pred: "),
            count => {
                self.write("  // ");
                self.print_integer(count as i64);
                self.write(" preds: ");
            }
        }
        self.print_separated(incoming, |printer, &Edge { source, .. }| {
            match printer.ir.entry_block(printer.ir.block_region(block)) {
                Some(entry) if source == 0 => printer.print_entry_name(entry),
                _ => printer.print_block_number(source),
            }
        });
    }

    fn print_entry_name(&mut self, entry: Block) {
        let numbering = &self.ops.numbering;
        let Some(&name) = numbering.block_names.get(&entry) else {
            return self.print_block_number(0);
        };
        self.output.push(b'^');
        self.output.extend_from_slice(numbering.names.text(name));
    }

    fn print_block_number(&mut self, number: u32) {
        self.write("^bb");
        self.print_integer(number.into());
    }

    /// The edges within `region`, sorted.
    fn edges(&self, region: Region) -> Vec<Edge> {
        let ir = self.ir;
        let mut edges = Vec::new();
        for (block, source) in ir.blocks(region).zip(0..) {
            let Some(terminator) = ir.last_op(block) else {
                continue;
            };
            for successor in ir.successors(terminator) {
                // Invalid IR may branch to another region.
                if ir.block_region(successor) == region
                    && let Some(target) = self.ops.numbering.block_number(successor)
                {
                    edges.push(Edge { target, source });
                }
            }
        }
        edges.sort_unstable();
        edges
    }
}
