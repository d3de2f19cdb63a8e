//! The dialect that every context has.
//!
//! Its two ops are written by hand, on the macros and functions that generated code uses, so that
//! this crate builds without a generator.

mod cast;
mod module;
mod tables;

pub use cast::{UnrealizedConversionCastOp, UnrealizedConversionCastOpBuilder};
pub use module::{ModuleOp, ModuleOpBuilder};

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
