//! Custom syntax, parsed and printed by interpreting the tables.
//!
//! One parser ([`SyntaxParser`], in `read/`) and one printer ([`SyntaxPrinter`], in `write/`) serve
//! ops, types and attributes alike, and are also what a dialect's hooks are given. So no parsing
//! code is generated, and a dialect that is loaded at run time behaves as a compiled one does. The
//! price is a dispatch for each element of a syntax.
//!
//! Printing never loses anything. The printer gives up, and the generic form is used, if parsing
//! its text would not restore every field.

mod hook_fields;
mod linked;
mod lookahead;
mod part_set;
mod read;
mod schema;
mod sorts;
mod write;

use std::fmt;

use opdef_tables::Field;

pub(crate) use self::linked::LinkedSyntax;
pub use self::read::SyntaxParser;
pub(crate) use self::read::{parse_attr_body, parse_op, parse_type_body};
pub use self::write::SyntaxPrinter;
pub(crate) use self::write::{print_attr_body, print_op, print_type_body};
use crate::{Attr, List, Result, Type};
pub(crate) use lookahead::is_after_op;

/// The two functions behind a `hook` in a syntax.
#[derive(Clone, Copy, Debug)]
pub struct SyntaxHook {
    /// Reads the hook's text into its fields.
    pub parse: fn(&mut SyntaxParser<'_, '_>) -> Result<()>,
    /// Writes the text that `parse` reads.
    pub print: fn(&mut SyntaxPrinter<'_, '_>) -> Printed,
}

/// Whether a custom form could be printed.
pub type Printed = Result<(), Inexpressible>;

/// Says that a custom form cannot show something, which is then printed in generic form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Inexpressible;

/// A field of the op, type or attribute that a hook reads or writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FieldId(Field);

/// What `(%a: i32 {toy.hint}, ...) -> f32` says, but for the names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Signature {
    /// The types of the arguments.
    pub inputs: List<Type>,
    /// The types of the results.
    pub results: List<Type>,
    /// Whether `...` follows the arguments.
    pub variadic: bool,
    /// An array with a dictionary for each argument. Reading gives `None` if all are empty.
    pub argument_attrs: Option<Attr>,
    /// The same for the results.
    pub result_attrs: Option<Attr>,
}

impl Signature {
    /// `(inputs) -> results`, without attributes.
    pub fn new(
        inputs: impl IntoIterator<Item = Type>,
        results: impl IntoIterator<Item = Type>,
    ) -> Self {
        Self {
            inputs: List::from_iter(inputs),
            results: List::from_iter(results),
            ..Self::default()
        }
    }

    /// Sets the attributes of the arguments and of the results.
    #[must_use]
    pub fn with_attrs(self, argument_attrs: Option<Attr>, result_attrs: Option<Attr>) -> Self {
        Self {
            argument_attrs,
            result_attrs,
            ..self
        }
    }
}

impl fmt::Display for Inexpressible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the custom form cannot express this")
    }
}

impl std::error::Error for Inexpressible {}

/// What starts the body of a type or an attribute that its own syntax cannot express. The brace
/// opens a dictionary.
const GENERIC_BODY: &str = "<generic {";
