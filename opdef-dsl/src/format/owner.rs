//! What a syntax asks about the fields of the definition that it belongs to.

use std::sync::LazyLock;

use opdef_tables::{Arity, BuiltinSort, Field, Scalar, Traits};

use crate::model::{self, AttrField, DefinitionKind, FieldHeader, Fields, Group, Sort, Text};

/// A type or an attribute counts as an op that has only attributes.
#[derive(Clone, Copy)]
pub(super) struct Owner<'a> {
    pub kind: DefinitionKind,
    pub name: &'a Text,
    pub attrs: &'a [AttrField],
    /// The fields of an op. Use `attrs` for its attributes.
    pub op_fields: &'a Fields,
    pub traits: Traits,
    pub is_identified: bool,
}

impl<'a> Owner<'a> {
    pub fn of_op(op: &'a model::Op) -> Self {
        Self {
            kind: DefinitionKind::Op,
            name: &op.header.name,
            attrs: &op.fields.attrs,
            op_fields: &op.fields,
            traits: op.traits,
            is_identified: false,
        }
    }

    pub fn of_parametric(kind: DefinitionKind, definition: &'a model::Parametric) -> Self {
        static NO_FIELDS: LazyLock<Fields> = LazyLock::new(Fields::default);
        Self {
            kind,
            name: &definition.header.name,
            attrs: &definition.params,
            op_fields: &NO_FIELDS,
            traits: Traits(0),
            is_identified: definition.identified,
        }
    }

    pub fn is_op(self) -> bool {
        self.kind == DefinitionKind::Op
    }

    pub fn attr(self, index: u16) -> &'a AttrField {
        &self.attrs[usize::from(index)]
    }

    pub fn operands(self) -> Vec<Field> {
        numbered(self.op_fields.operands.len(), Field::Operand)
    }

    pub fn results(self) -> Vec<Field> {
        numbered(self.op_fields.results.len(), Field::Result)
    }

    pub fn arguments(self) -> Vec<Field> {
        numbered(self.op_fields.arguments.len(), Field::Argument)
    }

    pub fn regions(self) -> Vec<Field> {
        numbered(self.op_fields.regions.len(), Field::Region)
    }

    pub fn successors(self) -> Vec<Field> {
        numbered(self.op_fields.successors.len(), Field::Successor)
    }

    pub fn attr_fields(self) -> Vec<Field> {
        numbered(self.attrs.len(), Field::Attr)
    }

    /// The declaration of a field that stands for values.
    pub fn group(self, field: Field) -> Option<&'a Group> {
        self.op_fields.group(field)
    }

    /// The index of the region that an argument field belongs to.
    pub fn region_of(self, argument: u16) -> u16 {
        self.op_fields.arguments[usize::from(argument)].region
    }

    pub fn header(self, field: Field) -> &'a FieldHeader {
        match field {
            Field::Attr(index) => &self.attr(index).header,
            _ => self.op_fields.header(field),
        }
    }

    pub fn field_name(self, field: Field) -> &'a str {
        &self.header(field).name
    }

    /// An attribute is a list if its sort is one, and otherwise counts as one thing.
    pub fn arity(self, field: Field) -> Arity {
        let is_list = match field {
            Field::Attr(index) => matches!(self.attr(index).sort, Sort::List(_) | Sort::Array(_)),
            Field::Region(index) => self.op_fields.regions[usize::from(index)].list,
            Field::Successor(index) => self.op_fields.successors[usize::from(index)].list,
            _ => return self.group(field).map_or(Arity::One, |group| group.arity),
        };
        if is_list { Arity::List } else { Arity::One }
    }

    pub fn is_list(self, field: Field) -> bool {
        matches!(self.arity(field), Arity::List | Arity::Nested(_))
    }

    /// The sort of an attribute, or with `of_entry` of one of its entries.
    pub fn sort(self, index: u16, of_entry: bool) -> Sort {
        match &self.attr(index).sort {
            Sort::Array(Scalar::Signless(1)) if of_entry => Sort::BOOL,
            sort if of_entry && let Some(entry) = sort.entry() => entry,
            sort => sort.clone(),
        }
    }

    /// Whether a field, or with `of_entry` its current entry, can anchor a group.
    pub fn can_be_missing(self, field: Field, of_entry: bool) -> bool {
        match field {
            Field::Attr(index) if of_entry => {
                matches!(
                    self.sort(index, true),
                    Sort::Builtin(BuiltinSort::Bool | BuiltinSort::Unit | BuiltinSort::Any)
                )
            }
            Field::Attr(index) => !self.attr(index).is_required(),
            Field::Region(_) => true,
            _ if of_entry => matches!(self.arity(field), Arity::Nested(_)),
            _ => self.arity(field) != Arity::One,
        }
    }
}

fn numbered(count: usize, field: fn(u16) -> Field) -> Vec<Field> {
    (0..).map(field).take(count).collect()
}
