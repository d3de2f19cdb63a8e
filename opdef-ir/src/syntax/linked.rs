//! The compiled form of a syntax, which is made when its definition is first parsed or printed.

use opdef_tables::{self as tables, Arity, Sort, Syntax};

use crate::context::{LinkedField, LinkedSort};
use crate::eval::{Code, Test};
use crate::{Attr, Context, Type};

/// A [`Syntax`] with its expressions compiled.
pub(crate) struct LinkedSyntax {
    pub(super) inferences: Box<[Code]>,
    /// For each inference, the hook that it calls, if the dialect was loaded without it.
    pub(super) missing_hooks: Box<[Option<tables::Text>]>,
    pub(super) conditions: Box<[Code]>,
    pub(super) patterns: Box<[Test]>,
    /// For each attribute, the value that need not be printed.
    pub(super) implied: Box<[Option<Attr>]>,
    /// For each attribute that is a list, the sort of its entries.
    pub(super) entry_sorts: Box<[Option<LinkedSort>]>,
    /// Whether its expressions read only attributes and types, so that like ops have like text.
    pub(super) is_local: bool,
}

impl LinkedSyntax {
    pub(super) fn new(
        context: &Context,
        syntax: &'static Syntax,
        attrs: &[LinkedField],
        op: &tables::Op,
    ) -> Self {
        let implied = |(slot, attr): (u16, &LinkedField)| {
            // The required sizes of a list of lists are implied when there are no lists.
            let is_sizes = op
                .operands
                .iter()
                .any(|group| group.arity == Arity::Nested(slot));
            match attr.default {
                None if is_sizes && !attr.tables.optional => {
                    Some(context.dense_integers(Type::I32, []))
                }
                default => default,
            }
        };
        let entry_sort = |attr: &LinkedField| match attr.tables.sort {
            Sort::List(entry) => Some(LinkedSort::new(context, *entry)),
            Sort::Array(scalar) => Some(LinkedSort::new(context, Sort::Number(scalar))),
            _ => None,
        };
        Self {
            inferences: syntax
                .inferences
                .iter()
                .map(|inference| Code::new(context, &inference.value))
                .collect(),
            missing_hooks: syntax
                .inferences
                .iter()
                .map(|inference| Code::missing_hook(context, &inference.value))
                .collect(),
            conditions: syntax
                .conditions
                .iter()
                .map(|condition| Code::new(context, condition))
                .collect(),
            patterns: syntax
                .patterns
                .iter()
                .map(|pattern| Test::new(context, pattern))
                .collect(),
            implied: (0..).zip(attrs).map(implied).collect(),
            entry_sorts: attrs.iter().map(entry_sort).collect(),
            is_local: syntax.is_local,
        }
    }
}
