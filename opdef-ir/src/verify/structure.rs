//! Terminators, successors and the shape of regions.

use opdef_tables::{self as tables, BlockCount, Ending, Traits};

use super::Verifier;
use crate::context::{OpInfo, OpKind};
use crate::error::Result;
use crate::ir::{Block, NONE, Op, OpData, Region, Side, brief};

impl Verifier<'_> {
    #[inline]
    pub(super) fn check_placement(&self, op: Op, data: &OpData, info: &OpInfo) -> Result<()> {
        match data.next != NONE && info.traits.has(Traits::TERMINATOR) {
            true => self
                .ir
                .refuse(op, "a terminator must be the last op of its block"),
            false => Ok(()),
        }
    }

    #[inline(never)]
    pub(super) fn check_successors(&self, op: Op, info: &OpInfo) -> Result<()> {
        let ir = self.ir;
        let successors = ir.successors(op);
        if !successors.is_empty() && ir.next_op(op).is_some() {
            return ir.refuse(op, "an op that branches must be the last of its block");
        }
        for (index, &block) in successors.iter().enumerate() {
            if ir
                .parent_region(op)
                .is_some_and(|region| region != ir.block_region(block))
            {
                return ir.refuse(op, format_args!("successor {index} is in another region"));
            }
        }
        for (field, declared) in info.tables.successors.iter().enumerate() {
            let Some(group) = declared.operands.map(usize::from) else {
                continue;
            };
            if !declared.list {
                let range = ir.group_range(op, Side::Operands, group);
                self.check_passed_operands(op, field, successors[field], range)?;
                continue;
            }
            let blocks = &successors[field..];
            let lists = Vec::from_iter(ir.nested_ranges(op, group));
            if blocks.len() != lists.len() {
                return ir.refuse(
                    op,
                    format_args!(
                        "`{}` has {} blocks, but {} lists of operands",
                        declared.name,
                        blocks.len(),
                        lists.len()
                    ),
                );
            }
            for ((index, &block), range) in (field..).zip(blocks).zip(lists) {
                self.check_passed_operands(op, index, block, range)?;
            }
        }
        Ok(())
    }

    fn check_passed_operands(
        &self,
        op: Op,
        index: usize,
        block: Block,
        range: std::ops::Range<usize>,
    ) -> Result<()> {
        let ir = self.ir;
        let arguments = self.ir.arguments(block);
        if arguments.len() != range.len() {
            return ir.refuse(
                op,
                format_args!(
                    "successor {index} takes {} arguments, but is passed {}",
                    arguments.len(),
                    range.len()
                ),
            );
        }
        let pairs = ir
            .values_in(op, Side::Operands, range)
            .zip(arguments)
            .map(|(a, b)| (ir.type_of(a), ir.type_of(b)));
        match pairs
            .enumerate()
            .find(|(_, (passed, wanted))| passed != wanted)
        {
            None => Ok(()),
            Some((at, (passed, wanted))) => {
                let passed = brief(ir, passed);
                let wanted = brief(ir, wanted);
                ir.refuse(
                    op,
                    format_args!(
                        "argument {at} of successor {index} is `{wanted}`, but is passed `{passed}`"
                    ),
                )
            }
        }
    }

    #[inline(never)]
    pub(super) fn check_region_shapes(&self, op: Op, info: &OpInfo) -> Result<()> {
        let ir = self.ir;
        for (position, region) in ir.regions(op).into_iter().enumerate() {
            let field = position.min(info.tables.regions.len().saturating_sub(1));
            let declared = info.tables.regions.get(field);
            if let Some(declared) = declared {
                self.check_block_count(op, region, declared)?;
            }
            if ir
                .entry_block(region)
                .is_some_and(|entry| !ir.store.block(entry).incoming.is_empty())
            {
                return ir.refuse(
                    op,
                    format_args!("the entry block of region {position} cannot be branched to"),
                );
            }
            let is_single = ir.entry_block(region) == ir.last_block(region);
            if !is_single
                || declared.is_some_and(|declared| declared.ending != Ending::NoTerminator)
            {
                let wanted = declared
                    .filter(|it| !it.any_terminator)
                    .and_then(|_| info.linked(ir).terminators[field]);
                ir.blocks(region)
                    .try_for_each(|block| self.check_ending(op, block, wanted))?;
            }
        }
        Ok(())
    }

    fn check_block_count(&self, op: Op, region: Region, declared: &tables::Region) -> Result<()> {
        let wanted = match (declared.blocks, self.ir.blocks(region).take(2).count()) {
            (BlockCount::One, 0 | 2) => "one block",
            (BlockCount::AtLeastOne, 0) => "a block",
            (BlockCount::AtMostOne, 2) => "at most one block",
            (_, 2) if declared.graph => "at most one block",
            _ => return Ok(()),
        };
        self.ir.refuse(
            op,
            format_args!("region `{}` must have {wanted}", declared.name),
        )
    }

    fn check_ending(&self, owner: Op, block: Block, wanted: Option<OpKind>) -> Result<()> {
        let ir = self.ir;
        let Some(last) = ir.last_op(block) else {
            return ir.refuse(owner, "it has an empty block, which needs a terminator");
        };
        match wanted {
            Some(kind) if ir.op_kind(last) != Some(kind) => {
                let wanted = ir.context.op_kind_name(kind);
                let found = ir.op_name(last);
                ir.refuse(
                    owner,
                    format_args!("its blocks must end with `{wanted}`, not `{found}`"),
                )
            }
            _ if ir.op_kind(last).is_some() && !ir.is_terminator(last) => {
                ir.refuse(last, "it ends its block, but is no terminator")
            }
            _ => Ok(()),
        }
    }
}
