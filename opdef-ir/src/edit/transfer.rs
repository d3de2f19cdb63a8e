//! Copying and moving an op from one `Ir` to another of the same context.
//!
//! Types and attributes are shared through the context. The bodies of identified types and the data of resources are
//! not, so those that the op needs go with it.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Edit, Mapping, OpState};
use crate::context::OpKind;
use crate::error::{Error, Result};
use crate::ir::{Block, Ir, List, Op, Side, Value, brief};
use crate::values::{Attr, AttrKind, Name, Type};

/// What some ops need of their `Ir`, apart from values and blocks.
#[derive(Default)]
struct Dependencies {
    defined_types: Vec<Type>,
    resources: Vec<Name>,
}

impl Ir {
    /// Copies `op` of `source`, and all that it holds, into this `Ir`. The copy is in no block.
    ///
    /// `mapping` must map each value and block that is used but not defined inside `op` to one of this `Ir`, and all
    /// that is copied is added to it. The bodies of identified types and the resources that the op names are copied
    /// too. The symbols that it refers to are not.
    ///
    /// # Errors
    ///
    /// If the contexts differ, if something is not mapped, or if this `Ir` has another body for one of those types or
    /// other data for one of those resources. Then nothing changes.
    #[track_caller]
    pub fn copy_op_from(
        &mut self,
        source: &Ir,
        op: impl Into<Op>,
        mapping: &mut Mapping,
    ) -> Result<Op> {
        if self.context != source.context {
            return Err(Error::new("an op can go only to an `Ir` of its context"));
        }
        let ops = Vec::from_iter(source.walk(op));
        let mut transfer = Transfer::new(source, &ops, mapping);
        transfer.check_mapping(self, &ops)?;
        let has_all = Arc::ptr_eq(&self.bodies, &source.bodies)
            && self.resources.shares_blobs_with(&source.resources);
        if !has_all {
            self.adopt(source, &Dependencies::of(source, &ops))?;
        }
        transfer.copy_all(self, &ops)
    }

    /// The same as [`Ir::copy_op_from`], and erases `op` from `source`.
    ///
    /// # Errors
    ///
    /// As for that and for [`Ir::erase`]. Then neither `Ir` changes.
    #[track_caller]
    pub fn move_op_from(
        &mut self,
        source: &mut Ir,
        op: impl Into<Op>,
        mapping: &mut Mapping,
    ) -> Result<Op> {
        let op = op.into();
        source.plan_erasure(&[op], &[])?;
        let copy = self.copy_op_from(source, op, mapping)?;
        source.erase(op)?;
        Ok(copy)
    }

    fn adopt(&mut self, source: &Ir, needed: &Dependencies) -> Result<()> {
        for ty in &needed.defined_types {
            if self
                .bodies
                .get(ty)
                .is_some_and(|own| *own != source.bodies[ty])
            {
                return Err(Error::new(format_args!(
                    "`{}` has another body in the `Ir` that the op goes to",
                    brief(source, *ty)
                )));
            }
        }
        if let Err(key) = self.resources.share(&source.resources, &needed.resources) {
            return Err(Error::new(format_args!(
                "the resource `{}` has other data in the `Ir` that the op goes to",
                self.context.text(key)
            )));
        }
        for &ty in &needed.defined_types {
            if !self.bodies.contains_key(&ty) {
                Arc::make_mut(&mut self.bodies).insert(ty, source.bodies[&ty].clone());
                self.report(|_| Edit::TypeDefined { ty });
            }
        }
        Ok(())
    }
}

impl Dependencies {
    fn of(ir: &Ir, ops: &[Op]) -> Self {
        let mut needed = Self::default();
        let mut seen = FxHashSet::default();
        let mut pending = Vec::new();
        for &op in ops {
            pending.push(Attr::from(ir.location(op)));
            pending.extend(ir.store.stored_slots(op).flatten());
            pending.extend(ir.discardable_attrs(op).iter().map(|attr| attr.value));
            for value in values_defined_by(ir, op) {
                pending.push(ir.type_of(value).into());
                pending.push(ir.value_location(value).into());
            }
            while let Some(attr) = pending.pop() {
                if !seen.insert(attr) {
                    continue;
                }
                pending.extend(ir.context.parts(attr).into_iter().flatten());
                pending.extend(ir.context.attr_type(attr).map(Attr::from));
                match ir.context.attr_kind(attr) {
                    AttrKind::DenseResource { key, .. } => needed.resources.push(key),
                    AttrKind::Type(ty) if ir.bodies.contains_key(&ty) => {
                        needed.defined_types.push(ty);
                        pending.extend(ir.bodies[&ty].iter().flatten());
                    }
                    _ => {}
                }
            }
        }
        needed
    }
}

/// The state of one copy.
struct Transfer<'a> {
    source: &'a Ir,
    mapping: &'a mut Mapping,
    /// The blocks inside the op.
    blocks: Vec<Block>,
    /// The values that the op defines and that have no copy yet, each with a placeholder if it has been used.
    undefined: FxHashMap<Value, Option<Value>>,
}

