//! One view of the definition of an op, a type or an attribute, so that one engine can parse and
//! print all three.
//!
//! A type or an attribute is treated as an op that has only attributes: its parameters.

use opdef_tables::{
    self as tables, Arity, BlockCount, Ending, Field, HookIndex, Inference, Syntax,
};

use super::{LinkedSyntax, SyntaxHook};
use crate::context::{Hook, LinkedField, LinkedSort, OpInfo, ParametricInfo};
use crate::{Dialect, Ir};

/// The fields and the syntax of one definition.
#[derive(Clone, Copy)]
pub(super) struct Schema<'a> {
    pub(super) name: &'static str,
    pub(super) syntax: &'static Syntax,
    pub(super) linked: &'a LinkedSyntax,
    /// The attributes of an op, or the parameters of a type or an attribute.
    pub(super) attrs: &'a [LinkedField],
    /// [`tables::Op::EMPTY`] for a type or an attribute.
    pub(super) op: &'static tables::Op,
    /// `None` for a type or an attribute.
    pub(super) info: Option<&'a OpInfo>,
    pub(super) dialect: &'static Dialect,
}

impl<'a> Schema<'a> {
    /// `None` for an op without a syntax.
    #[inline]
    pub(super) fn of_op(ir: &Ir, info: &'a OpInfo) -> Option<Self> {
        let op = info.tables;
        let attrs = &info.linked(ir).attrs;
        let syntax = op.syntax.as_ref()?;
        let linked = info
            .syntax
            .get_or_init(|| LinkedSyntax::new(ir.context(), syntax, attrs, op));
        Some(Self {
            name: op.name,
            syntax,
            linked,
            attrs,
            op,
            info: Some(info),
            dialect: info.dialect,
        })
    }

    pub(super) fn of_parametric(ir: &Ir, info: &'a ParametricInfo) -> Self {
        let syntax = &info.tables.syntax;
        let attrs = &info.linked(ir).params;
        let op = &tables::Op::EMPTY;
        let linked = info
            .syntax
            .get_or_init(|| LinkedSyntax::new(ir.context(), syntax, attrs, op));
        Self {
            name: info.tables.name,
            syntax,
            linked,
            attrs,
            op,
            info: None,
            dialect: info.dialect,
        }
    }

    /// The message for custom syntax that cannot be read without the hook `name`.
    pub(super) fn needs_hook(&self, name: &str) -> String {
        format!(
            "the custom form of `{}` needs the Rust hook `{name}`, which a dialect loaded at run \
             time lacks; use the generic form",
            self.name
        )
    }

    /// `None` in a dialect that was loaded at run time.
    pub(super) fn hook(&self, index: HookIndex) -> Option<SyntaxHook> {
        match self.dialect.hook(index)? {
            Hook::OpSyntax(hook) | Hook::ParamSyntax(hook) => Some(hook),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn attr(&self, index: u16) -> &'a LinkedField {
        &self.attrs[usize::from(index)]
    }

    /// The sort of an attribute, or of its entries.
    #[inline]
    pub(super) fn sort(&self, index: u16, of_entries: bool) -> &'a LinkedSort {
        match &self.linked.entry_sorts[usize::from(index)] {
            Some(entry_sort) if of_entries => entry_sort,
            _ => &self.attr(index).sort,
        }
    }

    #[inline]
    pub(super) fn arity(&self, field: Field) -> Arity {
        let listed = |list| if list { Arity::List } else { Arity::One };
        match field {
            Field::Operand(index) => self.op.operands[usize::from(index)].arity,
            Field::Result(index) => self.op.results[usize::from(index)].arity,
            Field::Argument(index) => self.op.arguments[usize::from(index)].group.arity,
            Field::Region(index) => listed(self.op.regions[usize::from(index)].list),
            Field::Successor(index) => listed(self.op.successors[usize::from(index)].list),
            Field::Attr(_) | Field::Derived(_) => Arity::One,
        }
    }

    /// Whether only the types of `field` say how many values it has.
    #[inline]
    pub(super) fn is_counted_by_types(&self, field: Field) -> bool {
        matches!(field, Field::Result(_)) && self.arity(field) != Arity::One
    }

    pub(super) fn field_name(&self, field: Field) -> &'static str {
        match field {
            Field::Operand(index) => self.op.operands[usize::from(index)].name,
            Field::Result(index) => self.op.results[usize::from(index)].name,
            Field::Argument(index) => self.op.arguments[usize::from(index)].group.name,
            Field::Region(index) => self.op.regions[usize::from(index)].name,
            Field::Successor(index) => self.op.successors[usize::from(index)].name,
            Field::Attr(index) => self.attr(index).tables.name,
            Field::Derived(index) => self.op.derived[usize::from(index)].name,
        }
    }

    #[inline]
    pub(super) fn operands(&self) -> impl Iterator<Item = Field> + Clone + use<> {
        (0..self.op.operands.len() as u16).map(Field::Operand)
    }

    #[inline]
    pub(super) fn results(&self) -> impl Iterator<Item = Field> + Clone + use<> {
        (0..self.op.results.len() as u16).map(Field::Result)
    }

    /// The `argument` fields of a region.
    pub(super) fn arguments(&self, region: u16) -> impl Iterator<Item = Field> + Clone + use<> {
        let numbered = (0..).zip(self.op.arguments);
        numbered
            .filter(move |(_, argument)| argument.region == region)
            .map(|(index, _)| Field::Argument(index))
    }

    /// The field whose value or types the inference `index` gives.
    #[inline]
    pub(super) fn inference_target(&self, index: u16) -> Field {
        self.syntax.inferences[usize::from(index)].target
    }

    /// The inferences that give `field`, with their indices.
    #[inline]
    pub(super) fn inferences(
        &self,
        field: Field,
    ) -> impl Iterator<Item = (u16, &'static Inference)> + use<> {
        (0..)
            .zip(self.syntax.inferences)
            .filter(move |(_, inference)| inference.target == field)
    }

    /// Whether reading `{}` gives a region one block.
    pub(super) fn always_has_block(&self, region: u16) -> bool {
        let region = &self.op.regions[usize::from(region)];
        matches!(
            (region.blocks, region.ending),
            (BlockCount::One, _)
                | (_, Ending::Implicit(_))
                | (BlockCount::AtMostOne, Ending::NoTerminator)
        )
    }

    /// The op that reading adds at the end of a region.
    pub(super) fn implicit_terminator(&self, ir: &Ir, region: u16) -> Option<crate::OpKind> {
        let is_implicit = matches!(
            self.op.regions[usize::from(region)].ending,
            Ending::Implicit(_)
        );
        self.info.filter(|_| is_implicit)?.linked(ir).terminators[usize::from(region)]
    }
}
