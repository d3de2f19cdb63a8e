//! What the checker has learnt about places in the text, for an editor.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ExprType;
use crate::Span;

/// The meanings of names and expressions that cannot be told from the text alone.
///
/// Text in a mixin or a function is checked once for each use, so one place may have several
/// answers. Only a loader [for an editor](crate::Loader::for_editor) fills it in.
#[derive(Debug, Default)]
pub struct Index {
    /// Each use of a field, a `let`, a fragment of a definition, a case or a member of an
    /// interface, with the name in its declaration.
    pub references: FxHashSet<(Span, Span)>,
    /// Declarations that must keep the same name, such as a field and the member that it gives.
    pub namesakes: FxHashSet<(Span, Span)>,
    /// Each `member` of an `x.member` where the definition of `x` is not known, with the type of
    /// `x`.
    pub open_members: FxHashSet<(Span, ExprType)>,
    /// The distinct types of each expression.
    pub types: FxHashMap<Span, Vec<ExprType>>,
}

impl Index {
    pub(crate) fn add_type(&mut self, expr: Span, ty: &ExprType) {
        let types = self.types.entry(expr).or_default();
        if !types.contains(ty) {
            types.push(ty.clone());
        }
    }
}
