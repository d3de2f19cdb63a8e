//! What the lowering of a custom syntax may ask of the checker.

use opdef_tables::{Enum, Expr, Field, HookIndex, Op, Parametric, Pattern};

use crate::{Diagnostic, Span, ast};

/// The definition whose syntax is lowered. All of it is lowered already but the syntax, and without a mistake.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Owner<'a> {
    Op(&'a Op),
    Type(&'a Parametric),
    Attribute(&'a Parametric),
}

/// The surroundings of an [`Owner`]. Names of enums and definitions are full names, as in the tables.
pub(crate) trait Scope {
    /// The owner's field of that name.
    fn field(&self, name: &str) -> Option<Field>;

    /// Where a field's name is declared.
    fn field_span(&self, field: Field) -> Span;

    /// The names of the fields and of the fragments in reach, for suggestions.
    fn names(&self) -> Vec<String>;

    /// Lowers an expression over the owner's fields, or reports why not.
    ///
    /// `target` is the field that gets the value: an attribute, whose sort it must fit, or values, whose type it is.
    fn expression(&mut self, expr: &ast::Expr, target: Option<Field>) -> Option<Expr>;

    /// The one type, or list of types, that a pattern admits. It may read any field.
    fn only_match(&self, pattern: &Pattern) -> Option<Expr>;

    fn enumeration(&self, name: &str) -> Option<Enum>;

    /// Types and attributes get their syntax in order of definition, and before ops. Until then it is empty.
    fn type_definition(&self, name: &str) -> Option<Parametric>;

    fn attribute_definition(&self, name: &str) -> Option<Parametric>;

    /// What a [`Pattern::Named`] stands for.
    fn constraint(&self, name: &str) -> Option<Pattern>;

    /// Registers a syntax hook of the kind that suits the owner.
    fn hook(&mut self, name: &ast::Name) -> HookIndex;

    fn report(&mut self, diagnostic: Diagnostic);
}
