//! What generated accessors call. Fields are given by index, and the op is known to be of the right
//! kind.

use std::fmt;
use std::hash::{Hash, Hasher};

pub use super::kept;

use super::TypedOp;
use crate::context::{Context, Definition, InterfaceId, Item, OpKind};
use crate::edit::At;
use crate::error::{Error, Result};
use crate::eval::{Env, Scratch, This, Val};
use crate::ir::{Block, Ir, List, Op, Region, Side, Value};
use crate::values::{Attr, AttrDef, AttrKind, Name, Type, TypeDef, TypeKind};

#[inline]
#[track_caller]
pub fn is_op(ir: &Ir, op: Op, definition: Definition) -> bool {
    u32::from(ir.store.op(op).kind.0) == ir.context.registry().number(Item::Op, definition)
}

#[inline]
pub fn is_same_op(left: Op, right: Op) -> bool {
    left == right
}

#[inline]
pub fn hash_op(op: Op, state: &mut impl Hasher) {
    op.hash(state);
}

/// What `Debug` does for the handle called `name`.
pub fn show_op(name: &str, op: Op, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.debug_tuple(name).field(&op).finish()
}

#[inline]
pub fn is_type(ir: &Ir, ty: Type, definition: Definition) -> bool {
    let registry = ir.context.registry();
    matches!(ir.context.type_kind(ty), TypeKind::Dialect { def, .. } if registry.is_definition(def.0, Item::Type, definition))
}

#[inline]
pub fn is_attr(ir: &Ir, attr: Attr, definition: Definition) -> bool {
    let registry = ir.context.registry();
    matches!(ir.context.attr_kind(attr), AttrKind::Dialect { def, .. } | AttrKind::Enum { def, .. } if registry.is_definition(def.0, Item::Attribute, definition))
}

#[inline]
pub fn op_kind(context: &Context, definition: Definition) -> Result<OpKind> {
    context
        .registry()
        .registered(Item::Op, definition)
        .map(|number| context.registry().op_kind(number))
}

#[inline]
pub fn type_def(context: &Context, definition: Definition) -> Result<TypeDef> {
    context
        .registry()
        .registered(Item::Type, definition)
        .map(|number| context.registry().type_def(number))
}

#[inline]
pub fn attr_def(context: &Context, definition: Definition) -> Result<AttrDef> {
    context
        .registry()
        .registered(Item::Attribute, definition)
        .map(|number| context.registry().attr_def(number))
}

#[inline]
pub fn annotation_name(context: &Context, definition: Definition) -> Result<Name> {
    let def = crate::context::AnnotationDef(
        context
            .registry()
            .registered(Item::Annotation, definition)?,
    );
    Ok(context.annotation_info(def).name)
}

#[inline]
#[track_caller]
pub fn attr_names(context: &Context, definition: Definition) -> &[Name] {
    context.attr_names(crate::support::fields::expect_registered(op_kind(
        context, definition,
    )))
}

#[inline]
#[track_caller]
pub fn attr_name(ir: &Ir, op: Op, slot: usize) -> Name {
    ir.context
        .registry()
        .names
        .name(ir.store.op(op).first_name, slot)
}

#[inline]
#[track_caller]
pub fn slot(ir: &Ir, op: Op, slot: usize) -> Option<Attr> {
    ir.slot(op, slot)
}

/// The slot, or else the attribute's default.
#[inline]
#[track_caller]
pub fn slot_or_default(ir: &Ir, op: Op, slot: usize) -> Option<Attr> {
    ir.slot(op, slot)
        .or_else(|| ir.info(op).linked(ir).attrs[slot].default)
}

/// Stores a value whose Rust type shows that it is of the slot's sort.
#[inline]
#[track_caller]
pub fn set_slot(ir: &mut Ir, op: Op, slot: usize, value: Option<Attr>) {
    ir.set_plain_slot(op, slot, value);
}

