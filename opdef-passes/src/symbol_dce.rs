//! Erasing the symbols that nothing needs.
//!
//! Everything is live but the symbols that cannot be named from outside. Those become live when a
//! live op refers to them, so a cycle of private functions goes as a whole.

use opdef_ir::{Attr, AttrKind, Ir, Name, Op, Result};
use rustc_hash::FxHashSet;

use crate::checked::run_checked;

/// What [`symbol_dce`] did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SymbolDceStatistics {
    /// The symbols that were erased, without those inside them.
    pub symbols_erased: usize,
}

/// Erases the `private` symbols inside `root` to which nothing live refers. If `root` is the
/// outermost op, it does the same for `nested` ones.
///
/// A reference counts wherever it is: in an attribute, a type or a location, or in an attribute or
/// a type that is kept as text.
///
/// # Errors
///
/// If an edit fails. The IR is then as it was.
pub fn symbol_dce(ir: &mut Ir, root: impl Into<Op>) -> Result<SymbolDceStatistics> {
    let root = root.into();
    run_checked(ir, root, |ir, _| {
        let dead = Liveness::new(ir, root).dead_symbols();
        ir.erase_ops(&dead)?;
        Ok(SymbolDceStatistics {
            symbols_erased: dead.len(),
        })
    })
}

struct Liveness<'a> {
    ir: &'a Ir,
    root: Op,
    visibility: Name,
    /// The symbols in live tables that only a reference can keep.
    candidates: Vec<Op>,
    referenced: FxHashSet<Op>,
    /// Live ops that are yet to be scanned, each with the table around it, if that is inside the
    /// root.
    pending: Vec<(Op, Option<Op>)>,
    /// The attributes that have been scanned, each with the table that its references were looked
    /// up in.
    scanned: FxHashSet<(Attr, Op)>,
}

impl<'a> Liveness<'a> {
    fn new(ir: &'a Ir, root: Op) -> Self {
        Self {
            ir,
            root,
            visibility: ir.context().name("sym_visibility"),
            candidates: Vec::new(),
            referenced: FxHashSet::default(),
            pending: vec![(root, None)],
            scanned: FxHashSet::default(),
        }
    }

    fn dead_symbols(mut self) -> Vec<Op> {
        while let Some((op, table)) = self.pending.pop() {
            self.visit(op, table);
        }
        self.candidates.retain(|op| !self.referenced.contains(op));
        self.candidates
    }

    /// An unregistered op may be a table too. Taking its references for those of the table around
    /// it can only keep more.
    fn visit(&mut self, op: Op, outer_table: Option<Op>) {
        let ir = self.ir;
        let own_table = ir.is_symbol_table(op).then_some(op);
        // The attributes of a table may mean its own symbols or its neighbours.
        for table in [outer_table, own_table].into_iter().flatten() {
            self.scan(op, table);
        }
        for child in ir.children(op) {
            if own_table.is_some() && self.is_discardable(child) {
                self.candidates.push(child);
            } else {
                self.pending.push((child, own_table.or(outer_table)));
            }
        }
    }

    fn is_discardable(&self, op: Op) -> bool {
        let ir = self.ir;
        if !ir.is_symbol(op) || ir.results(op).iter().any(|&result| ir.is_used(result)) {
            return false;
        }
        let visibility = ir.attr(op, self.visibility).and_then(Attr::as_string);
        match visibility.map(|name| ir.context().text(name)) {
            Some("private") => true,
            Some("nested") => self.root == ir.root(),
            _ => false,
        }
    }

    fn scan(&mut self, op: Op, table: Op) {
        let ir = self.ir;
        let context = ir.context();
        let mut attrs = Vec::from_iter(ir.attrs(op).iter().map(|attr| attr.value));
        attrs.extend(ir.unregistered_properties(op));
        attrs.push(ir.location(op).into());
        let blocks = ir.regions(op).into_iter().flat_map(|it| ir.blocks(it));
        let arguments = blocks.flat_map(|block| ir.arguments(block));
        for value in ir.results(op).into_iter().chain(arguments) {
            attrs.push(ir.type_of(value).into());
            attrs.push(ir.value_location(value).into());
        }

        while let Some(attr) = attrs.pop() {
            if !self.scanned.insert((attr, table)) {
                continue;
            }
            match context.attr_kind(attr) {
                AttrKind::Symbol(name) => self.keep(table, &[name]),
                AttrKind::NestedSymbol(path) => self.keep(table, path),
                _ => attrs.extend(context.symbols_in_text(attr)),
            }
            attrs.extend(ir.attrs_inside(attr));
        }
    }

    /// Keeps each symbol along `path`.
    fn keep(&mut self, mut table: Op, path: &[Name]) {
        for &name in path {
            let Some(symbol) = self.ir.lookup_symbol_in(table, name) else {
                return;
            };
            if self.is_discardable(symbol) && self.referenced.insert(symbol) {
                self.pending.push((symbol, Some(table)));
            }
            table = symbol;
        }
    }
}
