//! Finding the users of a symbol.
//!
//! The first query indexes every op by the names in its symbol references. Later edits only mark
//! ops as stale, and the next query scans those, so that asking about every symbol takes linear
//! time even with edits in between. The index gives candidates: what a reference resolves to
//! depends on where the op is, and is worked out at each query.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Ir, List, Op, SymbolQuery};
use crate::values::{Attr, AttrKind, Name};

/// The index of an `Ir`, which does not exist before the first query.
#[derive(Default)]
pub(crate) struct LazySymbolUses(OnceLock<Mutex<SymbolUses>>);

#[derive(Default)]
pub(crate) struct SymbolUses {
    /// By name: a superset of the ops that mention it and are not `stale`.
    candidates: FxHashMap<Name, Vec<Op>>,
    /// The ops that were made, or whose attributes changed, since the last query.
    stale: FxHashSet<Op>,
    /// Attributes that hold no reference. Many ops may share a large one, as with debug
    /// info.
    without_references: FxHashSet<Attr>,
}

impl Ir {
    /// The ops inside `root`, or `root` itself, with an attribute that refers to the op `symbol`,
    /// in the order of [`Ir::walk`].
    ///
    /// The first call indexes the whole `Ir`. After that a call takes time in proportion to the ops
    /// that mention the symbol's name, or to those in `root` if they are fewer.
    #[track_caller]
    pub fn symbol_users(&self, symbol: impl Into<Op>, root: impl Into<Op>) -> Vec<Op> {
        let symbol = symbol.into();
        let root = root.into();
        self.store.op(root);
        let Some(name) = self.symbol_name(symbol) else {
            return Vec::new();
        };
        self.ops_with_reference(name, root, |op, reference| {
            self.resolve_symbol(op, reference) == Some(symbol)
        })
    }

    /// The ops that a walk of `root` meets with a reference that has `name` anywhere in its path,
    /// and that `accept` accepts.
    pub(crate) fn ops_with_reference(
        &self,
        name: Name,
        root: Op,
        accept: impl Fn(Op, Attr) -> bool,
    ) -> Vec<Op> {
        self.note_open_query(SymbolQuery::Users { root });
        let index = self.symbol_uses.0.get_or_init(|| {
            self.observed.store(true, Relaxed);
            let ops =
                (0..self.store.ops.bound() as u32).filter_map(|index| self.store.op_at(index));
            let mut index = SymbolUses::default();
            index.scan(self, ops);
            Mutex::new(index)
        });
        let index = &mut *index.lock().unwrap_or_else(PoisonError::into_inner);
        let stale = std::mem::take(&mut index.stale);
        index.scan(self, stale);

        let candidate_count = index.candidates.get(&name).map_or(0, Vec::len);
        let mut users = match self.walk(root).nth(candidate_count) {
            None => Vec::from_iter(self.walk(root)),
            Some(_) => self.in_walk_order(index.ops_that_mention(self, name), root),
        };
        users.retain(|&op| {
            index
                .references(self, op)
                .iter()
                .any(|&(step, reference)| step == name && accept(op, reference))
        });
        users
    }

    /// Those of `ops` that a walk of `root` meets, in its order.
    fn in_walk_order(&self, ops: &[Op], root: Op) -> Vec<Op> {
        let store = &self.store;
        let path_from_root = |op: Op| {
            let mut path = Vec::new();
            let mut current = op;
            while current != root {
                let block = store.block(self.parent_block(current)?);
                path.push((block.region, block.order, store.order(current.index)));
                current = self.parent_op(current)?;
            }
            path.reverse();
            Some((path, op))
        };
        let mut paths = Vec::from_iter(ops.iter().copied().filter_map(path_from_root));
        paths.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        paths.into_iter().map(|(_, op)| op).collect()
    }
}

impl LazySymbolUses {
    pub(crate) fn get_mut(&mut self) -> Option<&mut SymbolUses> {
        Some(
            self.0
                .get_mut()?
                .get_mut()
                .unwrap_or_else(PoisonError::into_inner),
        )
    }
}

impl SymbolUses {
    pub(crate) fn invalidate(&mut self, op: Op) {
        self.stale.insert(op);
    }

    pub(crate) fn forget(&mut self, op: Op) {
        self.stale.remove(&op);
    }

    fn scan(&mut self, ir: &Ir, ops: impl IntoIterator<Item = Op>) {
        for op in ops {
            for (name, _) in self.references(ir, op) {
                self.candidates.entry(name).or_default().push(op);
            }
        }
    }

    /// The candidates for `name`, once those that are repeated or out of date have been dropped.
    fn ops_that_mention(&mut self, ir: &Ir, name: Name) -> &[Op] {
        let mut ops = self.candidates.remove(&name).unwrap_or_default();
        let mut seen = FxHashSet::default();
        ops.retain(|&op| {
            ir.contains(op)
                && seen.insert(op)
                && self
                    .references(ir, op)
                    .iter()
                    .any(|&(step, _)| step == name)
        });
        self.candidates.entry(name).or_insert(ops)
    }

    /// The symbol references in the attributes of `op`, once with each name in their path.
    pub(crate) fn references(&mut self, ir: &Ir, op: Op) -> Vec<(Name, Attr)> {
        let mut found = Vec::new();
        let discardable = ir.discardable_attrs(op).into_iter().map(|attr| attr.value);
        // The slots of an unregistered op have its properties.
        for attr in ir.store.stored_slots(op).flatten().chain(discardable) {
            if let Some(name) = attr.as_symbol() {
                found.push((name, attr));
                continue;
            } else if !attr.may_have_parts() || self.without_references.contains(&attr) {
                continue;
            }
            let found_before = found.len();
            let mut pending = List::from([attr]);
            let mut compounds = FxHashSet::default();
            while let Some(attr) = pending.0.pop() {
                match ir.context.attr_kind(attr) {
                    AttrKind::Symbol(name) => found.push((name, attr)),
                    AttrKind::NestedSymbol(path) => {
                        found.extend(path.iter().map(|&name| (name, attr)))
                    }
                    _ if self.without_references.contains(&attr) => {}
                    _ => {
                        pending.extend(ir.context.symbols_in_text(attr));
                        let parts = ir.context.parts(attr);
                        if !parts.is_empty() && compounds.insert(attr) {
                            pending.extend(parts.into_iter().flatten());
                        }
                    }
                }
            }
            if found.len() == found_before {
                self.without_references.insert(attr);
                self.without_references.extend(compounds);
            }
        }
        found
    }
}
