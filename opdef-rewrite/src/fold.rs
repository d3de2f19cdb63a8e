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
        if !has_formula(ir, op) {
            return None;
        }
        let results = known_results(ir, meanings, op)?;
        if !ir.effects(op)?.is_empty() {
            return None;
        }
        let operands = ir.operands(op);
        let mut values = List::new();
        for (datum, ty) in results.iter().zip(ir.types_of(&ir.results(op))) {
            let Some(value) = self.constant_for(ir, meanings, op, datum, ty) else {
                for made in values.into_iter().filter(|value| !operands.contains(value)) {
                    ir.erase(ir.defining_op(made)?)
                        .expect("nothing uses the new op");
                }
                return None;
            };
            values.push(value);
        }
        Some(values)
    }

    /// An operand of `op` that holds `datum`, or else a new constant. That is of the dialect of
    /// `op` if it can be, and otherwise of an operand's, as poison may have to be.
    fn constant_for(
        &mut self,
        ir: &mut Ir,
        meanings: &mut Meanings,
        op: Op,
        datum: &Datum,
        ty: Type,
    ) -> Option<Value> {
        let operands = ir.operands(op).into_iter();
        let constants = List::from_iter(operands.filter(|&value| is_constant(ir, value)));
        let same = constants.iter().copied().find(|&operand| {
            ir.type_of(operand) == ty
                && meanings.constant(ir, operand, IndexWidth::Wide).as_ref() == Some(datum)
        });
        if same.is_some() {
            return same;
        }
        let site = Site {
            at: At::before(op),
            location: ir.location(op),
        };
        let mut models = List::from_iter([op]);
        models.extend(constants.iter().filter_map(|&value| ir.defining_op(value)));
        models.into_iter().find_map(|model| {
            self.constant_ops(ir, model)
                .materialize(ir, meanings, datum, ty, site)
        })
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

/// Whether [`Folder::fold`] has anything to try on `op`.
#[inline]
pub(crate) fn may_change(ir: &Ir, op: Op) -> bool {
    has_formula(ir, op) || ir.is_commutative(op)
}

#[inline]
fn has_formula(ir: &Ir, op: Op) -> bool {
    matches!(op_tables(ir, op).meaning, Some(Meaning::Formula(_)))
        && !ir.is_constant(op)
        && ir.result_count(op) > 0
}

/// What the results hold on every target, if the constants among the operands decide that.
fn known_results(ir: &Ir, meanings: &mut Meanings, op: Op) -> Option<List<Datum>> {
    let mut operands = (0..ir.operand_count(op)).map(|index| ir.operand(op, index));
    if operands.len() > 0 && !operands.any(|value| is_constant(ir, value)) {
        return None;
    }
    if meanings.passes_constant_poison(ir, op) {
        return Some(ir.results(op).iter().map(|_| Datum::Poison).collect());
    }
    let operands = ir.operands(op);
    if !operands.iter().all(|&value| is_constant(ir, value)) {
        return None;
    }
    let results = evaluate(ir, meanings, op, IndexWidth::Wide)?;
    let is_index = |&value: &Value| scalar_type(ir, ir.type_of(value)) == Type::INDEX;
    if !operands.iter().chain(&ir.results(op)).any(is_index) {
        return Some(results);
    }
    let narrow = evaluate(ir, meanings, op, IndexWidth::Narrow)?;
    let is_portable = std::iter::zip(&results, &narrow).all(|(wide, narrow)| agree(wide, narrow));
    is_portable.then_some(results)
}

/// What the results hold. An op that is undefined is left to run.
fn evaluate(ir: &Ir, meanings: &mut Meanings, op: Op, index: IndexWidth) -> Option<List<Datum>> {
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
        Evaluation::Results(results) => Some(results),
        Evaluation::Undefined(_) | Evaluation::Unknown => None,
    }
}

/// Whether a constant that holds `wide` holds `narrow` where an index has 32 bits.
pub(crate) fn agree(wide: &Datum, narrow: &Datum) -> bool {
    match (wide, narrow) {
        (Datum::Integer { signed, .. }, Datum::Integer { width, .. }) => {
            Datum::integer(signed, *width) == *narrow
        }
        (Datum::Splat(wide), Datum::Splat(narrow)) => agree(wide, narrow),
        (Datum::Splat(wide), Datum::List(narrow)) => {
            narrow.iter().all(|narrow| agree(wide, narrow))
        }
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
