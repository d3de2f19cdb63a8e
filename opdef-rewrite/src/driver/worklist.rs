//! The ops to visit, and which of them an edit concerns.
//!
//! It is a queue, so that an op with many operands waits until they have all changed. New ops and
//! unused ones go to the front, so that rules see neither a constant that is about to be merged nor
//! a use that is about to go.

use std::collections::VecDeque;

use opdef_ir::__passes::OpSet;
use opdef_ir::{Block, Edit, Ir, Op, Value};

#[derive(Default)]
pub(super) struct Worklist {
    /// An op may have been erased since it was added.
    queue: VecDeque<Op>,
    queued: OpSet,
}

impl Worklist {
    /// Makes `ops` the only ones to visit, in that order.
    pub(super) fn reset(&mut self, ops: impl Iterator<Item = Op>) {
        while self.pop().is_some() {}
        for op in ops {
            self.push(op);
        }
    }

    pub(super) fn pop(&mut self) -> Option<Op> {
        let op = self.queue.pop_front()?;
        self.queued.remove(op);
        Some(op)
    }

    pub(super) fn push(&mut self, op: Op) {
        if self.queued.insert(op) {
            self.queue.push_back(op);
        }
    }

    fn push_front(&mut self, op: Op) {
        if self.queued.insert(op) {
            self.queue.push_front(op);
        }
    }

    /// Adds the branch to `block`, if there is exactly one: a rule may then merge the two blocks.
    pub(super) fn push_only_branch_to(&mut self, ir: &Ir, block: Block) {
        if ir.contains_block(block)
            && let Some(branch) = only_item(ir.branches_to(block))
        {
            self.push(branch);
        }
    }

    /// Adds the ops that a rule may match, or that may be dead, because of `edits`.
    pub(super) fn follow(&mut self, ir: &Ir, edits: &[Edit]) {
        for &edit in edits.iter().rev() {
            if let Edit::OpCreated { op } = edit
                && ir.contains(op)
            {
                self.push_front(op);
            }
        }
        for &edit in edits {
            match edit {
                Edit::OpInserted { op, .. } | Edit::OpMoved { op, .. } if ir.contains(op) => {
                    self.push(op);
                    self.push_parent_of_terminator(ir, op);
                    self.push_branches_to_lone_op(ir, op);
                }
                Edit::OperandsChanged { op }
                | Edit::SuccessorsChanged { op }
                | Edit::AttrChanged { op, .. }
                    if ir.contains(op) =>
                {
                    self.push_changed(ir, op);
                }
                Edit::UseRemoved { value, .. } if ir.contains_value(value) => {
                    self.push_after_lost_use(ir, value);
                }
                Edit::TypeChanged { value, .. } if ir.contains_value(value) => {
                    if let Some(op) = ir.defining_op(value) {
                        self.push(op);
                    }
                    self.push_users(ir, value);
                }
                Edit::OpErased {
                    from: Some(block), ..
                } if ir.contains_block(block) && ir.first_op(block) == ir.last_op(block) => {
                    self.push(ir.region_op(ir.block_region(block)));
                }
                _ => {}
            }
        }
    }

    fn push_changed(&mut self, ir: &Ir, op: Op) {
        // The users of one that is waiting mostly wait too, and the next round finds the rest. This
        // keeps many edits of one op from costing all its uses each.
        if self.queued.contains(op) {
            return;
        }
        self.push(op);
        self.push_parent_of_terminator(ir, op);
        for result in ir.results(op) {
            self.push_users(ir, result);
        }
    }

    fn push_users(&mut self, ir: &Ir, value: Value) {
        for operand in ir.uses(value) {
            self.push(operand.op);
        }
    }

    fn push_parent_of_terminator(&mut self, ir: &Ir, op: Op) {
        if ir.is_terminator(op)
            && let Some(parent) = ir.parent_op(op)
        {
            self.push(parent);
        }
    }

    /// A rule may skip a block that holds only a branch, depending on where that leads.
    fn push_branches_to_lone_op(&mut self, ir: &Ir, op: Op) {
        if let Some(block) = ir.parent_block(op)
            && ir.first_op(block) == ir.last_op(block)
        {
            ir.branches_to(block).for_each(|branch| self.push(branch));
        }
    }

    fn push_after_lost_use(&mut self, ir: &Ir, value: Value) {
        if let Some(last) = only_item(ir.uses(value)) {
            self.push(last.op);
        } else if !ir.is_used(value)
            && let Some(op) = ir.defining_op(value)
        {
            // An op with several results waits, since more of them may become unused.
            match ir.result_count(op) {
                1 => self.push_front(op),
                _ => self.push(op),
            }
        }
    }
}

fn only_item<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
