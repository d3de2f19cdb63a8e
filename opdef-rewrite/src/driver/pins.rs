//! What to leave alone, so that an op which an attempt broke stays valid in the next.
//!
//! Nothing says what a definition looks at, so this starts with the neighbours that the attempt
//! changed, and pins more each time that the op breaks again.

use opdef_ir::__passes::{OpSet, Violation};
use opdef_ir::{Diagnostic, Ir, Op, Owner, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::history::History;

pub(super) struct Pins {
    root: Op,
    /// No rule is tried on these, and they are neither erased nor moved.
    pub(super) ops: OpSet,
    /// No constant is hoisted into the regions of these.
    pub(super) closed: OpSet,
    /// How far the protection of each op has gone.
    levels: FxHashMap<Op, Level>,
    /// The ops under which all ops are pinned, and those under which all branches are.
    subtrees: FxHashSet<Op>,
    control_flows: FxHashSet<Op>,
    warnings: Vec<Diagnostic>,
}

/// What is pinned for an op. Each level adds to those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    /// The neighbours that the attempt took from it.
    LostNeighbours,
    /// All its neighbours, all that it holds, and the blocks of its function.
    Surroundings,
    /// Its function: the isolated op around it.
    Function,
    /// The blocks of all functions.
    AllBlocks,
}

const LEVELS: [Level; 4] = [
    Level::LostNeighbours,
    Level::Surroundings,
    Level::Function,
    Level::AllBlocks,
];

/// An op that an attempt left invalid, as it was then.
pub(super) struct Breakage {
    pub(super) violation: Violation,
    /// The op itself, or the one that rules rewrote into it.
    original: Op,
    /// If a rule made the op or was applied to it.
    warning: Option<Diagnostic>,
    operands: FxHashSet<Value>,
    users_and_children: FxHashSet<Op>,
    /// The constants among its children.
    constants: Vec<Op>,
}

impl Breakage {
    /// Call this before the attempt is undone.
    pub(super) fn record_all(
        ir: &Ir,
        violations: Vec<Violation>,
        history: &History<'_>,
    ) -> Vec<Self> {
        let origins = history.origins();
        let record = |violation: Violation| {
            let op = violation.op;
            let origin = origins.get(&op);
            Self {
                violation,
                original: origin.map_or(op, |origin| origin.original),
                warning: origin.map(|origin| undone_rule_warning(ir, op, origin.rule)),
                operands: ir.operands(op).into_iter().collect(),
                users_and_children: users_and_children(ir, op).collect(),
                constants: ir
                    .children(op)
                    .filter(|&child| ir.is_constant(child))
                    .collect(),
            }
        };
        violations.into_iter().map(record).collect()
    }
}

impl Pins {
    pub(super) fn new(root: Op) -> Self {
        Self {
            root,
            ops: OpSet::default(),
            closed: OpSet::default(),
            levels: FxHashMap::default(),
            subtrees: FxHashSet::default(),
            control_flows: FxHashSet::default(),
            warnings: Vec::new(),
        }
    }

    /// Call this after the attempt, which is counted from 0, is undone. The order of `breakages`
    /// does not matter.
    pub(super) fn protect(&mut self, ir: &Ir, breakages: Vec<Breakage>, attempt: usize) {
        let earlier_levels = self.levels.clone();
        for breakage in breakages {
            let op = breakage.original;
            let next = earlier_levels
                .get(&op)
                .map_or(0, |&level| level as usize + 1);
            // As the attempts run out, an op that breaks for the first time gets more.
            let level = LEVELS[next.max(attempt.saturating_sub(2)).min(LEVELS.len() - 1)];
            self.levels.insert(op, level);
            self.pin(ir, &breakage, level);
            self.warnings.extend(breakage.warning);
        }
    }

    pub(super) fn into_warnings(mut self) -> Vec<Diagnostic> {
        self.warnings
            .sort_by_cached_key(|warning| (warning.position.clone(), warning.to_string()));
        self.warnings.dedup();
        self.warnings
    }

    fn pin(&mut self, ir: &Ir, breakage: &Breakage, level: Level) {
        let op = breakage.original;
        self.ops.insert(op);
        let is_newcomer =
            |&constant: &Op| !ir.contains(constant) || ir.parent_op(constant) != Some(op);
        if breakage.constants.iter().any(is_newcomer) {
            self.closed.insert(op);
        }
        if level == Level::LostNeighbours {
            if op == breakage.violation.op {
                self.pin_lost_neighbours(ir, breakage);
            }
            return;
        }

        for operand in ir.operands(op) {
            self.pin_definition(ir, operand);
        }
        self.ops.extend(users_and_children(ir, op));
        self.ops.extend(ir.previous_op(op));
        self.ops.extend(ir.next_op(op));
        self.pin_subtree(ir, op);
        let mut outward = std::iter::once(op).chain(ir.ancestors(op));
        let function = outward.find(|&outer| ir.is_isolated(outer)).unwrap_or(op);
        self.pin_control_flow(ir, function);
        if level >= Level::Function {
            self.pin_subtree(ir, function);
        }
        if level >= Level::AllBlocks {
            self.pin_control_flow(ir, self.root);
        }
    }

    fn pin_lost_neighbours(&mut self, ir: &Ir, breakage: &Breakage) {
        for operand in ir.operands(breakage.original) {
            if !breakage.operands.contains(&operand) {
                self.pin_definition(ir, operand);
            }
        }
        let neighbours = users_and_children(ir, breakage.original);
        self.ops
            .extend(neighbours.filter(|it| !breakage.users_and_children.contains(it)));
    }

    /// Pins the ops whose rules could replace `value`.
    fn pin_definition(&mut self, ir: &Ir, value: Value) {
        match ir.owner(value) {
            Owner::Argument(block, _) => self.ops.extend(ir.branches_to(block)),
            _ => self.ops.extend(ir.defining_op(value)),
        }
    }

    fn pin_subtree(&mut self, ir: &Ir, root: Op) {
        if self.subtrees.insert(root) {
            self.ops.extend(ir.walk(root));
        }
    }

    /// Keeps all blocks under `root`, by pinning their last ops.
    fn pin_control_flow(&mut self, ir: &Ir, root: Op) {
        if self.control_flows.insert(root) {
            let regions = ir.walk(root).flat_map(|op| ir.regions(op));
            let blocks = regions.flat_map(|region| ir.blocks(region));
            self.ops
                .extend(blocks.filter_map(|block| ir.last_op(block)));
        }
    }
}

fn users_and_children(ir: &Ir, op: Op) -> impl Iterator<Item = Op> {
    let uses = ir
        .results(op)
        .into_iter()
        .flat_map(|result| ir.uses(result));
    uses.map(|operand| operand.op).chain(ir.children(op))
}

fn undone_rule_warning(ir: &Ir, op: Op, rule: &str) -> Diagnostic {
    let message =
        format_args!("the rule `{rule}` is not applied here, since it gives an invalid op");
    let warning = Diagnostic::warning(message).at(ir.position(op));
    match ir.diagnose(op).first() {
        Some(cause) => warning.with_note(&cause.message, None),
        None => warning,
    }
}
