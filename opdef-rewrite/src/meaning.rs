//! Evaluates the `means`, `poison if` and `undefined if` of an op.
//!
//! The folder, the tester of rules and the interpreter all come here, so they cannot disagree.

use std::fmt;
use std::rc::Rc;

use opdef_ir::__private::{CompiledExpr, Evaluator, Val, op_kind_index, op_tables};
use opdef_ir::{Attr, AttrKind, Context, Datum, IndexWidth, Ir, List, Op, Type, TypeKind, Value};
use opdef_tables::{Arity, Field, Formula, Hazard, Meaning};

use crate::list_uses::levels_opened;

/// What running an op gives.
#[derive(Clone, Debug, PartialEq)]
pub enum Evaluation {
    /// What each result holds.
    Results(List<Datum>),
    /// Undefined behaviour, because this condition of an `undefined if` holds.
    Undefined(&'static str),
    /// The op has no formula, or that gives nothing for these operands.
    Unknown,
}

/// What a `poison if` does when it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BrokenPromise {
    GivesPoison,
    /// The results keep their values. Any value refines poison, and a number is of more use.
    IsIgnored,
}

/// The meanings of the ops of one context, each compiled when it is first needed. Make another for
/// another context.
#[derive(Default)]
pub struct Meanings {
    /// By the index of the op's kind.
    compiled: Vec<Option<Rc<CompiledFormula>>>,
    evaluator: Evaluator,
}

struct CompiledFormula {
    tables: &'static Formula,
    results: Vec<CompiledExpr>,
    poison: Vec<CompiledExpr>,
    undefined: Vec<CompiledExpr>,
    /// By operand field, how many levels of lists it opens in each of the field's values.
    levels_opened: Vec<i32>,
}

impl CompiledFormula {
    /// Whether it uses a vector or a tensor among the operands of `op` as a list.
    fn reads_whole_operand(&self, ir: &Ir, op: Op, evaluator: &mut Evaluator) -> bool {
        let context = ir.context();
        let mut fields = self.levels_opened.iter().zip(0..);
        fields.any(|(&levels, field)| {
            let opens = |value: Value| match context.type_kind(ir.type_of(value)) {
                TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. } => {
                    // A complex element is itself a list.
                    levels > i32::from(matches!(context.type_kind(element), TypeKind::Complex(_)))
                }
                _ => false,
            };
            levels > 0 && any_value(&evaluator.field(ir, op, Field::Operand(field)), &opens)
        })
    }
}

/// One evaluation of a formula.
struct Run<'r> {
    ir: &'r Ir,
    op: Op,
    formula: &'r CompiledFormula,
    evaluator: &'r mut Evaluator,
    index: IndexWidth,
    broken_promise: BrokenPromise,
}

impl Meanings {
    /// Runs `op`, whose operands hold what `get` says.
    pub fn evaluate(
        &mut self,
        ir: &Ir,
        op: Op,
        get: &dyn Fn(Value) -> Datum,
        index: IndexWidth,
    ) -> Evaluation {
        self.evaluate_with(ir, op, get, index, BrokenPromise::GivesPoison)
    }

    /// What `value` holds, if it is the result of a constant op.
    pub fn constant(&mut self, ir: &Ir, value: Value, index: IndexWidth) -> Option<Datum> {
        let op = ir.defining_op(value)?;
        if !ir.is_constant(op) || ir.operand_count(op) > 0 || ir.result_count(op) != 1 {
            return None;
        }
        match self.evaluate(ir, op, &|_| Datum::Poison, index) {
            Evaluation::Results(results) => results.into_iter().next(),
            Evaluation::Undefined(_) | Evaluation::Unknown => None,
        }
    }

    /// Whether the results of `op` are poison, or it is undefined, since an operand is a constant
    /// of poison.
    pub(crate) fn passes_constant_poison(&mut self, ir: &Ir, op: Op) -> bool {
        let tables = op_tables(ir, op);
        let Some(Meaning::Formula(formula)) = tables.meaning else {
            return false;
        };
        // No attribute is poison, so most constants need not be read.
        let may_be_poison = |value: Value| {
            ir.defining_op(value)
                .is_some_and(|op| ir.is_constant(op) && op_tables(ir, op).meaning.is_some())
        };
        if !ir.operands(op).into_iter().any(may_be_poison) {
            return false;
        }
        let fields = 0..tables.operands.len() as u16;
        let mut strict = fields.filter(|field| !formula.tolerates_poison.contains(field));
        strict.any(|field| {
            let values = self
                .evaluator
                .field(ir, op, Field::Operand(field))
                .items(ir);
            let mut values = values.iter().filter_map(Val::to_value);
            values.any(|value| self.constant(ir, value, IndexWidth::Wide) == Some(Datum::Poison))
        })
    }

