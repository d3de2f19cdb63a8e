//! The worklist algorithm of Wegman and Zadeck, with regions and calls as further kinds of edge.
//!
//! It starts with no fact and no reachable block, and only ever adds to them. An op is visited when
//! its block becomes reachable, and again when the fact of an operand changes.

use std::collections::VecDeque;
use std::ops::Range;

use opdef_ir::__passes::OpSet;
use opdef_ir::builtin::{Callable, DirectCall, NoReturn, RegionBranch, RegionExit, Return, Switch};
use opdef_ir::{Block, Datum, Ir, List, Op, Region, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Analysis, Solution};
use crate::calls::{self, PrivateUses};
use crate::regions;

pub(super) struct Solver<'a, A: Analysis> {
    ir: &'a Ir,
    root: Op,
    analysis: &'a mut A,
    solution: Solution<A::Fact>,
    worklist: VecDeque<Op>,
    queued: OpSet,
    /// The functions inside the root.
    functions: FxHashMap<Op, Function<A::Fact>>,
    /// For each call of one of those, which it is.
    callees: FxHashMap<Op, Op>,
}

struct Function<Fact> {
    entry: Block,
    calls: Vec<Op>,
    /// Whether nothing but `calls` runs it.
    is_closed: bool,
    /// The types that it has returned, and what holds of each value.
    returned: Option<(List<Type>, Vec<Option<Fact>>)>,
    /// Whether it may end in a way that no interface describes, or with other types.
    has_unknown_exit: bool,
}

impl<'a, A: Analysis> Solver<'a, A> {
    pub(super) fn new(ir: &'a Ir, root: Op, analysis: &'a mut A) -> Self {
        Self {
            ir,
            root,
            analysis,
            solution: Solution {
                facts: Vec::new(),
                reachable: FxHashSet::default(),
            },
            worklist: VecDeque::new(),
            queued: OpSet::default(),
            functions: FxHashMap::default(),
            callees: FxHashMap::default(),
        }
    }

    pub(super) fn run(mut self) -> Solution<A::Fact> {
        self.find_functions();
        self.set_captured_values();
        self.enter_all_regions(self.root);
        while let Some(op) = self.worklist.pop_front() {
            self.queued.remove(op);
            self.visit_results(op);
            self.visit_regions(op);
            if self.ir.next_op(op).is_none() {
                self.visit_last_op(op);
            }
        }
        self.solution
    }

    fn find_functions(&mut self) {
        let ir = self.ir;
        let inside = ir.walk(self.root).skip(1);
        self.functions.extend(inside.clone().filter_map(|op| {
            let function = Function {
                entry: calls::entry_block(ir, op)?,
                calls: Vec::new(),
                is_closed: false,
                returned: None,
                has_unknown_exit: false,
            };
            Some((op, function))
        }));
        for op in inside {
            let entry_of = |function| Some(self.functions.get(&function)?.entry);
            if let Some(callee) = calls::callee_among(ir, op, entry_of)
                && let Some(function) = self.functions.get_mut(&callee)
            {
                function.calls.push(op);
                self.callees.insert(op, callee);
            }
        }
        let uses = PrivateUses::new(ir, self.root);
        for (&op, function) in &mut self.functions {
            let is_call = |user| self.callees.get(user) == Some(&op);
            let users = uses.users(ir, op);
            function.is_closed = users.as_ref().is_some_and(|all| all.iter().all(is_call));
        }
    }

    /// Nothing is known of a value from outside the root.
    fn set_captured_values(&mut self) {
        let ir = self.ir;
        if ir.is_isolated(self.root) {
            return;
        }
        let regions = ir.walk(self.root).flat_map(|op| ir.regions(op));
        let inside = FxHashSet::from_iter(regions.flat_map(|region| ir.blocks(region)));
        for value in ir.walk(self.root).skip(1).flat_map(|op| ir.operands(op)) {
            let block = ir.defining_block(value);
            if block.is_none_or(|block| !inside.contains(&block)) {
                self.set_unknown(&[value]);
            }
        }
    }

