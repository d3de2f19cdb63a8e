//! MLIR's text form.
//!
//! | Module | Holds |
//! |---|---|
//! | `parser`, `tokens`, `scan`, `lines` | The [`Parser`]: its state, single tokens, scanning of bytes, positions |
//! | `printer`, `print_options`, `literals` | The [`Printer`]: its state, its options, numbers and strings |
//! | `read/`, `write/` | Types, attributes and locations |
//! | `ops/` | Files, ops, regions, and the names of values and blocks |
//! | `resources`, `standalone` | The data at the end of a file; one type or attribute outside any file |
//!
//! The parser is recursive descent straight over the bytes, and builds the IR as it goes. Custom
//! syntax is in [`crate::syntax`], and the two call each other, since a custom form holds types,
//! attributes and regions.

mod lines;
mod literals;
mod ops;
mod parser;
mod print_options;
mod printer;
mod read;
mod resources;
mod scan;
mod standalone;
mod tokens;
mod write;

pub use lines::split_lines;
pub use ops::ParseOptions;
pub(crate) use ops::{OperandKey, RegionArgument, RegionStyle, UnresolvedOperand};
pub use parser::{Parser, SourceMark};
pub use print_options::PrintOptions;
pub use printer::{OutputMark, Printer};
pub(crate) use resources::Resources;
pub(crate) use scan::{ascii, is_identifier, leading_string};
pub(crate) use scan::{is_balanced, is_bracketed};