/// [`set_slot`] for `sym_name`.
#[track_caller]
pub fn set_name_slot(ir: &mut Ir, op: Op, slot: usize, value: Option<Attr>) {
    ir.set_slot(op, slot, value);
}

#[inline(always)]
#[track_caller]
pub fn set_checked_slot<S: crate::sort::Sort>(
    ir: &mut Ir,
    op: Op,
    slot: usize,
    value: Option<Attr>,
) -> Result<()> {
    match value {
        Some(value) => ir.set_checked_slot(op, slot, S::TAG, value),
        None => ir.remove_attr(op, attr_name(ir, op, slot)).map(drop),
    }
}

#[track_caller]
pub fn derived(ir: &Ir, op: Op, index: usize) -> Option<Attr> {
    ir.derived(op, index)
}

/// The parameter of a type, or else its default.
#[inline]
pub fn type_param(ir: &Ir, ty: Type, index: usize) -> Option<Attr> {
    This::Type(ty).attr(ir, index)
}

/// The parameter of an attribute, or else its default.
#[inline]
pub fn attr_param(ir: &Ir, attr: Attr, index: usize) -> Option<Attr> {
    This::Attr(attr).attr(ir, index)
}

/// The first value of an operand or result group.
#[inline]
#[track_caller]
pub fn optional_value(ir: &Ir, op: Op, side: Side, group: usize) -> Option<Value> {
    ir.group(op, side, group).next()
}

#[track_caller]
pub fn values(ir: &Ir, op: Op, side: Side, group: usize) -> List<Value> {
    ir.group(op, side, group).collect()
}

#[track_caller]
pub fn nested_values(ir: &Ir, op: Op, group: usize) -> Vec<List<Value>> {
    ir.nested_ranges(op, group)
        .map(|range| ir.values_in(op, Side::Operands, range).collect())
        .collect()
}

/// Fails only for a change in the length of lists that are declared equally long.
#[track_caller]
pub fn set_values(ir: &mut Ir, op: Op, group: usize, values: &[Value]) -> Result<()> {
    ir.set_group(op, group, values)
}

#[track_caller]
pub fn push_value(ir: &mut Ir, op: Op, group: usize, value: Value) -> Result<()> {
    ir.extend_group(op, group, &[value])
}

/// The regions of the last field, which starts at `first`.
#[track_caller]
pub fn regions_from(ir: &Ir, op: Op, first: usize) -> List<Region> {
    ir.regions(op).into_iter().skip(first).collect()
}

/// The successors of the last field, which starts at `first`.
#[track_caller]
pub fn successors_from(ir: &Ir, op: Op, first: usize) -> List<Block> {
    ir.successors(op).into_iter().skip(first).collect()
}

#[track_caller]
pub fn set_successors_from(ir: &mut Ir, op: Op, first: usize, blocks: List<Block>) -> Result<()> {
    ir.set_successors(
        op,
        &ir.successors(op)
            .into_iter()
            .take(first)
            .chain(blocks)
            .collect::<List<_>>(),
    )
}

/// The values of an `argument` field, as far as the entry block has them.
#[track_caller]
pub fn arguments(ir: &Ir, op: Op, field: usize) -> List<Value> {
    Env::new(ir, This::Op(op), &mut Scratch::default()).argument_group(op, field)
}

#[inline]
#[track_caller]
pub fn build(
    ir: &mut Ir,
    definition: Definition,
    parts: &crate::edit::BuilderFields<'_>,
    at: Option<At>,
) -> Result<Op> {
    ir.build(definition, parts, at)
}

/// [`build`] for a generated builder.
#[inline]
#[track_caller]
pub fn build_op<T: TypedOp>(
    ir: &mut Ir,
    parts: &crate::edit::BuilderFields<'_>,
    at: Option<At>,
) -> Result<T> {
    ir.build(T::DEFINITION, parts, at).map(T::__wrap)
}

