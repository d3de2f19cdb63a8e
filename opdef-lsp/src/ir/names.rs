//! The names in a text of IR, and what each stands for.

use std::ops::Range;

use crate::definitions::Kind;

#[derive(Default)]
pub(super) struct Names {
    /// In order of position.
    pub mentions: Vec<(Range<usize>, Meaning)>,
    /// By entity. Uses that come before a definition make entities of their own, so several may
    /// have the same one.
    definitions: Vec<Option<Range<usize>>>,
}

#[derive(PartialEq)]
pub(super) enum Meaning {
    /// An op, a type or an attribute of a dialect, by its full name.
    Item(Kind, String),
    /// A value, a block, a symbol or an alias.
    Local(Entity),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Entity(usize);

impl Names {
    pub(super) fn new_entity(&mut self) -> Entity {
        self.definitions.push(None);
        Entity(self.definitions.len() - 1)
    }

    /// The first definition counts.
    pub(super) fn define(&mut self, entity: Entity, range: Range<usize>) {
        self.definitions[entity.0].get_or_insert(range);
    }

    pub(super) fn definition(&self, entity: Entity) -> Option<&Range<usize>> {
        self.definitions[entity.0].as_ref()
    }

    pub(super) fn are_same(&self, first: &Meaning, second: &Meaning) -> bool {
        match (first, second) {
            (&Meaning::Local(first), &Meaning::Local(second))
                if self.definition(first).is_some() =>
            {
                self.definition(first) == self.definition(second)
            }
            _ => first == second,
        }
    }
}