    fn visit_results(&mut self, op: Op) {
        let ir = self.ir;
        // In a graph an op may depend on itself, and so would wait for ever.
        if !regions::is_in_sequence(ir, op) {
            for operand in ir.operands(op) {
                if self.solution.fact(operand).is_none() {
                    self.set_unknown(&[operand]);
                }
            }
        }
        if let Some(&callee) = self.callees.get(&op) {
            return self.visit_call(op, callee);
        }
        if ir.result_count(op) == 0 || ir.isa::<RegionBranch>(op) {
            return;
        }
        let fact = |value| self.solution.fact(value).cloned();
        let Some(operands) = Option::<List<_>>::from_iter(ir.operands(op).into_iter().map(fact))
        else {
            return;
        };
        let results = ir.results(op);
        match self.analysis.transfer(ir, op, &operands) {
            Some(facts) => {
                assert_eq!(facts.len(), results.len(), "one fact for each result");
                for (result, fact) in results.into_iter().zip(facts) {
                    self.join(result, fact);
                }
            }
            None => self.set_unknown(&results),
        }
    }

    fn visit_call(&mut self, op: Op, callee: Op) {
        let ir = self.ir;
        let call: DirectCall = ir.dyn_cast(op).expect("only a call has a callee");
        let function = &self.functions[&callee];
        let entry = function.entry;
        let returned = function.returned.clone();
        let results = ir.results(op);
        match returned {
            _ if function.has_unknown_exit => self.set_unknown(&results),
            Some((types, _)) if types != ir.types_of(&results) => self.set_unknown(&results),
            Some((_, facts)) => {
                for (result, fact) in results.into_iter().zip(facts) {
                    if let Some(fact) = fact {
                        self.join(result, fact);
                    }
                }
            }
            None => {}
        }
        self.enter(entry, &call.arguments(ir));
    }

    fn visit_regions(&mut self, op: Op) {
        let ir = self.ir;
        if let Some(branch) = ir.dyn_cast::<RegionBranch>(op) {
            let targets = branch.targets(ir);
            self.follow(op, op, &targets, branch.exits(ir), &branch.passed(ir));
        } else if ir.region_count(op) > 0 {
            let is_closed = self.functions.get(&op).is_some_and(|it| it.is_closed);
            if !is_closed {
                self.enter_all_regions(op);
            }
        }
    }

    fn visit_last_op(&mut self, op: Op) {
        let ir = self.ir;
        let successors = ir.successors(op);
        if !successors.is_empty() {
            let passed = ir.all_successor_operands(op);
            for index in self.destinations(op, successors.len()) {
                let passed = passed[index].as_deref();
                self.enter(successors[index], passed.unwrap_or_default());
            }
            return;
        }
        let parent = ir.parent_op(op).expect("it is inside the root");
        if ir.isa::<Return>(op) {
            self.visit_return(op);
        } else if ir.isa::<NoReturn>(op) || parent == self.root {
            // Nothing inside the root runs next that is not known to run anyway.
        } else if let Some(exit) = ir.dyn_cast::<RegionExit>(op)
            && ir.isa::<RegionBranch>(parent)
        {
            let targets = exit.targets(ir);
            self.follow(op, parent, &targets, exit.exits(ir), &exit.passed(ir));
        } else {
            self.visit_unknown_exit(parent);
        }
    }

    fn visit_return(&mut self, op: Op) {
        let ir = self.ir;
        let Some(around) = ir.ancestor_as::<Callable>(op).map(Op::from) else {
            return;
        };
        let Some(function) = self.functions.get_mut(&around) else {
            return;
        };
        let operands = ir.operands(op);
        let types = ir.types_of(&operands);
        let mut facts = match &function.returned {
            Some((earlier, _)) if *earlier != types => return self.visit_unknown_exit(around),
            Some((_, facts)) => facts.clone(),
            None => vec![None; operands.len()],
        };
        for (old, operand) in facts.iter_mut().zip(operands) {
            *old = match (&old, self.solution.fact(operand)) {
                (Some(old), Some(new)) => Some(self.analysis.join(old, new)),
                (old, new) => old.as_ref().or(new).cloned(),
            };
        }
        let returned = Some((types, facts));
        if returned != function.returned {
            function.returned = returned;
            for call in function.calls.clone() {
                self.revisit(call);
            }
        }
    }

