//! Reading the fields of the op, type or attribute at hand.

use std::ops::Range;

use opdef_tables::{Arity, Field};

use super::{Env, Scratch, This, Val};
use crate::context::OpInfo;
use crate::ir::Side;
use crate::{Attr, AttrKind, Ir, List, Op, TypeKind, Value};

impl Env<'_> {
    /// An attribute or a parameter, or else its default.
    pub(super) fn attr(&self, slot: u16) -> Option<Attr> {
        self.this.attr(self.ir, slot.into())
    }

    #[inline]
    pub(crate) fn field(&mut self, field: Field) -> Val {
        match (self.this, field) {
            (_, Field::Attr(slot)) => self.attr(slot).into(),
            (This::Op(op), _) => self.op_field(op, field, Val::Value),
            // The values do not exist yet, but their number is known.
            (This::Draft(info, draft), _) => shaped(
                arity(info, field),
                (0..draft.count(field)).map(|_| Val::Bool(true)),
            ),
            _ => Val::Absent,
        }
    }

    #[inline]
    pub(super) fn field_types(&mut self, field: Field) -> Val {
        let ir = self.ir;
        match self.this {
            This::Op(op) => self.op_field(op, field, |value| Val::Type(ir.type_of(value))),
            This::Draft(info, draft) => draft
                .types(field)
                .map(|types| shaped(arity(info, field), types.into_iter().map(Val::Type)))
                .into(),
            _ => Val::Absent,
        }
    }

    /// The values of an `argument` field, as far as the entry block has them.
    pub(crate) fn argument_group(&mut self, op: Op, field: usize) -> List<Value> {
        let ir = self.ir;
        let region = usize::from(ir.info(op).tables.arguments[field].region);
        let entry = ir
            .regions(op)
            .get(region)
            .and_then(|&region| ir.entry_block(region));
        let arguments = entry.map(|block| ir.arguments(block)).unwrap_or_default();
        let ranges = self.argument_ranges(op, region, arguments.len());
        let range = ranges
            .into_iter()
            .find(|(index, _)| *index == field)
            .map(|(_, range)| range)
            .unwrap_or_default();
        arguments
            .into_iter()
            .take(range.end)
            .skip(range.start)
            .collect()
    }

    /// Where each `argument` field of a region should lie, if its entry block has `total`
    /// arguments.
    pub(crate) fn argument_ranges(
        &mut self,
        op: Op,
        region: usize,
        total: usize,
    ) -> List<(usize, Range<usize>)> {
        let ir = self.ir;
        let info = ir.info(op);
        let mut env = self.enter(This::Op(op));
        let linked = info.linked(ir);
        let fields = info
            .tables
            .arguments
            .iter()
            .enumerate()
            .filter(|(_, argument)| usize::from(argument.region) == region);
        let count = |(index, argument): (usize, &opdef_tables::Argument)| {
            let count = match (&linked.argument_counts[index], argument.group.arity) {
                (_, Arity::One) => Some(1),
                (Some(count), _) => Some(count.run(&mut env).count(ir)),
                (None, _) => linked.arguments[index]
                    .equals
                    .iter()
                    .find_map(|types| types.run(&mut env).list_len(ir)),
            };
            (index, count)
        };
        let counts: List<_> = fields.map(count).collect();
        let mut rest = total.saturating_sub(counts.iter().filter_map(|(_, count)| *count).sum());
        let mut start = 0;
        let range = |(index, count): (usize, Option<usize>)| {
            let range = start..start + count.unwrap_or_else(|| std::mem::take(&mut rest));
            start = range.end;
            (index, range)
        };
        counts.into_iter().map(range).collect()
    }

    #[inline]
    fn op_field(&mut self, op: Op, field: Field, show: impl Fn(Value) -> Val + Copy) -> Val {
        let ir = self.ir;
        let info = ir.info(op);
        let arity = arity(info, field);
        match field {
            Field::Operand(index) if matches!(arity, Arity::Nested(_)) => {
                let list = |range| Val::list(ir.values_in(op, Side::Operands, range).map(show));
                Val::list(ir.nested_ranges(op, index.into()).map(list))
            }
            Field::Operand(index) => {
                shaped(arity, ir.group(op, Side::Operands, index.into()).map(show))
            }
            Field::Result(index) => {
                shaped(arity, ir.group(op, Side::Results, index.into()).map(show))
            }
            Field::Argument(index) => shaped(
                arity,
                self.argument_group(op, index.into()).into_iter().map(show),
            ),
            Field::Region(index) => shaped(
                arity,
                ir.regions(op)
                    .into_iter()
                    .skip(index.into())
                    .map(Val::Region),
            ),
            Field::Successor(index) => shaped(
                arity,
                ir.successors(op)
                    .into_iter()
                    .skip(index.into())
                    .map(Val::Block),
            ),
            Field::Derived(index) => info.linked(ir).derived[usize::from(index)]
                .1
                .run(&mut self.enter(This::Op(op))),
            Field::Attr(slot) => This::Op(op).attr(ir, slot.into()).into(),
        }
    }
}

