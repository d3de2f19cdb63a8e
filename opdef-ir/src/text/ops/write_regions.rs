//! Printing regions, blocks and successors.

use super::write_repeats::Named;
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

    /// Whether to print the label with the arguments. Turn it off if they are spelt before the region.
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

/// The target and the source of a branch, by their numbers.
type Branch = (u32, u32);

impl Printer<'_> {
    /// Prints `^name`.
    pub(crate) fn print_successor(&mut self, block: Block) {
        let start = self.output.len();
        match self.values.numbering.block_number(block) {
            Some(0) => self.print_entry_name(block),
            Some(number) => self.print_block_number(number),
            None => self.write("^<<defined elsewhere>>"),
        }
        self.values
            .repeats
            .note_name(start..self.output.len(), Named::Block(block));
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
        let branches = self.branches(region);
        let mut branches = branches.as_slice();
        for (block, number) in ir.blocks(region).zip(0..) {
            let incoming;
            (incoming, branches) =
                branches.split_at(branches.partition_point(|&(target, _)| target <= number));
            let has_label = number > 0
                || !incoming.is_empty()
                || style.entry_arguments && !ir.store.block(block).arguments.is_empty()
                || style.empty_block && ir.first_op(block).is_none();
            if has_label {
                self.print_label(block, number, incoming);
            }
            let hidden = ir
                .last_op(block)
                .filter(|&last| number == 0 && !style.terminator && ir.is_terminator(last));
            self.indent();
            let ops = ir.ops(block).filter(|&op| Some(op) != hidden);
            // Only the outermost block is shared out.
            match self
                .options
                .threads
                .take()
                .filter(|&threads| threads::would_help(ir, threads))
            {
                Some(threads) => {
                    self.print_on_threads(&Vec::from_iter(ops), threads, Self::print_line)
                }
                None => ops.for_each(|op| self.print_line(op)),
            }
            self.dedent();
        }
    }

    fn print_line(&mut self, op: Op) {
        self.newline();
        self.print_whole_op(op);
    }

    fn print_label(&mut self, block: Block, number: u32, incoming: &[Branch]) {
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
            count => write!(self, "  // {count} preds: "),
        }
        self.print_separated(incoming, |printer, &(_, source)| {
            match printer.ir.entry_block(printer.ir.block_region(block)) {
                Some(entry) if source == 0 => printer.print_entry_name(entry),
                _ => printer.print_block_number(source),
            }
        });
    }

    fn print_entry_name(&mut self, entry: Block) {
        let numbering = &self.values.numbering;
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

    /// The branches within `region`, sorted.
    fn branches(&self, region: Region) -> Vec<Branch> {
        let ir = self.ir;
        let mut branches = Vec::new();
        for (block, source) in ir.blocks(region).zip(0..) {
            let targets = ir
                .last_op(block)
                .into_iter()
                .flat_map(|op| ir.successors(op));
            let targets = targets.filter(|&target| ir.block_region(target) == region);
            branches.extend(
                targets.filter_map(|target| {
                    Some((self.values.numbering.block_number(target)?, source))
                }),
            );
        }
        branches.sort_unstable();
        branches
    }
}
