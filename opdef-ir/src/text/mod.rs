//! MLIR's text form.
//!
//! [`Parser`] and [`Printer`] are the two ends. `read/` and `write/` give them types, attributes and locations,
//! and `ops/` gives them ops and files.

mod lines;
mod ops;
mod parser;
mod printer;
mod read;
mod resources;
mod scan;
mod standalone;
mod tokens;
mod write;

pub use lines::split_lines;
pub use ops::ParseOptions;
pub(crate) use ops::{RegionArgument, RegionStyle, UnresolvedOperand};
pub use parser::{Parser, SourceMark};
pub use printer::{OutputMark, PrintOptions, Printer};
pub(crate) use resources::Resources;
pub(crate) use scan::is_balanced;
pub(crate) use tokens::{ascii, is_identifier};

use crate::syntax;
