//! Runs the ops of an instance on many inputs.
//!
//! The same few ops meet the same few values in instance after instance. So data and ops are
//! numbered, and what an op gave for some operands is looked up the next time.

use std::rc::Rc;

use indexmap::IndexSet;
use opdef_ir::{Datum, IndexWidth, List, NamedAttr, Op, OpKind, Type, Value};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::instance::Instance;
use crate::meaning::{Evaluation, Meanings};

/// The number of a datum in a [`Runner`].
pub(super) type DatumId = u32;

/// A key has room for the number of an op and those of this many operands.
const MAX_CACHED_OPERANDS: usize = 3;

/// The cache is emptied between rules once it has more entries than this.
const MAX_CACHED: usize = 200_000;

#[derive(Default)]
pub(super) struct Runner {
    meanings: Meanings,
    data: IndexSet<Datum, FxBuildHasher>,
    operations: IndexSet<Operation, FxBuildHasher>,
    cache: FxHashMap<u128, Result<Rc<[DatumId]>, Cause>>,
}

/// All that the results of an op depend on, besides what its operands hold.
#[derive(PartialEq, Eq, Hash)]
struct Operation {
    kind: Option<OpKind>,
    attrs: List<NamedAttr>,
    /// Of the operands, and then of the results.
    types: List<Type>,
    index: IndexWidth,
}

/// An instance, in which each value is a position among the inputs and the results so far.
pub(super) struct Program<'i> {
    pub(super) instance: &'i Instance,
    index: IndexWidth,
    steps: Vec<Step>,
    outputs: Vec<usize>,
}

struct Step {
    op: Op,
    operation: usize,
    operands: Vec<usize>,
}

/// The op at which a program stopped.
pub(super) struct Halt {
    pub(super) op: Op,
    pub(super) cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Undefined,
    /// It has no meaning that gives a value.
    Unknown,
}

impl Runner {
    /// Bounds the memory. No [`DatumId`] or [`Program`] may be in use.
    pub(super) fn trim(&mut self) {
        if self.cache.len() > MAX_CACHED {
            self.cache.clear();
            self.data.clear();
            self.operations.clear();
        }
    }

    pub(super) fn intern(&mut self, datum: Datum) -> DatumId {
        let (position, _) = self.data.insert_full(datum);
        DatumId::try_from(position).expect("one rule makes few data")
    }

    pub(super) fn datum(&self, id: DatumId) -> &Datum {
        &self.data[id as usize]
    }

    /// The IR of `instance` must be valid.
    pub(super) fn compile<'i>(&mut self, instance: &'i Instance, index: IndexWidth) -> Program<'i> {
        let ir = &instance.ir;
        let mut values = instance.inputs.to_vec();
        let positions = |values: &[Value], op: Op| {
            let position = |operand| values.iter().position(|value| *value == operand);
            let operands = ir.operands(op).into_iter().map(position);
            operands
                .collect::<Option<_>>()
                .expect("a rule puts each op after its operands")
        };
        let source_count = usize::from(!values.is_empty());
        let ops = ir.ops(ir.body()).skip(source_count);
        let mut steps = Vec::new();
        for op in ops.filter(|&op| op != instance.sink) {
            let results = ir.results(op);
            let (operation, _) = self.operations.insert_full(Operation {
                kind: ir.op_kind(op),
                attrs: ir.attrs(op),
                types: ir.types_of(&[&ir.operands(op)[..], &results].concat()),
                index,
            });
            steps.push(Step {
                op,
                operation,
                operands: positions(&values, op),
            });
            values.extend(results);
        }
        Program {
            instance,
            index,
            steps,
            outputs: positions(&values, instance.sink),
        }
    }

    /// What the operands of the sink hold.
    pub(super) fn run(
        &mut self,
        program: &Program<'_>,
        inputs: &[DatumId],
    ) -> Result<Vec<DatumId>, Halt> {
        let mut held = Vec::with_capacity(inputs.len() + 2 * program.steps.len());
        held.extend_from_slice(inputs);
        for step in &program.steps {
            match self.step(program, step, &held) {
                Ok(results) => held.extend_from_slice(&results),
                Err(cause) => return Err(Halt { op: step.op, cause }),
            }
        }
        Ok(program.outputs.iter().map(|&at| held[at]).collect())
    }

    fn step(
        &mut self,
        program: &Program<'_>,
        step: &Step,
        held: &[DatumId],
    ) -> Result<Rc<[DatumId]>, Cause> {
        if step.operands.len() > MAX_CACHED_OPERANDS {
            return self.evaluate(program, step, held);
        }
        let mut key = (step.operation as u128) << 96;
        for (position, &operand) in step.operands.iter().enumerate() {
            key |= u128::from(held[operand]) << (32 * position);
        }
        if let Some(known) = self.cache.get(&key) {
            return known.clone();
        }
        let outcome = self.evaluate(program, step, held);
        self.cache.insert(key, outcome.clone());
        outcome
    }

    fn evaluate(
        &mut self,
        program: &Program<'_>,
        step: &Step,
        held: &[DatumId],
    ) -> Result<Rc<[DatumId]>, Cause> {
        let ir = &program.instance.ir;
        let operands = ir.operands(step.op);
        let get = |value| {
            let position = operands.iter().position(|operand| *operand == value);
            let operand = step.operands[position.expect("a meaning reads only operands")];
            self.data[held[operand] as usize].clone()
        };
        let evaluation = if ir.isa::<opdef_ir::builtin::UnrealizedConversionCastOp>(step.op) {
            let inputs = List::from_iter(operands.iter().copied().map(get));
            let results = super::conversion::run_cast(ir, step.op, &inputs, program.index);
            results.map_or(Evaluation::Unknown, Evaluation::Results)
        } else {
            self.meanings.evaluate(ir, step.op, &get, program.index)
        };
        match evaluation {
            Evaluation::Results(results) => Ok(results
                .into_iter()
                .map(|datum| self.intern(datum))
                .collect()),
            Evaluation::Undefined(_) => Err(Cause::Undefined),
            Evaluation::Unknown => Err(Cause::Unknown),
        }
    }
}
