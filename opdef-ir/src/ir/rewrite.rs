//! The steps that passes and lowerings are made of, each a few of the plain edits.

use crate::{At, Block, Error, Ir, Op, Region, Result, Subtype, Value};

impl Ir {
    /// The op whose result `value` is, if that is a `T`.
    #[inline]
    #[track_caller]
    pub fn defining_op_as<T: Subtype<Base = Op>>(&self, value: Value) -> Option<T> {
        self.dyn_cast(self.defining_op(value)?)
    }

    /// The innermost `T` around `op`.
    #[track_caller]
    pub fn ancestor_as<T: Subtype<Base = Op>>(&self, op: impl Into<Op>) -> Option<T> {
        self.ancestors(op).find_map(|outer| self.dyn_cast(outer))
    }

    /// The last op of `block`, if that is declared to be a terminator.
    #[track_caller]
    pub fn terminator(&self, block: Block) -> Option<Op> {
        self.last_op(block).filter(|&op| self.is_terminator(op))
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

    /// Moves all that follows `op` in its block, which may be nothing, to a new block just after that one.
    ///
    /// # Panics
    ///
    /// If `op` is in no block.
    #[track_caller]
    pub fn split_block_after(&mut self, op: impl Into<Op>) -> Block {
        let op = op.into();
        let old = self.parent_block(op).expect("the op is in no block");
        let new = self.split_block(op);
        self.store.unlink(op.index);
        self.link(op, self.insertion_point(At::End(old)));
        new
    }

    /// Moves the ops of `block` to `at`, puts `arguments` in the place of its arguments, and erases it.
    ///
    /// # Errors
    ///
    /// If an op branches to `block`, if `at` is inside it, or if `arguments` do not fit. Then nothing changes.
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
        } else if arguments.iter().any(|value| old.contains(value)) {
            return Err(Error::new(
                "an argument of a block cannot be replaced by one of its own",
            ));
        } else if self.store.block(block).use_count > 0 {
            return Err(Error::new(
                "an op still branches to the block that is to be inlined",
            ));
        } else if destination == block {
            return Err(Error::new("a block cannot be moved into itself"));
        }
        self.check_not_inside(self.block_region(destination), |outer| outer == block)?;

        old.into_iter()
            .zip(arguments)
            .for_each(|(old, &new)| self.replace_all_uses(old, new));
        let mut at = at;
        while let Some(op) = self.first_op(block) {
            self.store.unlink(op.index);
            self.link(op, self.insertion_point(at));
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
