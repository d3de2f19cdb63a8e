//! Checks a custom syntax and lowers it.

use opdef_tables::Syntax;

use crate::scope::{Owner, Scope};
use crate::{Span, ast};

/// `elements` have mixin parameters, fragments and clauses expanded. They are `None` for a type or an attribute
/// without `syntax`. `span` is that of the keyword `syntax`, or else of the owner's name.
pub(crate) fn lower(
    _owner: Owner<'_>,
    _elements: Option<&[ast::Element]>,
    _span: Span,
    _scope: &mut dyn Scope,
) -> Syntax {
    Syntax::EMPTY
}
