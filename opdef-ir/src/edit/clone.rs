//! Copying ops and regions.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Edit;
use crate::ir::{Block, Ir, List, Op, Region, Value};
use crate::values::Location;

/// Maps the values and blocks of an original to those of its copy. What is not in it maps to
/// itself.
#[derive(Clone, Debug, Default)]
pub struct Mapping {
    pub(super) values: FxHashMap<Value, Value>,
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

    /// Copies `op` with operands and successors replaced as `mapping` says, and adds to it all that
    /// was copied.
    #[track_caller]
    pub fn clone_op_with(&mut self, op: impl Into<Op>, mapping: &mut Mapping) -> Op {
        let originals = Vec::from_iter(self.walk(op));
        let blocks = self.blocks_inside(&originals);
        self.copy_ops(&originals, &blocks, mapping)[0]
    }

    /// Appends copies of the blocks of `from` to `to`, and returns them. `mapping` is used and
    /// extended as in [`Ir::clone_op_with`]. `to` may be `from`, or inside it.
    #[track_caller]
    pub fn clone_region(&mut self, from: Region, to: Region, mapping: &mut Mapping) -> List<Block> {
        self.store.region(to);
        let originals = Vec::from_iter(self.walk_region(from));
        let outer_blocks = List::from_iter(self.blocks(from));
        let mut blocks = self.blocks_inside(&originals);
        blocks.extend(outer_blocks.iter().copied());
        let copies = List::from_iter(
            outer_blocks
                .into_iter()
                .map(|block| self.copy_block_header(block, to, mapping)),
        );
        self.copy_ops(&originals, &blocks, mapping);
        copies
    }

    fn blocks_inside(&self, ops: &[Op]) -> FxHashSet<Block> {
        let regions = ops.iter().flat_map(|&op| self.regions(op));
        regions.flat_map(|region| self.blocks(region)).collect()
    }

    /// Copies `originals`, which are in the order of a walk. `blocks` are those that are copied
    /// with them: a block that the copying itself adds to one of their regions is not among them.
    fn copy_ops(
        &mut self,
        originals: &[Op],
        blocks: &FxHashSet<Block>,
        mapping: &mut Mapping,
    ) -> Vec<Op> {
        let mut copies = Vec::with_capacity(originals.len());
        for &original in originals {
            let copy = self.copy_with(
                original,
                &self.operands(original),
                &self.successors(original),
                self.location(original),
            );
            let results = self.results(original).into_iter();
            mapping.values.extend(results.zip(self.results(copy)));
            for (from, to) in self.regions(original).into_iter().zip(self.regions(copy)) {
                for block in List::from_iter(self.blocks(from).filter(|it| blocks.contains(it))) {
                    self.copy_block_header(block, to, mapping);
                }
            }
            if let Some(block) = self.parent_block(original).filter(|it| blocks.contains(it)) {
                self.append_new(mapping.block(block), copy);
            }
            copies.push(copy);
        }
        self.redirect(&copies, mapping);
        copies
    }

    /// Applies `mapping` to the operands and successors of `copies`. A use may come before its
    /// definition, so this is done once all is copied.
    fn redirect(&mut self, copies: &[Op], mapping: &Mapping) {
        for &copy in copies {
            for (index, value) in self.operands(copy).into_iter().enumerate() {
                self.set_operand(copy, index, mapping.value(value));
            }
            for (index, block) in self.successors(copy).into_iter().enumerate() {
                self.set_successor(copy, index, mapping.block(block));
            }
        }
    }

    /// Appends to `region` an empty block with the arguments of `block`.
    fn copy_block_header(&mut self, block: Block, region: Region, mapping: &mut Mapping) -> Block {
        let copy = self.add_block(region, &[]);
        mapping.map_block(block, copy);
        for argument in self.arguments(block) {
            let location = self.value_location(argument);
            let new = self.add_argument(copy, self.type_of(argument), location);
            mapping.map_value(argument, new);
        }
        copy
    }

    /// Makes an op like `model`, but with empty regions and with these operands and successors, of
    /// which it must have as many.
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
