//! What a rule in Rust sees of the conversion that runs it.

use super::{Block, Ir, List, Op, Value};
use crate::error::{Error, Result};
use crate::values::Type;

/// A conversion that is under way. The op that a rule is given still has its original types.
///
/// Each method fails if it meets a type that the conversion cannot convert.
pub trait Converter {
    /// What `ty` becomes: usually one type, but perhaps several or none.
    ///
    /// # Errors
    ///
    /// If it cannot be converted.
    fn types(&self, ir: &Ir, ty: Type) -> Result<List<Type>>;

    /// What `values` become, in order. This inserts casts, most of which go again before the
    /// conversion ends.
    ///
    /// # Errors
    ///
    /// If a type cannot be converted.
    fn values(&mut self, ir: &mut Ir, values: &[Value]) -> Result<List<Value>>;

    /// A value of the original type `ty` for a converted one, to give to a new op that is converted
    /// in its turn.
    ///
    /// # Errors
    ///
    /// If `value` is the result of a terminator.
    fn original(&mut self, ir: &mut Ir, value: Value, ty: Type) -> Result<Value>;

    /// Erases `op`. Its results are replaced by `values`, which have the converted types.
    ///
    /// # Errors
    ///
    /// If they have other types.
    fn replace(&mut self, ir: &mut Ir, op: Op, values: &[Value]) -> Result<()>;

    /// Gives the uses of `old` the `values` that stand for it. They must be available wherever
    /// `old` is used.
    ///
    /// # Errors
    ///
    /// If they do not have its converted types.
    fn replace_value(&mut self, ir: &mut Ir, old: Value, values: &[Value]) -> Result<()>;

    /// Converts the arguments of `block`, if that is not done yet. The branches to it follow.
    ///
    /// # Errors
    ///
    /// If a type cannot be converted.
    fn convert_arguments(&mut self, ir: &mut Ir, block: Block) -> Result<()>;

    /// The one type that `ty` becomes.
    ///
    /// # Errors
    ///
    /// If it becomes several, or none.
    fn single_type(&self, ir: &Ir, ty: Type) -> Result<Type> {
        match self.types(ir, ty)?[..] {
            [only] => Ok(only),
            ref types => Err(Error::new(format_args!(
                "`{}` becomes {} types, where one is needed",
                ir.display(ty),
                types.len()
            ))),
        }
    }

    /// The one value that `value` becomes.
    ///
    /// # Errors
    ///
    /// If it becomes several, or none.
    fn value(&mut self, ir: &mut Ir, value: Value) -> Result<Value> {
        self.single_type(ir, ir.type_of(value))?;
        Ok(self.values(ir, &[value])?[0])
    }
}
