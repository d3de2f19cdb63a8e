//! Sparse conditional constant propagation.

use std::rc::Rc;

use opdef_ir::{At, Block, Datum, Ir, List, Location, Op, OpKind, Result, Type, Value};
use opdef_rewrite::Constants;
use rustc_hash::FxHashMap;

use crate::checked::{Frozen, run_checked};
use crate::dataflow::{self, Analysis, Solution};

/// What [`sccp()`] did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SccpStatistics {
    /// The results and arguments whose uses became those of a constant.
    pub values_replaced: usize,
}

/// Replaces each value inside `root` that is the same constant whenever it is computed, and erases
/// the ops that this leaves dead. Branches stay, for canonicalization to remove.
///
/// # Errors
///
/// If an edit is refused. The IR is then as it was.
pub fn sccp(ir: &mut Ir, root: impl Into<Op>) -> Result<SccpStatistics> {
    let root = root.into();
    let mut analysis = ConstantAnalysis(Constants::default());
    // Undoing an attempt keeps all handles, so one solution serves for all.
    let solution = dataflow::solve(ir, root, &mut analysis);
    run_checked(ir, root, |ir, frozen| {
        let mut replacer = ValueReplacer {
            solution: &solution,
            constants: &mut analysis.0,
            made: FxHashMap::default(),
            statistics: SccpStatistics::default(),
        };
        replacer.run(ir, root, frozen)?;
        Ok(replacer.statistics)
    })
}

/// `None` for a value that is no constant. Most are not, so the fact is kept small.
type Fact = Option<Rc<Constant>>;

#[derive(PartialEq)]
struct Constant {
    datum: Datum,
    /// The kind of op that gave it, whose dialect knows which op can hold it.
    origin: OpKind,
}

struct ConstantAnalysis(Constants);

impl Analysis for ConstantAnalysis {
    type Fact = Fact;

    fn unknown(&mut self, _: &Ir, _: Value) -> Self::Fact {
        None
    }

    fn join(&mut self, old: &Self::Fact, new: &Self::Fact) -> Self::Fact {
        let (old, new) = old.as_ref().zip(new.as_ref())?;
        (old.datum == new.datum).then(|| old.clone())
    }

    fn transfer(&mut self, ir: &Ir, op: Op, operands: &[Self::Fact]) -> Option<Vec<Self::Fact>> {
        let origin = ir.op_kind(op)?;
        let operands = operands.iter().map(|fact| self.constant(fact));
        let operands = Option::<List<_>>::from_iter(operands)?;
        let results = self.0.evaluate(ir, op, &operands)?.into_iter();
        Some(Vec::from_iter(
            results.map(|datum| Some(Rc::new(Constant { datum, origin }))),
        ))
    }

    fn constant(&self, fact: &Self::Fact) -> Option<Datum> {
        Some(fact.as_ref()?.datum.clone())
    }
}

struct ValueReplacer<'a> {
    solution: &'a Solution<Fact>,
    constants: &'a mut Constants,
    /// The constants that have been made at the start of each block.
    made: FxHashMap<(Block, Datum, Type), Value>,
    statistics: SccpStatistics,
}

impl ValueReplacer<'_> {
    fn run(&mut self, ir: &mut Ir, root: Op, frozen: &Frozen) -> Result<()> {
        let mut replaced_ops = Vec::new();
        // Each op whose regions are to be visited, with the block that takes constants around it.
        let mut pending = vec![(root, None)];
        while let Some((parent, outer_home)) = pending.pop() {
            let outer_home = outer_home.filter(|_| !ir.keeps_constants(parent));
            for region in ir.regions(parent) {
                let Some(home) = outer_home.or(ir.entry_block(region)) else {
                    continue;
                };
                for block in Vec::from_iter(ir.blocks(region)) {
                    let ops = Vec::from_iter(ir.ops(block).filter(|&op| !frozen.contains(op)));
                    self.replace_all(ir, &ir.arguments(block), home);
                    for op in ops {
                        if !ir.is_constant(op) && self.replace_all(ir, &ir.results(op), home) {
                            replaced_ops.push(op);
                        }
                        if ir.region_count(op) > 0 {
                            pending.push((op, Some(home)));
                        }
                    }
                }
            }
        }
        for op in replaced_ops {
            if ir.contains(op) && ir.is_dead(op) {
                ir.erase(op)?;
            }
        }
        Ok(())
    }

    /// Gives whether any was replaced.
    fn replace_all(&mut self, ir: &mut Ir, values: &[Value], home: Block) -> bool {
        let before = self.statistics;
        for &value in values {
            if ir.is_used(value)
                && let Some(Some(constant)) = self.solution.fact(value)
                && let Some(new) = self.materialize(ir, constant, ir.type_of(value), home)
            {
                ir.replace_all_uses(value, new);
                self.statistics.values_replaced += 1;
            }
        }
        self.statistics != before
    }

    fn materialize(
        &mut self,
        ir: &mut Ir,
        constant: &Constant,
        ty: Type,
        home: Block,
    ) -> Option<Value> {
        let key = (home, constant.datum.clone(), ty);
        if let Some(&known) = self.made.get(&key) {
            return Some(known);
        }
        // It stands for values from many places, so it belongs to none.
        let builder = &mut ir.builder(At::Start(home));
        builder.locate(Location::UNKNOWN);
        let value = self
            .constants
            .materialize(builder, constant.origin, &constant.datum, ty)?;
        self.made.insert(key, value);
        Some(value)
    }
}
