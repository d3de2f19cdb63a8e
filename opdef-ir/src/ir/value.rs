//! Values: their types, their owners and their uses.

use super::{Block, Ir, List, NONE, Op, Storage, Value, ValueData};

use crate::values::{Location, Type};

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
    /// Whether `value` belongs to this `Ir` and is not erased.
    #[inline]
    pub fn contains_value(&self, value: Value) -> bool {
        self.store
            .values
            .get(value.index)
            .is_some_and(|data| data.stamp == value.stamp.get())
    }

    /// The type of `value`.
    #[inline]
    #[track_caller]
    pub fn type_of(&self, value: Value) -> Type {
        self.store.value(value).ty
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
}

impl Storage {
    #[inline]
    pub(crate) fn defining_block(&self, value: &ValueData) -> u32 {
        value.argument().map_or_else(
            || self.ops[value.owner].block,
            |argument| self.arguments[argument].block,
        )
    }

    pub(crate) fn use_indices(&self, value: &ValueData) -> impl Iterator<Item = u32> + use<'_> {
        let some = |index| Some(index).filter(|&index| index != NONE);
        std::iter::successors(some(value.first_use), move |&at| some(self.uses[at].next))
    }
}
