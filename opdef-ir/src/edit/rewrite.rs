//! Compound edits for passes and lowerings, each made of a few simple ones.

use super::At;
use crate::error::{Error, Result};
use crate::ir::{Block, Ir, Op, Owner, Region, Subtype, Value};
use crate::values::Name;

impl Ir {
    /// Calls `visit`, which may edit anything, for the ops of kind `T` that [`Ir::walk`] would meet
    /// now. `T` may be [`Op`]. An op that has been erased by its turn is skipped, and a new one is
    /// not visited.
    #[track_caller]
    pub fn walk_mut<T: Subtype<Base = Op>>(
        &mut self,
        root: impl Into<Op>,
        mut visit: impl FnMut(&mut Ir, T),
    ) {
        let Ok(()) = self.try_walk_mut(root, |ir, op| {
            visit(ir, op);
            Ok::<(), std::convert::Infallible>(())
        });
    }

    /// The same as [`Ir::walk_mut`], but stops at the first error.
    ///
    /// # Errors
    ///
    /// If `visit` fails. The edits made until then stay.
    #[track_caller]
    pub fn try_walk_mut<T: Subtype<Base = Op>, E>(
        &mut self,
        root: impl Into<Op>,
        mut visit: impl FnMut(&mut Ir, T) -> Result<(), E>,
    ) -> Result<(), E> {
        let found: Vec<(Op, T)> = self
            .walk(root)
            .filter_map(|op| Some((op, T::cast(self, op)?)))
            .collect();
        found.into_iter().try_for_each(|(op, typed)| {
            if self.contains(op) {
                visit(self, typed)
            } else {
                Ok(())
            }
        })
    }

    /// The op that defines `name` in the symbol table that `user` is or is inside. If there is
    /// none, `declare` is called to make it at the end of that table.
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

    /// [`Ir::replace_op`] with the results of `new`, which stays where it is.
    ///
    /// # Errors
    ///
    /// If the ops differ in their number of results, or if `new` is `old` or is inside it.
    #[track_caller]
    pub fn replace_op_with(&mut self, old: impl Into<Op>, new: impl Into<Op>) -> Result<()> {
        let old = old.into();
        let new = new.into();
        if old == new || self.region_count(old) > 0 && self.ancestors(new).any(|outer| outer == old)
        {
            return self.refuse(
                old,
                "it cannot be replaced by itself, or by an op that it holds",
            );
        }
        self.replace_op(old, &self.results(new))
    }

    /// Moves all that follows `op` in its block, which may be nothing, to a new block just after
    /// that one.
    ///
    /// # Panics
    ///
    /// If `op` is in no block.
    #[track_caller]
    pub fn split_block_after(&mut self, op: impl Into<Op>) -> Block {
        let op = op.into();
        let old = self.parent_block(op).expect("the op is in no block");
        let new = self.split_block(op);
        self.move_op(op, self.insertion_point(At::End(old)));
        new
    }

    /// Moves the ops of `block` to `at`, puts `arguments` in the place of its arguments, and erases
    /// it.
    ///
    /// # Errors
    ///
    /// If an op branches to `block`, if `at` is inside it, or if `arguments` do not fit. Then
    /// nothing changes.
    ///
    /// # Panics
    ///
    /// If `at` is beside an op that is in no block.
    #[track_caller]
    pub fn inline_block(&mut self, block: Block, at: At, arguments: &[Value]) -> Result<()> {
        let old = self.arguments(block);
        let destination = match at {
            At::Start(destination) | At::End(destination) => destination,
            At::Before(op) | At::After(op) => self.parent_block(op).expect("the op is in no block"),
        };
        if old.len() != arguments.len() {
            return Err(Error::new(format!(
                "{} values cannot replace {} arguments",
                arguments.len(),
                old.len()
            )));
        } else if arguments
            .iter()
            .any(|&value| matches!(self.owner(value), Owner::Argument(owner, _) if owner == block))
        {
            return Err(Error::new(
                "an argument of a block cannot be replaced by one of its own",
            ));
        } else if !self.store.block(block).incoming.is_empty() {
            return Err(Error::new(
                "an op still branches to the block that is to be inlined",
            ));
        } else if destination == block {
            return Err(Error::new("a block cannot be moved into itself"));
        }
        self.check_not_inside(self.block_region(destination), |outer| outer == block)?;

        for (old, &new) in old.into_iter().zip(arguments) {
            self.replace_all_uses(old, new);
        }
        let mut at = at;
        while let Some(op) = self.first_op(block) {
            self.move_op(op, self.insertion_point(at));
            at = At::After(op);
        }
        self.erase_blocks(&[block])
    }

    /// Moves all the blocks of `region`, in order, to just after the block `after`.
    ///
    /// # Errors
    ///
    /// If `after` is inside `region`.
    #[track_caller]
    pub fn inline_region(&mut self, region: Region, after: Block) -> Result<()> {
        let destination = self.block_region(after);
        if destination == region {
            return Err(Error::new("a block cannot be moved into itself"));
        }
        self.check_not_inside(destination, |outer| self.block_region(outer) == region)?;
        while let Some(block) = self.last_block(region) {
            self.move_block(block, destination, Some(after))?;
        }
        Ok(())
    }
}
