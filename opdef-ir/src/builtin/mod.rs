//! The dialect that every context has: its ops, the interfaces that passes look for, and typed
//! handles for its types and dense elements.
//!
//! Its two ops are written by hand, on the macros and functions that generated code uses, so that
//! this crate builds without a generator.

mod cast;
mod dense;
mod element;
pub(crate) mod interfaces;
mod module;
mod shaped;
mod tables;
mod types;

pub use cast::{UnrealizedConversionCastOp, UnrealizedConversionCastOpBuilder};
pub use dense::DenseElementsAttr;
pub use element::Element;
pub use interfaces::{
    AllocationScope, Callable, DirectCall, DynInlineHooks, InlineHooks, Load, Loop, NoReturn,
    NotInlinable, RegionBranch, RegionExit, Return, SlotMarker, Speculatable, StackAllocation,
    Store, Switch,
};
pub use module::{ModuleOp, ModuleOpBuilder};
pub use shaped::{MemRefType, ShapedType, TensorType, VectorType};
pub use types::{
    ComplexType, FloatType, FunctionType, IndexType, IntegerType, NoneType, OpaqueType, TupleType,
};

use crate::context::{Definition, Dialect, Hook};

/// The builtin dialect, which needs no registering.
pub static DIALECT: &Dialect = &BUILTIN;

static BUILTIN: Dialect = Dialect::from_tables(
    &tables::TABLES,
    &[],
    &[Hook::VerifyOp(module::verify), Hook::VerifyOp(cast::verify)],
);

const MODULE: Definition = Definition {
    dialect: &BUILTIN,
    index: 0,
};
const CAST: Definition = Definition {
    dialect: &BUILTIN,
    index: 1,
};