impl This<'_> {
    /// An attribute or a parameter, or else its default.
    #[inline]
    pub(crate) fn attr(self, ir: &Ir, index: usize) -> Option<Attr> {
        let context = ir.context();
        match self {
            This::Op(op) => ir
                .slot(op, index)
                .or_else(|| ir.info(op).linked(ir).attrs[index].default),
            This::Draft(info, draft) => draft
                .attr(index)
                .or_else(|| info.linked(ir).attrs[index].default),
            This::Type(ty) => ir
                .type_param(ty, index)
                .or_else(|| match context.type_kind(ty) {
                    TypeKind::Dialect { def, .. } => {
                        context.type_info(def).linked(ir).params[index].default
                    }
                    _ => None,
                }),
            This::Attr(attr) => {
                ir.attr_param(attr, index)
                    .or_else(|| match context.attr_kind(attr) {
                        AttrKind::Dialect { def, .. } => {
                            context.attr_info(def).linked(ir).params[index].default
                        }
                        _ => None,
                    })
            }
            This::Params(params) => params.get(index).copied().flatten(),
            This::Nothing => None,
        }
    }
}

impl Ir {
    /// The name that the definition of its op gives the entry block of `region`.
    pub(crate) fn entry_block_name(
        &self,
        region: crate::Region,
        scratch: &mut Scratch,
    ) -> Option<String> {
        let (op, position) = self.region_position(region);
        let info = self.info(op);
        let field = Field::Region(position.min(info.tables.regions.len().checked_sub(1)?) as u16);
        let (_, code) = info
            .linked(self)
            .names
            .iter()
            .find(|named| named.0 == field)?;
        Some(
            code.run(&mut Env::new(self, This::Op(op), scratch))
                .to_text(self)?
                .to_string(),
        )
    }

    /// Calls `name` with the first value of each result or argument field that the definition
    /// names, and its name.
    pub(crate) fn value_names(
        &self,
        op: Op,
        scratch: &mut Scratch,
        mut name: impl FnMut(Value, &str),
    ) {
        let info = self.info(op);
        if info.tables.names.is_empty() {
            return;
        }
        let env = &mut Env::new(self, This::Op(op), scratch);
        for (field, code) in &info.linked(self).names {
            let values = env.field(*field).items(self);
            let text = code.run(env);
            // A list of results is printed under one name, and each argument under its own.
            let named = if matches!(field, Field::Result(_)) {
                1
            } else {
                values.len()
            };
            for (index, value) in values.iter().enumerate().take(named) {
                let text = match &text {
                    Val::List(texts) => texts.get(index).and_then(|text| text.to_text(self)),
                    text => text.to_text(self),
                };
                if let (&Val::Value(value), Some(text)) = (value, text) {
                    name(value, &text);
                }
            }
        }
    }
}

#[inline]
fn arity(info: &OpInfo, field: Field) -> Arity {
    let op = info.tables;
    let listed = |list| if list { Arity::List } else { Arity::One };
    match field {
        Field::Operand(index) => op.operands[usize::from(index)].arity,
        Field::Result(index) => op.results[usize::from(index)].arity,
        Field::Argument(index) => op.arguments[usize::from(index)].group.arity,
        Field::Region(index) => listed(op.regions[usize::from(index)].list),
        Field::Successor(index) => listed(op.successors[usize::from(index)].list),
        Field::Attr(_) | Field::Derived(_) => Arity::One,
    }
}

#[inline]
fn shaped(arity: Arity, mut items: impl ExactSizeIterator<Item = Val>) -> Val {
    match arity {
        Arity::One | Arity::Optional => items.next().into(),
        _ if items.len() == 0 => Val::List(Default::default()),
        _ => Val::List(items.collect()),
    }
}
