//! The fields that a hook names, and the panics for a hook that misuses one.

use opdef_tables::{Field, Item, Part, RegionStyle};

use super::FieldId;
use super::schema::Schema;

impl Schema<'_> {
    /// The fields of a hook's arguments.
    #[track_caller]
    pub(super) fn hook_fields<const N: usize>(&self, parts: &[Part]) -> [FieldId; N] {
        assert!(
            parts.len() == N,
            "this hook of `{}` has {} arguments, not {N}",
            self.name,
            parts.len()
        );
        std::array::from_fn(|index| FieldId(parts[index].field()))
    }

    #[track_caller]
    pub(super) fn field_by_name(&self, name: &str) -> FieldId {
        let numbered = |count: usize, field: fn(u16) -> Field| (0..count as u16).map(field);
        let mut fields = numbered(self.attrs.len(), Field::Attr)
            .chain(self.operands())
            .chain(self.results())
            .chain(numbered(self.op.regions.len(), Field::Region))
            .chain(numbered(self.op.arguments.len(), Field::Argument))
            .chain(numbered(self.op.successors.len(), Field::Successor));
        match fields.find(|&field| self.field_name(field) == name) {
            Some(field) => FieldId(field),
            None => panic!("`{}` has no field `{name}`", self.name),
        }
    }

    /// The index of a field that a hook takes for an attribute.
    #[track_caller]
    pub(super) fn attr_index(&self, field: FieldId) -> u16 {
        match field.0 {
            Field::Attr(index) => index,
            other => self.wrong_field_kind(other, "an attribute"),
        }
    }

    /// What one entry of a field that a hook reads or writes is.
    #[track_caller]
    pub(super) fn item_of(&self, field: FieldId) -> Item {
        match field.0 {
            Field::Operand(index) => Item::Operand(index),
            Field::Argument(index) => Item::Argument(index),
            Field::Successor(index) => Item::Successor(index),
            Field::Region(index) => Item::Region(
                index,
                RegionStyle {
                    terminator: false,
                    empty_block: false,
                },
            ),
            other => {
                self.wrong_field_kind(other, "an operand, an argument, a successor or a region")
            }
        }
    }

    #[track_caller]
    pub(super) fn wrong_field_kind(&self, field: Field, wanted: &str) -> ! {
        panic!(
            "a hook of `{}` takes `{}` for {wanted}",
            self.name,
            self.field_name(field)
        )
    }
}
