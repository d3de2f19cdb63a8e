//! The hooks of the complex dialect.

mod functions;
mod text;

pub(super) use self::functions::*;
pub(super) use self::text::*;
