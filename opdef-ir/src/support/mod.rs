//! What generated code is built on: the traits of its types, and the Rust types of attributes.

mod accessors;
#[doc(hidden)]
pub(crate) mod annotation;
mod any;
mod arrays;
mod builders;
#[doc(hidden)]
pub(crate) mod by_kind;
mod conversion;
#[doc(hidden)]
pub(crate) mod dispatch;
pub(crate) mod entries;
pub(crate) mod enums;
#[doc(hidden)]
pub(crate) mod fields;
#[doc(hidden)]
#[allow(
    missing_debug_implementations,
    reason = "its types live within one expression of generated code"
)]
pub(crate) mod generated;
mod handles;
#[doc(hidden)]
#[allow(
    missing_debug_implementations,
    reason = "its types are the private fields of builders"
)]
pub mod kept;
pub(crate) mod macros;
mod numbers;
#[doc(hidden)]
pub(crate) mod rust_value;
pub mod sort;
mod symbols;
mod typed_op;

pub(crate) use arrays::Entries;
pub use arrays::{ArrayAttr, DenseArrayAttr, DenseElement};
pub(crate) use conversion::input;
pub use conversion::{IntoAttr, IntoOptionalAttr, Pending};
pub use enums::Enumeration;
pub use handles::{
    AffineMapAttr, DictionaryAttr, DistinctAttr, ElementsAttr, FloatAttr, IntegerAttr,
    SymbolPathAttr,
};
pub use typed_op::TypedOp;

/// Includes the code that `opdef_codegen::compile` generated for the dialect of this name, as the
/// body of a module.
///
/// ```ignore
/// pub mod toy {
///     opdef_ir::include_dialect!("toy");
///     mod hooks; // if the definitions name any
/// }
/// ```
#[macro_export]
macro_rules! include_dialect {
    ($name:literal) => {
        use $crate::__private as __opdef;
        ::core::include!(::core::concat!(::core::env!("OUT_DIR"), "/", $name, ".rs"));
    };
}
