//! One run to a fixed point.
//!
//! A round visits every op, and those that edits put back on the worklist. Between rounds, what
//! only an analysis of a whole region can find is removed. The worklist follows chains of rewrites,
//! so the number of rounds does not grow with them; the last round changes nothing, which shows the
//! fixed point whatever the rules look at.

use opdef_ir::__passes::{EffectSummaries, OpSet};
use opdef_ir::{Edit, Ir, List, Listener, Op};

use super::constants::{Constants, Placement};
use super::history::History;
use super::liveness::erase_dead_code;
use super::pins::Pins;
use super::reachability::Reachability;
use super::scopes::Scopes;
use super::worklist::Worklist;
use crate::declared::Workspace;
use crate::{Firing, RewriteError, Rewriter};

pub(super) struct Attempt<'a, 'r> {
    rewriter: &'r Rewriter,
    ir: &'a mut Ir,
    root: Op,
    history: &'a mut History<'r>,
    /// The ops to leave alone: the pinned ones, and those in unreachable blocks that must stay.
    frozen: OpSet,
    listener: Listener,
    /// The latest edits.
    edits: Vec<Edit>,
    workspace: Workspace,
    worklist: Worklist,
    scopes: Scopes<'a>,
    constants: Constants,
    reachability: Reachability,
    effects: EffectSummaries,
    /// How many times the IR was changed.
    changes: usize,
}

impl<'a, 'r> Attempt<'a, 'r> {
    pub(super) fn new(
        rewriter: &'r Rewriter,
        ir: &'a mut Ir,
        root: Op,
        pins: &'a Pins,
        history: &'a mut History<'r>,
    ) -> Self {
        Self {
            rewriter,
            listener: ir.listen(),
            edits: Vec::new(),
            workspace: Workspace::default(),
            ir,
            root,
            history,
            frozen: pins.ops.clone(),
            worklist: Worklist::default(),
            scopes: Scopes::new(root, &pins.closed),
            constants: Constants::default(),
            reachability: Reachability::default(),
            effects: EffectSummaries::default(),
            changes: 0,
        }
    }

    /// `ops` is a walk of the root. Returns whether the IR was changed.
    pub(super) fn run(mut self, ops: &[Op]) -> Result<bool, RewriteError> {
        self.erase_unreachable_blocks(ops);
        self.round(ops)?;
        loop {
            // Nothing is added before the next round, so this walk serves that too.
            let ops = Vec::from_iter(self.ir.walk(self.root));
            self.erase_unreachable_blocks(&ops);
            if erase_dead_code(self.ir, self.root, &self.frozen) {
                self.follow_edits();
            }
            if self.changes == 0 || !self.round(&ops)? {
                return Ok(self.changes > 0);
            }
        }
    }

    /// Returns whether the IR was changed.
    fn round(&mut self, ops: &[Op]) -> Result<bool, RewriteError> {
        let changes_before = self.changes;
        self.constants = Constants::default();
        self.worklist.reset(ops[1..].iter().copied());
        while let Some(op) = self.worklist.pop() {
            self.visit(op)?;
        }
        Ok(self.changes > changes_before)
    }

    fn visit(&mut self, op: Op) -> Result<(), RewriteError> {
        if !self.ir.contains(op) || self.frozen.contains(op) {
            return Ok(());
        }
        let Some(scope) = self.scopes.of(self.ir, op) else {
            return Ok(());
        };
        if self.is_dead_leaf(op) {
            self.ir.erase(op).expect("its results are unused");
            self.follow_edits();
            return Ok(());
        }
        if self.is_movable_constant(op) {
            match self.constants.place(self.ir, op, scope) {
                Placement::Kept => {}
                Placement::Hoisted => self.follow_edits(),
                Placement::Merged => {
                    self.follow_edits();
                    return Ok(());
                }
            }
        }
        if !self.rewriter.may_change(self.ir, op) {
            return Ok(());
        }
        self.try_rules(op)
    }

    /// Ops with regions are left to [`erase_dead_code`], since their effects take more than
    /// constant time to find.
    fn is_dead_leaf(&mut self, op: Op) -> bool {
        let ir = &*self.ir;
        ir.region_count(op) == 0
            && (0..ir.result_count(op)).all(|index| !ir.is_used(ir.result(op, index)))
            && self.effects.is_dead_if_unused(ir, op)
    }

    fn is_movable_constant(&mut self, op: Op) -> bool {
        let ir = &*self.ir;
        ir.is_constant(op)
            && ir.operand_count(op) == 0
            && ir.region_count(op) == 0
            && self.effects.is_dead_if_unused(ir, op)
    }

    fn try_rules(&mut self, op: Op) -> Result<(), RewriteError> {
        let kind = self.ir.op_kind(op);
        let location = self.ir.location(op);
        let successors = match self.ir.has_successor_or_region(op) {
            true => self.ir.successors(op),
            false => List::new(),
        };
        let rule = match self
            .rewriter
            .try_op(self.ir, op, &self.listener, &mut self.workspace)
        {
            Ok(None) => return Ok(()),
            Ok(Some(rule)) => rule,
            Err(failure) => {
                return Err(RewriteError::RuleFailed {
                    rule: failure.rule.to_owned(),
                    error: failure.error.at(self.ir.context().position(location)),
                });
            }
        };

        self.ir.take_edits_into(&self.listener, &mut self.edits);
        let firing = Firing {
            rule,
            kind,
            location,
        };
        self.history.record(self.ir, op, firing, &self.edits)?;
        self.constants.follow(self.ir, &self.edits);
        self.requeue();
        if self.ir.contains(op) {
            self.worklist.push(op);
        }
        if self
            .reachability
            .erase_orphans(self.ir, &successors, &mut self.frozen)
        {
            self.follow_edits();
        }
        for &block in &successors {
            self.worklist.push_only_branch_to(self.ir, block);
        }
        Ok(())
    }

    fn erase_unreachable_blocks(&mut self, ops: &[Op]) {
        if self.reachability.erase_all(self.ir, ops, &mut self.frozen) {
            self.follow_edits();
        }
    }

    /// Call this after each change that the driver itself makes.
    fn follow_edits(&mut self) {
        self.ir.take_edits_into(&self.listener, &mut self.edits);
        self.requeue();
    }

    fn requeue(&mut self) {
        self.changes += 1;
        self.scopes.follow(self.ir, &self.edits);
        self.worklist.follow(self.ir, &self.edits);
    }
}
