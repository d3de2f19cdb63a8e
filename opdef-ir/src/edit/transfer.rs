//! Copying and moving an op from one `Ir` to another of the same context.
//!
//! Types and attributes are shared through the context. The bodies of identified types and the data
//! of resources are not, so those that the op needs go with it.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Edit, Mapping};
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
    /// `mapping` must map each value and block that is used but not defined inside `op` to one of
    /// this `Ir`, and all that is copied is added to it. The bodies of identified types and the
    /// resources that the op names are copied too. The symbols that it refers to are not.
    ///
    /// # Errors
    ///
    /// If the contexts differ, if something is not mapped, or if this `Ir` has another body for one
    /// of those types or other data for one of those resources. Then nothing changes.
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
        Ok(transfer.copy_all(self, &ops))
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

    /// Copies `op` of `source` with empty regions and with these successors. Its operands are yet
    /// to be linked.
    pub(super) fn import_op(&mut self, source: &Ir, op: Op, successors: &[Block]) -> Op {
        let copy = self
            .store
            .import(&source.store, op, source.info(op), successors);
        self.report(|_| Edit::OpCreated { op: copy });
        for attr in source.discardable_attrs(op) {
            self.set_attr(copy, attr.name, attr.value)
                .expect("the original holds the same");
        }
        copy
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
                needed.resources.extend(ir.context.resources_in_text(attr));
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
}

impl<'a> Transfer<'a> {
    fn new(source: &'a Ir, ops: &[Op], mapping: &'a mut Mapping) -> Self {
        let owners = ops.iter().filter(|&&op| source.region_count(op) > 0);
        let regions = owners.flat_map(|&op| source.regions(op));
        Self {
            source,
            mapping,
            blocks: regions.flat_map(|region| source.blocks(region)).collect(),
        }
    }

    fn check_mapping(&self, target: &Ir, ops: &[Op]) -> Result<()> {
        let blocks = FxHashSet::from_iter(&self.blocks);
        let has_value = |value: &Value| {
            let block = self.source.defining_block(*value);
            block.is_some_and(|block| blocks.contains(&block))
                || self.source.defining_op(*value) == Some(ops[0])
                || target.contains_value(self.mapping.value(*value))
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
                .values(op, Side::Operands)
                .position(|it| !has_value(&it))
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
    fn copy_all(&mut self, target: &mut Ir, ops: &[Op]) -> Op {
        self.mapping.values.reserve(ops.len());
        for &block in &self.blocks {
            self.mapping.map_block(block, target.detached_block());
        }
        let mut copies = Vec::with_capacity(ops.len());
        copies.push(self.copy_one(target, ops[0]));
        for &op in &ops[1..] {
            let copy = self.copy_one(target, op);
            let block = self.source.parent_block(op).expect("it is inside an op");
            target.append_new(self.mapping.block(block), copy);
            copies.push(copy);
        }
        // A use may come before its definition, so operands are linked once all is copied.
        for (&op, copy) in ops.iter().zip(&copies) {
            let first_use = target.store.op(*copy).operands;
            for (at, old) in (first_use..).zip(self.source.values(op, Side::Operands)) {
                let new = self.mapping.value(old);
                target.store.link_use(at, copy.index, new.index);
            }
        }
        copies[0]
    }

    /// Copies an op with blocks that hold no ops.
    fn copy_one(&mut self, target: &mut Ir, op: Op) -> Op {
        let source = self.source;
        let successors = source.successors(op).into_iter();
        let successors = List::from_iter(successors.map(|it| self.mapping.block(it)));
        let copy = target.import_op(source, op, &successors);

        let results = source.values(op, Side::Results);
        for (old, new) in results.zip(target.values(copy, Side::Results)) {
            self.mapping.map_value(old, new);
        }
        for index in 0..source.region_count(op) {
            for block in source.blocks(source.region(op, index)) {
                let new_block = self.mapping.block(block);
                target.attach_block(target.region(copy, index), new_block);
                for old in source.arguments(block) {
                    let location = source.value_location(old);
                    let new = target.add_argument(new_block, source.type_of(old), location);
                    self.mapping.map_value(old, new);
                }
            }
        }
        copy
    }
}

/// The results of `op`, and the arguments of its blocks.
fn values_defined_by(ir: &Ir, op: Op) -> List<Value> {
    let blocks = ir.regions(op).into_iter().flat_map(|it| ir.blocks(it));
    let mut values = ir.results(op);
    values.extend(blocks.flat_map(|block| ir.arguments(block)));
    values
}
