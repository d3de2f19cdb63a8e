//! Finding symbols.
//!
//! Each table is indexed on its first lookup, and from then on hears of each op that comes in or gets a name. It hears
//! nothing of those that go, so a hit is checked against the IR.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{PoisonError, RwLock};

use opdef_tables::Traits;
use rustc_hash::FxHashMap;

use crate::{At, Attr, AttrKind, Block, IntoAttr, Ir, Name, Op, Result, SymbolPathAttr};

#[derive(Default)]
pub(crate) struct SymbolIndex {
    /// By the index of the table's block.
    tables: RwLock<FxHashMap<u32, Table>>,
}

#[derive(Default)]
struct Table {
    ops: FxHashMap<Name, Op>,
    /// Whether two ops have had one name, so that an entry that is out of date may hide another op.
    has_twins: bool,
}

impl Ir {
    /// The name of the symbol that `op` defines: its `sym_name`.
    #[inline]
    #[track_caller]
    pub fn symbol_name(&self, op: impl Into<Op>) -> Option<Name> {
        self.attr(op, Name::SYM_NAME)?.as_string()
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

    /// The op that `symbol` means when `from` holds it. That is a [`Name`], a string or a [`SymbolPathAttr`].
    #[track_caller]
    pub fn lookup_symbol(
        &self,
        from: impl Into<Op>,
        symbol: impl IntoAttr<SymbolPathAttr>,
    ) -> Option<Op> {
        self.resolve_symbol(from.into(), symbol.into_attr(&self.context))
    }

    /// The op that defines `name` in the symbol table that `user` is or is inside. If there is none, `declare` is
    /// called to make it at the end of that table.
    ///
    /// # Errors
    ///
    /// If `user` is in no symbol table, or if `declare` fails.
    #[track_caller]
    pub fn get_or_declare_symbol<T: Into<Op>>(
        &mut self,
        user: impl Into<Op>,
        name: Name,
        declare: impl FnOnce(&mut Ir, At) -> Result<T>,
    ) -> Result<Op> {
        let user = user.into();
        let table = self
            .symbol_table(user)
            .and_then(|table| Some((table, self.symbol_block(table)?)));
        let Some((table, body)) = table else {
            return self.refuse(user, "is in no symbol table");
        };
        self.lookup_symbol_in(table, name)
            .map_or_else(|| declare(self, At::End(body)).map(Into::into), Ok)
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
        let block = self.symbol_block(table.into())?;
        if let Some(table) = self
            .symbols
            .tables
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&block.index)
        {
            let found =
                Some(*table.ops.get(&name)?).filter(|&op| self.defines(op, block.index, name));
            if found.is_some() || !table.has_twins {
                return found;
            }
        }
        let mut table = Table::default();
        for (name, op) in self
            .ops(block)
            .filter_map(|op| Some((self.symbol_name(op)?, op)))
        {
            table.has_twins |= *table.ops.entry(name).or_insert(op) != op;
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

    /// The ops inside `root`, or `root` itself, with an attribute that refers to the op `symbol`.
    #[track_caller]
    pub fn symbol_users(&self, symbol: impl Into<Op>, root: impl Into<Op>) -> Vec<Op> {
        let symbol = symbol.into();
        let refers = |&op: &Op| {
            let mut pending = Vec::from_iter(self.attrs(op).iter().map(|attr| attr.value));
            let mut seen = rustc_hash::FxHashSet::default();
            while let Some(attr) = pending.pop() {
                match self.context.attr_kind(attr) {
                    _ if !seen.insert(attr) => {}
                    AttrKind::Array(elements) => pending.extend(elements),
                    AttrKind::Dictionary(entries) => {
                        pending.extend(entries.iter().map(|entry| entry.value))
                    }
                    AttrKind::Dialect { params, .. } => pending.extend(params.iter().flatten()),
                    AttrKind::Symbol(_) | AttrKind::NestedSymbol(_)
                        if self.resolve_symbol(op, attr) == Some(symbol) =>
                    {
                        return true;
                    }
                    _ => {}
                }
            }
            false
        };
        self.walk(root).filter(refers).collect()
    }

    /// The block that holds the symbols, if `table` is a symbol table.
    #[track_caller]
    fn symbol_block(&self, table: Op) -> Option<Block> {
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
                .has_twins = true;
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