impl<'a> Transfer<'a> {
    fn new(source: &'a Ir, ops: &[Op], mapping: &'a mut Mapping) -> Self {
        let regions = ops.iter().flat_map(|&op| source.regions(op));
        let values = ops.iter().flat_map(|&op| values_defined_by(source, op));
        Self {
            source,
            mapping,
            blocks: regions.flat_map(|region| source.blocks(region)).collect(),
            undefined: values.map(|value| (value, None)).collect(),
        }
    }

    fn check_mapping(&self, target: &Ir, ops: &[Op]) -> Result<()> {
        let blocks = FxHashSet::from_iter(&self.blocks);
        let has_value = |value: &Value| {
            self.undefined.contains_key(value) || target.contains_value(self.mapping.value(*value))
        };
        let has_block = |block: &Block| {
            blocks.contains(block) || target.contains_block(self.mapping.block(*block))
        };
        for &op in ops {
            let unmapped = |noun: &str, index: usize| {
                let message = format_args!("its {noun} {index} stays behind, and is not mapped");
                self.source.refuse(op, message)
            };
            if let Some(index) = self
                .source
                .operands(op)
                .iter()
                .position(|it| !has_value(it))
            {
                return unmapped("operand", index);
            }
            if let Some(index) = self
                .source
                .successors(op)
                .iter()
                .position(|it| !has_block(it))
            {
                return unmapped("successor", index);
            }
        }
        Ok(())
    }

    /// `ops` are in the order of a walk. This gives the copy of the first.
    fn copy_all(&mut self, target: &mut Ir, ops: &[Op]) -> Result<Op> {
        for &block in &self.blocks {
            self.mapping.map_block(block, target.detached_block());
        }
        let outermost = self.copy_one(target, ops[0])?;
        for &op in &ops[1..] {
            let copy = self.copy_one(target, op)?;
            let block = self.source.parent_block(op).expect("it is inside an op");
            target.append_new(self.mapping.block(block), copy);
        }
        debug_assert!(self.undefined.is_empty());
        Ok(outermost)
    }

    /// Copies an op with blocks that hold no ops.
    fn copy_one(&mut self, target: &mut Ir, op: Op) -> Result<Op> {
        let source = self.source;
        let mut state = state_without_edges(source, op);
        state
            .operands(
                source
                    .operands(op)
                    .iter()
                    .map(|&it| self.operand(target, it)),
            )
            .successors(
                source
                    .successors(op)
                    .iter()
                    .map(|&it| self.mapping.block(it)),
            );
        let copy = target.create(&state)?;

        for (old, new) in source.results(op).into_iter().zip(target.results(copy)) {
            self.define(target, old, new);
        }
        for (from, to) in source.regions(op).into_iter().zip(target.regions(copy)) {
            for block in source.blocks(from) {
                let new_block = self.mapping.block(block);
                target.attach_block(to, new_block);
                for old in source.arguments(block) {
                    let location = source.value_location(old);
                    let new = target.add_argument(new_block, source.type_of(old), location);
                    self.define(target, old, new);
                }
            }
        }
        Ok(copy)
    }

    fn operand(&mut self, target: &mut Ir, old: Value) -> Value {
        match self.undefined.get_mut(&old) {
            Some(placeholder) => {
                *placeholder.get_or_insert_with(|| target.placeholder(self.source.type_of(old)))
            }
            None => self.mapping.value(old),
        }
    }

    fn define(&mut self, target: &mut Ir, old: Value, new: Value) {
        self.mapping.map_value(old, new);
        if let Some(Some(placeholder)) = self.undefined.remove(&old) {
            target.resolve_placeholder(placeholder, new);
        }
    }
}

/// What makes an op like `op` with empty regions, once it has been given operands and successors.
pub(super) fn state_without_edges(ir: &Ir, op: Op) -> OpState {
    let mut state = OpState::new(ir.op_kind(op).unwrap_or(OpKind::UNREGISTERED));
    state.slots.extend(ir.store.stored_slots(op));
    for side in [Side::Operands, Side::Results] {
        let stored = 0..ir.info(op).segments[side as usize].into();
        let lengths = stored.map(|group| ir.group_range(op, side, group).len() as u32);
        state.segments[side as usize].extend(lengths);
    }
    state
        .location(ir.location(op))
        .result_types(ir.types_of(&ir.results(op)))
        .attrs(ir.discardable_attrs(op))
        .empty_regions(ir.region_count(op));
    state
}

/// The results of `op`, and the arguments of its blocks.
fn values_defined_by(ir: &Ir, op: Op) -> List<Value> {
    let blocks = ir.regions(op).into_iter().flat_map(|it| ir.blocks(it));
    let mut values = ir.results(op);
    values.extend(blocks.flat_map(|block| ir.arguments(block)));
    values
}
