//! The ops of memref.

mod accesses;
mod allocation;
mod atomics;
mod casts;
mod globals;
mod queries;
mod views;

pub use self::accesses::*;
pub use self::allocation::*;
pub use self::atomics::*;
pub use self::casts::*;
pub use self::globals::*;
pub use self::queries::*;
pub use self::views::*;
