//! Makes the constant op that holds a datum.

use opdef_ir::__private::{BuilderFields, Val, build_kind, verify_definition};
use opdef_ir::{At, Context, Datum, IndexWidth, Ir, Location, OpKind, Type, Value};
use opdef_tables::Traits;

use crate::meaning::{Meanings, value_slot};

/// The constant ops that a dialect may use, in order of preference.
#[derive(Clone, Debug, Default)]
pub(crate) struct ConstantOps(Vec<ConstantOp>);

#[derive(Clone, Copy, Debug)]
struct ConstantOp {
    kind: OpKind,
    /// Where it stores its value. One without, such as `ub.poison`, stands for a fixed datum.
    slot: Option<u16>,
}

/// Where a new constant goes.
#[derive(Clone, Copy)]
pub(crate) struct Site {
    pub(crate) at: At,
    pub(crate) location: Location,
}

impl ConstantOps {
    /// Those of the named dialects, and then those of the dialects that they use, nearest first.
    pub(crate) fn new(context: &Context, names: &[&'static str]) -> Self {
        let mut names = names.to_vec();
        names.dedup();
        let mut ops = Vec::new();
        let mut next = 0;
        while let Some(&name) = names.get(next) {
            next += 1;
            let Some(dialect) = context.dialects().find(|dialect| dialect.name() == name) else {
                continue;
            };
            for used in dialect.tables().uses {
                if !names.contains(used) {
                    names.push(used);
                }
            }
            ops.extend(
                dialect
                    .tables()
                    .ops
                    .iter()
                    .filter_map(|op| ConstantOp::new(context, op)),
            );
        }
        // `llvm.mlir.zero` can hold 0 too, but a reader expects to see the number.
        ops.sort_by_key(|op| op.slot.is_none());
        Self(ops)
    }

    /// Inserts the first op that is valid with this type, and that gives `datum` back.
    pub(crate) fn materialize(
        &self,
        ir: &mut Ir,
        meanings: &mut Meanings,
        datum: &Datum,
        ty: Type,
        site: Site,
    ) -> Option<Value> {
        let attr = datum.to_attr(ir.context(), ty);
        self.0.iter().find_map(|op| {
            let mut attrs = Vec::new();
            if let Some(slot) = op.slot.map(usize::from) {
                attrs.resize(slot, None);
                attrs.push(Some(Val::from(attr?).to_slot(ir, op.kind, slot)?));
            }
            let fields = BuilderFields {
                operands: &[],
                results: &[Some(&[ty])],
                attrs: &attrs,
                successors: &[],
                regions: 0,
                location: Some(site.location),
            };
            let made = build_kind(ir, op.kind, &fields, site.at).ok()?;
            let value = ir.result(made, 0);
            let is_right = verify_definition(ir, made).is_ok()
                && meanings
                    .constant(ir, value, IndexWidth::Wide)
                    .is_some_and(|held| is_same(ir, &held, datum, ty));
            if !is_right {
                ir.erase(made).expect("nothing uses the new op");
            }
            is_right.then_some(value)
        })
    }
}

impl ConstantOp {
    fn new(context: &Context, op: &opdef_tables::Op) -> Option<Self> {
        let has_only_a_result =
            op.operands.is_empty() && op.regions.is_empty() && op.results.len() == 1;
        let slot = value_slot(op);
        let needs_no_attr = op
            .attrs
            .iter()
            .all(|attr| attr.optional || attr.default.is_some());
        let is_understood = slot.is_some() || needs_no_attr && op.meaning.is_some();
        (op.traits.has(Traits::CONSTANT) && has_only_a_result && is_understood).then_some(Self {
            kind: context.op_kind(op.name)?,
            slot,
        })
    }
}

/// A list of equal elements is the same as a splat. For a dialect's type, a number is the same as
/// any attribute that holds it.
fn is_same(ir: &Ir, first: &Datum, second: &Datum, ty: Type) -> bool {
    match (first, second) {
        (Datum::Attr(first), Datum::Attr(second)) => {
            Val::from(*first).equals(ir, &Val::from(*second))
        }
        _ if first == second => true,
        _ => first
            .to_attr(ir.context(), ty)
            .is_some_and(|attr| Some(attr) == second.to_attr(ir.context(), ty)),
    }
}
