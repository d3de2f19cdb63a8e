//! The structure of the text form: files, ops, regions, and the names of values and blocks.
//!
//! What follows the name of an op in custom form is left to [`crate::syntax`].

mod local_names;
mod messages;
mod numbering;
mod read_cache;
mod read_file;
mod read_generic;
mod read_ops;
mod read_regions;
mod read_values;
mod unique_names;
mod write_cache;
mod write_file;
mod write_generic;
mod write_ops;
mod write_regions;

pub use read_file::ParseOptions;
pub(crate) use read_ops::ParserState;
pub(crate) use read_values::{OperandKey, RegionArgument, UnresolvedOperand};
pub(crate) use write_ops::PrinterState;
pub(crate) use write_regions::RegionStyle;

/// The dialect whose ops need no prefix outside every region.
const OUTERMOST_DIALECT: &str = "builtin";
