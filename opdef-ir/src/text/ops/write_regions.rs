//! Printing regions, blocks and successors.

use crate::text::Printer;
use crate::{Block, Region, stack};

/// What to print of a region's entry block. Other blocks are always printed whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct RegionStyle {
    entry_arguments: bool,
    terminator: bool,
    empty_block: bool,
}

impl RegionStyle {
    /// Prints every op, and the label if there are arguments.
    pub const fn new() -> Self {
        Self { entry_arguments: true, terminator: true, empty_block: false }
    }

    /// Whether to print the label with the arguments. Turn it off if they are spelt before the region.
    pub const fn entry_arguments(self, entry_arguments: bool) -> Self {
        Self { entry_arguments, ..self }
    }

    /// Whether to print the terminator. Turn it off if reading puts it back.
    pub const fn terminator(self, terminator: bool) -> Self {
        Self { terminator, ..self }
    }

    /// Whether to print the label of a block without ops, which tells it from no block.
    pub const fn empty_block(self, empty_block: bool) -> Self {
        Self { empty_block, ..self }
    }
}

impl Default for RegionStyle {
    fn default() -> Self {
        Self::new()
    }
}

/// The target and the source of a branch, by their numbers.
type Branch = (u32, u32);

impl Printer<'_> {
    /// Prints `^name`.
    pub fn print_successor(&mut self, block: Block) {
        match self.values.numbering.block_number(block) {
            Some(number) => self.print_block_name(number),
            None => self.write("^<<defined elsewhere>>"),
        }
    }

    /// Prints `{ ... }`.
    pub fn print_region(&mut self, region: Region, style: RegionStyle) {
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
            (incoming, branches) = branches.split_at(branches.partition_point(|&(target, _)| target <= number));
            let has_label = number > 0
                || !incoming.is_empty()
                || style.entry_arguments && !ir.store.block(block).arguments.is_empty()
                || style.empty_block && ir.first_op(block).is_none();
            if has_label {
                self.print_label(block, number, incoming);
            }
            let hidden = ir.last_op(block).filter(|&last| number == 0 && !style.terminator && ir.is_terminator(last));
            self.indent();
            for op in ir.ops(block).filter(|&op| Some(op) != hidden) {
                self.newline();
                self.print_whole_op(op);
            }
            self.dedent();
        }
    }

    fn print_label(&mut self, block: Block, number: u32, incoming: &[Branch]) {
        self.newline();
        self.print_block_name(number);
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
        self.print_separated(incoming, |printer, &(_, source)| printer.print_block_name(source));
    }

    fn print_block_name(&mut self, number: u32) {
        self.write("^bb");
        self.print_integer(number.into());
    }

    /// The branches within `region`, sorted.
    fn branches(&self, region: Region) -> Vec<Branch> {
        let (ir, mut branches) = (self.ir, Vec::new());
        for (block, source) in ir.blocks(region).zip(0..) {
            let targets = ir.last_op(block).into_iter().flat_map(|op| ir.successors(op));
            let targets = targets.filter(|&target| ir.block_region(target) == region);
            branches.extend(targets.filter_map(|target| Some((self.values.numbering.block_number(target)?, source))));
        }
        branches.sort_unstable();
        branches
    }
}