    pub(crate) fn evaluate_with(
        &mut self,
        ir: &Ir,
        op: Op,
        get: &dyn Fn(Value) -> Datum,
        index: IndexWidth,
        broken_promise: BrokenPromise,
    ) -> Evaluation {
        let Some(Meaning::Formula(tables)) = op_tables(ir, op).meaning else {
            let datum = self.stored_constant(ir, op, index);
            return datum.map_or(Evaluation::Unknown, |datum| {
                Evaluation::Results(List::from_iter([datum]))
            });
        };
        let formula = self.compile(ir, op, tables);
        let evaluator = &mut self.evaluator;
        Run {
            ir,
            op,
            formula: &formula,
            evaluator,
            index,
            broken_promise,
        }
        .whole(get)
    }

    /// Whether the meaning of `op` uses a vector or a tensor as a list.
    pub(crate) fn reads_whole_operand(&mut self, ir: &Ir, op: Op) -> bool {
        let Some(Meaning::Formula(tables)) = op_tables(ir, op).meaning else {
            return false;
        };
        let formula = self.compile(ir, op, tables);
        formula.reads_whole_operand(ir, op, &mut self.evaluator)
    }

    /// Whether `value` is a constant with several different elements. This reads none of them.
    pub(crate) fn is_mixed_constant(&mut self, ir: &Ir, value: Value) -> bool {
        let stored = ir
            .defining_op(value)
            .and_then(|op| self.stored_attr(ir, op));
        stored.is_some_and(|attr| {
            matches!(
                ir.context().attr_kind(attr),
                AttrKind::DenseElements { splat: false, .. }
            )
        })
    }

    fn stored_constant(&mut self, ir: &Ir, op: Op, index: IndexWidth) -> Option<Datum> {
        let attr = self.stored_attr(ir, op)?;
        Datum::from_attr(ir.context(), attr, ir.type_of(ir.result(op, 0)), index)
    }

    /// A constant op that states no meaning stands for its one required attribute.
    fn stored_attr(&mut self, ir: &Ir, op: Op) -> Option<Attr> {
        let tables = op_tables(ir, op);
        if !ir.is_constant(op) || tables.meaning.is_some() || ir.result_count(op) != 1 {
            return None;
        }
        let Val::Attr(attr) = self
            .evaluator
            .field(ir, op, Field::Attr(value_slot(tables)?))
        else {
            return None;
        };
        // Two symbols may have one address, so they do not compare as attributes do.
        let is_symbol = matches!(
            ir.context().attr_kind(attr),
            AttrKind::Symbol(_) | AttrKind::NestedSymbol(_)
        );
        (!is_symbol).then_some(attr)
    }

    fn compile(&mut self, ir: &Ir, op: Op, tables: &'static Formula) -> Rc<CompiledFormula> {
        let context = ir.context();
        let kind = op_kind_index(ir, op);
        if self.compiled.len() <= kind {
            self.compiled.resize(kind + 1, None);
        }
        let compile = |expr| CompiledExpr::new(context, expr);
        let conditions = |hazards: &'static [Hazard]| {
            hazards
                .iter()
                .map(|each| compile(&each.condition))
                .collect()
        };
        let formula = self.compiled[kind].get_or_insert_with(|| {
            let definition = op_tables(ir, op);
            let opened = levels_opened(context, definition, tables);
            let in_values = std::iter::zip(opened, definition.operands).map(|(levels, group)| {
                match group.arity {
                    Arity::One | Arity::Optional => levels,
                    Arity::List => levels - 1,
                    Arity::Nested(_) => levels - 2,
                }
            });
            Rc::new(CompiledFormula {
                levels_opened: in_values.collect(),
                tables,
                results: tables.results.iter().map(compile).collect(),
                poison: conditions(tables.poison),
                undefined: conditions(tables.undefined),
            })
        });
        Rc::clone(formula)
    }
}

