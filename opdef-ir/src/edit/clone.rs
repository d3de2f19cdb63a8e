//! Copying ops.

use rustc_hash::FxHashMap;

use super::Edit;
use crate::ir::{Block, Ir, List, Op, Value};
use crate::values::Location;

/// Maps the values and blocks of an original to those of its copy. What is not in it maps to itself.
#[derive(Clone, Debug, Default)]
pub struct Mapping {
    values: FxHashMap<Value, Value>,
    blocks: FxHashMap<Block, Block>,
}

impl Mapping {
    /// An empty mapping.
    pub fn new() -> Self {
        Self::default()
    }

    /// Maps `old` to `new`.
    pub fn map_value(&mut self, old: Value, new: Value) {
        self.values.insert(old, new);
    }

    /// Maps `old` to `new`.
    pub fn map_block(&mut self, old: Block, new: Block) {
        self.blocks.insert(old, new);
    }

    /// What `value` maps to.
    pub fn value(&self, value: Value) -> Value {
        self.values.get(&value).copied().unwrap_or(value)
    }

    /// What `block` maps to.
    pub fn block(&self, block: Block) -> Block {
        self.blocks.get(&block).copied().unwrap_or(block)
    }
}

impl Ir {
    /// Copies `op` and all that it holds. The copy is in no block.
    #[track_caller]
    pub fn clone_op(&mut self, op: impl Into<Op>) -> Op {
        self.clone_op_with(op, &mut Mapping::new())
    }

    /// Copies `op` with operands and successors replaced as `mapping` says, and adds to it all that was copied.
    #[track_caller]
    pub fn clone_op_with(&mut self, op: impl Into<Op>, mapping: &mut Mapping) -> Op {
        let originals: Vec<Op> = self.walk(op).collect();
        let mut copies = Vec::with_capacity(originals.len());
        for &original in &originals {
            let copy = self.copy_without_children(original, mapping);
            if let Some(block) = self.parent_block(original).filter(|_| !copies.is_empty()) {
                self.append_new(mapping.block(block), copy);
            }
            copies.push(copy);
        }
        // A use may come before its definition, so uses are redirected once all is copied.
        for &copy in &copies {
            for (index, value) in self.operands(copy).into_iter().enumerate() {
                self.set_operand(copy, index, mapping.value(value));
            }
            for (index, block) in self.successors(copy).into_iter().enumerate() {
                self.set_successor(copy, index, mapping.block(block));
            }
        }
        copies[0]
    }

    /// Copies an op with its operands as they are, and with blocks that hold no ops.
    fn copy_without_children(&mut self, op: Op, mapping: &mut Mapping) -> Op {
        let copy = self.copy_with(
            op,
            &self.operands(op),
            &self.successors(op),
            self.location(op),
        );
        mapping
            .values
            .extend(self.results(op).into_iter().zip(self.results(copy)));
        for (from, to) in self.regions(op).into_iter().zip(self.regions(copy)) {
            for block in self.blocks(from).collect::<List<_>>() {
                let new = self.add_block(to, &[]);
                mapping.map_block(block, new);
                for argument in self.arguments(block) {
                    mapping.map_value(
                        argument,
                        self.add_argument(
                            new,
                            self.type_of(argument),
                            self.value_location(argument),
                        ),
                    );
                }
            }
        }
        copy
    }

    /// Makes an op like `model`, but with empty regions and with these operands and successors, of which it must have as many.
    #[inline]
    pub(crate) fn copy_with(
        &mut self,
        model: Op,
        operands: &[Value],
        successors: &[Block],
        location: Location,
    ) -> Op {
        let data = self.store.op(model);
        let info = self.context.op_info_at(data.kind);
        let has_discardable = data.discardable_count > 0;
        let copy = self
            .store
            .duplicate(model.index, info, operands, successors, location);
        self.report(move |_| Edit::OpCreated { op: copy });
        if has_discardable {
            for attr in self.discardable_attrs(model) {
                self.set_attr(copy, attr.name, attr.value)
                    .expect("the model holds the same");
            }
        }
        copy
    }
}
