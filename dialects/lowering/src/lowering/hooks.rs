//! The rules that need a loop, a symbol or a descriptor.

mod assert;
mod calls;
mod complex;
mod convention;
mod descriptor;
mod emitter;
mod functions;
mod helpers;
mod math;
mod memref;
mod vectors;

pub(super) use self::assert::*;
pub(super) use self::calls::*;
pub(super) use self::complex::*;
pub(super) use self::functions::*;
pub(super) use self::math::*;
pub(super) use self::memref::*;
pub(super) use self::vectors::*;
