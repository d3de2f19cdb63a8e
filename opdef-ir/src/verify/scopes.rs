//! Checking that the definition of each operand dominates its use, and is not outside an isolated
//! op.

use std::sync::atomic::Ordering::Relaxed;

use super::Verifier;
use crate::error::Result;
use crate::ir::{Block, Ir, List, NONE, Op, OpData, Region, Value};

/// A region around the current op, and where in it the walk is.
pub(super) struct Scope {
    region: u32,
    block: u32,
    op: u32,
    is_graph: bool,
    is_isolated: bool,
}

impl<'a> Verifier<'a> {
    /// A verifier in the state that a walk from the root would have at `op`.
    pub(super) fn starting_at(ir: &'a Ir, op: Op) -> Self {
        let mut verifier = Self::new(ir);
        verifier.jump_to(op);
        verifier
    }

    /// A verifier that knows nothing of the regions around an op.
    pub(super) fn new(ir: &'a Ir) -> Self {
        Self {
            ir,
            scratch: Default::default(),
            dominance: Default::default(),
            scopes: Vec::new(),
            diagnostics: Vec::new(),
            error_count: 0,
            invalid_ops: Vec::new(),
            passed: None,
            expects_edits: ir.observed.load(Relaxed),
            last_symbol_table: (NONE, None),
            from_threads: Default::default(),
        }
    }

    pub(super) fn jump_to(&mut self, op: Op) {
        let ir = self.ir;
        let path = List::from_iter(std::iter::once(op).chain(ir.ancestors(op)));
        self.scopes.clear();
        for (op, block) in path
            .into_iter()
            .rev()
            .filter_map(|op| Some((op, ir.parent_block(op)?)))
        {
            self.enter_region(ir.block_region(block));
            self.enter_block(block);
            self.enter_op(op);
        }
    }

    /// The op that the walk is at, if that is inside more than `depth` regions.
    pub(super) fn current_op_below(&self, depth: usize) -> Option<Op> {
        self.ir.store.op_at(self.scopes[depth..].last()?.op)
    }

    pub(super) fn enter_region(&mut self, region: Region) {
        let is_graph = self.ir.is_graph(region);
        let is_isolated = self.ir.is_isolated(self.ir.region_op(region));
        self.scopes.push(Scope {
            region: region.index,
            block: NONE,
            op: NONE,
            is_graph,
            is_isolated,
        });
    }

    pub(super) fn enter_block(&mut self, block: Block) {
        if let Some(scope) = self.scopes.last_mut() {
            scope.block = block.index;
        }
    }

    #[inline]
    pub(super) fn enter_op(&mut self, op: Op) {
        if let Some(scope) = self.scopes.last_mut() {
            scope.op = op.index;
        }
    }

    #[inline(always)]
    pub(super) fn operands_are_available(&mut self, op: Op, data: &OpData) -> Result<()> {
        let store = &self.ir.store;
        for (index, operand) in store
            .uses
            .run(data.operands, data.operand_count as usize)
            .iter()
            .enumerate()
        {
            let value = &store.values[operand.value];
            let block = store.defining_block(value);
            let is_earlier_in_block = block == data.block
                && (value.argument().is_some() || store.is_before(value.owner, op.index));
            if !is_earlier_in_block
                && let Some(fault) = self.why_unavailable(store.live_value(operand.value), block)
            {
                let position = self
                    .ir
                    .context
                    .position(self.ir.value_location(store.live_value(operand.value)));
                return Err(self
                    .ir
                    .error(op, format_args!("operand {index} {fault}"))
                    .with_note("it is defined here", position)
                    .into());
            }
        }
        Ok(())
    }

    /// Why the current op cannot use `value`, which is defined in `block`.
    #[inline(never)]
    fn why_unavailable(&mut self, value: Value, block: u32) -> Option<&'static str> {
        let ir = self.ir;
        let store = &self.ir.store;
        let current_block = store.live_block(self.scopes.last()?.block);
        for scope in self.scopes.iter().rev() {
            if scope.region == store.blocks[block].region {
                let dominates = match ir.defining_op(value) {
                    Some(op) if block == scope.block => {
                        scope.is_graph || store.is_before(op.index, scope.op)
                    }
                    _ => self.dominance.dominates_in_region(ir, block, scope.block),
                };
                return (!dominates && self.dominance.is_reachable(ir, current_block))
                    .then_some("is used where its definition may not have run");
            } else if scope.is_isolated {
                return Some(
                    self.detachment(block)
                        .unwrap_or("is defined outside the isolated op that holds it"),
                );
            }
        }
        // A detached op may use values from wherever it is going to be inserted.
        let outermost = store.regions[self.scopes[0].region].op;
        let is_inside = block != NONE && store.encloses(outermost, block);
        (outermost == ir.root().index || is_inside).then(|| {
            self.detachment(block)
                .unwrap_or("is defined in no region around it")
        })
    }

    /// The fault of a value that is defined in `block`, if that is cut off from the current op by a
    /// detached op.
    #[cold]
    fn detachment(&self, block: u32) -> Option<&'static str> {
        let ir = self.ir;
        let Some(owner) = ir.store.op_at(ir.store.block_owner(block)) else {
            return Some("is the result of an op that is in no block");
        };
        let outermost = ir.ancestors(owner).last().unwrap_or(owner);
        (outermost.index != ir.store.regions[self.scopes[0].region].op && outermost != ir.root())
            .then_some("is defined inside an op that is in no block")
    }
}
