//! `builtin.unrealized_conversion_cast`

use super::CAST;
use crate::context::Definition;
use crate::ir::{Parts, generated};
use crate::{At, Error, Ir, List, Location, Op, Result, Subtype, Type, TypedOp, Value};

/// `builtin.unrealized_conversion_cast`: stands for a conversion between types that a later step is to work out, or
/// to remove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnrealizedConversionCastOp(Op);

/// Builds an [`UnrealizedConversionCastOp`].
#[derive(Clone, Debug)]
#[must_use]
pub struct UnrealizedConversionCastOpBuilder {
    inputs: List<Value>,
    outputs: List<Type>,
    location: Option<Location>,
}

impl UnrealizedConversionCastOp {
    /// Starts a cast without inputs or outputs.
    pub fn builder() -> UnrealizedConversionCastOpBuilder {
        UnrealizedConversionCastOpBuilder { inputs: List::new(), outputs: List::new(), location: None }
    }

    /// The values that are converted.
    #[track_caller]
    pub fn inputs(self, ir: &Ir) -> List<Value> {
        ir.operands(self)
    }

    /// What they are converted to.
    #[track_caller]
    pub fn outputs(self, ir: &Ir) -> List<Value> {
        ir.results(self)
    }
}

impl UnrealizedConversionCastOpBuilder {
    /// Sets the values that are converted.
    pub fn inputs(self, values: impl IntoIterator<Item = Value>) -> Self {
        Self { inputs: List::from_iter(values), ..self }
    }

    /// Sets the types that they are converted to.
    pub fn outputs(self, types: impl IntoIterator<Item = Type>) -> Self {
        Self { outputs: List::from_iter(types), ..self }
    }

    /// Sets the location. The default is that of the insertion point.
    pub fn location(self, location: Location) -> Self {
        Self { location: Some(location), ..self }
    }

    /// Makes the op, in no block.
    #[track_caller]
    pub fn build(self, ir: &mut Ir) -> Result<UnrealizedConversionCastOp> {
        self.make(ir, None)
    }

    /// Makes the op and inserts it.
    #[track_caller]
    pub fn insert(self, ir: &mut Ir, at: At) -> Result<UnrealizedConversionCastOp> {
        self.make(ir, Some(at))
    }

    #[track_caller]
    fn make(self, ir: &mut Ir, at: Option<At>) -> Result<UnrealizedConversionCastOp> {
        let (operands, results) = (&[&*self.inputs], &[Some(&*self.outputs)]);
        let parts = Parts { operands, results, attrs: &[], successors: &[], regions: 0, location: self.location };
        generated::build(ir, CAST, &parts, at).map(UnrealizedConversionCastOp)
    }
}

impl Subtype for UnrealizedConversionCastOp {
    type Base = Op;

    fn cast(ir: &Ir, op: Op) -> Option<Self> {
        generated::is_op(ir, op, CAST).then_some(Self(op))
    }
}

impl TypedOp for UnrealizedConversionCastOp {
    const NAME: &str = "builtin.unrealized_conversion_cast";
    const DEFINITION: Definition = CAST;
}

impl From<UnrealizedConversionCastOp> for Op {
    fn from(cast: UnrealizedConversionCastOp) -> Self {
        cast.0
    }
}

pub(super) fn verify(ir: &Ir, cast: Op) -> Result<()> {
    if ir.result_count(cast) == 0 { Err(Error::new("it needs at least one result")) } else { Ok(()) }
}
