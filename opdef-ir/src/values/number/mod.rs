//! Exact numbers: integers of any size, and floats in each of MLIR's formats.
//!
//! Rules and folding must give the same answer on every machine, and the answer that the program
//! itself would get. So an [`Int`] never wraps, and a [`Float`] is rounded once, in its own format.
//! Integers that fit an `i64` and floats of up to 64 bits use the machine's arithmetic. The others
//! allocate.

mod arithmetic;
mod decimal;
mod dyadic;
mod encoding;
mod float;
mod int;
mod mlir_literal;

pub use decimal::ParseFloatError;
pub use encoding::Rounding;
pub use float::Float;
pub use int::Int;
