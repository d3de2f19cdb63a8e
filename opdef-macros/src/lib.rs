//! Defines an opdef dialect with Rust structs and enums, and no build script.
//!
//! ```
//! #[opdef_macros::dialect]
//! mod toy {
//!     /// Adds two integers.
//!     #[op]
//!     #[syntax(lhs "," rhs attrs)]
//!     struct AddOp {
//!         #[operand(i32)]
//!         lhs: Value,
//!         #[operand(i32)]
//!         rhs: Value,
//!         wraps: bool,
//!         #[result(i32)]
//!         sum: Value,
//!     }
//! }
//!
//! # fn main() {
//! assert_eq!(toy::AddOp::ATTR_NAMES, ["wraps"]);
//! # }
//! ```
//!
//! The module's items become the syntax tree of `opdef-dsl`, with spans that lead back to their
//! tokens. That crate checks the tree and `opdef-codegen` generates from the model, so this crate
//! knows nothing of either job.

#![warn(unreachable_pub)]

mod attributes;
mod conditions;
mod derives;
mod expand;
mod fields;
mod items;
mod kept;
mod kinds;
mod load;
mod mistake;
mod names;
mod placeholders;
mod settings;
mod snippet;
mod sorts;
mod spans;
mod tokens;
mod translator;

use proc_macro::TokenStream;

/// Turns a module into a dialect.
///
/// | Argument | Means |
/// |---|---|
/// | `name = "toy"` | The dialect's name. The default is the module's. |
/// | `uses(opdef_standard::arith, super::base)` | The modules of the dialects that it uses, as seen from inside it |
/// | `include("more.opdef")` | Files with more of its definitions, relative to `Cargo.toml` |
/// | `file = "toy.opdef"` | The same for a file that has the `dialect` line |
/// | `runtime = path`, `macros = path` | Where `opdef_ir` and this crate are, if they are renamed |
///
/// Inside, `#[op]`, `#[ty]`, `#[attribute]`, `#[mixin]`, `#[interface]` and `#[annotation]` mark
/// structs, `#[enumeration]` and `#[flags]` mark enums, and `definitions! { ... }` holds any item
/// of the definition language. Other items are kept as they are.
#[proc_macro_attribute]
pub fn dialect(arguments: TokenStream, module: TokenStream) -> TokenStream {
    expand::module(arguments.into(), module.into()).into()
}

/// The second half of [`dialect`], called once the used dialects have added their definitions, and
/// again each time that the compiler has decided a `#[cfg]`.
#[doc(hidden)]
#[proc_macro]
pub fn __generate(input: TokenStream) -> TokenStream {
    expand::resume(input.into()).into()
}
