//! The pieces of text that the definitions cannot describe.

mod calls;
mod constants;
mod coordinates;
mod locations;
mod loops;
mod to_cf;
mod types;

pub(super) use self::calls::*;
pub(super) use self::constants::*;
pub(super) use self::coordinates::*;
pub(super) use self::locations::*;
pub(super) use self::loops::*;
pub(super) use self::types::*;
pub(super) use to_cf::*;