/// The one attribute that a constant op cannot do without.
pub(crate) fn value_slot(op: &opdef_tables::Op) -> Option<u16> {
    let mut required = op
        .attrs
        .iter()
        .zip(0..)
        .filter(|(attr, _)| !attr.optional && attr.default.is_none());
    let (_, slot) = required.next()?;
    required.next().is_none().then_some(slot)
}

impl Run<'_> {
    /// An op on vectors or tensors of one shape is run on each element, unless its meaning uses one
    /// of them as a list.
    fn whole(&mut self, get: &dyn Fn(Value) -> Datum) -> Evaluation {
        let ir = self.ir;
        let context = ir.context();
        let operands = ir.operands(self.op);
        let result_types = ir.types_of(&ir.results(self.op));
        let Some(result_shape) = result_types.iter().find_map(|&ty| shape(context, ty)) else {
            return self.once(get, &result_types);
        };
        let is_shaped = |value: Value| shape(context, ir.type_of(value)).is_some();
        let shaped = List::from_iter(operands.iter().copied().filter(|&value| is_shaped(value)));
        if shaped.is_empty()
            || self
                .formula
                .reads_whole_operand(ir, self.op, self.evaluator)
        {
            return self.once(get, &result_types);
        }
        let operand_types = ir.types_of(&shaped);
        let all_types = || operand_types.iter().chain(&result_types);
        if !all_types().all(|&ty| shape(context, ty) == Some(result_shape)) {
            // Shapes that are not static may yet be equal when the program runs.
            let is_dynamic =
                |&ty: &Type| shape(context, ty).is_some() && length(context, ty).is_none();
            return match all_types().any(is_dynamic) {
                true => Evaluation::Unknown,
                false => self.once(get, &result_types),
            };
        }

        let element_types = List::from_iter(
            result_types
                .iter()
                .map(|&ty| opdef_ir::__private::scalar_type(ir, ty)),
        );
        let count = shaped.iter().find_map(|&value| match get(value) {
            Datum::List(elements) => Some(elements.len()),
            _ => None,
        });
        let mut columns = vec![Vec::new(); result_types.len()];
        for position in 0..count.unwrap_or(1) {
            if shaped
                .iter()
                .any(|&value| get(value).element(position).is_none())
            {
                return Evaluation::Unknown;
            }
            let get_element = |value| match get(value) {
                whole if is_shaped(value) => whole.element(position).cloned().unwrap_or(whole),
                scalar => scalar,
            };
            let results = match self.once(&get_element, &element_types) {
                Evaluation::Results(results) => results,
                other => return other,
            };
            for (column, result) in columns.iter_mut().zip(results) {
                column.push(result);
            }
        }
        Evaluation::Results(columns.into_iter().map(from_elements).collect())
    }

    fn once(&mut self, get: &dyn Fn(Value) -> Datum, result_types: &[Type]) -> Evaluation {
        let Self {
            ir,
            op,
            formula,
            index,
            ..
        } = *self;
        let tables = op_tables(ir, op);
        let all_poison =
            || Evaluation::Results(result_types.iter().map(|_| Datum::Poison).collect());

        self.evaluator.locals().clear();
        let mut has_poison_operand = false;
        for field in 0..tables.operands.len() as u16 {
            let values = self.evaluator.field(ir, op, Field::Operand(field));
            let held = with_content(ir, &values, index, &mut |value| {
                let datum = get(value);
                has_poison_operand |=
                    datum.has_poison() && !formula.tables.tolerates_poison.contains(&field);
                datum
            });
            self.evaluator.locals().push(held);
        }
        // Until they are computed, the results only show their types.
        self.bind_results(&mut std::iter::repeat(Datum::Poison));

        for (condition, hazard) in formula.undefined.iter().zip(formula.tables.undefined) {
            if self.evaluator.run(ir, op, condition).is_true(ir) {
                return Evaluation::Undefined(hazard.text);
            }
        }
        if has_poison_operand || self.breaks_promise(false) {
            return all_poison();
        }
        let Some(results) = self.results(result_types) else {
            return Evaluation::Unknown;
        };
        if formula
            .tables
            .poison
            .iter()
            .any(|hazard| hazard.reads_results)
        {
            self.bind_results(&mut results.iter().cloned());
            if self.breaks_promise(true) {
                return all_poison();
            }
        }
        Evaluation::Results(results)
    }

    fn results(&mut self, types: &[Type]) -> Option<List<Datum>> {
        let Self {
            ir,
            op,
            formula,
            index,
            ..
        } = *self;
        let mut given = List::new();
        for (expr, group) in formula.results.iter().zip(op_tables(ir, op).results) {
            let value = self.evaluator.run(ir, op, expr);
            match group.arity {
                Arity::One => given.push(value),
                Arity::Optional => given.extend((!value.is_absent()).then_some(value)),
                _ => given.extend(value.items(ir).iter().cloned()),
            }
        }
        if given.len() != types.len() {
            return None;
        }
        given
            .iter()
            .zip(types)
            .map(|(value, &ty)| match value.to_datum(ir, ty, index)? {
                Datum::List(elements) if shape(ir.context(), ty).is_some() => {
                    let fits = length(ir.context(), ty).is_none_or(|it| it == elements.len());
                    fits.then(|| from_elements(elements.to_vec()))
                }
                datum => Some(datum),
            })
            .collect()
    }

    /// Whether a `poison if` holds, among those that read the results or among the others.
    fn breaks_promise(&mut self, reads_results: bool) -> bool {
        let Self {
            ir, op, formula, ..
        } = *self;
        let mut conditions = formula.poison.iter().zip(formula.tables.poison);
        self.broken_promise == BrokenPromise::GivesPoison
            && conditions.any(|(condition, hazard)| {
                hazard.reads_results == reads_results
                    && self.evaluator.run(ir, op, condition).is_true(ir)
            })
    }

    fn bind_results(&mut self, data: &mut dyn Iterator<Item = Datum>) {
        let tables = op_tables(self.ir, self.op);
        self.evaluator.locals().truncate(tables.operands.len());
        for field in 0..tables.results.len() as u16 {
            let values = self.evaluator.field(self.ir, self.op, Field::Result(field));
            let held = with_content(self.ir, &values, self.index, &mut |_| {
                data.next().unwrap_or(Datum::Poison)
            });
            self.evaluator.locals().push(held);
        }
    }
}

