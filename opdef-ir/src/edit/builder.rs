//! Making ops one after another, at a position and with a location that are kept between them.

use std::ops::{Deref, DerefMut};

use super::{At, OpState};
use crate::error::{Error, Result};
use crate::ir::{Block, Ir, Op, Region, Value};
use crate::values::{Location, Type};

/// An op that is ready to be made: what `builder` of a generated op gives, or a reference to an
/// [`OpState`].
///
/// Only opdef and generated code implement it.
pub trait BuildOp {
    /// The handle of the op that is made.
    type Op: Copy + Into<Op>;

    /// `location` is for an op that was given none.
    #[doc(hidden)]
    fn __insert(self, ir: &mut Ir, at: At, location: Location) -> Result<Self::Op>;
}

/// Makes ops in order at a position, and gives each a location unless it has its own.
///
/// It dereferences to its [`Ir`], so it can be passed to any getter or setter. The position is held
/// as an [`At`]: if the op that it names is erased other than by [`Builder::replace`], call
/// [`Builder::move_to`] before making another.
///
/// ```
/// use opdef_ir::builtin::{ModuleOp, UnrealizedConversionCastOp as CastOp};
/// use opdef_ir::{At, Builder, Context, Ir, Type};
///
/// let ir = &mut Ir::new(&Context::builder().build()?);
/// let b = &mut ir.builder(At::Start(ir.body()));
/// let module = b.op(ModuleOp::builder().sym_name("inner"))?;
/// b.fill(module.body(b), |b, _arguments| {
///     let number = b.value(CastOp::builder().outputs([Type::I32]))?;
///     b.value(CastOp::builder().inputs([number]).outputs([Type::F32]))
/// })?;
/// assert!(ir.to_string().contains("%1 = unrealized_conversion_cast %0 : i32 to f32"));
/// # Ok::<(), opdef_ir::Error>(())
/// ```
#[derive(Debug)]
pub struct Builder<'ir> {
    ir: &'ir mut Ir,
    at: At,
    location: Location,
}

impl Ir {
    /// A builder at `at`. It starts with the location of the op that `at` names, or that its block
    /// belongs to.
    #[track_caller]
    pub fn builder(&mut self, at: At) -> Builder<'_> {
        Builder {
            location: self.location_at(at),
            ir: self,
            at,
        }
    }

    /// Makes an op just before `old`, with its location, and replaces `old` with it.
    ///
    /// # Errors
    ///
    /// As for [`Builder::replace`].
    #[track_caller]
    pub fn replace_with_new(&mut self, old: impl Into<Op>, new: impl BuildOp) -> Result<()> {
        let old = old.into();
        self.builder(At::Before(old)).replace(old, new)
    }
}

