//! Matches the left side of a rule.

use opdef_ir::__private::{
    CompiledExpr, Val, index_of_kind, op_kind_index, scalar_type, tables_of_kind,
};
use opdef_ir::number::Float;
use opdef_ir::{Context, Datum, IndexWidth, Ir, Op, Type, Value};
use opdef_tables::{self as tables, Field};

use super::{Workspace, kind_named};
use crate::fold::is_commutative_pair;

/// Which commutative ops of a pattern are matched with their operands swapped. They are numbered in
/// the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Swaps(pub(super) u32);

impl Swaps {
    pub(super) const NONE: Self = Self(0);

    /// The field that is matched in place of `field`, in the commutative op with this number.
    pub(super) fn field(self, number: Option<u32>, field: Field) -> Field {
        match (number, field) {
            (Some(number), Field::Operand(index)) if self.0 >> number & 1 == 1 => {
                Field::Operand(1 - index)
            }
            _ => field,
        }
    }
}

/// Gives `op` the next number if it is commutative.
pub(super) fn number_if_commutative(op: &tables::Op, count: &mut u32) -> Option<u32> {
    is_commutative_pair(op).then(|| {
        *count += 1;
        *count - 1
    })
}

/// The compiled form of [`tables::OpMatch`].
pub(super) struct OpPattern {
    kind: usize,
    commutative_number: Option<u32>,
    fields: Vec<(Field, Pattern)>,
}

enum Pattern {
    Any,
    Bind,
    Same(usize),
    Constant { is_read: bool },
    Literal(CompiledExpr),
    Op(OpPattern, Field),
    List(Vec<Pattern>),
}

impl OpPattern {
    pub(super) fn new(context: &Context, root: &'static tables::OpMatch) -> Self {
        Self::numbered(context, root, &mut 0)
    }

    fn numbered(context: &Context, op: &'static tables::OpMatch, count: &mut u32) -> Self {
        let kind = kind_named(context, op.name);
        let commutative_number = number_if_commutative(tables_of_kind(context, kind), count);
        let fields = op
            .fields
            .iter()
            .map(|(field, held)| (*field, Pattern::new(context, held, count)));
        Self {
            kind: index_of_kind(context, kind),
            commutative_number,
            fields: fields.collect(),
        }
    }

    /// Adds the locals that it binds.
    pub(super) fn matches(&self, ir: &Ir, workspace: &mut Workspace, op: Op, swaps: Swaps) -> bool {
        if op_kind_index(ir, op) != self.kind {
            return false;
        }
        workspace.evaluator.locals().push(Val::Op(op));
        self.fields.iter().all(|(field, pattern)| {
            let held =
                workspace
                    .evaluator
                    .field(ir, op, swaps.field(self.commutative_number, *field));
            pattern.matches(ir, workspace, op, held, swaps)
        })
    }
}

impl Pattern {
    fn new(context: &Context, held: &'static tables::Match, count: &mut u32) -> Self {
        match *held {
            tables::Match::Any => Self::Any,
            tables::Match::Bind(_) => Self::Bind,
            tables::Match::Same(local) => Self::Same(local.into()),
            tables::Match::Constant { is_read, .. } => Self::Constant { is_read },
            tables::Match::Literal(value) => Self::Literal(CompiledExpr::new(context, value)),
            tables::Match::Op(op, result) => Self::Op(
                OpPattern::numbered(context, op, count),
                Field::Result(result),
            ),
            tables::Match::List(entries) => Self::List(
                entries
                    .iter()
                    .map(|entry| Self::new(context, entry, count))
                    .collect(),
            ),
        }
    }

