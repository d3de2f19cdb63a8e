//! From the files of a dialect to its declarations by name, with mixins and fragments written out.
//!
//! This layer works on the [`ast`](crate::syntax::ast) alone. It knows what a name is declared as,
//! and nothing of what an expression means.

mod builtin;
mod cycles;
mod declarations;
mod files;
mod fragments;
mod includes;
mod members;
mod mixins;
mod names;
mod recursion;
mod report;
mod substitute;
mod values;

pub(crate) use builtin::BuiltinInterface;
pub use builtin::builtin_interface;
pub(crate) use cycles::cycles;
pub(crate) use declarations::{Declarations, Declared, Named};
pub use files::MAX_FILE_BYTES;
pub(crate) use files::{Files, Location, Source};
pub(crate) use fragments::expand_syntax;
pub(crate) use includes::{MAX_NESTED_FILES, gather};
pub(crate) use members::{Members, Owner};
pub(crate) use mixins::expand_members;
pub(crate) use names::{BUILTIN_OP_FIELDS, Names};
pub(crate) use recursion::recursive_constraints;
pub(crate) use report::{Checkpoint, Report};
pub(crate) use substitute::{Binding, Substitution};
