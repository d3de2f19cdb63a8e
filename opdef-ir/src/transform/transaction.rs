//! Running a pass so that it cannot break a rule of any definition.
//!
//! Effects say that an op may go, but not that nothing requires it: a rule or a hook of another op
//! may count the ops in a region, or the users of a value. So a pass makes its edits in a
//! transaction, and the result is verified. If an op has come to break a rule, the transaction is
//! rolled back, the ops around that one are pinned, and the pass runs again. The price is one
//! verification for a pass that changes anything, and a few more runs in the rare other case.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ViolationCheck;
use crate::edit::HiddenOp;
use crate::ir::{Ir, List, Op, Side, Use, Value};
use crate::values::Location;

/// The last attempts pin whole functions, so only a rule that reaches across those can use them all
/// up. The IR is then left as it was.
const MAX_ATTEMPTS: usize = 8;

/// Edits that can be undone.
pub(super) struct Transaction<'a> {
    ir: &'a mut Ir,
    pinned: &'a FxHashSet<Op>,
    old_operands: Vec<(Use, Value)>,
    old_locations: Vec<(Op, Location)>,
    /// The ops to erase, in order.
    hidden: Vec<HiddenOp>,
    /// Those, and all the ops inside them.
    erased: FxHashSet<Op>,
}

/// The ops that a pass must neither erase, merge nor change.
#[derive(Default)]
struct Pins {
    ops: FxHashSet<Op>,
    /// The ops that are pinned with all that they hold.
    subtrees: FxHashSet<Op>,
    /// How many attempts have broken each op.
    failures: FxHashMap<Op, usize>,
}

/// Runs `pass`, which edits only inside `root`, and keeps as many of its edits as break no rule
/// that held before.
pub(super) fn run_checked(ir: &mut Ir, root: Op, pass: impl Fn(&mut Transaction<'_>)) {
    let mut check = ViolationCheck::new(ir, root);
    let mut pins = Pins::default();
    for attempt in 0..MAX_ATTEMPTS {
        let mut transaction = Transaction {
            ir,
            pinned: &pins.ops,
            old_operands: Vec::new(),
            old_locations: Vec::new(),
            hidden: Vec::new(),
            erased: FxHashSet::default(),
        };
        pass(&mut transaction);
        if transaction.old_operands.is_empty() && transaction.hidden.is_empty() {
            return;
        }
        let mut violations = check.find(transaction.ir);
        if violations.is_empty() {
            // Committing erases what was hidden, and so gives the IR that was verified.
            let is_clean = transaction.ir.is_known_clean(root);
            transaction.commit();
            if is_clean {
                ir.mark_clean(root);
            }
            return;
        }
        transaction.roll_back();
        violations.retain(|&violation| check.is_new(ir, violation));
        for violation in violations {
            pins.protect(ir, violation.op, attempt);
        }
    }
}

/// The ops that define the operands of `op`.
pub(super) fn defining_ops(ir: &Ir, op: Op) -> impl Iterator<Item = Op> {
    ir.values(op, Side::Operands)
        .filter_map(|value| ir.defining_op(value))
}

impl Transaction<'_> {
    pub(super) fn ir(&self) -> &Ir {
        self.ir
    }

    pub(super) fn is_pinned(&self, op: Op) -> bool {
        self.pinned.contains(&op)
    }

    pub(super) fn is_erased(&self, op: Op) -> bool {
        self.erased.contains(&op)
    }

    /// Replaces the uses of `old` by the ops that `may_change` accepts and that are not pinned.
    pub(super) fn replace_uses(&mut self, old: Value, new: Value, may_change: impl Fn(Op) -> bool) {
        let uses = self
            .ir
            .uses(old)
            .filter(|operand| may_change(operand.op) && !self.is_pinned(operand.op));
        for operand in List::from_iter(uses) {
            self.ir.set_operand(operand.op, operand.index, new);
            self.old_operands.push((operand, old));
        }
    }

    pub(super) fn set_location(&mut self, op: Op, location: Location) {
        self.old_locations.push((op, self.ir.location(op)));
        self.ir.set_location(op, location);
    }

    /// Erases an op whose results are unused, unless it has gone with an op around it.
    pub(super) fn erase(&mut self, op: Op) {
        debug_assert!(!self.is_pinned(op));
        if !self.is_erased(op) {
            self.erased.extend(self.ir.walk(op));
            self.hidden.push(self.ir.hide(op));
        }
    }

    fn commit(mut self) {
        let ops = Vec::from_iter(self.hidden.iter().map(|hidden| hidden.op));
        self.restore_hidden_ops();
        for op in ops {
            // Only in IR that is not valid is a value inside it used from outside. Then it stays.
            _ = self.ir.erase(op);
        }
    }

    fn roll_back(mut self) {
        self.restore_hidden_ops();
        for (operand, value) in self.old_operands.into_iter().rev() {
            self.ir.set_operand(operand.op, operand.index, value);
        }
        for (op, location) in self.old_locations.into_iter().rev() {
            self.ir.set_location(op, location);
        }
    }

    fn restore_hidden_ops(&mut self) {
        while let Some(hidden) = self.hidden.pop() {
            self.ir.restore(hidden);
        }
    }
}

impl Pins {
    /// Pins what the rules of `op` may see: more each time that it breaks, and more as the attempts
    /// run out.
    fn protect(&mut self, ir: &Ir, op: Op, attempt: usize) {
        let failures = self.failures.entry(op).or_default();
        *failures += 1;
        let subtree = match (*failures).max(attempt.saturating_sub(1)) {
            1 => return self.pin_neighbours(ir, op),
            2 => op,
            _ => {
                let mut outward = std::iter::once(op).chain(ir.ancestors(op));
                outward.find(|&outer| ir.is_isolated(outer)).unwrap_or(op)
            }
        };
        self.pin_neighbours(ir, op);
        if self.subtrees.insert(subtree) {
            self.ops.extend(ir.walk(subtree));
        }
    }

    fn pin_neighbours(&mut self, ir: &Ir, op: Op) {
        let uses = ir
            .values(op, Side::Results)
            .flat_map(|result| ir.uses(result));
        self.ops.insert(op);
        self.ops.extend(uses.map(|operand| operand.op));
        self.ops.extend(defining_ops(ir, op));
        self.ops.extend(ir.children(op));
        self.ops.extend(ir.previous_op(op));
        self.ops.extend(ir.next_op(op));
    }
}