    /// Control leaves a region of `op`, and may go to any other with any values.
    fn visit_unknown_exit(&mut self, op: Op) {
        if let Some(function) = self.functions.get_mut(&op) {
            if !std::mem::replace(&mut function.has_unknown_exit, true) {
                for call in function.calls.clone() {
                    self.revisit(call);
                }
            }
        } else if self.ir.isa::<RegionBranch>(op) {
            self.enter_all_regions(op);
            self.set_unknown(&self.ir.results(op));
        }
    }

    /// Follows the edges from `from` to regions of `owner`, and to its end.
    fn follow(&mut self, from: Op, owner: Op, targets: &[Region], exits: bool, passed: &[Value]) {
        let ir = self.ir;
        for index in self.destinations(from, targets.len() + usize::from(exits)) {
            let region = targets.get(index);
            match region.and_then(|&region| ir.entry_block(region)) {
                Some(block) if ir.first_op(block).is_some() => self.enter(block, passed),
                Some(_) => self.visit_unknown_exit(owner),
                None => self.pass(passed, &ir.results(owner)),
            }
        }
    }

    /// Which of its `count` destinations `op` may go to.
    fn destinations(&self, op: Op, count: usize) -> Range<usize> {
        let ir = self.ir;
        let switch = ir.dyn_cast::<Switch>(op);
        let Some((switch, selector)) = switch.and_then(|it| Some((it, it.selector(ir)?))) else {
            return 0..count;
        };
        let Some(fact) = self.solution.fact(selector) else {
            return 0..0;
        };
        let Some(known @ Datum::Integer { width, .. }) = self.analysis.constant(fact) else {
            return 0..count;
        };
        let cases = switch.cases(ir);
        if cases.len() + 1 != count {
            return 0..count;
        }
        let mut cases = cases.iter().map(|case| Datum::integer(case, width));
        let taken = cases.position(|case| case == known).map_or(0, |it| it + 1);
        taken..taken + 1
    }

    fn enter_all_regions(&mut self, op: Op) {
        for region in self.ir.regions(op) {
            if let Some(entry) = self.ir.entry_block(region) {
                self.enter(entry, &[]);
            }
        }
    }

    fn enter(&mut self, block: Block, passed: &[Value]) {
        let ir = self.ir;
        self.pass(passed, &ir.arguments(block));
        if self.solution.reachable.insert(block) {
            for op in ir.ops(block) {
                self.revisit(op);
            }
        }
    }

    /// The last of `receivers` get `passed`. Nothing is known of the others.
    fn pass(&mut self, passed: &[Value], receivers: &[Value]) {
        let Some(first) = receivers.len().checked_sub(passed.len()) else {
            return self.set_unknown(receivers);
        };
        self.set_unknown(&receivers[..first]);
        for (&value, &receiver) in passed.iter().zip(&receivers[first..]) {
            if self.ir.type_of(value) != self.ir.type_of(receiver) {
                self.set_unknown(&[receiver]);
            } else if let Some(fact) = self.solution.fact(value) {
                self.join(receiver, fact.clone());
            }
        }
    }

    fn set_unknown(&mut self, values: &[Value]) {
        for &value in values {
            let fact = self.analysis.unknown(self.ir, value);
            self.join(value, fact);
        }
    }

    fn join(&mut self, value: Value, mut fact: A::Fact) {
        if let Some(old) = self.solution.fact(value) {
            fact = self.analysis.join(old, &fact);
            if fact == *old {
                return;
            }
        }
        self.solution.set_fact(value, fact);
        for operand in self.ir.uses(value) {
            self.revisit(operand.op);
        }
    }

    fn revisit(&mut self, op: Op) {
        let block = self.ir.parent_block(op);
        if block.is_some_and(|block| self.solution.is_reachable(block)) && self.queued.insert(op) {
            self.worklist.push_back(op);
        }
    }
}
