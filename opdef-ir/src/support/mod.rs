//! What generated code is built on.

/// Includes the code that `opdef_codegen::compile` generated for the dialect of this name, as the body of a module.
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
