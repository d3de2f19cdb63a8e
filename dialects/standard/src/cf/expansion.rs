//! Puts blocks and branches in the place of an op with regions.

use opdef_ir::{At, Block, BuildOp, Builder, Ir, List, Op, Region, Result, Subtype};

use super::BrOp;

/// An op with regions that is being replaced by blocks.
///
/// [`new`](Self::new) splits the op's block in two. Its regions then move between the halves, and
/// the caller joins them all with branches. The values that reach [`exit`](Self::exit) become the
/// op's results.
#[derive(Debug)]
pub struct Expansion {
    op: Op,
    /// It holds what came before the op, and has no terminator yet.
    before: Block,
    /// The last block before `exit`.
    last: Block,
    exit: Block,
}

impl Expansion {
    /// # Errors
    ///
    /// If the region around `op` may have only one block.
    ///
    /// # Panics
    ///
    /// If `op` is in no block.
    pub fn new(ir: &mut Ir, op: Op) -> Result<Self> {
        let before = ir.parent_block(op).expect("the op is in a block");
        let region = ir.block_region(before);
        if !ir.allows_many_blocks(region) {
            let outer = ir.op_name(ir.region_op(region));
            let message = format_args!(
                "cannot become branches, since the region around it may have only one block; lower `{outer}` first"
            );
            return Err(ir.error(op, message).into());
        }
        let exit = ir.split_block(op);
        for result in ir.results(op) {
            ir.add_argument(exit, ir.type_of(result), ir.value_location(result));
        }
        Ok(Self {
            op,
            before,
            last: before,
            exit,
        })
    }

    /// The block that follows the op. It has an argument for each result.
    pub fn exit(&self) -> Block {
        self.exit
    }

    /// A builder at the place where the op began, with its location. It must make a terminator.
    pub fn enter<'a>(&self, ir: &'a mut Ir) -> Builder<'a> {
        let location = ir.location(self.op);
        let mut builder = ir.builder(At::End(self.before));
        builder.locate(location);
        builder
    }

    /// Moves in a region whose terminators of the kind `End` leave the op with their operands.
    /// Gives the block at which it starts, which for an empty region is the exit.
    ///
    /// # Errors
    ///
    /// If the cf dialect is not registered.
    pub fn inline_arm<End: Subtype<Base = Op>>(
        &mut self,
        ir: &mut Ir,
        region: Region,
    ) -> Result<Block> {
        let blocks = self.inline(ir, region)?;
        for &block in &blocks {
            if let Some(end) = ir.last_op(block).filter(|&end| ir.isa::<End>(end)) {
                ir.replace_with_new(
                    end,
                    BrOp::builder(self.exit).dest_operands(ir.operands(end)),
                )?;
            }
        }
        Ok(blocks.first().copied().unwrap_or(self.exit))
    }

    /// Moves in a region of one block. Gives that block and its terminator, which the caller
    /// replaces.
    ///
    /// # Errors
    ///
    /// If the region is not such a one.
    pub fn inline_body(&mut self, ir: &mut Ir, region: Region) -> Result<(Block, Op)> {
        match self.inline(ir, region)?[..] {
            [block] if let Some(end) = ir.terminator(block) => Ok((block, end)),
            _ => Err(ir
                .error(self.op, "its body must be one block with a terminator")
                .into()),
        }
    }

    /// Replaces `end` by the branch that repeats a loop, and gives that branch. It takes over the
    /// op's discardable attributes, since that is where LLVM looks for hints about a loop.
    ///
    /// # Errors
    ///
    /// If the branch cannot be made.
    pub fn close_loop(&self, ir: &mut Ir, end: Op, branch: impl BuildOp) -> Result<Op> {
        let block = ir.parent_block(end).expect("the terminator is in a block");
        ir.replace_with_new(end, branch)?;
        let branch = ir.last_op(block).expect("the branch is in its place");
        for attr in ir.discardable_attrs(self.op) {
            ir.set_attr(branch, attr.name, attr.value)?;
        }
        Ok(branch)
    }

    /// Erases the op, and gives what a rule returns when it has fired.
    ///
    /// # Errors
    ///
    /// If what is left inside the op is still used.
    pub fn finish(self, ir: &mut Ir) -> Result<bool> {
        ir.replace_op(self.op, &ir.arguments(self.exit))?;
        Ok(true)
    }

    fn inline(&mut self, ir: &mut Ir, region: Region) -> Result<List<Block>> {
        let blocks = List::from_iter(ir.blocks(region));
        ir.inline_region(region, self.last)?;
        self.last = blocks.last().copied().unwrap_or(self.last);
        Ok(blocks)
    }
}
