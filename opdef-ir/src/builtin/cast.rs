//! `builtin.unrealized_conversion_cast`

use super::CAST;
use crate::edit::{At, BuilderFields};
use crate::error::{Error, Result};
use crate::ir::{Ir, List, Op, Value};
use crate::support::generated;
use crate::values::{Location, Type};

/// `builtin.unrealized_conversion_cast`: stands for a conversion between types that a later step is
/// to work out, or to remove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnrealizedConversionCastOp(Op);

/// Builds an [`UnrealizedConversionCastOp`].
#[derive(Debug)]
#[must_use]
pub struct UnrealizedConversionCastOpBuilder {
    inputs: List<Value>,
    outputs: List<Type>,
    location: Option<Location>,
}

impl UnrealizedConversionCastOp {
    /// Starts a cast without inputs or outputs.
    pub fn builder() -> UnrealizedConversionCastOpBuilder {
        UnrealizedConversionCastOpBuilder {
            inputs: List::new(),
            outputs: List::new(),
            location: None,
        }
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
        Self {
            inputs: List::from_iter(values),
            ..self
        }
    }

    /// Sets the types that they are converted to.
    pub fn outputs(self, types: impl IntoIterator<Item = Type>) -> Self {
        Self {
            outputs: List::from_iter(types),
            ..self
        }
    }

    crate::__op_builder_methods!(UnrealizedConversionCastOp);

    #[track_caller]
    fn __finish(self, ir: &mut Ir, at: Option<At>) -> Result<UnrealizedConversionCastOp> {
        let operands = &[&*self.inputs];
        let results = &[Some(&*self.outputs)];
        let parts = BuilderFields {
            operands,
            results,
            attrs: &[],
            successors: &[],
            regions: 0,
            location: self.location,
        };
        generated::build(ir, CAST, &parts, at).map(UnrealizedConversionCastOp)
    }
}

crate::__build_op!(
    UnrealizedConversionCastOpBuilder,
    UnrealizedConversionCastOp
);
crate::__typed_op!(
    UnrealizedConversionCastOp,
    "builtin.unrealized_conversion_cast",
    CAST
);

pub(super) fn verify(ir: &Ir, cast: Op) -> Result<()> {
    if ir.result_count(cast) == 0 {
        Err(Error::new("it needs at least one result"))
    } else {
        Ok(())
    }
}
