//! Values: their types, their owners and their uses.

use super::storage::{ArgumentData, ValueData};
use super::{NONE, Storage};
use crate::{Block, Error, Ir, List, Location, Op, Result, Type, Value};

/// What defines a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    /// The value is this op's result at this index.
    Result(Op, usize),
    /// The value is this block's argument at this index.
    Argument(Block, usize),
}

/// One operand of one op.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Use {
    /// The op that uses the value.
    pub op: Op,
    /// Which of its operands it is.
    pub index: usize,
}

impl Ir {
    /// The type of `value`.
    #[inline]
    #[track_caller]
    pub fn type_of(&self, value: Value) -> Type {
        self.store.value(value).ty
    }

    /// Changes the type of `value`.
    #[track_caller]
    pub fn set_type(&mut self, value: Value, ty: impl Into<Type>) {
        let ty = ty.into();
        self.context.interners().check_type(ty);
        self.store.value_mut(value).ty = ty;
    }

    /// What defines `value`.
    #[inline]
    #[track_caller]
    pub fn owner(&self, value: Value) -> Owner {
        let data = self.store.value(value);
        let owner = match data
            .argument()
            .map(|argument| self.store.arguments[argument])
        {
            Some(argument) => self
                .store
                .block_at(argument.block)
                .map(|it| Owner::Argument(it, argument.position as usize)),
            None => self
                .store
                .op_at(data.owner)
                .map(|op| Owner::Result(op, (value.index - self.store.op(op).results) as usize)),
        };
        owner.expect("only the parser has values without an owner")
    }

    /// The op whose result `value` is.
    #[inline]
    #[track_caller]
    pub fn defining_op(&self, value: Value) -> Option<Op> {
        let data = self.store.value(value);
        if data.argument().is_some() {
            None
        } else {
            self.store.op_at(data.owner)
        }
    }

    /// The block in which `value` is defined.
    #[track_caller]
    pub fn defining_block(&self, value: Value) -> Option<Block> {
        self.store
            .block_at(self.store.defining_block(self.store.value(value)))
    }

    /// The location of an argument, or of the op that defines a result.
    #[track_caller]
    pub fn value_location(&self, value: Value) -> Location {
        let data = self.store.value(value);
        data.argument().map_or_else(
            || self.store.ops[data.owner].location,
            |it| self.store.arguments[it].location,
        )
    }

    /// Sets what [`Ir::value_location`] gives.
    #[track_caller]
    pub fn set_value_location(&mut self, value: Value, location: Location) {
        self.context.interners().check_location(location);
        let data = *self.store.value(value);
        match data.argument() {
            Some(argument) => self.store.arguments[argument].location = location,
            None => self.store.ops[data.owner].location = location,
        }
    }

    /// The uses of `value`, in no fixed order.
    #[track_caller]
    pub fn uses(&self, value: Value) -> impl Iterator<Item = Use> {
        self.store
            .use_indices(self.store.value(value))
            .filter_map(|at| {
                let op = self.store.op_at(self.store.uses[at].user)?;
                Some(Use {
                    op,
                    index: (at - self.store.ops[op.index].operands) as usize,
                })
            })
    }

    /// Whether any op uses `value`.
    #[inline]
    #[track_caller]
    pub fn is_used(&self, value: Value) -> bool {
        self.store.value(value).first_use != NONE
    }

    /// Makes every use of `old` a use of `new`.
    #[track_caller]
    pub fn replace_all_uses(&mut self, old: Value, new: Value) {
        let store = &mut self.store;
        let first = store.value(old).first_use;
        let rest = store.value(new).first_use;
        if old == new || first == NONE {
            return;
        }
        let mut last = first;
        loop {
            let data = &mut store.uses[last];
            data.value = new.index;
            match data.next {
                NONE => break,
                next => last = next,
            }
        }
        (store.uses[last].next, store.uses[rest].previous) = (rest, last);
        (
            store.values[old.index].first_use,
            store.values[new.index].first_use,
        ) = (NONE, first);
    }

    /// Makes each use of `old` that `filter` accepts a use of `new`.
    #[track_caller]
    pub fn replace_uses_if(
        &mut self,
        old: Value,
        new: Value,
        mut filter: impl FnMut(&Ir, Use) -> bool,
    ) {
        for Use { op, index } in self
            .uses(old)
            .filter(|&it| filter(self, it))
            .collect::<List<_>>()
        {
            self.set_operand(op, index, new);
        }
    }

