//! What a syntax asks about the fields of its owner.

use opdef_tables::{Arity, AttrField, Field, Group, Op, Scalar, Sort, Text};

use crate::scope::Owner;

impl<'a> Owner<'a> {
    /// A type or an attribute counts as an op with nothing in it.
    pub(super) fn op(self) -> &'a Op {
        match self {
            Self::Op(op) => op,
            _ => &Op::EMPTY,
        }
    }

    pub(super) fn is_op(self) -> bool {
        matches!(self, Self::Op(_))
    }

    pub(super) fn is_identified(self) -> bool {
        matches!(self, Self::Type(definition) if definition.identified)
    }

    pub(super) fn attrs(self) -> &'static [AttrField] {
        match self {
            Self::Op(op) => op.attrs,
            Self::Type(definition) | Self::Attribute(definition) => definition.params,
        }
    }

    pub(super) fn attr(self, index: u16) -> &'static AttrField {
        &self.attrs()[usize::from(index)]
    }

    pub(super) fn operands(self) -> Vec<Field> {
        numbered(self.op().operands.len(), Field::Operand)
    }

    pub(super) fn results(self) -> Vec<Field> {
        numbered(self.op().results.len(), Field::Result)
    }

    pub(super) fn arguments(self) -> Vec<Field> {
        numbered(self.op().arguments.len(), Field::Argument)
    }

    pub(super) fn regions(self) -> Vec<Field> {
        numbered(self.op().regions.len(), Field::Region)
    }

    pub(super) fn successors(self) -> Vec<Field> {
        numbered(self.op().successors.len(), Field::Successor)
    }

    pub(super) fn attr_fields(self) -> Vec<Field> {
        numbered(self.attrs().len(), Field::Attr)
    }

    /// The declaration of a field that stands for values.
    pub(super) fn group(self, field: Field) -> Option<&'static Group> {
        match field {
            Field::Operand(index) => self.op().operands.get(usize::from(index)),
            Field::Result(index) => self.op().results.get(usize::from(index)),
            Field::Argument(index) => self
                .op()
                .arguments
                .get(usize::from(index))
                .map(|argument| &argument.group),
            _ => None,
        }
    }

    pub(super) fn field_name(self, field: Field) -> Text {
        match field {
            Field::Attr(index) => self.attr(index).name,
            Field::Region(index) => self.op().regions[usize::from(index)].name,
            Field::Successor(index) => self.op().successors[usize::from(index)].name,
            Field::Derived(index) => self.op().derived[usize::from(index)].name,
            _ => self.group(field).map_or("", |group| group.name),
        }
    }

    /// An attribute is a list if its sort is one, and otherwise counts as one thing.
    pub(super) fn arity(self, field: Field) -> Arity {
        let list = match field {
            Field::Attr(index) => matches!(self.attr(index).sort, Sort::List(_) | Sort::Array(_)),
            Field::Region(index) => self.op().regions[usize::from(index)].list,
            Field::Successor(index) => self.op().successors[usize::from(index)].list,
            _ => return self.group(field).map_or(Arity::One, |group| group.arity),
        };
        if list { Arity::List } else { Arity::One }
    }

    pub(super) fn is_list(self, field: Field) -> bool {
        matches!(self.arity(field), Arity::List | Arity::Nested(_))
    }

    /// The sort of an attribute, or of one of its entries.
    pub(super) fn sort(self, index: u16, entry: bool) -> Sort {
        match self.attr(index).sort {
            Sort::List(sort) if entry => *sort,
            Sort::Array(Scalar::Signless(1)) if entry => Sort::Bool,
            Sort::Array(scalar) if entry => Sort::Number(scalar),
            sort => sort,
        }
    }

    /// Whether a field, or its current entry, can anchor a group.
    pub(super) fn can_be_missing(self, field: Field, entry: bool) -> bool {
        match field {
            Field::Attr(index) if entry => {
                matches!(self.sort(index, true), Sort::Bool | Sort::Unit | Sort::Any)
            }
            Field::Attr(index) => self.attr(index).optional || self.attr(index).default.is_some(),
            Field::Region(_) => true,
            _ if entry => matches!(self.arity(field), Arity::Nested(_)),
            _ => self.arity(field) != Arity::One,
        }
    }
}

fn numbered(count: usize, field: fn(u16) -> Field) -> Vec<Field> {
    (0..count as u16).map(field).collect()
}
