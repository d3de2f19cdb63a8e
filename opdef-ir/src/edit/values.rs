//! Changing types and locations, and the arguments of blocks.

use std::sync::Arc;

use super::Edit;
use crate::error::{Error, Result};
use crate::eval::Val;
use crate::ir::{
    ArgumentData, Block, Ir, NONE, Op, Owner, Params, Storage, Use, Value, ValueData, refuse,
};
use crate::values::{Attr, Location, Type};

impl Ir {
    /// Changes the type of `value`.
    #[track_caller]
    pub fn set_type(&mut self, value: Value, ty: impl Into<Type>) {
        let ty = ty.into();
        self.context.interners().check_type(ty);
        let old = std::mem::replace(&mut self.store.value_mut(value).ty, ty);
        self.report(|_| Edit::TypeChanged { value, old });
    }

    /// Gives a declared type its body: the parameters after the name.
    ///
    /// # Errors
    ///
    /// If it has another in this `Ir`.
    pub fn define_type(&mut self, ty: Type, body: &[Option<Attr>]) -> Result<()> {
        for &attr in body.iter().flatten() {
            self.context.interners().check_attr(attr);
        }
        let Some((def, name)) = self.type_identity(ty) else {
            return Err(Error::new(format_args!(
                "`{}` is not a named type",
                self.display(ty)
            )));
        };
        let context = self.context.clone();
        let info = context.type_info(def);
        let params: Params = std::iter::once(Some(Attr::string(name)))
            .chain(body.iter().copied())
            .collect();
        let params = self.canonical_params(info, &params)?;
        match self.bodies.get(&ty) {
            Some(defined) if defined[..] == params[..] => return Ok(()),
            Some(_) => {
                return refuse(
                    info.tables.name,
                    format_args!("`{}` already has another body", context.text(name)),
                );
            }
            None => Arc::make_mut(&mut self.bodies).insert(ty, params[..].into()),
        };
        self.verify_params(info, Val::Type(ty), &params)
            .inspect_err(|_| _ = Arc::make_mut(&mut self.bodies).remove(&ty))?;
        self.report(|_| Edit::TypeDefined { ty });
        Ok(())
    }

    /// Changes where `op` is said to come from.
    #[track_caller]
    pub fn set_location(&mut self, op: impl Into<Op>, location: Location) {
        self.context.interners().check_location(location);
        let op = op.into();
        self.store.op_mut(op).location = location;
        self.report(|_| Edit::LocationChanged { op });
    }

    /// Sets what [`Ir::value_location`] gives.
    #[track_caller]
    pub fn set_value_location(&mut self, value: Value, location: Location) {
        self.context.interners().check_location(location);
        match self.store.value(value).argument() {
            Some(argument) => {
                self.store.arguments[argument].location = location;
                self.report(|_| Edit::ArgumentLocationChanged { value });
            }
            None => {
                if let Some(op) = self.defining_op(value) {
                    self.set_location(op, location);
                }
            }
        }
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
        self.report(|_| Edit::ArgumentInserted { value, block });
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
        self.report(|_| Edit::ArgumentErased { value, block });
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