impl Builder<'_> {
    /// Makes an op at the position, which then lies after it.
    ///
    /// # Errors
    ///
    /// If the dialect is not registered, the parts do not fit the definition, or a result's type
    /// cannot be inferred.
    #[inline]
    #[track_caller]
    pub fn op<B: BuildOp>(&mut self, op: B) -> Result<B::Op> {
        let op = op.__insert(self.ir, self.at, self.location)?;
        if let At::Start(_) | At::After(_) = self.at {
            self.at = At::after(op);
        }
        Ok(op)
    }

    /// Makes an op that has one result, and gives that.
    ///
    /// # Errors
    ///
    /// As for [`Builder::op`], or if the op has another number of results. Then it is erased again.
    #[inline]
    #[track_caller]
    pub fn value(&mut self, op: impl BuildOp) -> Result<Value> {
        let at = self.at;
        let op = self.op(op)?.into();
        match self.ir.result_count(op) {
            1 => Ok(self.ir.result(op, 0)),
            count => {
                let message = format_args!("has {count} results, where one is wanted");
                self.undo(op, at, self.ir.error(op, message).into())
            }
        }
    }

    /// Makes an op, puts its results in the place of those of `old`, and erases `old`. A position
    /// beside `old` stays where `old` was.
    ///
    /// # Errors
    ///
    /// As for [`Builder::op`] and [`Ir::replace_op_with`], or if the new op uses a result of `old`.
    /// Then it is erased again.
    #[track_caller]
    pub fn replace(&mut self, old: impl Into<Op>, new: impl BuildOp) -> Result<()> {
        let old = old.into();
        let at = self.at;
        let new = self.op(new)?.into();
        let ir = &mut *self.ir;
        let is_result_of_old = |value| ir.defining_op(value) == Some(old);
        let replaced = if ir.operands(new).into_iter().any(is_result_of_old) {
            ir.refuse(old, "it cannot be replaced by an op that uses its result")
        } else {
            ir.replace_op_with(old, new)
        };
        if let Err(error) = replaced {
            return self.undo(new, at, error);
        }
        if self.at == At::Before(old) {
            self.at = At::After(new);
        }
        Ok(())
    }

    /// Gives `region` its entry block, with the arguments that the definition declares, and calls
    /// `body` with those to make its ops. If the region has an implicit terminator and `body` ends
    /// with no terminator, that one is added. The position and the location are then as before.
    ///
    /// # Errors
    ///
    /// As for [`Ir::add_entry_block`], or if `body` fails.
    #[track_caller]
    pub fn fill<T>(
        &mut self,
        region: Region,
        body: impl FnOnce(&mut Self, &[Value]) -> Result<T>,
    ) -> Result<T> {
        let block = self.ir.add_entry_block(region)?;
        self.fill_new_block(block, body)
    }

    /// The same as [`Builder::fill`] for a block with arguments of these types, after any that
    /// `region` has.
    ///
    /// # Errors
    ///
    /// If `body` fails.
    #[track_caller]
    pub fn fill_with<T>(
        &mut self,
        region: Region,
        argument_types: &[Type],
        body: impl FnOnce(&mut Self, &[Value]) -> Result<T>,
    ) -> Result<T> {
        let block = self.ir.add_block(region, argument_types);
        self.fill_new_block(block, body)
    }

    /// Calls `body` with the position at `at`. The position and the location are then as before.
    pub fn within<T>(&mut self, at: At, body: impl FnOnce(&mut Self) -> T) -> T {
        let outer_at = std::mem::replace(&mut self.at, at);
        let outer_location = self.location;
        let result = body(self);
        self.at = outer_at;
        self.location = outer_location;
        result
    }

    /// Where the next op goes.
    pub fn at(&self) -> At {
        self.at
    }

    /// Changes the position, and keeps the location.
    pub fn move_to(&mut self, at: At) -> &mut Self {
        self.at = at;
        self
    }

    /// The location that the next op gets.
    pub fn current_location(&self) -> Location {
        self.location
    }

    /// Changes the location that new ops get.
    pub fn locate(&mut self, location: Location) -> &mut Self {
        self.location = location;
        self
    }

    fn fill_new_block<T>(
        &mut self,
        block: Block,
        body: impl FnOnce(&mut Self, &[Value]) -> Result<T>,
    ) -> Result<T> {
        let region = self.ir.block_region(block);
        let arguments = self.ir.arguments(block);
        let result = self.within(At::End(block), |builder| body(builder, &arguments))?;
        self.ir.ensure_terminator(region)?;
        Ok(result)
    }

    /// Erases `op`, which was just made at `at`, and fails with `error`.
    #[cold]
    fn undo<T>(&mut self, op: Op, at: At, error: Error) -> Result<T> {
        self.at = at;
        _ = self.ir.erase(op);
        Err(error)
    }
}

impl Deref for Builder<'_> {
    type Target = Ir;

    #[inline]
    fn deref(&self) -> &Ir {
        self.ir
    }
}

impl DerefMut for Builder<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Ir {
        self.ir
    }
}

impl BuildOp for &OpState {
    type Op = Op;

    #[track_caller]
    fn __insert(self, ir: &mut Ir, at: At, location: Location) -> Result<Op> {
        self.insert_with_default(ir, at, location)
    }
}

/// The setters of an [`OpState`] return this.
impl BuildOp for &mut OpState {
    type Op = Op;

    #[track_caller]
    fn __insert(self, ir: &mut Ir, at: At, location: Location) -> Result<Op> {
        self.insert_with_default(ir, at, location)
    }
}
