//! Copying one isolated op, such as a function, to a small `Ir` of its own, and putting the edited
//! copy back.
//!
//! Threads can then edit functions side by side, and work that takes time in proportion to the
//! whole `Ir` stays cheap. The price is two copies of the op. The small `Ir` also has the op's
//! surroundings: the ops around it, without their other contents, and the symbols that it refers
//! to. If these prove too little, or are edited, the copy is not put back, and the caller repeats
//! the work on the original.

use std::sync::{Mutex, PoisonError};

use opdef_tables::Traits;
use rustc_hash::FxHashMap;

use super::{Edit, Listener, Mapping};
use crate::error::Result;
use crate::ir::{Block, Ir, Op, Region, SymbolQuery, SymbolUses, Value};
use crate::values::{AttrKind, Name};

/// A copy of an isolated op, in an `Ir` of its own.
#[derive(Debug)]
#[doc(hidden)]
pub struct Extract {
    pub ir: Ir,
    pub op: Op,
    original: Op,
    /// The copy of each op of the surroundings, by its original.
    copies: FxHashMap<Op, Op>,
    surroundings: Bounds,
    listener: Listener,
    is_changed: bool,
}

/// The surroundings are copied first, so they have the indices below these.
#[derive(Debug)]
struct Bounds {
    ops: usize,
    values: usize,
    blocks: usize,
    regions: usize,
}

impl Extract {
    /// `None` unless `original` is isolated, and it and its surroundings are tied to other ops by
    /// symbols alone.
    pub fn new(source: &Ir, original: Op) -> Option<Self> {
        if !source.is_isolated(original) || !stands_alone(source, original) {
            return None;
        }
        let mut copier = Copier {
            source,
            ir: Ir::without_root(&source.context),
            copies: FxHashMap::default(),
        };
        copier.ir.bodies = source.bodies.clone();
        copier.ir.resources = source.resources.only_blobs();
        for outer in Vec::from_iter(source.ancestors(original)).into_iter().rev() {
            copier.copy_without_contents(outer)?;
        }
        copier.ir.root = *copier.copies.get(&source.root())?;
        copier.copy_referenced_symbols(original)?;

        let block = copier.block_for(original)?;
        let Copier { mut ir, copies, .. } = copier;
        let surroundings = Bounds::of(&ir);
        let op = ir
            .copy_op_from(source, original, &mut Mapping::new())
            .ok()?;
        ir.append_new(block, op);
        ir.open_queries = Some(Mutex::default());
        ir.extracted_op = Some(op);
        Some(Self {
            listener: ir.listen(),
            ir,
            op,
            original,
            copies,
            surroundings,
            is_changed: false,
        })
    }

    /// Has passes also keep the rules of the ops around the copy, as far as their stand-ins tell.
    pub fn check_stand_ins(&mut self) {
        self.ir.extracted_op = None;
    }

    /// Whether the work so far has left the surroundings alone, and has asked for no symbol that
    /// only `source` has.
    pub fn was_enough(&mut self, source: &Ir) -> bool {
        let ir = &mut self.ir;
        if !ir.has_listener(&self.listener) || !ir.resources.shares_blobs_with(&source.resources) {
            return false;
        }
        let edits = ir.take_edits(&self.listener);
        self.is_changed |= !edits.is_empty();
        if edits.iter().any(|edit| self.surroundings.includes(edit)) {
            return false;
        }
        let originals = FxHashMap::from_iter(self.copies.iter().map(|(&old, &new)| (new, old)));
        let queries = ir
            .open_queries
            .replace(Mutex::default())
            .unwrap_or_default();
        let queries = queries.into_inner().unwrap_or_else(PoisonError::into_inner);
        queries.into_iter().all(|query| match query {
            SymbolQuery::Missing { table, name } => originals
                .get(&table)
                .is_none_or(|&table| source.lookup_symbol_in(table, name).is_none()),
            SymbolQuery::Users { root } => !originals.contains_key(&root),
        })
    }

    /// Whether [`Self::was_enough`] has seen an edit.
    pub fn is_changed(&self) -> bool {
        self.is_changed
    }

    /// Gives the original op the attributes, location and contents of the copy. Its own handle
    /// stays valid.
    ///
    /// # Errors
    ///
    /// If `source` has come to have another body for an identified type. Then nothing changes.
    pub fn put_back(&self, source: &mut Ir) -> Result<()> {
        let op = self.original;
        let copy = source.copy_op_from(&self.ir, self.op, &mut Mapping::new())?;
        let regions = source.regions(op);
        let old_blocks = Vec::from_iter(regions.iter().flat_map(|&it| source.blocks(it)));
        source.erase_blocks(&old_blocks)?;
        for (from, to) in source.regions(copy).into_iter().zip(regions) {
            source.append_blocks(from, to);
        }
        for slot in 0..source.info(op).tables.attrs.len() {
            let value = source.slot(copy, slot);
            if source.slot(op, slot) != value {
                source.set_slot(op, slot, value);
            }
        }
        for attr in source.discardable_attrs(op) {
            source.remove_attr(op, attr.name)?;
        }
        for attr in source.discardable_attrs(copy) {
            source.set_attr(op, attr.name, attr.value)?;
        }
        source.set_location(op, source.location(copy));
        source.erase(copy)
    }
}