    /// `held` is what a field of `user` holds.
    fn matches(
        &self,
        ir: &Ir,
        workspace: &mut Workspace,
        user: Op,
        held: Val,
        swaps: Swaps,
    ) -> bool {
        match (self, &held) {
            (Self::Any, _) => true,
            (Self::Bind, _) => {
                workspace.evaluator.locals().push(held);
                true
            }
            (Self::Same(local), _) => {
                let earlier = &workspace.evaluator.locals()[*local];
                *earlier == held
                    || earlier
                        .to_value()
                        .is_some_and(|value| Some(value) == held.to_value())
            }
            (Self::Constant { is_read: false }, &Val::Value(value)) => {
                workspace.evaluator.locals().push(held);
                ir.defining_op(value).is_some_and(|op| ir.is_constant(op))
            }
            (Self::Constant { is_read: true }, &Val::Value(value)) => {
                let Some(datum) = scalar_constant(ir, &mut workspace.meanings, value) else {
                    return false;
                };
                workspace
                    .evaluator
                    .locals()
                    .push(Val::held(ir, value, datum, IndexWidth::Wide));
                true
            }
            (Self::Literal(literal), &Val::Value(value)) => {
                let found = scalar_constant(ir, &mut workspace.meanings, value);
                let literal = workspace.evaluator.run(ir, user, literal);
                found.is_some()
                    && found == literal_datum(ir, &literal, scalar_type(ir, ir.type_of(value)))
            }
            (Self::Op(pattern, result), &Val::Value(value)) => {
                ir.defining_op(value).is_some_and(|op| {
                    pattern.matches(ir, workspace, op, swaps)
                        && follows_its_operands(ir, op)
                        && (ir.result_count(op) == 1
                            || workspace
                                .evaluator
                                .field(ir, op, *result)
                                .items(ir)
                                .contains(&held))
                })
            }
            (Self::List(patterns), Val::List(entries)) => {
                let mut pairs = patterns.iter().zip(entries.iter());
                patterns.len() == entries.len()
                    && pairs.all(|(pattern, entry)| {
                        pattern.matches(ir, workspace, user, entry.clone(), swaps)
                    })
            }
            _ => false,
        }
    }
}

/// In a graph region, uses may form a cycle, round which a rule could go for ever. Every cycle has
/// an op of which this is false.
fn follows_its_operands(ir: &Ir, op: Op) -> bool {
    let operands = ir.operands(op).into_iter();
    let mut definitions = operands.filter_map(|operand| ir.defining_op(operand));
    !definitions.any(|definition| definition == op || ir.is_before(op, definition))
}

/// What a constant holds, or each element of a splat does. An index counts only if it is the same
/// number at 32 bits as at 64.
pub(super) fn scalar_constant(
    ir: &Ir,
    meanings: &mut crate::meaning::Meanings,
    value: Value,
) -> Option<Datum> {
    let ty = ir.type_of(value);
    let element = scalar_type(ir, ty);
    if element != ty && meanings.is_mixed_constant(ir, value) {
        return None;
    }
    let datum = match meanings.constant(ir, value, IndexWidth::Wide)? {
        Datum::Poison => return None,
        Datum::Splat(each) => (*each).clone(),
        _ if element != ty => return None,
        scalar => scalar,
    };
    let is_portable = element != Type::INDEX
        || datum
            .signed()
            .is_some_and(|number| number.wrap_signed(32) == number);
    is_portable.then_some(datum)
}

/// What a constant of type `ty` holds if it matches `literal`, which it may read as signed or not.
pub(crate) fn literal_datum(ir: &Ir, literal: &Val, ty: Type) -> Option<Datum> {
    let datum = literal.to_datum(ir, ty, IndexWidth::Wide)?;
    let each = datum
        .element(0)
        .filter(|_| scalar_type(ir, ty) != ty)
        .unwrap_or(&datum);
    let fits = match (each, literal) {
        (Datum::Integer { width, .. }, Val::Bool(_)) => *width == 1,
        (Datum::Integer { .. }, Val::Int(number)) => {
            [each.signed(), each.unsigned()].contains(&Some(number.clone()))
        }
        (Datum::Float(number), _) => is_near(ir, *number, literal),
        _ => true,
    };
    fits.then_some(datum)
}

/// Whether `number` is `literal` but for rounding. A small format may have nothing near it, as
/// `f8E8M0FNU` has no zero.
fn is_near(ir: &Ir, number: Float, literal: &Val) -> bool {
    let Some(Datum::Float(exact)) = literal.to_datum(ir, Type::F64, IndexWidth::Wide) else {
        return false;
    };
    let found = number.to_f64();
    let exact = exact.to_f64();
    match exact.fract() == 0.0 {
        true => found == exact,
        false => (found - exact).abs() <= exact.abs() / 128.0,
    }
}