/// The error of building an op that has attributes, if its dialect is not registered. That must be
/// known first, since a wrapped enum cannot be made then, even to refuse the op.
#[inline]
pub fn missing_dialect<T: TypedOp>(ir: &Ir, attr_names: &[&str]) -> Option<Error> {
    if attr_names.is_empty() {
        return None;
    }
    op_kind(ir.context(), T::DEFINITION).err()
}

/// An op, a type or an attribute.
pub struct Implementer(Val);

impl From<Op> for Implementer {
    #[inline]
    fn from(op: Op) -> Self {
        Self(Val::Op(op))
    }
}

impl From<Type> for Implementer {
    fn from(ty: Type) -> Self {
        Self(Val::Type(ty))
    }
}

impl From<Attr> for Implementer {
    fn from(attr: Attr) -> Self {
        Self(Val::from(attr))
    }
}

#[inline(always)]
#[track_caller]
pub fn implements(ir: &Ir, thing: Implementer, interface: Definition) -> bool {
    interface_id(ir, interface).is_some_and(|id| match thing.0 {
        // Passes ask this of every op.
        Val::Op(op) if ir.info(op).interface_bits & id.bit() == 0 => false,
        _ => crate::eval::implementation(ir, &thing.0, id).is_some(),
    })
}

/// The value of an interface's member, to be read in the way that its declaration says.
#[track_caller]
pub fn member<'a>(
    ir: &'a Ir,
    thing: Implementer,
    interface: Definition,
    index: usize,
) -> Member<'a> {
    let found =
        interface_id(ir, interface).and_then(|id| crate::eval::implementation(ir, &thing.0, id));
    let run = |found: &crate::context::ImplementationInfo| {
        found.members(&ir.context)[index].1.run(&mut Env::new(
            ir,
            This::from(&thing.0),
            &mut Scratch::default(),
        ))
    };
    Member(ir, found.map_or(Val::Absent, run))
}

pub struct Member<'a>(&'a Ir, Val);

impl Member<'_> {
    pub(crate) fn val(&self) -> &Val {
        &self.1
    }

    pub fn attr(&self, sort: opdef_tables::Sort) -> Option<Attr> {
        self.1.to_attr(
            self.0,
            &crate::context::LinkedSort::new(&self.0.context, sort),
        )
    }

    pub fn attrs<S: crate::sort::Sort>(&self, sort: opdef_tables::Sort) -> List<S::Value> {
        let ir = self.0;
        let sort = crate::context::LinkedSort::new(&self.0.context, sort);
        self.1
            .items(ir)
            .iter()
            .filter_map(|item| Some(S::read(&ir.context, item.to_attr(ir, &sort)?)))
            .collect()
    }

    pub fn values(&self) -> List<Value> {
        self.collect(|item| {
            if let Val::Value(value) = item {
                Some(*value)
            } else {
                None
            }
        })
    }

    pub fn ops(&self) -> List<Op> {
        self.collect(|item| {
            if let Val::Op(op) = item {
                Some(*op)
            } else {
                None
            }
        })
    }

    pub fn blocks(&self) -> List<Block> {
        self.collect(|item| {
            if let Val::Block(block) = item {
                Some(*block)
            } else {
                None
            }
        })
    }

    pub fn regions(&self) -> List<Region> {
        self.collect(|item| {
            if let Val::Region(region) = item {
                Some(*region)
            } else {
                None
            }
        })
    }

    fn collect<T>(&self, pick: fn(&Val) -> Option<T>) -> List<T> {
        match pick(&self.1) {
            // Most members are one thing, for which no list of `Val`s need be made.
            Some(only) => List::from([only]),
            None => self.1.items(self.0).iter().filter_map(pick).collect(),
        }
    }
}

#[inline]
fn interface_id(ir: &Ir, interface: Definition) -> Option<InterfaceId> {
    u16::try_from(ir.context.registry().number(Item::Interface, interface))
        .ok()
        .map(InterfaceId)
}