    /// The arguments of `block`.
    #[track_caller]
    pub fn arguments(&self, block: Block) -> List<Value> {
        self.store
            .block(block)
            .arguments
            .iter()
            .map(|&index| self.store.live_value(index))
            .collect()
    }

    /// The argument of `block` at `index`.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[inline]
    #[track_caller]
    pub fn argument(&self, block: Block, index: usize) -> Value {
        let Some(&value) = self.store.block(block).arguments.get(index) else {
            panic!("the block has no argument {index}")
        };
        self.store.live_value(value)
    }

    /// Appends an argument to `block`.
    #[track_caller]
    pub fn add_argument(&mut self, block: Block, ty: impl Into<Type>, location: Location) -> Value {
        self.insert_argument(block, self.store.block(block).arguments.len(), ty, location)
    }

    /// Gives `block` a new argument at `index`.
    ///
    /// # Panics
    ///
    /// If that is past the end.
    #[track_caller]
    pub fn insert_argument(
        &mut self,
        block: Block,
        index: usize,
        ty: impl Into<Type>,
        location: Location,
    ) -> Value {
        assert!(
            index <= self.store.block(block).arguments.len(),
            "the block has fewer than {index} arguments"
        );
        self.context.interners().check_location(location);
        let value = self.placeholder(ty.into());
        let argument = self.store.arguments.allocate(1);
        self.store.arguments[argument] = ArgumentData {
            block: block.index,
            position: 0,
            location,
        };
        self.store.value_mut(value).owner = argument | ValueData::ARGUMENT;
        self.store
            .block_mut(block)
            .arguments
            .insert(index, value.index);
        self.store.number_arguments(block.index, index);
        value
    }

    /// Removes an argument from its block.
    ///
    /// # Errors
    ///
    /// If it is in use, or is no argument.
    #[track_caller]
    pub fn erase_argument(&mut self, value: Value) -> Result<()> {
        let Owner::Argument(block, index) = self.owner(value) else {
            return Err(Error::new(
                "the value is a result, which goes only with its op",
            ));
        };
        if let Some(Use { op, .. }) = self.uses(value).next() {
            return self.refuse(op, "it still uses the argument that is to be erased");
        }
        self.store.block_mut(block).arguments.remove(index);
        self.store.number_arguments(block.index, index);
        self.store.release_argument(value.index);
        Ok(())
    }

    /// A value without an owner, for the parser to use before it meets the definition.
    #[track_caller]
    pub(crate) fn placeholder(&mut self, ty: Type) -> Value {
        self.context.interners().check_type(ty);
        let stamp = self.store.stamps.fresh();
        let index = self.store.values.allocate(1);
        self.store.values[index] = ValueData {
            stamp: stamp.get(),
            ty,
            owner: NONE,
            first_use: NONE,
        };
        Value { index, stamp }
    }

    /// Moves the uses of a placeholder to the real value, and frees it.
    pub(crate) fn resolve_placeholder(&mut self, placeholder: Value, value: Value) {
        self.replace_all_uses(placeholder, value);
        self.store.value_mut(placeholder).stamp = 0;
        self.store.values.release(placeholder.index, 1);
    }
}

impl Storage {
    #[inline]
    pub(crate) fn defining_block(&self, value: &ValueData) -> u32 {
        value.argument().map_or_else(
            || self.ops[value.owner].block,
            |argument| self.arguments[argument].block,
        )
    }

    pub(super) fn use_indices(&self, value: &ValueData) -> impl Iterator<Item = u32> + use<'_> {
        let some = |index| Some(index).filter(|&index| index != NONE);
        std::iter::successors(some(value.first_use), move |&at| some(self.uses[at].next))
    }

    pub(super) fn release_argument(&mut self, value: u32) {
        self.arguments
            .release(self.values[value].owner & !ValueData::ARGUMENT, 1);
        self.values[value].stamp = 0;
        self.values.release(value, 1);
    }

    fn number_arguments(&mut self, block: u32, from: usize) {
        for (position, &value) in self.blocks[block].arguments.iter().enumerate().skip(from) {
            self.arguments[self.values[value].owner & !ValueData::ARGUMENT].position =
                position as u32;
        }
    }
}
