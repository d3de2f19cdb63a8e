//! Finding symbols.
//!
//! Each table is indexed on its first lookup. From then on an op is added when it is inserted or
//! renamed. Entries are never removed, which keeps erasing cheap, so a hit is checked against the
//! IR.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{PoisonError, RwLock};

use opdef_tables::Traits;
use rustc_hash::FxHashMap;

use super::{Block, Ir, Op};
use crate::values::{Attr, AttrKind, Name};

#[derive(Default)]
pub(crate) struct SymbolIndex {
    /// By the index of the table's block.
    tables: RwLock<FxHashMap<u32, Table>>,
}

#[derive(Default)]
struct Table {
    ops: FxHashMap<Name, Op>,
    /// Whether two ops have had one name, so that an entry that is out of date may hide another op.
    has_duplicates: bool,
}

/// A question about symbols whose answer depends on all that an op holds.
#[derive(Clone, Copy)]
pub(crate) enum SymbolQuery {
    /// `table` was found not to define `name`.
    Missing { table: Op, name: Name },
    /// The users of a symbol were looked for inside `root`.
    Users { root: Op },
}

impl Ir {
    /// The name of the symbol that `op` defines: its `sym_name`.
    #[inline]
    #[track_caller]
    pub fn symbol_name(&self, op: impl Into<Op>) -> Option<Name> {
        self.attr(op, Name::SYM_NAME)?.as_string()
    }

    /// Whether `op` has the trait `symbol`, and a name.
    #[track_caller]
    pub fn is_symbol(&self, op: impl Into<Op>) -> bool {
        let op = op.into();
        self.has_trait(op, Traits::SYMBOL) && self.symbol_name(op).is_some()
    }

    /// Whether `op` has the trait `symbol_table`.
    #[track_caller]
    pub fn is_symbol_table(&self, op: impl Into<Op>) -> bool {
        self.has_trait(op.into(), Traits::SYMBOL_TABLE)
    }

    /// The symbol table that `op` is or is nearest inside.
    ///
    /// There is none beyond an unregistered op with one region, which may be a table itself.
    #[track_caller]
    pub fn symbol_table(&self, op: impl Into<Op>) -> Option<Op> {
        let op = op.into();
        let known = |&op: &Op| self.op_kind(op).is_some() || self.region_count(op) != 1;
        std::iter::once(op)
            .chain(self.ancestors(op))
            .take_while(known)
            .find(|&op| self.has_trait(op, Traits::SYMBOL_TABLE))
    }

    /// The op that `symbol` means when `from` holds it, if it is `@name` or `@outer::@inner`.
    #[track_caller]
    pub(crate) fn resolve_symbol(&self, from: Op, symbol: Attr) -> Option<Op> {
        let table = self.symbol_table(from)?;
        match self.context.attr_kind(symbol) {
            AttrKind::Symbol(name) => self.lookup_symbol_in(table, name),
            AttrKind::NestedSymbol(path) => path
                .iter()
                .try_fold(table, |table, &name| self.lookup_symbol_in(table, name)),
            _ => None,
        }
    }

    /// The op directly inside the symbol table `table` that defines `name`.
    #[track_caller]
    pub fn lookup_symbol_in(&self, table: impl Into<Op>, name: Name) -> Option<Op> {
        self.context.interners().check_name(name);
        let table = table.into();
        let found = self.lookup_in_block(self.symbol_block(table)?, name);
        if found.is_none() {
            self.note_open_query(SymbolQuery::Missing { table, name });
        }
        found
    }

    pub(super) fn note_open_query(&self, query: SymbolQuery) {
        if let Some(queries) = &self.open_queries {
            let mut queries = queries.lock().unwrap_or_else(PoisonError::into_inner);
            queries.push(query);
        }
    }

    fn lookup_in_block(&self, block: Block, name: Name) -> Option<Op> {
        if let Some(table) = self
            .symbols
            .tables
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&block.index)
        {
            let found =
                Some(*table.ops.get(&name)?).filter(|&op| self.defines(op, block.index, name));
            if found.is_some() || !table.has_duplicates {
                return found;
            }
        }
        let mut table = Table::default();
        for (name, op) in self
            .ops(block)
            .filter_map(|op| Some((self.symbol_name(op)?, op)))
        {
            table.has_duplicates |= *table.ops.entry(name).or_insert(op) != op;
        }
        let found = table.ops.get(&name).copied();
        self.store.block(block).indexed.store(true, Relaxed);
        self.symbols
            .tables
            .write()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(block.index, table);
        found
    }

    /// The block that holds the symbols, if `table` is a symbol table.
    #[track_caller]
    pub(crate) fn symbol_block(&self, table: Op) -> Option<Block> {
        let is_table = self.has_trait(table, Traits::SYMBOL_TABLE) && self.region_count(table) > 0;
        is_table.then(|| self.entry_block(self.region(table, 0)))?
    }

    /// Notes that `op` has come into its block, or has a new name.
    #[inline(never)]
    pub(crate) fn index_symbol(&mut self, op: Op) {
        let (block, Some(name)) = (self.store.op(op).block, self.symbol_name(op)) else {
            return;
        };
        let earlier = self
            .symbols
            .tables_mut()
            .get_mut(&block)
            .and_then(|table| table.ops.insert(name, op));
        if earlier.is_some_and(|earlier| earlier != op && self.defines(earlier, block, name)) {
            self.symbols
                .tables_mut()
                .entry(block)
                .or_default()
                .has_duplicates = true;
        }
    }

    fn defines(&self, op: Op, block: u32, name: Name) -> bool {
        self.contains(op) && self.store.op(op).block == block && self.symbol_name(op) == Some(name)
    }
}

impl SymbolIndex {
    pub(crate) fn forget(&mut self, block: u32) {
        self.tables_mut().remove(&block);
    }

    fn tables_mut(&mut self) -> &mut FxHashMap<u32, Table> {
        self.tables
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
