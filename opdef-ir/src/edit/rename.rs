//! Renaming a symbol, and every reference to it.

use rustc_hash::FxHashMap;

use super::Replacer;
use crate::error::Result;
use crate::ir::{Ir, List, Op, brief};
use crate::values::{Attr, AttrKind, Name};

impl Ir {
    /// Gives the op `symbol` another name, and changes each reference to it in the attributes of
    /// ops. That includes references that lead through it, such as `@symbol::@inner`. It costs what
    /// [`Ir::symbol_users`] does.
    ///
    /// # Errors
    ///
    /// If the op defines no symbol, or its table has another of that name. Also if the old name
    /// occurs in an unregistered op that may be a symbol table itself, where it cannot be resolved.
    /// Or if a type or an attribute that is kept as text refers to it. Then nothing changes.
    #[track_caller]
    pub fn rename_symbol(&mut self, symbol: impl Into<Op>, name: Name) -> Result<()> {
        let symbol = symbol.into();
        let Some(old) = self.symbol_name(symbol) else {
            return self.refuse(symbol, "it defines no symbol");
        };
        if old == name {
            return Ok(());
        }
        let table = self.parent_op(symbol);
        if table.is_some_and(|table| self.lookup_symbol_in(table, name).is_some()) {
            let name = self.context.text(name);
            return self.refuse(symbol, format_args!("its table already has a `@{name}`"));
        }

        let outermost = self.ancestors(symbol).last().unwrap_or(symbol);
        let mut changes = Vec::new();
        // What a reference means depends on the table that it is in. Users in one table share a
        // replacer, so that what they hold in common, such as a distinct attribute, stays common.
        let mut replacers = FxHashMap::default();
        for user in self.ops_with_reference(old, outermost, |_, _| true) {
            let Some(scope) = self.symbol_table(user) else {
                if table.is_none()
                    && self
                        .ancestors(user)
                        .all(|outer| self.op_kind(outer).is_some())
                {
                    // No table is around a symbol that is in no block, so this refers to the one
                    // that it was copied from.
                    continue;
                }
                let old = self.context.text(old);
                return self.refuse(
                    user,
                    format_args!("an unregistered op hides what `@{old}` means here"),
                );
            };
            let replacer = replacers.entry(scope).or_insert_with(|| {
                Replacer::of_attrs(move |ir, attr| ir.renamed_reference(attr, scope, symbol, name))
            });
            replacer.plan_attrs(self, user, &mut changes)?;
        }
        self.apply_changes(changes)?;
        self.set_attr(symbol, Name::SYM_NAME, Attr::string(name))
    }

    /// If `attr` is a reference that leads from the table `scope` to or through `symbol`, the same
    /// with `name` there.
    fn renamed_reference(&self, attr: Attr, scope: Op, symbol: Op, name: Name) -> Result<Attr> {
        for reference in self.context.symbols_in_text(attr) {
            if self.renamed_reference(reference, scope, symbol, name)? != reference {
                let holder = brief(self, attr);
                let message = format_args!("`{holder}` refers to it, and is kept as text");
                return self.refuse(symbol, message);
            }
        }
        let mut path = match self.context.attr_kind(attr) {
            AttrKind::Symbol(name) => List::from([name]),
            AttrKind::NestedSymbol(path) => List::from(path),
            _ => return Ok(attr),
        };
        let mut reached = Some(scope);
        for step in path.iter_mut() {
            reached = reached.and_then(|table| self.lookup_symbol_in(table, *step));
            if reached == Some(symbol) {
                *step = name;
            }
        }
        self.context.make_attr(AttrKind::NestedSymbol(&path))
    }
}