/// The values of a field, each with what it holds.
fn with_content(
    ir: &Ir,
    values: &Val,
    index: IndexWidth,
    get: &mut dyn FnMut(Value) -> Datum,
) -> Val {
    match values {
        Val::Value(value) => Val::held(ir, *value, get(*value), index),
        Val::List(entries) => Val::list(
            entries
                .iter()
                .map(|entry| with_content(ir, entry, index, get)),
        ),
        other => other.clone(),
    }
}

/// The sizes of a vector or a tensor. One without a rank has none.
fn shape(context: &Context, ty: Type) -> Option<Option<&[i64]>> {
    match context.type_kind(ty) {
        TypeKind::Vector { shape, .. } => Some(Some(shape)),
        TypeKind::Tensor { shape, .. } => Some(shape),
        _ => None,
    }
}

/// The number of elements in a vector or a tensor whose shape is static.
fn length(context: &Context, ty: Type) -> Option<usize> {
    let mut sizes = shape(context, ty)??.iter();
    sizes.try_fold(1, |count: usize, &size| {
        count.checked_mul(usize::try_from(size).ok()?)
    })
}

/// Whether `test` holds for one of the values of a field.
fn any_value(values: &Val, test: &dyn Fn(Value) -> bool) -> bool {
    match values {
        Val::Value(value) => test(*value),
        Val::List(entries) => entries.iter().any(|entry| any_value(entry, test)),
        _ => false,
    }
}

/// Equal elements become a splat, as they do in an attribute.
fn from_elements(mut elements: Vec<Datum>) -> Datum {
    if elements.is_empty() || elements.iter().any(|element| *element != elements[0]) {
        return Datum::List(elements.into());
    }
    match elements.swap_remove(0) {
        Datum::Poison => Datum::Poison,
        element => Datum::Splat(element.into()),
    }
}

impl fmt::Debug for Meanings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Meanings").finish_non_exhaustive()
    }
}
