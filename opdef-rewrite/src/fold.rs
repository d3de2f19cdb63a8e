//! Folds an op whose operands are constants, by its meaning.

use opdef_ir::__private::{op_dialect, op_tables, scalar_type};
use opdef_ir::{At, Datum, IndexWidth, Ir, List, Op, Result, Type, Value};
use opdef_tables::{Arity, Meaning};

use crate::materialize::{ConstantOps, Site};
use crate::meaning::{BrokenPromise, Evaluation, Meanings};

/// The folder for one context.
#[derive(Debug, Default)]
pub(crate) struct Folder {
    /// By the name of the dialect. There are few, and each is found by its address.
    constant_ops: Vec<(&'static opdef_ir::Dialect, ConstantOps)>,
}

impl Folder {
    /// Replaces `op` by constants, or else moves the constant of a commutative op to the right.
    /// Gives whether it changed anything.
    pub(crate) fn fold(&mut self, ir: &mut Ir, meanings: &mut Meanings, op: Op) -> Result<bool> {
        let Some(values) = self.folded_values(ir, meanings, op) else {
            return Ok(move_constant_right(ir, op));
        };
        ir.replace_op(op, &values)?;
        Ok(true)
    }

    fn folded_values(
        &mut self,
        ir: &mut Ir,
        meanings: &mut Meanings,
        op: Op,
    ) -> Option<List<Value>> {
        let has_formula = matches!(op_tables(ir, op).meaning, Some(Meaning::Formula(_)));
        if !has_formula || ir.is_constant(op) || ir.result_count(op) == 0 {
            return None;
        }
        let operands = ir.operands(op);
        if !operands.iter().all(|&value| is_constant(ir, value)) || !ir.effects(op)?.is_empty() {
            return None;
        }
        let (held, results) = evaluate(ir, meanings, op, IndexWidth::Wide)?;
        let types = ir.types_of(&ir.results(op));
        let has_index = ir
            .types_of(&operands)
            .iter()
            .chain(&types)
            .any(|&ty| scalar_type(ir, ty) == Type::INDEX);
        if has_index {
            // The width of `index` is not known yet, so the constants must be right for either.
            let (_, narrow) = evaluate(ir, meanings, op, IndexWidth::Narrow)?;
            if !results
                .iter()
                .zip(&narrow)
                .all(|(wide, narrow)| agree(wide, narrow))
            {
                return None;
            }
        }

        let site = Site {
            at: At::before(op),
            location: ir.location(op),
        };
        let constant_ops = self.constant_ops(ir, op);
        let mut values = List::new();
        for (datum, ty) in results.iter().zip(types) {
            let mut candidates = operands.iter().zip(&held);
            let same =
                candidates.find(|(operand, held)| ir.type_of(**operand) == ty && *held == datum);
            match same
                .map(|(operand, _)| *operand)
                .or_else(|| constant_ops.materialize(ir, meanings, datum, ty, site))
            {
                Some(value) => values.push(value),
                None => {
                    for made in values.into_iter().filter(|value| !operands.contains(value)) {
                        ir.erase(ir.defining_op(made)?)
                            .expect("nothing uses the new op");
                    }
                    return None;
                }
            }
        }
        Some(values)
    }

    fn constant_ops(&mut self, ir: &Ir, op: Op) -> &ConstantOps {
        let dialect = op_dialect(ir, op);
        let known = self
            .constant_ops
            .iter()
            .position(|(other, _)| std::ptr::eq(*other, dialect));
        let position = known.unwrap_or_else(|| {
            self.constant_ops
                .push((dialect, ConstantOps::new(ir.context(), &[dialect.name()])));
            self.constant_ops.len() - 1
        });
        &self.constant_ops[position].1
    }
}

/// What the operands hold, and what the results do. An op that is undefined is left to run.
fn evaluate(
    ir: &Ir,
    meanings: &mut Meanings,
    op: Op,
    index: IndexWidth,
) -> Option<(List<Datum>, List<Datum>)> {
    let operands = ir.operands(op);
    let held: List<Datum> = operands
        .iter()
        .map(|&value| meanings.constant(ir, value, index))
        .collect::<Option<_>>()?;
    let get = |value| {
        let position = operands.iter().position(|operand| *operand == value);
        held[position.expect("a meaning reads only operands")].clone()
    };
    match meanings.evaluate_with(ir, op, &get, index, BrokenPromise::IsIgnored) {
        Evaluation::Results(results) => Some((held, results)),
        Evaluation::Undefined(_) | Evaluation::Unknown => None,
    }
}

/// Whether a constant that holds `wide` holds `narrow` where an index has 32 bits.
fn agree(wide: &Datum, narrow: &Datum) -> bool {
    match (wide, narrow) {
        (Datum::Integer { signed, .. }, Datum::Integer { width, .. }) => {
            Datum::integer(signed, *width) == *narrow
        }
        (Datum::Splat(wide), Datum::Splat(narrow)) => agree(wide, narrow),
        (Datum::List(elements), _) => elements.iter().enumerate().all(|(position, wide)| {
            narrow
                .element(position)
                .is_some_and(|narrow| agree(wide, narrow))
        }),
        _ => wide == narrow,
    }
}

/// So that equal expressions look alike to `--cse`.
fn move_constant_right(ir: &mut Ir, op: Op) -> bool {
    if !is_commutative_pair(op_tables(ir, op)) {
        return false;
    }
    let left = ir.operand(op, 0);
    let right = ir.operand(op, 1);
    let moves =
        is_constant(ir, left) && !is_constant(ir, right) && ir.type_of(left) == ir.type_of(right);
    if moves {
        ir.set_operand(op, 0, right);
        ir.set_operand(op, 1, left);
    }
    moves
}

/// Whether the op has two single operands that may change places.
pub(crate) fn is_commutative_pair(op: &opdef_tables::Op) -> bool {
    op.traits.has(opdef_tables::Traits::COMMUTATIVE)
        && op.operands.len() == 2
        && op.operands.iter().all(|group| group.arity == Arity::One)
}

fn is_constant(ir: &Ir, value: Value) -> bool {
    ir.defining_op(value).is_some_and(|op| ir.is_constant(op))
}
