//! What passes ask of meanings: the results of an op whose operands are known, the op that holds a
//! constant, and whether an op can be undefined.

use opdef_ir::__private::{CompiledExpr, Evaluator, Val, op_tables, scalar_type};
use opdef_ir::{Builder, Datum, IndexWidth, Ir, List, Op, OpKind, Type, Value};
use opdef_tables::{BinaryOp, Expr, Field, Meaning};
use rustc_hash::FxHashMap;

use crate::fold::agree;
use crate::materialize::{ConstantOps, Site};
use crate::meaning::{BrokenPromise, Evaluation, Meanings};

/// Computes with constants as the folder does, for one context.
///
/// An `index` is held with 64 bits, and stands for its low 32 on a target that has no more.
#[derive(Debug, Default)]
#[doc(hidden)]
pub struct Constants {
    meanings: Meanings,
    /// By the kind of op that gave a constant.
    constant_ops: FxHashMap<OpKind, ConstantOps>,
    /// The parts of `undefined if` conditions, by address.
    conditions: FxHashMap<usize, CompiledExpr>,
    evaluator: Evaluator,
}

impl Constants {
    /// What the results of `op` hold on every target, if its operands hold `operands`. `None` if it
    /// has effects, no meaning, or undefined behaviour.
    pub fn evaluate(&mut self, ir: &Ir, op: Op, operands: &[Datum]) -> Option<List<Datum>> {
        let has_formula = matches!(op_tables(ir, op).meaning, Some(Meaning::Formula(_)));
        if !(has_formula || ir.is_constant(op)) || !ir.effects(op)?.is_empty() {
            return None;
        }
        let values = ir.operands(op);
        let is_index = |&value: &Value| scalar_type(ir, ir.type_of(value)) == Type::INDEX;
        let mut evaluate = |index| {
            let get = |value| {
                let position = values.iter().position(|operand| *operand == value);
                let datum = &operands[position.expect("a meaning reads only operands")];
                match index {
                    IndexWidth::Narrow if is_index(&value) => narrowed(datum),
                    _ => datum.clone(),
                }
            };
            let promises = BrokenPromise::IsIgnored;
            match self.meanings.evaluate_with(ir, op, &get, index, promises) {
                Evaluation::Results(results) => Some(results),
                Evaluation::Undefined(_) | Evaluation::Unknown => None,
            }
        };
        let wide = evaluate(IndexWidth::Wide)?;
        if !values.iter().chain(&ir.results(op)).any(is_index) {
            return Some(wide);
        }
        let narrow = evaluate(IndexWidth::Narrow)?;
        let is_portable = std::iter::zip(&wide, &narrow).all(|(wide, narrow)| agree(wide, narrow));
        is_portable.then_some(wide)
    }

    /// Makes a constant of type `ty` that holds `datum`: the first op that can, of the dialect of
    /// `origin` or of those that it uses.
    pub fn materialize(
        &mut self,
        builder: &mut Builder<'_>,
        origin: OpKind,
        datum: &Datum,
        ty: Type,
    ) -> Option<Value> {
        let ops = self.constant_ops.entry(origin).or_insert_with(|| {
            let context = builder.context();
            let dialect = context.op_kind_name(origin).split('.').take(1);
            ConstantOps::new(context, &Vec::from_iter(dialect))
        });
        let site = Site {
            at: builder.at(),
            location: builder.current_location(),
        };
        ops.materialize(builder, &mut self.meanings, datum, ty, site)
    }

    /// Whether the meaning of `op` is a formula, and the constants among its operands rule out each
    /// `undefined if`.
    pub fn is_always_defined(&mut self, ir: &Ir, op: Op) -> bool {
        let Some(Meaning::Formula(formula)) = op_tables(ir, op).meaning else {
            return false;
        };
        formula.undefined.iter().all(|hazard| {
            [IndexWidth::Wide, IndexWidth::Narrow]
                .into_iter()
                .all(|index| {
                    let locals = self.constant_locals(ir, op, index);
                    self.is_false(ir, op, &hazard.condition, &locals)
                })
        })
    }

    /// The locals of a formula, with all but single constant operands absent.
    fn constant_locals(&mut self, ir: &Ir, op: Op, index: IndexWidth) -> Vec<Val> {
        let tables = op_tables(ir, op);
        let mut locals = vec![Val::Absent; tables.operands.len() + tables.results.len()];
        let is_by_element = !self.meanings.reads_whole_operand(ir, op);
        for (local, field) in locals.iter_mut().zip(0..tables.operands.len() as u16) {
            let Val::Value(value) = self.evaluator.field(ir, op, Field::Operand(field)) else {
                continue;
            };
            let is_scalar = scalar_type(ir, ir.type_of(value)) == ir.type_of(value);
            let datum = match self.meanings.constant(ir, value, index) {
                Some(Datum::Splat(element)) if is_by_element => Datum::clone(&element),
                Some(datum) if is_scalar => datum,
                _ => continue,
            };
            *local = Val::held(ir, value, datum, index);
        }
        locals
    }

    /// Whether `condition` is false whatever the absent locals hold.
    fn is_false(&mut self, ir: &Ir, op: Op, condition: &'static Expr, locals: &[Val]) -> bool {
        match condition {
            Expr::Binary(BinaryOp::Or, left, right) => {
                self.is_false(ir, op, left, locals) && self.is_false(ir, op, right, locals)
            }
            Expr::Binary(BinaryOp::And, left, right) => {
                self.is_false(ir, op, left, locals) || self.is_false(ir, op, right, locals)
            }
            _ if is_known(condition, locals) => {
                let compiled = self
                    .conditions
                    .entry(std::ptr::from_ref(condition).addr())
                    .or_insert_with(|| CompiledExpr::new(ir.context(), condition));
                locals.clone_into(self.evaluator.locals());
                !self.evaluator.run(ir, op, compiled).is_true(ir)
            }
            _ => false,
        }
    }
}

/// Whether `expr` is sure to read no absent local.
fn is_known(expr: &Expr, locals: &[Val]) -> bool {
    match expr {
        Expr::Local(index) => locals
            .get(usize::from(*index))
            .is_some_and(|local| !local.is_absent()),
        Expr::Bool(_) | Expr::Int(_) | Expr::BigInt(_) | Expr::Float(_) => true,
        Expr::Field(Field::Attr(_)) | Expr::TypeOf(_) => true,
        Expr::Not(inner) | Expr::Unary(_, inner) | Expr::Number(_, inner) => {
            is_known(inner, locals)
        }
        Expr::Binary(_, left, right) => is_known(left, locals) && is_known(right, locals),
        Expr::List(parts) | Expr::Builtin(_, parts) | Expr::Call(_, parts) => {
            parts.iter().all(|part| is_known(part, locals))
        }
        _ => false,
    }
}

/// What an index, or a vector of them, holds on a target with 32 bits.
fn narrowed(datum: &Datum) -> Datum {
    match datum {
        Datum::Integer { signed, .. } => Datum::integer(signed, IndexWidth::Narrow.bits()),
        Datum::Splat(element) => Datum::Splat(narrowed(element).into()),
        Datum::List(elements) => Datum::List(elements.iter().map(narrowed).collect()),
        other => other.clone(),
    }
}