/// Copies the surroundings. Each method gives `None` if something cannot be copied by itself.
struct Copier<'a> {
    source: &'a Ir,
    ir: Ir,
    copies: FxHashMap<Op, Op>,
}

impl Copier<'_> {
    fn copy_referenced_symbols(&mut self, original: Op) -> Option<()> {
        let source = self.source;
        // The references inside a symbol table mean its own symbols.
        let is_table = |op| source.has_trait(op, Traits::SYMBOL_TABLE);
        let Some(table) = source.symbol_table(original).filter(|&it| it != original) else {
            return Some(());
        };
        let mut finder = SymbolUses::default();
        for op in source.walk_skipping(original, is_table) {
            for (_, reference) in finder.references(source, op) {
                match source.context.attr_kind(reference) {
                    AttrKind::Symbol(name) => self.copy_path(table, &[name], original)?,
                    AttrKind::NestedSymbol(path) => self.copy_path(table, path, original)?,
                    _ => {}
                }
            }
        }
        Some(())
    }

    /// Copies each symbol along `path`. A function becomes a declaration, and a table holds only
    /// what is on a path.
    fn copy_path(&mut self, mut table: Op, path: &[Name], original: Op) -> Option<()> {
        let source = self.source;
        for &name in path {
            match source.lookup_symbol_in(table, name) {
                Some(symbol) if symbol != original => table = symbol,
                _ => break,
            }
            let symbol = table;
            if self.copies.contains_key(&symbol) {
                continue;
            }
            if source.has_trait(symbol, Traits::FUNCTION.with(Traits::SYMBOL_TABLE)) {
                self.copy_without_contents(symbol)?;
            } else {
                let copy = self.ir.copy_op_from(source, symbol, &mut Mapping::new());
                self.place(symbol, copy.ok()?)?;
            }
        }
        Some(())
    }

    fn copy_without_contents(&mut self, op: Op) -> Option<()> {
        if !stands_alone(self.source, op) {
            return None;
        }
        let copy = self.ir.import_op(self.source, op, &[]);
        if self.source.symbol_block(op).is_some() {
            self.ir.add_block(self.ir.region(copy, 0), &[]);
        }
        self.place(op, copy)
    }

    fn place(&mut self, op: Op, copy: Op) -> Option<()> {
        if op != self.source.root() {
            let block = self.block_for(op)?;
            self.ir.append_new(block, copy);
        }
        self.copies.insert(op, copy);
        Some(())
    }

    /// The block that takes the copy of `op`, whose parent has been copied.
    fn block_for(&mut self, op: Op) -> Option<Block> {
        let parent = self.source.parent_op(op)?;
        let region = self.source.parent_region(op)?;
        let index = self
            .source
            .regions(parent)
            .iter()
            .position(|&it| it == region)?;
        let region = self.ir.region(*self.copies.get(&parent)?, index);
        Some(match self.ir.entry_block(region) {
            Some(block) => block,
            None => self.ir.add_block(region, &[]),
        })
    }
}

fn stands_alone(ir: &Ir, op: Op) -> bool {
    ir.operand_count(op) == 0 && ir.result_count(op) == 0 && ir.successors(op).is_empty()
}

impl Bounds {
    fn of(ir: &Ir) -> Self {
        Self {
            ops: ir.store.ops.bound(),
            values: ir.store.values.bound(),
            blocks: ir.store.blocks.bound(),
            regions: ir.store.regions.bound(),
        }
    }

    /// Whether `edit` is of the surroundings.
    fn includes(&self, edit: &Edit) -> bool {
        let has_op = |op: Op| op.table_index() < self.ops;
        let has_value = |value: Value| value.table_index() < self.values;
        let has_block = |block: Block| block.table_index() < self.blocks;
        let has_region = |region: Region| region.table_index() < self.regions;
        match *edit {
            Edit::OpCreated { .. } | Edit::TypeDefined { .. } => false,
            Edit::OpInserted { block, .. }
            | Edit::OpDetached { from: block, .. }
            | Edit::ArgumentInserted { block, .. }
            | Edit::ArgumentErased { block, .. } => has_block(block),
            Edit::OpMoved { from, to, .. } => has_block(from) || has_block(to),
            Edit::OpErased { from, .. } => from.is_some_and(has_block),
            Edit::OperandsChanged { op }
            | Edit::SuccessorsChanged { op }
            | Edit::AttrChanged { op, .. }
            | Edit::LocationChanged { op } => has_op(op),
            Edit::ValueReplaced { old: value, .. }
            | Edit::UseRemoved { value, .. }
            | Edit::TypeChanged { value, .. }
            | Edit::ArgumentLocationChanged { value } => has_value(value),
            Edit::BlockInserted { region, .. } | Edit::BlockErased { from: region, .. } => {
                has_region(region)
            }
            Edit::BlockMoved { from, to, .. } => has_region(from) || has_region(to),
        }
    }
}
